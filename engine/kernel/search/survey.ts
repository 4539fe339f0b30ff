// How far a soup reaches on each side, and which of its tiles lie far out on their own, as escaping ships do.
//
// A vector here has a lane for each of west, north, east and south, and holds distances out from (0, 0) on those
// sides: −x, −y, x and y.

import { BLOCK_BYTES, foldRows, liveColumns } from '../block';
import { SURVEY_TILE } from '../costs';
import { charge } from '../meter';
import { AWAKE, STALE, slots, Tile, wakeFlags } from '../tile-store';
import { parity } from '../tiles';
import { ANY_AWAKE, EVERYTHING } from './shared';

const NOTHING: i32 = -(1 << 30);
const REACH = memory.data(16, 16);
/** What lies further out than this is an outlier. */
const OUTLIER_LINE = memory.data(16, 16);

export function reachAddress(): usize {
  return REACH;
}

/** How far a tile's cells reach on each side, over its last two generations. Rows are only told to the nearest eight, outwards. */
function reachOf(tile: Tile): v128 {
  const folded = v128.or(foldRows(tile.block(0)), foldRows(tile.block(1)));
  if (!v128.any_true(folded)) return i32x4.splat(NOTHING);
  const columns = inline.always(liveColumns(folded));
  const bands = i32x4.bitmask(i32x4.ne(folded, i32x4.splat(0)));
  const x = <i32>tile.x * 32;
  const y = <i32>tile.y * 32;
  return i32x4(-x - ctz(columns), -y - 8 * ctz(bands), x + 31 - clz(columns), y + 8 * (31 - clz(bands)) + 7);
}

/** For each side, where the cells begin that reach so far. */
function nearEdges(reach: v128): v128 {
  return i32x4.neg(i32x4.shuffle(reach, reach, 2, 3, 0, 1));
}

function isAwake(index: u32): bool {
  return load<u8>(wakeFlags(parity) + index) === AWAKE;
}

/**
 * Measures the reach. On each side, the outliers are the awake tiles that lie more than `gap` cells beyond (0, 0)
 * and beyond all other tiles. Returns a bit for each side that has any, and ANY_AWAKE.
 */
export function surveyTiles(gap: i32): i32 {
  let reach = i32x4.splat(NOTHING);
  let core = i32x4.splat(0);
  let awake = 0;
  for (let index: u32 = 1; index < slots; index++) {
    const own = inline.always(reachOf(Tile.at(index)));
    reach = i32x4.max_s(reach, own);
    if (isAwake(index)) awake = ANY_AWAKE;
    else core = i32x4.max_s(core, own);
  }
  charge(slots * SURVEY_TILE);

  // The core takes in whatever is awake near it, until nothing more is.
  const gaps = i32x4.splat(gap);
  for (let isGrowing = true; isGrowing && v128.any_true(i32x4.gt_s(reach, i32x4.add(core, gaps))); ) {
    const before = core;
    for (let index: u32 = 1; index < slots; index++) {
      if (!isAwake(index)) continue;
      const own = inline.always(reachOf(Tile.at(index)));
      core = v128.bitselect(core, i32x4.max_s(core, own), i32x4.gt_s(nearEdges(own), i32x4.add(core, gaps)));
    }
    isGrowing = v128.any_true(v128.xor(before, core));
  }
  v128.store(REACH, reach);
  v128.store(OUTLIER_LINE, i32x4.add(core, gaps));
  return awake | i32x4.bitmask(i32x4.gt_s(reach, i32x4.add(core, gaps)));
}

/** Is a tile among a side's outliers, as last surveyed? */
export function isAmong(index: u32, side: i32): bool {
  if (side === EVERYTHING) return true;
  return (
    isAwake(index) && ((i32x4.bitmask(i32x4.gt_s(reachOf(Tile.at(index)), v128.load(OUTLIER_LINE))) >> side) & 1) !== 0
  );
}

export function clearOutliers(side: i32): void {
  for (let index: u32 = 1; index < slots; index++) {
    if (!isAmong(index, side)) continue;
    const tile = Tile.at(index);
    for (let block: u32 = 0; block < 2; block++) {
      memory.fill(tile.block(block), 0, BLOCK_BYTES);
      tile.setPopulation(block, STALE);
    }
  }
}
