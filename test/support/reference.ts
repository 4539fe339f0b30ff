// The oracle: any of the engine's rules, run by the naive simulator. It takes nothing from the engine
// but the shape of a rule, and cells are lists of [x, y], sorted as `Pattern.cells` sorts them.

import { cellOf, nextGeneration, worldOf } from '../../precompute/reference.ts';

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy])).filter(([dx, dy]) => dx || dy);

const OFFSETS = {
  moore: AROUND,
  hexagonal: AROUND.filter(([dx, dy]) => dx !== -dy),
  'von-neumann': AROUND.filter(([dx, dy]) => dx === 0 || dy === 0),
};

/** The coordinates along a finite side. */
export const spanOf = (size) => Array.from({ length: size }, (_, index) => index - Math.floor(size / 2));

/** Where a step along an axis ends: NaN beyond a wall. */
function onAxis(coordinate, size, wraps) {
  const place = coordinate + Math.floor(size / 2);
  if (size === 0 || (place >= 0 && place < size)) return coordinate;
  return wraps ? coordinate - Math.sign(place) * size : Number.NaN;
}

function lawOf({ birth, survival, neighbourhood, grid }) {
  const countsIn = (mask) => [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((count) => mask & (1 << count));
  return {
    born: countsIn(birth),
    survives: countsIn(survival),
    neighbours: ([x, y]) =>
      OFFSETS[neighbourhood]
        .map(([dx, dy]) => [onAxis(x + dx, grid.width, grid.wraps), onAxis(y + dy, grid.height, grid.wraps)])
        .filter((cell) => !cell.includes(Number.NaN)),
  };
}

function nextInPlace(world, law, grid) {
  const next = new Set(world);
  for (const cell of spanOf(grid.height).flatMap((y) => spanOf(grid.width).map((x) => [x, y]))) {
    const count = law.neighbours(cell).filter((neighbour) => next.has(String(neighbour))).length;
    if ((next.has(String(cell)) ? law.survives : law.born).includes(count)) next.add(String(cell));
    else next.delete(String(cell));
  }
  return next;
}

/** In reading order, each cell once. */
export function sortedCells(cells) {
  return [...worldOf(cells)].map(cellOf).sort(([ax, ay], [bx, by]) => ay - by || ax - bx);
}

/** The live cells after so many generations. */
export function referenceRun(cells, rule, generations) {
  const law = lawOf(rule);
  const next = rule.update === 'inplace' ? nextInPlace : nextGeneration;
  let world = worldOf(cells);
  for (let generation = 0; generation < generations; generation++) world = next(world, law, rule.grid);
  return sortedCells([...world].map(cellOf));
}

export function boundsOf(cells) {
  if (cells.length === 0) return null;
  const extreme = (pick, axis) => cells.map((cell) => cell[axis]).reduce((a, b) => pick(a, b));
  const [x, y] = [extreme(Math.min, 0), extreme(Math.min, 1)];
  return { x, y, width: extreme(Math.max, 0) - x + 1, height: extreme(Math.max, 1) - y + 1 };
}

export function cellsWithin(cells, { x, y, width, height }) {
  return cells.filter(([cx, cy]) => cx >= x && cx < x + width && cy >= y && cy < y + height);
}

export function movedCells(cells, dx, dy) {
  return cells.map(([x, y]) => [x + dx, y + dy]);
}

/** Moved so that the least x and y are 0. */
export function shapeOf(cells) {
  const { x, y } = boundsOf(cells) ?? { x: 0, y: 0 };
  return movedCells(cells, -x, -y);
}
