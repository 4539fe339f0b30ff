// Tiles under any rule with many states: a byte for each cell, for even and for odd generations.
//
// The tile's two blocks then hold the cells that differ from two generations before. Only those and their
// neighbours need a new state, and the host sets the two-state rule that finds them: B12345678/S012345678.

import { columns, rows } from './axis';
import { BLOCK_BYTES, rowAddress } from './block';
import { BYTE_CELL, BYTE_TILE } from './costs';
import { nextState } from './decision-tree';
import { forEachJoin } from './joins';
import { charge } from './meter';
import { findTile, Side, Tile } from './tile-store';

export const TILE_CELLS: usize = 32 * 32;
export const BYTE_LAYERS: u32 = (2 * TILE_CELLS) / BLOCK_BYTES;

/** A tile's cells with those around them. */
const STRIDE: usize = 48;
const FRAMED = memory.data(<i32>(35 * STRIDE), 16) + STRIDE + 16;

/** The address of a tile's states, in reading order. */
export function bytesOf(tile: Tile, parity: u32): usize {
  return tile.layer(0) + parity * TILE_CELLS;
}

/** Steps the cells in the block `due`, and leaves in it those that have changed. */
export function stepBytes(tile: Tile, parity: u32, due: usize): void {
  frame(tile, parity);
  let stepped = 0;
  for (let row = 0; row < 32; row++) {
    const out = bytesOf(tile, parity ^ 1) + 32 * row;
    let changes: u32 = 0;
    for (let rest = load<u32>(rowAddress(due, row)); rest !== 0; rest &= rest - 1) {
      const column = ctz(rest);
      const state = inline.always(nextState(FRAMED + row * STRIDE + column, STRIDE));
      changes |= (<u32>(state !== load<u8>(out + column))) << column;
      store<u8>(out + column, state);
      stepped++;
    }
    store<u32>(rowAddress(due, row), changes);
  }
  charge(BYTE_TILE + stepped * BYTE_CELL);
}

/** A tile that is cut short has its neighbours drawn in just after its last cells. */
function frame(tile: Tile, parity: u32): void {
  const width = columns.cellsIn(tile.x);
  const height = rows.cellsIn(tile.y);
  const lastToWest = columns.cellsIn(columns.beside(tile.x, -1)) - 1;
  const lastToNorth = rows.cellsIn(rows.beside(tile.y, -1)) - 1;
  for (let row = -1; row <= height; row++) {
    const west = row < 0 ? Side.NW : row < height ? Side.W : Side.SW;
    const offset = parity * TILE_CELLS + 32 * (row < 0 ? lastToNorth : row < height ? row : 0);
    const middle = (west === Side.W ? tile : tile.tileOn(west + 1)).layer(0) + offset;
    const east = west === Side.W ? Side.E : west + 2;
    const to = FRAMED + row * STRIDE;
    v128.store(to, v128.load(middle));
    v128.store(to, v128.load(middle, 16), 16);
    store<u8>(to - 1, load<u8>(tile.tileOn(west).layer(0) + offset + lastToWest));
    store<u8>(to + width, load<u8>(tile.tileOn(east).layer(0) + offset));
  }
  if (columns.isJoined) forEachJoin<DrawByteBeyond>(tile, parity);
}

@unmanaged
class DrawByteBeyond {
  @inline visit(column: i32, row: i32, source: u32, x: i32, y: i32, parity: u32): void {
    store<u8>(FRAMED + row * STRIDE + column, load<u8>(bytesOf(Tile.at(source), parity) + 32 * (y & 31) + (x & 31)));
  }
  @inline find(x: i64, y: i64): u32 {
    return findTile(x, y);
  }
}

/** Writes a block of the cells that are not in state 0. */
export function writeOccupied(bytes: usize, block: usize): void {
  for (let row = 0; row < 32; row++) {
    const west = i8x16.bitmask(i8x16.ne(v128.load(bytes + 32 * row), i32x4.splat(0)));
    const east = i8x16.bitmask(i8x16.ne(v128.load(bytes + 32 * row, 16), i32x4.splat(0)));
    store<u32>(rowAddress(block, row), west | (east << 16));
  }
}
