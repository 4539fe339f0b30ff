import { type Box, boxOverlap, type Point, paddedBox } from '../geometry.ts';
import { type Grid, gridBox } from '../rules/grid.ts';
import type { Framing } from './framing.ts';
import type { Figure } from './glyphs.ts';
import { centreOf, type Lattice } from './lattice.ts';

const DASH_SPACING = 10;
const RADIUS = 1;

/** The edge of a grid, just outside its cells: dashed where it wraps, and solid where it is a wall. */
export function rimOf(grid: Grid, lattice: Lattice, { window, level, cell, origin }: Framing): Figure[] {
  const area = gridBox(grid);
  const visible = boxOverlap(area, paddedBox(window, 2 * 2 ** level));
  if (!visible) return [];

  // A hexagon's corners reach further out than a square's sides.
  const clearance = -lattice.corners[0][1] / lattice.rowHeight + (2 * RADIUS) / cell;
  const place = (offset: number, side: number): number =>
    (offset + side / 2 + 0.5) / 2 ** level - 0.5 + side * (clearance - 0.5);
  const [left, right] = [place(visible.x - window.x, -1), place(lastColumn(visible) - window.x, 1)];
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
  return sides.flatMap(([isEdge, from, to]) => (isEdge ? dashes(from, to, grid.topology === 'walls' ? 1 : 0.4) : []));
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
