// The neighbourhoods of longer range, by the letter that follows `N` in Golly's notations.

import type { Tiling } from '../../cells/transform.ts';
import type { Point } from '../../geometry.ts';

export interface NamedNeighbourhood {
  readonly name: string;
  readonly tiling?: Tiling;
  /** How much the cell at (x, y) counts. On triangles, that is seen from one that points down. */
  weight(x: number, y: number, range: number): number | boolean;
  /** The lines along which its weights stay the same, or rise evenly. Sums along those leave little to add up. */
  readonly directions: readonly Point[];
}

const { abs } = Math;
// biome-ignore format: pairs
export const [ROWS, COLUMNS, FALLING, RISING, ALTERNATE_COLUMNS, ALTERNATE_ROWS]: readonly Point[] = [
  [1, 0], [0, 1], [1, 1], [-1, 1], [2, 0], [0, 2],
];

const onTriangles = (name: string, weight: NamedNeighbourhood['weight']): NamedNeighbourhood => ({
  name,
  weight,
  tiling: 'triangles',
  directions: [ROWS, FALLING, RISING],
});
const touches = (x: number, y: number, range: number): boolean => abs(x) + abs(y) <= 2 * range + (y < 0 ? 1 : 0);
const sharesEdge = (x: number, y: number): boolean => abs(x) + abs(y) === 1 && y <= 0;

// biome-ignore format: a table
export const NEIGHBOURHOODS: Readonly<Record<string, NamedNeighbourhood>> = {
  M: { name: 'moore', weight: () => 1, directions: [ROWS, COLUMNS] },
  N: { name: 'von-neumann', weight: (x, y, r) => abs(x) + abs(y) <= r, directions: [FALLING, RISING] },
  C: { name: 'circular', weight: (x, y, r) => x * x + y * y <= r * r + r, directions: [ROWS] },
  2: { name: 'euclidean', weight: (x, y, r) => x * x + y * y <= r * r, directions: [ROWS] },
  '+': { name: 'cross', weight: (x, y) => x === 0 || y === 0, directions: [ROWS, COLUMNS] },
  X: { name: 'saltire', weight: (x, y) => abs(x) === abs(y), directions: [FALLING, RISING] },
  '*': { name: 'star', weight: (x, y) => x === 0 || y === 0 || abs(x) === abs(y), directions: [ROWS, COLUMNS, FALLING, RISING] },
  '#': { name: 'hash', weight: (x, y) => abs(x) === 1 || abs(y) === 1, directions: [ROWS, COLUMNS] },
  B: { name: 'checkerboard', weight: (x, y) => (x + y) & 1, directions: [ALTERNATE_COLUMNS, ALTERNATE_ROWS] },
  D: { name: 'aligned-checkerboard', weight: (x, y) => ~(x + y) & 1, directions: [ALTERNATE_COLUMNS, ALTERNATE_ROWS] },
  G: { name: 'gaussian', weight: (x, y, r) => (r + 1 - abs(x)) * (r + 1 - abs(y)), directions: [ROWS, COLUMNS, COLUMNS] },
  H: { name: 'hexagonal', tiling: 'hexagons', weight: (x, y, r) => abs(x - y) <= r, directions: [ROWS, COLUMNS, FALLING] },
  A: { name: 'asterisk', tiling: 'hexagons', weight: (x, y) => x === 0 || y === 0 || x === y, directions: [ROWS, COLUMNS, FALLING] },
  3: { name: 'tripod', tiling: 'hexagons', weight: (x, y) => (x === y ? x >= 0 : x * y === 0 && x + y < 0), directions: [ROWS, COLUMNS, FALLING] },
  L: onTriangles('triangular', touches),
  // Only LifeViewer's `B45/S34LE` has these two, which have range 1.
  LE: onTriangles('triangular-edges', sharesEdge),
  LV: onTriangles('triangular-vertices', (x, y) => touches(x, y, 1) && !sharesEdge(x, y)),
};

/** How much each cell of a box around the middle one counts, in reading order. */
export interface Weights {
  /** The box reaches this far from the middle, across and down. */
  readonly reach: Point;
  readonly values: Int32Array;
}

function reachOf({ tiling }: NamedNeighbourhood, range: number): Point {
  return [tiling === 'triangles' ? 2 * range : range, range];
}

export function weigh(neighbourhood: NamedNeighbourhood, range: number): Weights {
  const [across, down] = reachOf(neighbourhood, range);
  const values = new Int32Array((2 * across + 1) * (2 * down + 1));
  for (let y = -down, at = 0; y <= down; y++) {
    for (let x = -across; x <= across; x++) values[at++] = Number(neighbourhood.weight(x, y, range));
  }
  return { reach: [across, down], values };
}

export function weightAt({ reach: [across, down], values }: Weights, x: number, y: number): number {
  return abs(x) > across || abs(y) > down ? 0 : values[(y + down) * (2 * across + 1) + x + across];
}
