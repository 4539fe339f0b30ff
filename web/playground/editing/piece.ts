// The cells that are being edited, as values.

import type { Pattern } from '../../../engine/cells/pattern.ts';
import { type Tiling, turnsTrianglesOver } from '../../../engine/cells/transform.ts';
import { type Box, boxContains, middleOf, type Point, paddedBox } from '../../../engine/geometry.ts';
import { cellBoxOf, centreOf, extentOfCells, type Lattice } from '../../../engine/pictures/lattice.ts';
import { type Grid, gridBox, landing } from '../../../engine/rules/grid.ts';
import { fitsGrid } from '../../../engine/starts/place.ts';

/** Some cells, and the point that they turn about. Keeping that point brings a full circle of turns back to where it began. */
export class Piece {
  private constructor(
    readonly cells: Pattern,
    private readonly pivot: Point,
    private readonly tiling: Tiling,
  ) {}

  /** Undefined if there are no cells. */
  static of(cells: Pattern, tiling: Tiling = 'squares'): Piece | undefined {
    return cells.bounds ? new Piece(cells, middleOf(cells.bounds), tiling) : undefined;
  }

  moved(dx: number, dy: number): Piece {
    const across = this.keepingTriangles(dx, dy);
    return new Piece(this.cells.moved(across, dy), [this.pivot[0] + across, this.pivot[1] + dy], this.tiling);
  }

  centredOn([x, y]: Point): Piece {
    return this.moved(x - Math.floor(this.pivot[0]), y - Math.floor(this.pivot[1]));
  }

  /** The piece turned or flipped, about the same point. */
  changed(change: (cells: Pattern) => Pattern): Piece {
    const cells = change(this.cells);
    const [x, y] = middleOf(cells.bounds as Box);
    const dy = Math.round(this.pivot[1] - y);
    return new Piece(
      cells.moved(this.keepingTriangles(Math.round(this.pivot[0] - x), dy), dy),
      this.pivot,
      this.tiling,
    );
  }

  /** One cell further across, if triangles would otherwise point the other way. */
  private keepingTriangles(dx: number, dy: number): number {
    return turnsTrianglesOver(this.tiling, dx, dy) ? dx + Math.sign(dx || dy) : dx;
  }
}

export function isInside([x, y]: Point, box: Box): boolean {
  return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

/** The part of the drawing plane between two points, with the cells that they lie in. */
export function extentBetween([ax, ay]: Point, [bx, by]: Point): Box {
  const [x, y] = [Math.min(ax, bx) - 0.5, Math.min(ay, by) - 0.5];
  return { x, y, width: Math.abs(ax - bx) + 1, height: Math.abs(ay - by) + 1 };
}

/** The cells whose centres lie in a part of the drawing plane. On a honeycomb that is no box of cells, which would lean. */
export function cellsWithin(world: Pattern, extent: Box, lattice: Lattice): Pattern {
  return world.within(cellBoxOf(lattice, extent)).filtered((x, y) => isInside(centreOf(lattice, x, y), extent));
}

/** Where some cells will land. Across a torus's edges they fall into as many as four parts. */
export function partsOn(grid: Grid, cells: Pattern | undefined): Pattern[] {
  const [bounds, area] = [cells?.bounds, gridBox(grid)];
  if (!cells || !bounds) return [];
  if (grid.topology !== 'torus' || boxContains(area, bounds) || !fitsGrid(bounds, grid)) return [cells];
  const tiles = (start: number, origin: number, length: number): number[] =>
    [0, 1].map((next) => origin + length * (Math.floor((start - origin) / length) + next));
  return tiles(bounds.y, area.y, area.height)
    .flatMap((y) => tiles(bounds.x, area.x, area.width).map((x) => cells.within({ ...area, x, y })))
    .map((part) => part.mapped((x, y) => landing(grid, x, y) as Point));
}

/** The part of the drawing plane around each of some patterns. */
export function extentsOf(parts: readonly Pattern[], lattice: Lattice, margin: number): Box[] {
  return parts.flatMap((cells) => extentOfCells(cells, lattice) ?? []).map((extent) => paddedBox(extent, margin));
}
