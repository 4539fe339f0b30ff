// The grid's two axes, measured in tiles. A finite axis starts at tile 0, and its last tile holds
// whatever cells are left over.

import { JOINED, WRAPPED } from './shared';

/** The coordinate of a tile that does not exist: beyond a wall, or freed. */
export const NOWHERE: i64 = i64.MIN_VALUE;

@unmanaged
class Axis {
  /** 0 on an infinite axis. */
  tiles: i64;
  cells: i32;
  lastTileCells: i32;
  wraps: bool;
  isJoined: bool;

  set(cells: i32, edges: i32): void {
    this.cells = cells;
    this.tiles = (cells + 31) >> 5;
    this.lastTileCells = ((cells - 1) & 31) + 1;
    this.wraps = edges === WRAPPED;
    this.isJoined = edges === JOINED;
  }

  beside(tile: i64, offset: i64): i64 {
    const next = tile + offset;
    if (this.tiles === 0 || <u64>next < <u64>this.tiles) return next;
    return this.wraps ? next - offset * this.tiles : NOWHERE;
  }

  cellsIn(tile: i64): i32 {
    return tile === this.tiles - 1 ? this.lastTileCells : 32;
  }

  /** The cell of the grid that a coordinate stands for, or NOWHERE beyond a wall. */
  @inline cellAt(place: i64): i64 {
    if (this.cells === 0 || <u64>place < <u64>this.cells) return place;
    return this.wraps ? ((place % this.cells) + this.cells) % this.cells : NOWHERE;
  }

  /** How many cells from a coordinate on lie together: within one stretch of `side`, a power of two, and on one side of an edge. */
  @inline runFrom(place: i64, side: i32): i64 {
    const cell = this.cellAt(place);
    if (cell === NOWHERE) return place < 0 ? min<i64>(side, -place) : side;
    const run = side - (cell & (side - 1));
    return this.cells === 0 ? run : min<i64>(run, this.cells - cell);
  }

  /** Where a stretch ends, or has gone once round. */
  @inline endOfLap(from: i64, end: i64): i64 {
    return this.wraps && this.cells > 0 ? min<i64>(end, from + this.cells) : end;
  }

  /** Is this tile cut short, after one that is, or at an edge that is joined to another? */
  @inline atSeam(tile: i64): bool {
    if (this.isJoined) return tile === 0 || tile === this.tiles - 1;
    return this.lastTileCells < 32 && (tile === this.tiles - 1 || (tile === 0 && this.wraps));
  }
}

export const columns = changetype<Axis>(memory.data(offsetof<Axis>(), 8));
export const rows = changetype<Axis>(memory.data(offsetof<Axis>(), 8));
