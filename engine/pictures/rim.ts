import { modulo } from '../arithmetic.ts';
import { type Box, boxContains, boxOverlap, type Point, paddedBox } from '../geometry.ts';
import { type Grid, gridBox, isPlainTorus, landing } from '../rules/grid.ts';
import type { Framing } from './framing.ts';
import type { Figure } from './glyphs.ts';
import { centreOf, columnsToRepeat, type Lattice } from './lattice.ts';

const DASH_SPACING = 10;
const RADIUS = 1;
/** Half an arrowhead's length and width, in pixels. */
const ARROW = 4;

/** The edge of a grid, just outside its cells: solid where it is a wall, and dashed where it meets another. */
export function rimOf(grid: Grid, lattice: Lattice, { window, level, cell, origin }: Framing): Figure[] {
  const area = gridBox(grid);
  const visible = boxOverlap(area, paddedBox(window, 2 * 2 ** level));
  if (!visible) return [];

  // A hexagon's corners reach further out than a square's sides.
  const clearance = -lattice.corners[0][1] / lattice.rowHeight + (2 * RADIUS) / cell;
  // A triangle reaches half a column further still.
  const overhang = (columnsToRepeat(lattice) - 1) / 2;
  const place = (offset: number, side: number): number =>
    (offset + side / 2 + 0.5) / 2 ** level - 0.5 + side * (clearance - 0.5);
  const [left, right] = [
    place(visible.x - window.x, -1) - overhang,
    place(lastColumn(visible) - window.x, 1) + overhang,
  ];
  const [top, bottom] = [place(visible.y - window.y, -1), place(lastRow(visible) - window.y, 1)];
  const pixel = (column: number, row: number): Point => {
    const [x, y] = centreOf(lattice, column, row);
    return [origin[0] + x * cell, origin[1] + y * cell];
  };

  const sides: Array<[isEdge: boolean, from: Point, to: Point]> = [
    [visible.y === area.y, pixel(left, top), pixel(right, top)],
    [lastRow(visible) === lastRow(area), pixel(left, bottom), pixel(right, bottom)],
    [visible.x === area.x, pixel(left, top), pixel(left, bottom)],
    [lastColumn(visible) === lastColumn(area), pixel(right, top), pixel(right, bottom)],
  ];
  const lines = sides.flatMap(([isEdge, from, to]) =>
    isEdge ? dashes(from, to, grid.topology === 'walls' ? 1 : 0.4) : [],
  );
  const arrows = joinMarks(grid).flatMap(({ cell: [x, y], edge, direction, heads }) => {
    if (!boxContains(visible, { x, y, width: 1, height: 1 })) return [];
    const isLevel = edge === 'top' || edge === 'bottom';
    const across = { top, bottom, left, right }[edge];
    const along = place(isLevel ? x - window.x : y - window.y, 0);
    const [at, ahead] = [along, along + direction].map((to) => (isLevel ? pixel(to, across) : pixel(across, to)));
    return arrowheads(at, ahead, heads);
  });
  return [...lines, ...arrows];
}

/** An arrow along an edge, beside one of its cells. */
interface JoinMark {
  readonly cell: Point;
  readonly edge: 'top' | 'bottom' | 'left' | 'right';
  readonly direction: 1 | -1;
  readonly heads: number;
}

/** As topologists draw it: edges are joined so that arrows with as many heads meet, and point the same way. */
function joinMarks(grid: Grid): JoinMark[] {
  if (grid.topology === 'walls' || isPlainTorus(grid)) return [];
  const area = gridBox(grid);
  const isSphere = grid.topology === 'sphere';
  const pair = (cell: Point, edge: 'top' | 'right', partner: JoinMark['edge'], heads: number): JoinMark[] => {
    const [first, second] = [0, 1].map((step) => {
      const [dx, dy] = edge === 'top' ? [step, -1] : [1, step];
      return landing(grid, cell[0] + dx, cell[1] + dy) as Point;
    });
    const [axis, length] = partner === 'bottom' ? [0, grid.width] : [1, grid.height];
    const direction = modulo(second[axis] - first[axis], length) <= 1 ? 1 : -1;
    return [
      { cell, edge, direction: 1, heads },
      { cell: first, edge: partner, direction, heads },
    ];
  };
  return [
    ...pair([0, area.y], 'top', isSphere ? 'left' : 'bottom', 1),
    ...pair([lastColumn(area), 0], 'right', isSphere ? 'bottom' : 'left', 2),
  ];
}

function arrowheads([x, y]: Point, ahead: Point, count: number): Figure[] {
  const scale = ARROW / Math.hypot(ahead[0] - x, ahead[1] - y);
  const [dx, dy] = [(ahead[0] - x) * scale, (ahead[1] - y) * scale];
  return Array.from({ length: count }, (_, head): Figure => {
    const at = (forward: number, aside: number): Point => {
      const along = forward + 2 * head - count;
      return [x + along * dx - aside * dy, y + along * dy + aside * dx];
    };
    return { corners: [at(0, -1), at(2, 0), at(0, 1)], radius: RADIUS };
  });
}

function lastColumn({ x, width }: Box): number {
  return x + width - 1;
}

function lastRow({ y, height }: Box): number {
  return y + height - 1;
}

/** @param length Each dash's share of the distance to the next. */
function dashes([x, y]: Point, to: Point, length: number): Figure[] {
  const [dx, dy] = [to[0] - x, to[1] - y];
  const count = Math.ceil(Math.hypot(dx, dy) / DASH_SPACING);
  const along = (dash: number): Point => {
    const share = Math.max(0, Math.min(1, dash / count));
    return [x + share * dx, y + share * dy];
  };
  return Array.from({ length: count + 1 }, (_, dash) => ({
    corners: [along(dash - length / 2), along(dash + length / 2)],
    radius: RADIUS,
  }));
}
