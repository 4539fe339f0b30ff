// Where cells are drawn. Pictures and the player share one drawing plane, on which neighbours' centres are one unit
// apart. An extent is a box on that plane. This is the one place that knows how a honeycomb is laid out.

import type { Pattern } from '../cells/pattern.ts';
import { type Box, boxAround, boxBetween, type Point } from '../geometry.ts';
import { pointsUp } from '../rules/facts.ts';
import { isFiniteGrid } from '../rules/grid.ts';
import { type Rule, tilingOf } from '../rules/rule.ts';

export const SHAPES = ['tile', 'square', 'round', 'hexagon', 'triangle'] as const;

/** A `tile` is a square with rounded corners and a gap around it. A `square` fills its cell. */
export type Shape = (typeof SHAPES)[number];

export interface Lattice {
  /** How far each row lies to the left of the one above. */
  readonly shear: number;
  readonly rowHeight: number;
  /** A cell's corners, clockwise, from its centre. */
  readonly corners: readonly Point[];
  /** On triangles: `corners` are those of a cell whose x + y has this remainder by 2, and the others point up. */
  readonly downward?: 0 | 1;
}

// biome-ignore format: pairs
export const SQUARES: Lattice = {
  shear: 0,
  rowHeight: 1,
  corners: [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]],
};

const HEXAGON_SIDE = 1 / Math.sqrt(3);

// biome-ignore format: pairs
export const HONEYCOMB: Lattice = {
  shear: 0.5,
  rowHeight: Math.sqrt(3) / 2,
  corners: [
    [0, -HEXAGON_SIDE], [0.5, -HEXAGON_SIDE / 2], [0.5, HEXAGON_SIDE / 2],
    [0, HEXAGON_SIDE], [-0.5, HEXAGON_SIDE / 2], [-0.5, -HEXAGON_SIDE / 2],
  ],
};

const TRIANGLE_HEIGHT = Math.sqrt(3);

// biome-ignore format: pairs
/** A triangle's side is two columns long. Its centre here is half way up, and not its centre of gravity. */
const TRIANGLES: Lattice = {
  shear: 0,
  rowHeight: TRIANGLE_HEIGHT,
  corners: [[-1, -TRIANGLE_HEIGHT / 2], [1, -TRIANGLE_HEIGHT / 2], [0, TRIANGLE_HEIGHT / 2]],
};
/** How far a triangle's centre of gravity lies from its centre, away from its tip. */
export const TRIANGLE_LEAN = TRIANGLE_HEIGHT / 6;

/** The share of its cell's width that a shape covers. */
export const SHAPE_WIDTH: Readonly<Record<Shape, number>> = {
  tile: 0.88,
  square: 1,
  round: 0.86,
  hexagon: 0.9,
  triangle: 0.86,
};
export const TILE_CORNER_RADIUS = 0.2;

const LARGEST_ROUND_GRID = 64;

export function defaultShape(rule: Rule): Shape {
  const [tiling, { grid }] = [tilingOf(rule), rule];
  if (tiling !== 'squares') return tiling === 'hexagons' ? 'hexagon' : 'triangle';
  return isFiniteGrid(grid) && Math.max(grid.width, grid.height) <= LARGEST_ROUND_GRID ? 'round' : 'tile';
}

/** Squares show a hexagonal rule's cells as they are stored, the way Golly does. */
export function latticeOf(rule: Rule, shape: Shape): Lattice {
  if (shape === 'triangle') return { ...TRIANGLES, downward: pointsUp(rule, 0, 0) ? 1 : 0 };
  return shape === 'hexagon' || (shape === 'round' && tilingOf(rule) === 'hexagons') ? HONEYCOMB : SQUARES;
}

export function isUpturned({ downward }: Lattice, x: number, y: number): boolean {
  return downward !== undefined && ((x ^ y) & 1) !== downward;
}

/** The same lattice, for cells that are counted from another than (0, 0). */
export function latticeFrom(lattice: Lattice, x: number, y: number): Lattice {
  return lattice.downward === undefined ? lattice : { ...lattice, downward: isUpturned(lattice, x, y) ? 1 : 0 };
}

/** After so many columns the lattice repeats. */
export function columnsToRepeat({ downward }: Lattice): 1 | 2 {
  return downward === undefined ? 1 : 2;
}

export function centreOf({ shear, rowHeight }: Lattice, x: number, y: number): Point {
  return [x - shear * y, y * rowHeight];
}

/** The cell whose centre is nearest to a point of the drawing plane. */
export function cellAt(lattice: Lattice, across: number, down: number): Point {
  if (lattice.downward !== undefined) {
    const [x, y] = [Math.floor(across), Math.round(down / lattice.rowHeight) + 0];
    const widening = (down / lattice.rowHeight - y) * (isUpturned(lattice, x, y) ? 1 : -1);
    return [x + Number(across - x > 0.5 + widening), y];
  }
  const upperRow = Math.floor(down / lattice.rowHeight);
  const [upper, lower] = [upperRow, upperRow + 1].map(
    (y): Point => [Math.round(across + lattice.shear * y) + 0, y + 0],
  );
  const distanceTo = (cell: Point): number => {
    const [x, y] = centreOf(lattice, ...cell);
    return Math.hypot(x - across, y - down);
  };
  return distanceTo(upper) <= distanceTo(lower) ? upper : lower;
}

/** The part of the drawing plane that a box of cells covers. On a honeycomb the box leans. */
export function extentOfBox(lattice: Lattice, { x, y, width, height }: Box): Box {
  const { shear, rowHeight, corners } = lattice;
  const [reach, half] = [-corners[0][1], columnsToRepeat(lattice) / 2];
  return {
    x: x - shear * (y + height - 1) - half,
    y: y * rowHeight - reach,
    width: width - 1 + 2 * half + shear * (height - 1),
    height: (height - 1) * rowHeight + 2 * reach,
  };
}

/** The part of the drawing plane that some cells cover, which on a honeycomb is less than their bounds do. */
export function extentOfCells(cells: Pattern, lattice: Lattice): Box | null {
  let extent: Box | null = null;
  cells.forEachRun((x, y, width) => {
    extent = boxAround(extent, extentOfBox(lattice, { x, y, width, height: 1 }));
  });
  return extent;
}

/** A box of cells that holds every cell which shows in a part of the drawing plane. */
export function cellBoxOf(lattice: Lattice, extent: Box): Box {
  const { shear, rowHeight, corners } = lattice;
  const [reach, half] = [-corners[0][1], columnsToRepeat(lattice) / 2];
  const top = Math.floor((extent.y - reach) / rowHeight) + 1;
  const bottom = Math.ceil((extent.y + extent.height + reach) / rowHeight) - 1;
  const left = Math.floor(extent.x - half + shear * top) + 1;
  const right = Math.ceil(extent.x + extent.width + half + shear * bottom) - 1;
  return boxBetween(left, top, right, bottom);
}
