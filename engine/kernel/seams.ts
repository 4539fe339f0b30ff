// Grids whose size is no multiple of 32 end in tiles that are cut short. To step a tile at such a
// seam, its nine blocks are redrawn as they would look if there were no gap. An edge that is joined
// with a twist or a shift is a seam too, and the cells beyond it are drawn in.

import { columns, rows } from './axis';
import { BLOCK_BYTES, rowAddress } from './block';
import { forEachJoin } from './joins';
import { CHANGES } from './lookup';
import { charge } from './meter';
import { blockCost, usesLookup, withRule } from './rule';
import { findTile, Side, Tile } from './tile-store';

/** A column of the redrawn neighbourhood: the blocks above, beside and below. */
const COLUMN_BYTES = 3 * BLOCK_BYTES;
const SCRATCH_BYTES = 3 * COLUMN_BYTES + BLOCK_BYTES;
const WEST = memory.data(<i32>SCRATCH_BYTES, 16);
const CENTRE = WEST + COLUMN_BYTES;
const EAST = CENTRE + COLUMN_BYTES;
const RESULT = EAST + COLUMN_BYTES;

/** Steps a tile from the given parity to the other. True if it changed. */
export function stepAtSeam(tile: Tile, parity: u32): bool {
  const width = columns.cellsIn(tile.x);
  const height = rows.cellsIn(tile.y);
  const westGap = 32 - columns.cellsIn(columns.beside(tile.x, -1));
  const northHeight = rows.cellsIn(rows.beside(tile.y, -1));
  const eastOverlap = width < 32 ? -1 : 0;

  // What is left here from another tile would not change the result, but would change a look-up's cost.
  if (usesLookup()) memory.fill(WEST, 0, SCRATCH_BYTES);

  const own = tile.block(parity);
  const west = tile.blockOn(Side.W, parity);
  const east = tile.blockOn(Side.E, parity);
  for (let at: usize = 0; at < BLOCK_BYTES; at += 16) {
    const eastRows = v128.load(east + at);
    const overlap = v128.and(i32x4.shl(eastRows, width), i32x4.splat(eastOverlap));
    v128.store(WEST + at, i32x4.shl(v128.load(west + at), westGap), BLOCK_BYTES);
    v128.store(CENTRE + at, v128.or(v128.load(own + at), overlap), BLOCK_BYTES);
    v128.store(EAST + at, eastRows, BLOCK_BYTES);
  }

  const above = rowAddress(0, 31);
  const below = height < 32 ? rowAddress(BLOCK_BYTES, height) : 2 * BLOCK_BYTES;
  redrawRow(tile, parity, Side.NW, northHeight - 1, above, westGap, width);
  redrawRow(tile, parity, Side.SW, 0, below, westGap, width);
  if (columns.isJoined) forEachJoin<DrawBeyond>(tile, parity);

  withRule<EvolveRedrawn>(0, 0);
  charge(blockCost);
  return storeWithin(tile.block(parity ^ 1), width, height);
}

@unmanaged
class DrawBeyond {
  @inline visit(column: i32, row: i32, source: u32, x: i32, y: i32, parity: u32): void {
    const cell = (load<u32>(rowAddress(Tile.at(source).block(parity), y & 31)) >>> (x & 31)) & 1;
    const block = WEST + ((column >> 5) + 1) * COLUMN_BYTES + ((row >> 5) + 1) * BLOCK_BYTES;
    const address = rowAddress(block, row & 31);
    store<u32>(address, load<u32>(address) | (cell << (column & 31)));
  }
  @inline find(x: i64, y: i64): u32 {
    return findTile(x, y);
  }
}

@unmanaged
class EvolveRedrawn {
  run<Evolver>(_a: u32, _b: u64): void {
    // biome-ignore format: the arguments lie as the blocks do
    changetype<Evolver>(0).evolve(
      WEST,                   CENTRE,                   EAST,
      WEST + BLOCK_BYTES,     CENTRE + BLOCK_BYTES,     EAST + BLOCK_BYTES,
      WEST + 2 * BLOCK_BYTES, CENTRE + 2 * BLOCK_BYTES, EAST + 2 * BLOCK_BYTES,
      RESULT, false,
    );
  }
}

/** Copies one row of the three neighbours from `first` eastward to offset `to` of each column. */
function redrawRow(tile: Tile, parity: u32, first: Side, row: i32, to: usize, westGap: i32, width: i32): void {
  const west = load<u32>(rowAddress(tile.blockOn(first, parity), row));
  const centre = load<u32>(rowAddress(tile.blockOn(first + 1, parity), row));
  const east = load<u32>(rowAddress(tile.blockOn(first + 2, parity), row));
  store<u32>(WEST + to, west << westGap);
  store<u32>(CENTRE + to, width < 32 ? centre | (east << width) : centre);
  store<u32>(EAST + to, east);
}

/** Stores the part of RESULT that is on the grid. True if `out` changed. */
function storeWithin(out: usize, width: i32, height: i32): bool {
  const rowMask = i32x4.splat(<i32>(<u32>-1 >>> (32 - width)));
  let rowNumbers = i32x4(0, 8, 16, 24);
  let changes = i32x4.splat(0);
  for (let at: usize = 0; at < BLOCK_BYTES; at += 16) {
    const mask = v128.and(rowMask, i32x4.lt_s(rowNumbers, i32x4.splat(height)));
    const next = v128.and(v128.load(RESULT + at), mask);
    const change = v128.xor(next, v128.load(out + at));
    changes = v128.or(changes, change);
    if (usesLookup()) v128.store(out + at, change, CHANGES);
    v128.store(out + at, next);
    rowNumbers = i32x4.add(rowNumbers, i32x4.splat(1));
  }
  return v128.any_true(changes);
}
