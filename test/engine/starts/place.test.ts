import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { readPattern } from '../../../engine/formats/read.ts';
import { parseRule } from '../../../engine/rules/notations.ts';
import { placeStart } from '../../../engine/starts/place.ts';
import { cellLists } from '../../support/arbitraries.ts';
import { sortedCells, spanOf } from '../../support/reference.ts';
import { refusalOf } from '../formats/reading.ts';

function placed(file, grid, at) {
  const reading = readPattern(file, new Budget());
  return placeStart(reading, parseRule(`life:${grid}`), new Budget(), at)
    .cells()
    .join(' ');
}

test.each([
  ['on the plane, at the origin', 'o$2bo!', 'T0', undefined, '0,0 2,1'],
  ['on a grid, centred', 'o$2bo!', 'P9', undefined, '-1,-1 1,0'],
  ['on a tube, centred both ways', 'o$2bo!', 'T0,9', undefined, '-1,-1 1,0'],
  ['by its header', 'x = 8, y = 5\no$2bo!', 'P9', undefined, '-4,-2 -2,-1'],
  ['by a header that is too small', 'x = 1, y = 1\no$2bo!', 'P9', undefined, '0,0 2,1'],
  ['to the corner, if the header is larger than the grid', 'x = 80, y = 5\no$2bo!', 'P9', undefined, '-4,-4 -2,-3'],
  ['to the corner, if the header is zero', 'x = 0, y = 0\no$2bo!', 'P9', undefined, '-4,-4 -2,-3'],
  ['to the top of a tube, if the header is zero', 'x = 0, y = 0\no$2bo!', 'T0,9', undefined, '0,-4 2,-3'],
  ['by itself, if its header would put cells off the grid', 'x = 1, y = 1\no$6bo!', 'P9', undefined, '-3,-1 3,0'],
  ['where its coordinates say', '[[-4,-4],[4,4]]', 'P9', undefined, '-4,-4 4,4'],
  ['with its bounds where at says', '2$3bo$5bo!', 'T0', [-7, 20], '-7,20 -5,21'],
  ['where at says, before its coordinates', '[[3,3]]', 'P8', [-4, -4], '-4,-4'],
  ['around a torus', 'o$2bo!', 'T8', [3, 3], '-3,-4 3,3'],
  ['around a tube', 'o$2bo!', 'T0,8', [100, 3], '102,-4 100,3'],
  ['nowhere, if it is empty', '[]', 'P1', [50, 50], ''],
])('a start goes %s', (_, file, grid, at, cells) => {
  expect(placed(file, grid, at)).toBe(cells);
});

test.each([
  ['9o!', 'T8', undefined, /^outside-grid: The 9x1 pattern does not fit the 8x8 grid/],
  ['o5$o!', 'T0,5', undefined, /^outside-grid: The 1x6 pattern does not fit the ∞x5 grid/],
  ['[[4,0]]', 'P8', undefined, /^outside-grid: .*walled grid spans x = -4…3, y = -4…3/],
  ['o!', 'P0,8', [0, -5], /^outside-grid: .*walled grid spans y = -4…3/],
  ['2o!', 'T0', [1.1e15, 0], /^past-limit: .*too far out.* at=-1,0/],
])('%s on %s is refused', (file, grid, at, cause) => {
  expect(refusalOf(() => placed(file, grid, at))).toMatch(cause);
});

test('no cell is lost on a torus, however far away it starts', () => {
  const side = fc.integer({ min: 160, max: 200 });
  const around = (place, size) => spanOf(size).find((candidate) => (place - candidate) % size === 0);
  const property = fc.property(cellLists, side, side, (cells, width, height) => {
    const pattern = placeStart(
      { pattern: Pattern.of(cells), absolute: true },
      parseRule(`life:T${width},${height}`),
      new Budget(),
    );
    expect(pattern.cells()).toEqual(sortedCells(cells.map(([x, y]) => [around(x, width), around(y, height)])));
  });
  fc.assert(property, { numRuns: 30 });
});
