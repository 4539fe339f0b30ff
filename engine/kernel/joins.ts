// Edges that are joined with a twist or a shift, or to an edge that is not opposite. The kernel knows
// no topologies: for each side and corner, the host says where the cells just beyond it land.

import { columns, rows } from './axis';
import { JOINED_SIDE } from './costs';
import { charge } from './meter';
import { AWAKE, columnStep, rowStep, Side, Tile, tileFor, wakeFlags } from './tile-store';

/** The ith cell beyond a side lands at (x + i·dx, y + i·dy), modulo the grid's size. */
@unmanaged
class Join {
  x: i32;
  y: i32;
  dx: i32;
  dy: i32;

  @inline static of(side: Side): Join {
    return changetype<Join>(JOINS + side * offsetof<Join>());
  }
}

const JOINS = memory.data(8 * <i32>offsetof<Join>(), 4);

/** Coordinates count from the grid's top-left cell, and none is negative. */
export function joinSide(side: Side, x: i32, y: i32, dx: i32, dy: i32): void {
  const join = Join.of(side);
  join.x = x;
  join.y = y;
  join.dx = dx;
  join.dy = dy;
}

/**
 * For each cell that borders a tile from beyond the grid, calls `Visitor.visit` with its column and row
 * from the tile's top-left, and with the tile and the place where it lands.
 */
export function forEachJoin<Visitor>(tile: Tile, parity: u32): void {
  const visitor = changetype<Visitor>(0);
  const left = <i32>tile.x * 32;
  const top = <i32>tile.y * 32;
  for (let side = Side.NW; side <= Side.SE; side++) {
    const across = columnStep(side);
    const down = rowStep(side);
    if (!isAtEnd(tile.x, across, columns.tiles) || !isAtEnd(tile.y, down, rows.tiles)) continue;

    // A side has the tile's own length and a cell more at each end. A corner is one cell.
    const start = across === 0 ? left : down === 0 ? top : 0;
    const length = across === 0 ? columns.cells : down === 0 ? rows.cells : 1;
    const first = max(0, start - 1);
    const last = min(length - 1, start + 32);
    const join = Join.of(side);
    let x = <i32>((<i64>join.dx * first + join.x) % columns.cells);
    let y = <i32>((<i64>join.dy * first + join.y) % rows.cells);
    let source: u32 = 0;
    let sourcePlace = -1;
    for (let along = first; along <= last; along++) {
      const place = ((y >> 5) << 16) | (x >> 5);
      if (place !== sourcePlace) source = visitor.find(x >> 5, y >> 5);
      sourcePlace = place;
      const column = across === 0 ? along : across < 0 ? -1 : columns.cells;
      const row = down === 0 ? along : down < 0 ? -1 : rows.cells;
      visitor.visit(column - left, row - top, source, x, y, parity);
      x += join.dx - select<i32>(columns.cells, 0, x + join.dx >= columns.cells);
      y += join.dy - select<i32>(rows.cells, 0, y + join.dy >= rows.cells);
    }
    charge(JOINED_SIDE + last - first);
  }
}

function isAtEnd(tile: i64, step: i32, tiles: i64): bool {
  return step === 0 || tile === (step < 0 ? 0 : tiles - 1);
}

/** Cells are each other's neighbours across a join, so the tiles to wake are those that this one reads. */
export function wakeAcrossJoins(tile: Tile, when: u32): void {
  forEachJoin<Wake>(tile, when);
}

@unmanaged
class Wake {
  @inline visit(_column: i32, _row: i32, source: u32, _x: i32, _y: i32, when: u32): void {
    store<u8>(wakeFlags(when) + source, AWAKE);
  }
  @inline find(x: i64, y: i64): u32 {
    return tileFor(x, y);
  }
}
