// Random rules, grids and cells for property tests, weighted towards where the engine has its seams.

import * as fc from 'fast-check';
import { movedCells, sortedCells, spanOf } from './reference.ts';

export const plane = fc.constant({ width: 0, height: 0, wraps: false });

/** Around the side of a tile and of two, and so small that a cell is its own neighbour. */
export const SIDES = [1, 2, 3, 31, 32, 33, 64, 65];

const side = fc.constantFrom(...SIDES);

export const finiteGrids = fc.record({ width: side, height: side, wraps: fc.boolean() });

export const tubes = fc
  .tuple(finiteGrids, fc.constantFrom('width', 'height'))
  .map(([grid, endless]) => ({ ...grid, [endless]: 0 }));

export const grids = fc.oneof(plane, finiteGrids, tubes);

const maskOf = (...counts) => counts.reduce((mask, count) => mask | (1 << count), 0);

/** Life, bees and Day & Night, which have circuits of their own. */
const favourites = fc.constantFrom(
  { birth: maskOf(3), survival: maskOf(2, 3), neighbourhood: 'moore' },
  { birth: maskOf(2, 3, 4), survival: maskOf(2, 3), neighbourhood: 'hexagonal' },
  { birth: maskOf(3, 6, 7, 8), survival: maskOf(3, 4, 6, 7, 8), neighbourhood: 'moore' },
);

const anyTransitions = (neighbourhood, neighbours) => {
  const masks = fc.noBias(fc.nat(2 ** (neighbours + 1) - 1));
  return fc.record({
    birth: masks.map((mask) => mask & ~1),
    survival: masks,
    neighbourhood: fc.constant(neighbourhood),
  });
};

const transitions = fc.oneof(
  favourites,
  anyTransitions('moore', 8),
  anyTransitions('hexagonal', 6),
  anyTransitions('von-neumann', 4),
);

export function rulesOn(someGrids, update = 'together') {
  return fc.tuple(transitions, someGrids).map(([rule, grid]) => ({ ...rule, grid: { ...grid }, update }));
}

/** Up to 12×12 cells from (0, 0), of any density. */
const patches = fc
  .tuple(fc.integer({ min: 1, max: 12 }), fc.noBias(fc.integer({ min: 1, max: 9 })))
  .chain(([width, tenths]) =>
    fc
      .array(fc.noBias(fc.nat(9)), { maxLength: 12 * width, size: 'max' })
      .map((draws) => draws.flatMap((draw, at) => (draw < tenths ? [[at % width, Math.floor(at / width)]] : []))),
  );

const offset = fc.oneof(fc.constantFrom(0, 26, 58), fc.nat(70));

/** A few patches, near enough to meet, from (0, 0) on. */
export const shapes = fc
  .array(fc.tuple(patches, offset, offset), { minLength: 1, maxLength: 3 })
  .map((parts) => sortedCells(parts.flatMap(([cells, dx, dy]) => movedCells(cells, dx, dy))));

const FAR = 2 ** 30 - 100;
const coordinate = fc.oneof(fc.integer({ min: -100, max: 100 }), fc.constantFrom(-FAR, FAR));

/** Cells anywhere that a start may have them. */
export const cellLists = fc.tuple(shapes, coordinate, coordinate).map(([cells, x, y]) => movedCells(cells, x, y));

/** A rule, and cells that are folded onto its grid. */
export function startsOn(someGrids, update = 'together') {
  const folded = (place, size) => (size ? spanOf(size).at(place % size) : place);
  return fc.tuple(rulesOn(someGrids, update), cellLists).map(([rule, cells]) => ({
    rule,
    cells: sortedCells(cells.map(([x, y]) => [folded(x, rule.grid.width), folded(y, rule.grid.height)])),
  }));
}

/** A box to be laid over a pattern, relative to its top-left. */
export const windows = fc.record({
  x: fc.integer({ min: -40, max: 40 }),
  y: fc.integer({ min: -40, max: 40 }),
  width: fc.integer({ min: 1, max: 100 }),
  height: fc.integer({ min: 1, max: 100 }),
});
