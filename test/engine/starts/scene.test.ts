import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { parseRule } from '../../../engine/rules/notations.ts';
import { ask, askJson } from '../../support/ask.ts';
import { referenceRun, sortedCells } from '../../support/reference.ts';

const between = (min, max) => fc.integer({ min, max });
const shapes = fc.uniqueArray(fc.tuple(between(0, 5), between(0, 5)), {
  minLength: 1,
  maxLength: 14,
  selector: String,
});
const placed = (cells, left, top) => {
  const [leastX, leastY] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return cells.map(([x, y]) => [x - leastX + left, y - leastY + top]);
};
const spelled = (cells) =>
  Array.from({ length: 6 }, (_, y) =>
    Array.from({ length: 6 }, (_, x) => (cells.some((cell) => String(cell) === `${x},${y}`) ? 'o' : 'b')).join(''),
  ).join('-');
const cellsOf = (start, generation = 0, query = '') => askJson(`${start}/${generation}/cells?${query}`).cells;

/** Each change as geometry on the page, where a honeycomb's rows lean. */
function naively(cells, change, ruleName) {
  if (change[0] === 'g') return referenceRun(cells, parseRule(ruleName), Number(change.slice(1)));
  const [lean, rowHeight] = ruleName === 'bees' ? [0.5, Math.sqrt(3) / 2] : [0, 1];
  const angle = (Number(change.slice(1)) * Math.PI) / 180;
  return cells.map(([x, y]) => {
    const [u, v] = [x - lean * y, y * rowHeight];
    const turned = [u * Math.cos(angle) - v * Math.sin(angle), u * Math.sin(angle) + v * Math.cos(angle)];
    const [across, down] = { fx: [-u, v], fy: [u, -v] }[change] ?? turned;
    const row = Math.round(down / rowHeight);
    return [Math.round(across + lean * row), row];
  });
}

const TURNS = { life: ['r90', 'r180', 'r270'], bees: ['r60', 'r120', 'r180', 'r240', 'r300'] };

test.each(['life', 'bees'])('a scene under %s is the naive union of its parts', (rule) => {
  const changes = fc.array(fc.constantFrom(...TURNS[rule], 'fx', 'fy', 'g1', 'g3'), { maxLength: 3 });
  const parts = fc.array(fc.tuple(shapes, changes, between(-40, 40), between(-9, 9)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(parts, (scene) => {
      const start = scene.map(([cells, steps, x, y]) => `${[spelled(cells), ...steps].join(':')}@${x},${y}`).join('+');
      const expected = scene.flatMap(([cells, steps, x, y]) =>
        placed(
          steps.reduce((now, step) => naively(now, step, rule), cells),
          x,
          y,
        ),
      );
      expect(cellsOf(start, 0, `rule=${rule}`)).toEqual(sortedCells(expected));
      const { pathname, search } = new URL(askJson(`${start}?rule=${rule}`).link);
      expect(cellsOf(pathname.slice('/v1/'.length), 0, search.slice(1))).toEqual(sortedCells(expected));
    }),
  );
});

test.each([
  ['squares', 90],
  ['hexagons', 60],
])('a whole circle of turns, or two flips, changes no pattern of %s, however far out', (tiling, degrees) => {
  fc.assert(
    fc.property(shapes, between(-1e15, 1e15), (cells, far) => {
      const pattern = Pattern.of(cells).moved(far, -far);
      const turned = Array(360 / degrees)
        .fill()
        .reduce((now) => now.turned(degrees, tiling), pattern);
      expect(turned.cells()).toEqual(pattern.cells());
      for (const axis of 'xy')
        expect(pattern.flipped(axis, tiling).flipped(axis, tiling).cells()).toEqual(pattern.cells());
    }),
  );
});

test.each([
  ['life', TURNS.life],
  ['B3/S2-i34q', TURNS.life],
  ['B013/S23', TURNS.life],
  ['bees', TURNS.bees],
  ['B2o/S2m34H', TURNS.bees],
])('under %s, turning and running commute', (rule, turns) => {
  fc.assert(
    fc.property(shapes, fc.constantFrom(...turns, 'fx', 'fy'), between(0, 9), (cells, turn, generations) => {
      const after = (changes) => cellsOf(`${spelled(cells)}:${changes}`, 0, `rule=${rule}`);
      expect(after(`${turn}:g${generations}`)).toEqual(after(`g${generations}:${turn}`));
    }),
    { numRuns: 40 },
  );
});

test("the first part's rule is the scene's, and a scene is placed as an RLE with a position is", () => {
  expect(askJson('bees+block@20,0').rule).toBe('B234/S23H');
  expect(askJson('block+bees@20,0').rule).toBe('B3/S23');
  expect(cellsOf('o+o@2,1', 0, 'rule=life:T20,20')).toEqual([
    [0, 0],
    [2, 1],
  ]);
  expect(cellsOf('o@5,5+o@7,6', 0, 'at=-1,-1')).toEqual([
    [-1, -1],
    [1, 0],
  ]);
  expect(askJson('glider@0,0?rule=life:T20,20').link).toContain('/glider@0,0?');
  // On the plane the glider gets further than this grid is wide.
  expect(cellsOf('glider:g400', 0, 'rule=life:P8,8')).toEqual(cellsOf('glider'));
});

test('a space stands for + unless it is part of a name', () => {
  expect(cellsOf('glider%20block@9,9')).toEqual(cellsOf('glider+block@9,9'));
  expect(cellsOf('glider%203o')).toEqual(cellsOf('glider+3o'));
  expect(askJson('Gosper%20glider%20gun').name).toBe('gosper-gun');
  expect(askJson('Gosper%20glider%20gun:R90+Fishhook@50,36').link).toMatch(/v1\/gosper-gun:r90\+eater@50,36$/);
});

test('a part may be a soup or a posted file', () => {
  expect(cellsOf('random@0,0', 0, 'seed=3&size=4&rule=life')).toEqual(
    placed(cellsOf('random', 0, 'seed=3&size=4&rule=life'), 0, 0),
  );
  expect(askJson('random:fx?seed=3').link).toMatch(/v1\/random:fx\?seed=3$/);
  expect(askJson('custom+custom:r90@5,0', '3o!').link).toMatch(/v1\/3o2bo-5bo-5bo$/);
});

test('where the background alternates, parts must be of one parity, and the scene goes on from it', () => {
  const rule = 'rule=B013/S23';
  expect(askJson(`glider:g1/0?${rule}`).background).toBe('alive');
  expect(askJson(`glider:g1/4?${rule}`).population).toBe(askJson(`glider/5?${rule}`).population);
  expect(askJson(`glider:g1+glider:g3@40,0?${rule}`).link).not.toContain('background');
  expect(() => ask(`glider:g1+glider@40,0?${rule}`)).toThrow(/Part 2.*odd number/);
});

test.each([
  ['glider+glidr:r90', /Part 2 of the scene is "glidr:r90".*Did you mean glider/],
  ['glider+block:r45', /Part 2 .*:r45.*multiple of 90/],
  ['bees:r90', /Part 1 .*:r90.*multiple of 60/],
  ['glider:fz', /Part 1 .*":fz" is not a change/],
  ['glider:g-1', /Part 1 .*Only a :g after the place/],
  ['glider+block@3', /Part 2 .*after @ is "3"/],
  ['glider@1,2:r90', /Part 1 .*Put turns and flips before the @/],
  ['glider+', /Part 2 .*names no pattern/],
  ['glider+block@9e15,0', /Part 2 .*too far out/],
  ['gosper-gun:g1e9', /Part 1 .*:g1000000000/],
])('%s is refused, with the part and the piece', (start, message) => {
  expect(() => ask(`${start}/0`)).toThrow(message);
});
