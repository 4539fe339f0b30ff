import * as fc from 'fast-check';
import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { formatRule, parseRule } from '../../../engine/rules/notations.ts';
import { plane, rulesOn, shapes, windows } from '../../support/arbitraries.ts';
import { ask, askJson } from '../../support/ask.ts';
import { blobsIn, CLEAR, cellsIn, decodeGif, decodePng } from '../../support/pixels.ts';
import { cellsWithin, movedCells, referenceRun, shapeOf } from '../../support/reference.ts';

const LIFE = parseRule('life');
const [RED, WHITE] = ['ff0000ff', 'ffffffff'];
const RED_ON_WHITE = 'fg=f00&bg=fff';
const cellsOf = (start) => askJson(`${start}/0/cells`).cells;

test('with a view and squares, every pixel of a PNG or a GIF is its cell', () => {
  const isExact = (cells, rule, view, cell) => {
    const query = `rule=${formatRule(rule)}&view=${Object.values(view)}&cell=${cell}&shape=square&${RED_ON_WHITE}`;
    const frames = decodeGif(ask(`custom/0-2.gif?${query}`, JSON.stringify(cells)));
    const still = decodePng(ask(`custom/3.png?${query}`, JSON.stringify(cells)));
    for (const [generation, image] of [...frames, still].entries()) {
      const expected = movedCells(cellsWithin(referenceRun(cells, rule, generation), view), -view.x, -view.y);
      expect([image.width, image.height]).toEqual([view.width * cell, view.height * cell]);
      expect(cellsIn(image, cell, RED)).toEqual(expected);
      expect(cellsIn(image, 1, RED).length).toBe(expected.length * cell * cell);
      expect(cellsIn(image, 1, WHITE).length).toBe((view.width * view.height - expected.length) * cell * cell);
    }
  };
  const views = windows.map(({ x, y, width, height }) => ({
    x: x >> 2,
    y: y >> 2,
    width: 1 + (width >> 2),
    height: 1 + (height >> 2),
  }));
  fc.assert(fc.property(shapes, rulesOn(plane), views, fc.integer({ min: 1, max: 5 }), isExact), { numRuns: 25 });
});

test('a view is exact 10^14 cells from the origin', () => {
  const image = decodePng(ask(`glider/1e15.png?view=${25e13},${25e13},3,3&cell=2&shape=square&${RED_ON_WHITE}`));
  expect(cellsIn(image, 2, RED)).toEqual(cellsOf('glider'));
});

test.each(['tile', 'round', 'hexagon'])('each live cell is one %s', (shape) => {
  expect(blobsIn(decodePng(ask(`pulsar/0.png?shape=${shape}&cell=20&${RED_ON_WHITE}`)), RED)).toHaveLength(48);
});

test('the six neighbours of a bee are drawn equally far from it', () => {
  const bees = blobsIn(decodePng(ask(`2o-3o-b2o/0.png?rule=bees&cell=60&${RED_ON_WHITE}`)), RED);
  const [middle] = bees.splice(3, 1);
  expect(bees).toHaveLength(6);
  for (const { x, y, area } of bees) {
    expect(Math.hypot(x - middle.x, y - middle.y)).toBeCloseTo(60, 0);
    // A regular hexagon 54 pixels across, less its soft edge. A disc would have 2,290.
    expect(Math.abs(area - (Math.sqrt(3) / 2) * 53.2 ** 2)).toBeLessThan(60);
  }
});

describe('a loop', () => {
  const framesOf = (start) =>
    decodeGif(ask(`${start}.gif?shape=square&cell=2&${RED_ON_WHITE}`)).map((image) => ({
      image,
      cells: cellsIn(image, 2, RED),
    }));

  test.each([
    ['block', 1],
    ['blinker', 2],
    ['pulsar', 3],
    ['pentadecathlon', 15],
  ])('of %s is its %i phases, in place', (name, period) => {
    const frames = framesOf(name);
    expect(frames).toHaveLength(period);
    for (const [index, { cells }] of frames.entries())
      expect(referenceRun(cells, LIFE, 1)).toEqual(frames[(index + 1) % period].cells);
  });

  test.each([
    ['glider', 4],
    ['lwss', 4],
    ['copperhead', 10],
  ])('of %s follows it for %i frames, a cell at a time', (name, period) => {
    const frames = framesOf(name);
    expect(frames).toHaveLength(period);
    for (const [index, { cells }] of frames.entries()) {
      const [next, drawn] = [referenceRun(cells, LIFE, 1), frames[(index + 1) % period].cells];
      expect(shapeOf(next)).toEqual(shapeOf(drawn));
      for (const axis of [0, 1]) expect(Math.abs(next[0][axis] - drawn[0][axis])).toBeLessThanOrEqual(1);
    }
  });

  test('of the gun shows a stream, and its last frame leads to its first', () => {
    const frames = framesOf('gosper-gun');
    const inner = { x: 1, y: 1, width: frames[0].image.width / 2 - 2, height: frames[0].image.height / 2 - 2 };
    expect(frames).toHaveLength(30);
    expect(frames[0].cells.length).toBeGreaterThanOrEqual(36 + 2 * 5);
    expect(cellsWithin(referenceRun(frames[29].cells, LIFE, 1), inner)).toEqual(cellsWithin(frames[0].cells, inner));
  });

  test('of the gun has its stream across a view of any part of it', () => {
    const frames = decodeGif(ask(`gosper-gun.gif?view=100,85,40,40&shape=square&cell=1&${RED_ON_WHITE}`));
    expect(Math.min(...frames.map((image) => cellsIn(image, 1, RED).length))).toBeGreaterThanOrEqual(4 * 5);
  });

  test.each([
    ['gosper-gun.gif?step=7', 30],
    ['pulsar.gif?step=1e15', 3],
    ['glider.gif?rule=life:T251,251', 251],
    ['diehard.gif?step=7', 20],
    ['bees.gif?step=100', 4],
  ])('at %s has %i frames, in equal steps', (address, frames) => {
    expect(decodeGif(ask(address))).toHaveLength(frames);
  });

  test('of diehard runs to its end, and pauses there', () => {
    const frames = framesOf('diehard');
    expect(frames).toHaveLength(131);
    expect(frames[130].cells).toEqual([]);
    expect(frames[130].image.delay).toBeGreaterThan(100);
  });
});

test("the default animation of Langton's ant reaches its highway, which begins after 9,977 steps", () => {
  const lastOf = (query) => Number(/to ([\d,]+) of/.exec(ask(`langtons-ant.svg${query}`))[1].replace(',', ''));
  expect(lastOf('')).toBeGreaterThan(9977 + 10 * 104);
  expect(lastOf('?step=1')).toBe(240);
});

test('step and fps set the frames and their delay', () => {
  expect(decodeGif(ask('glider/0-9.gif?step=3&fps=20')).map(({ delay }) => delay)).toEqual([5, 5, 5, 5]);
  expect(decodeGif(ask('glider/0-3.gif?fps=40')).map(({ delay }) => delay)).toEqual([3, 2, 3, 2]);
});

test('a preview marks births with + and deaths with ×', () => {
  const image = decodePng(ask(`3o/0.png?preview=1&view=0,-1,3,3&cell=100&shape=square&${RED_ON_WHITE}`));
  const markAt = (x, y) => {
    const isInked = (dx, dy) => image.at(100 * x + 50 + dx, 100 * y + 50 + dy) === image.at(100 * x + 50, 100 * y + 50);
    if (isInked(25, 0) === isInked(18, 18)) return image.at(100 * x + 50, 100 * y + 50) === RED ? 'o' : '.';
    return isInked(25, 0) ? '+' : '×';
  };
  expect([0, 1, 2].map((y) => [0, 1, 2].map((x) => markAt(x, y)).join(''))).toEqual(['.+.', '×o×', '.+.']);
});

test.each([
  ['fg=f00&bg=transparent', [RED, CLEAR]],
  ['fg=transparent&bg=f00', [CLEAR, RED]],
])('%s, in both formats', (colours, expected) => {
  const query = `view=0,0,2,1&cell=10&shape=round&grid=0&${colours}`;
  for (const image of [decodePng(ask(`o/0.png?${query}`)), decodeGif(ask(`o/0-0.gif?${query}`))[0]]) {
    expect([image.at(5, 5), image.at(15, 5)]).toEqual(expected);
  }
});

test('a wall is one solid rim, and a seam is dashes', () => {
  const rimsOf = (grid) => blobsIn(decodePng(ask(`b/0.png?rule=life:${grid}&cell=10&theme=light`)), '7f8cabff').length;
  expect(rimsOf('P10,10')).toBe(1);
  expect(rimsOf('T10,10')).toBeGreaterThan(30);
});

test('the gun at 10^9 is scaled down to a diagonal', () => {
  const image = decodePng(ask(`gosper-gun/1e9.png?${RED_ON_WHITE}`));
  const isInked = (x, y) => image.at(x, y) !== WHITE;
  const inked = Array.from({ length: image.height }, (_, y) =>
    Array.from({ length: image.width }, (_, x) => x).filter((x) => isInked(x, y)),
  );
  expect(inked.filter((row) => row.length > 0).length).toBeGreaterThan(0.9 * image.height);
  expect(inked.every((row, y) => row.every((x) => Math.abs(x - y) <= 3))).toBe(true);
});

test.each(['glider.gif?rule=life:T600,600', 'acorn/0-2000.gif?step=5'])(
  '%s is scaled down to fit the budget',
  (address) => {
    expect(new GifReader(ask(address)).numFrames()).toBeGreaterThan(400);
  },
);

test('a large colony is framed as closely as a small one', () => {
  const { width, height } = decodePng(ask('bees/620.png'));
  // A regular hexagon on its point.
  expect(width / height).toBeCloseTo(Math.sqrt(3) / 2, 1);
});

test('a sliver of a view is still one dot wide', () => {
  expect(decodePng(ask('glider/0.png?view=0,0,150,1e15')).width).toBe(2);
});

test('fit=fill adds the cells in the corners of a view that leans, at the same size', () => {
  const pictureOf = (fit) =>
    decodePng(ask(`random/0.png?seed=1&percent=100&rule=bees:P40,40&view=0,0,6,5&cell=20&${RED_ON_WHITE}${fit}`));
  const [leaning, filled] = ['', '&fit=fill'].map(pictureOf);
  expect([filled.width, filled.height]).toEqual([leaning.width, leaning.height]);
  // Row 4 lies two cells to the left of row 0, so the corners hold (-2, 0) and (7, 4).
  const cornersOf = (image) => [image.at(10, 12), image.at(image.width - 10, image.height - 12)];
  expect([blobsIn(leaning, RED).length, cornersOf(leaning), cornersOf(filled)]).toEqual([
    30,
    [WHITE, WHITE],
    [RED, RED],
  ]);
});
