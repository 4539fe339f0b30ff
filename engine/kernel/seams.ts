// Grids whose size is no multiple of 32 end in tiles that are cut short. To step a tile at such a
// seam, its nine blocks are redrawn as they would look if there were no gap.

import { columns, rows } from './axis';
import { BLOCK_BYTES, rowAddress } from './block';
import { blockCost, withCircuit } from './circuit';
import { charge } from './meter';
import { Side, Tile } from './tile-store';

/** A column of the redrawn neighbourhood: the blocks above, beside and below. */
const COLUMN_BYTES = 3 * BLOCK_BYTES;
const WEST = memory.data(3 * <i32>COLUMN_BYTES, 16);
const CENTRE = WEST + COLUMN_BYTES;
const EAST = CENTRE + COLUMN_BYTES;
const RESULT = memory.data(<i32>BLOCK_BYTES, 16);

/** Steps a tile from the given parity to the other. Returns edges that touch every side if it changed. */
export function stepAtSeam(tile: Tile, parity: u32): v128 {
  const width = columns.cellsIn(tile.x);
  const height = rows.cellsIn(tile.y);
  const westGap = 32 - columns.cellsIn(columns.beside(tile.x, -1));
  const northHeight = rows.cellsIn(rows.beside(tile.y, -1));
  const eastOverlap = width < 32 ? -1 : 0;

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

  withCircuit<EvolveRedrawn>(0, 0);
  charge(blockCost);
  return i32x4.splat(-(<i32>storeWithin(tile.block(parity ^ 1), width, height)));
}

@unmanaged
class EvolveRedrawn {
  run<Circuit>(_a: u32, _b: u64): void {
    // biome-ignore format: the arguments lie as the blocks do
    changetype<Circuit>(0).evolve(
      WEST,                   CENTRE,                   EAST,
      WEST + BLOCK_BYTES,     CENTRE + BLOCK_BYTES,     EAST + BLOCK_BYTES,
      WEST + 2 * BLOCK_BYTES, CENTRE + 2 * BLOCK_BYTES, EAST + 2 * BLOCK_BYTES,
      RESULT,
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
    changes = v128.or(changes, v128.xor(next, v128.load(out + at)));
    v128.store(out + at, next);
    rowNumbers = i32x4.add(rowNumbers, i32x4.splat(1));
  }
  return v128.any_true(changes);
}
