import { analyse, ask, collisions, open } from 'panal';
import { describe, expect, test } from 'vitest';

// A naive simulator and a brute-force enumeration, which share nothing with the engine.

const SQUARE = {
  around: [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy),
  turn: ([x, y]) => [-y, x],
  turns: 4,
};
const counting = (born, survives) => (alive, ring) => (alive ? survives : born).includes(ring.filter(Boolean).length);
const HEXAGON = {
  // biome-ignore format: pairs, in order around the cell
  around: [[0, -1], [1, 0], [1, 1], [0, 1], [-1, 0], [-1, -1]],
  turn: ([x, y]) => [x - y, x],
  turns: 6,
};
/** B2o/S2m34H: two neighbours side by side give birth, and two with one place between them let a cell survive. */
function hexagonalLaw(alive, ring) {
  const count = ring.filter(Boolean).length;
  const areApart = (gap) => count === 2 && ring.some((cell, at) => cell && ring[(at + gap) % 6]);
  return alive ? count === 3 || count === 4 || areApart(2) : areApart(1);
}

const keyOf = ([x, y]) => (y + 500) * 1000 + x + 500;
const cellOf = (key) => [(key % 1000) - 500, Math.floor(key / 1000) - 500];
const textOf = (cells) => String([...new Set(cells.map(keyOf))].sort((a, b) => a - b));
const moved = (cells, dx, dy) => cells.map(([x, y]) => [x + dx, y + dy]);
const cornered = (cells) => moved(cells, ...[0, 1].map((axis) => -Math.min(...cells.map((cell) => cell[axis]))));

function step(cells, { around, law }) {
  const live = new Set(cells.map(keyOf));
  const offsets = around.map(([dx, dy]) => 1000 * dy + dx);
  const near = new Set([...live].flatMap((key) => [key, ...offsets.map((offset) => key + offset)]));
  return [...near]
    .filter((key) =>
      law(
        live.has(key),
        offsets.map((offset) => live.has(key + offset)),
      ),
    )
    .map(cellOf);
}

function imagesOf(cells, { turn, turns }) {
  const turned = [cells];
  while (turned.length < turns) turned.push(turned.at(-1).map(turn));
  return turned.flatMap((image) => [image, image.map(([x, y]) => [y, x])]).map(cornered);
}

const canonical = (cells, world) => imagesOf(cells, world).map(textOf).sort()[0];

function historyOf(cells, world, length) {
  const history = [cells];
  while (history.length < length) history.push(step(history.at(-1), world));
  return history;
}

const areNear = (a, b) => a.some(([x, y]) => b.some(([u, v]) => Math.abs(x - u) <= 2 && Math.abs(y - v) <= 2));

/** The cells just before two objects first affect each other, given what each does alone. */
function firstContact(first, second, world) {
  for (let now = 0; now + 1 < first.length; now++) {
    if (!areNear(first[now], second(now))) continue;
    const both = [...first[now], ...second(now)];
    if (textOf(step(both, world)) !== textOf([...first[now + 1], ...second(now + 1)])) return { now, both };
  }
}

/** Puts the ship, in every phase and orientation, at every place on a wide ring, and runs what comes of it. */
function bruteForce(target, ship, world, { period, radius, band, generations }) {
  const first = historyOf(target, world, generations);
  const ships = new Map(
    historyOf(ship, world, period).flatMap((phase) => imagesOf(phase, world).map((image) => [textOf(image), image])),
  );
  const found = new Set();
  for (const image of ships.values()) {
    const history = historyOf(image, world, generations);
    for (let x = -radius - band; x <= radius + band; x++) {
      for (let y = -radius - band; y <= radius + band; y++) {
        if (Math.max(Math.abs(x), Math.abs(y)) < radius) continue;
        const contact = firstContact(first, (now) => moved(history[now], x, y), world);
        if (contact) found.add(canonical(contact.both, world));
      }
    }
  }
  return [...found].sort();
}

describe('completeness', () => {
  const quick = { period: 4, radius: 12, band: 2, generations: 64 };
  test.each([
    ['glider', 'glider', 'life', { ...SQUARE, law: counting([3], [2, 3]) }, quick],
    ['blinker', 'glider', 'highlife', { ...SQUARE, law: counting([3, 6], [2, 3]) }, quick],
    [
      'seeds-moon',
      'seeds-moon',
      'seeds',
      { ...SQUARE, law: counting([2], []) },
      { ...quick, period: 1, generations: 24 },
    ],
    [
      'hex-isotropic-glider',
      'hex-isotropic-glider',
      'B2o/S2m34H',
      { ...HEXAGON, law: hexagonalLaw },
      { ...quick, radius: 17 },
    ],
  ])('%s and %s under %s collide as a brute force finds', { timeout: 60_000 }, (target, ship, rule, world, search) => {
    const cellsOf = (start) => open(start, { rule }).cells().cells();
    const listed = collisions(target, { with: ship, rule }).collisions.map(({ scene }) => {
      const [first, second] = scene
        .split('+')
        .map((part) => historyOf(cellsOf(`${part}${part.includes('@') ? '' : '@0,0'}`), world, 40));
      const { now, both } = firstContact(first, (at) => second[at], world);
      expect(now).toBeGreaterThanOrEqual(4);
      return canonical(both, world);
    });
    expect(listed.sort()).toEqual(bruteForce(cellsOf(target), cellsOf(ship), world, search));
  });

  test.each([
    ['block', 6],
    ['blinker', 12],
    ['beehive', 13],
    ['glider', 71],
    ['lwss', 211],
  ])('a glider and a %s have %i, whichever is the start', (object, total) => {
    expect([collisions(object).total, collisions('glider', { with: object }).total]).toEqual([total, total]);
  });
});

test.each([
  ['glider', {}],
  ['pulsar', { work: 50_000_000 }],
  ['2o-2o', { with: 'xq4_6frc', rule: 'LifeHistory' }],
  ['brians-brain-ship', { with: 'brians-brain-ship' }],
  ['b0-spaceship', { with: 'b0-spaceship' }],
  ['range-two-ship', { with: 'range-two-ship' }],
])('each collision of %s is a scene whose analysis says the same', { timeout: 60_000 }, (start, options) => {
  const { rule, collisions: rows } = collisions(start, options);
  expect(rows.length).toBeGreaterThan(5);
  for (const { scene, kind, lifespan, census } of rows.filter((row) => row.census)) {
    const own = analyse(scene, { rule });
    expect([scene, kind, lifespan, census]).toEqual([
      scene,
      own.kind,
      own.lifespan,
      own.census.map(({ places: _, ...row }) => row),
    ]);
  }
});

test.each([
  ['nothing', 28],
  ['block', 6],
  ['xs4_33', 6],
  ['glider', 2],
  ['traffic-light', 3],
  ['bi-block', 1],
  ['blockade', 1],
  ['pulsar', 0],
])('two gliders make %s in %i ways', (makes, ways) => {
  const { total, collisions: rows } = collisions('glider', { makes });
  expect([total, rows.length]).toEqual([71, ways]);
});

test('a collision that never settles is listed with its verdict', () => {
  const { collisions: rows } = collisions('seeds-moon', { with: 'seeds-moon' });
  expect(rows.at(-1)).toMatchObject({ kind: expect.stringMatching(/grows|unknown/), lifespan: null, census: null });
});

test('every format lists the same scenes', () => {
  const scenes = collisions('block').collisions.map(({ scene }) => scene);
  for (const format of ['txt', 'csv', 'svg'])
    expect(ask('block', 'collisions', format).match(/block\+glider[\w:@,-]*\d/g)).toEqual(scenes);
});

test.each([
  ['r-pentomino', {}, /The start was not seen to repeat under B3\/S23\. Give a still life/],
  ['block', { with: 'blinker' }, /neither the start nor "blinker" moves/],
  ['bees', {}, /was not seen to repeat under B234\/S23H/],
  ['b', {}, /The start was not seen to repeat/],
  ['glider', { with: 'custom' }, /Give a catalogue name, RLE or an apgcode/],
  ['glider', { makes: 'blok' }, /Did you mean block/],
  ['glider', { rule: 'mini' }, /listed on the plane.* Use the rule B3\/S23\./],
  ['lwss', { work: 500_000 }, /Settling every collision needs more computing/],
])('%s with %j is refused', (start, options, message) => {
  expect(() => collisions(start, options)).toThrow(message);
});

describe('timing in a scene', () => {
  const cellsAt = (start, generation, rule) => open(start, { rule }).advanceTo(generation).cells().cells();

  test.each([
    ['glider@12,9', 43, undefined],
    ['pulsar:r90@-5,0', 7, undefined],
    ['hex-spaceship@3,3', 123, undefined],
    ['b0-spaceship@3,3', 6, undefined],
    ['brians-brain-glider@1,2', 9, undefined],
    ['triangle-spinner@1,2', 5, undefined],
    ['glider@0,0', 5, 'LifeHistory'],
    ['glider@1,1', 8, 'life:T30,30'],
  ])('%s is the same part %i generations behind or ahead', (part, generations, rule) => {
    expect(cellsAt(`${part}:g-${generations}`, generations, rule)).toEqual(cellsAt(part, 0, rule));
    expect(cellsAt(`${part}:g${generations}`, 0, rule)).toEqual(cellsAt(part, generations, rule));
  });

  test('a link keeps it', () => {
    expect(JSON.parse(ask('Glider@0,0:G-43+block@9,9', '', 'json')).link).toMatch(/\/glider@0,0:g-43\+block@9,9$/);
  });

  test.each([
    ['acorn@0,0:g-1', /It fails at :g-1\. Only a still life, an oscillator or a spaceship can be wound back/],
    ['glider:g-4@0,0', /Only a :g after the place can wind back/],
    ['glider@0,0:r90', /only one :g can stand\. Put turns and flips before the @/],
  ])('%s is refused', (scene, message) => expect(() => open(scene)).toThrow(message));
});
