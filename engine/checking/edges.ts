// What a program takes to lie beyond the edges of its array, and the ways in which that goes wrong.

import { modulo } from '../arithmetic.ts';
import type { Point, Size } from '../geometry.ts';
import { type Grid, gridBox, isPlainTorus, landing } from '../rules/grid.ts';
import type { Mistake } from './mistake.ts';
import type { Verdict } from './schemas.ts';

export const SIDES = ['top', 'bottom', 'left', 'right'] as const;
export type Side = (typeof SIDES)[number];

export interface Edges {
  readonly name?: Verdict['edges'];
  readonly mistake?: Mistake;
  /** The place that is read for a neighbour's, or the state that the neighbour is taken to have. */
  source(column: number, row: number, size: Size, step: number): Point | 0 | 1;
  /** 2 if the outermost cells are misread too, and not only those beyond them. */
  readonly depth?: 2;
  /** Sides whose outermost cells are never computed, and so stay as they are or stay dead. */
  readonly skipped?: { readonly sides: readonly Side[]; readonly isCleared: boolean };
}

export function isWithin(column: number, row: number, { width, height }: Size): boolean {
  return column >= 0 && column < width && row >= 0 && row < height;
}

export function isOnAny(sides: readonly Side[], column: number, row: number, { width, height }: Size): boolean {
  return (
    (row === 0 && sides.includes('top')) ||
    (row === height - 1 && sides.includes('bottom')) ||
    (column === 0 && sides.includes('left')) ||
    (column === width - 1 && sides.includes('right'))
  );
}

/** Dead wherever the place that is looked up is itself outside. */
function lookingUp(place: (column: number, row: number, size: Size) => Point): Edges['source'] {
  return (column, row, size) => {
    const found = place(column, row, size);
    return isWithin(found[0], found[1], size) ? found : 0;
  };
}

function alongBothAxes(place: (at: number, length: number) => number): Edges['source'] {
  return lookingUp((column, row, { width, height }) => [place(column, width), place(row, height)]);
}

export const WALLS: Edges = { name: 'walls', source: alongBothAxes((at) => at) };
export const TORUS: Edges = { name: 'torus', source: alongBothAxes(modulo) };

/** The edges of a finite grid that is as large as the boards. */
export function edgesOf(grid: Grid): Edges {
  if (grid.topology === 'walls') return WALLS;
  if (isPlainTorus(grid)) return TORUS;
  const { x, y } = gridBox(grid);
  const place = (column: number, row: number): Point => {
    const [across, down] = landing(grid, x + column, y + row) as Point;
    return [across - x, down - y];
  };
  return { name: null, source: lookingUp(place) };
}

/** @param runsOn The sides at which a row runs on into the next, as it does in a flat array. */
function wrapping(wraps: readonly Side[], runsOn: readonly Side[]): Edges['source'] {
  return lookingUp((column, row, { width, height }) => {
    const across = column < 0 ? 'left' : column >= width ? 'right' : undefined;
    const y = across && runsOn.includes(across) ? row + Math.sign(column) : row;
    const down = y < 0 ? 'top' : 'bottom';
    const crosses = across && (wraps.includes(across) || runsOn.includes(across));
    return [crosses ? modulo(column, width) : column, wraps.includes(down) ? modulo(y, height) : y];
  });
}

function wrong(describe: Mistake['describe'], source: Edges['source'], size = 1, more?: Partial<Edges>): Edges {
  return { mistake: { code: 'edges', describe, size }, source, ...more };
}

/** Every choice of some of the sides. Those that programs get wrong together come first. */
const SOME_SIDES = [15, 5, 10, 3, 12, 1, 2, 4, 8, 6, 7, 9, 11, 13, 14].map((bits, rank) => ({
  sides: SIDES.filter((_, bit) => bits & (1 << bit)),
  size: rank < 5 ? 1 : rank < 9 ? 2 : 3,
}));
const RUNNING_ON: ReadonlyArray<readonly Side[]> = [['left', 'right'], ['left'], ['right']];
const UP_AND_DOWN: ReadonlyArray<readonly Side[]> = [[], ['top', 'bottom'], ['top']];

export const WRONG_EDGES: readonly Edges[] = [
  ...SOME_SIDES.slice(1).map(({ sides, size }) => wrong((say) => say.someWrap(sides), wrapping(sides, []), size)),
  ...RUNNING_ON.flatMap((sides) =>
    UP_AND_DOWN.map((wraps) => wrong((say) => say.runsOn(sides), wrapping(wraps, sides), 3 - sides.length)),
  ),
  ...SOME_SIDES.slice(0, 9).flatMap(({ sides, size }) => [
    ...[WALLS, TORUS].flatMap(({ source }) =>
      [false, true].map((isCleared) =>
        wrong((say) => say.skipped(sides, isCleared), source, size, { skipped: { sides, isCleared } }),
      ),
    ),
    wrong(
      (say) => say.uncounted(sides),
      (column, row, area) => (isWithin(column, row, area) && !isOnAny(sides, column, row, area) ? [column, row] : 0),
      size,
      { depth: 2 },
    ),
  ]),
  wrong(
    (say) => say.clamped,
    alongBothAxes((at, length) => Math.max(0, Math.min(length - 1, at))),
  ),
  wrong(
    (say) => say.mirrored,
    alongBothAxes((at, length) => (at < length ? Math.abs(at) : length - 2)),
  ),
  wrong(
    (say) => say.absolute,
    alongBothAxes((at, length) => Math.abs(at) % length),
  ),
  wrong(
    (say) => say.wrapsShort,
    alongBothAxes((at, length) => modulo(at, length - 1)),
  ),
  wrong(
    (say) => say.aliveOutside,
    (column, row, size) => (isWithin(column, row, size) ? [column, row] : 1),
  ),
];

/** For a rule that names its grid, under which the edges of any other are a mistake. */
export function otherEdges(own: Edges): Edges[] {
  return [WALLS, TORUS]
    .filter((edges) => edges !== own)
    .map(({ name, source }) => wrong((say) => say.otherEdges(name === 'torus'), source, 0));
}
