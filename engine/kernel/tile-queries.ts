// Questions about the present generation of the tiles.

import { NOWHERE } from './axis';
import { BLOCK_BYTES, foldRows, liveColumns, liveRows, rowAddress, sumBytes } from './block';
import { MEASURE_TILE } from './costs';
import { charge, SEEN_BLOCKS, SEEN_BLOCKS_BYTES } from './meter';
import { hashOfStates, occupied, stateAt, statesInRow } from './tile-states';
import { findTile, hashOfPlace, STALE, slots, Tile, wakeFlags } from './tile-store';
import { parity } from './tiles';

function hashOfTile(tile: Tile, x: i64, y: i64): u32 {
  const hashes = hashOfStates(tile, parity);
  return hashOfPlace(i64x2.extract_lane(hashes, 0) + x, i64x2.extract_lane(hashes, 1) + y);
}

/** Counts and hashes a tile's cells, unless it has slept since that was last done. */
function measured(index: u32): Tile {
  const tile = Tile.at(index);
  if (tile.population(parity) !== STALE) return tile;

  const block = occupied(tile, parity);
  let counts = i32x4.splat(0);
  for (let at: usize = 0; at < BLOCK_BYTES; at += 16) counts = i8x16.add(counts, i8x16.popcnt(v128.load(block + at)));
  const population = sumBytes(counts);
  tile.setPopulation(parity, <u16>population);
  tile.setDigest(parity, population === 0 ? 0 : hashOfTile(tile, tile.x, tile.y));
  charge(MEASURE_TILE);
  return tile;
}

export function tilePopulation(): f64 {
  let population: u64 = 0;
  for (let index: u32 = 1; index < slots; index++) population += measured(index).population(parity);
  charge(slots);
  return <f64>population;
}

/** Equal generations have equal digests. The converse is only likely. */
export function tileDigest(): i32 {
  let digest: u32 = 0;
  for (let index: u32 = 1; index < slots; index++) digest += measured(index).digest(parity);
  charge(slots);
  return digest;
}

/** How many bits of SEEN_BLOCKS are set. */
let seenCount: u32 = 0;

/** The share of a sample of the awake tiles whose cells no tile has had, anywhere, in the recent samples. */
export function sampleNovelty(isFirst: bool): f64 {
  // A quarter full, so that most new blocks are still taken for new.
  if (isFirst || seenCount > 2 * SEEN_BLOCKS_BYTES) {
    memory.fill(SEEN_BLOCKS, 0, SEEN_BLOCKS_BYTES);
    seenCount = 0;
  }
  const seenBefore = seenCount;
  const stride: u32 = slots > 256 ? 4 : 1;
  let sampled = 0;
  for (let index: u32 = 1; index < slots; index += stride) {
    if (load<u8>(wakeFlags(parity) + index) === 0) continue;
    const hash = hashOfTile(Tile.at(index), 0, 0);
    const seen = SEEN_BLOCKS + ((hash >>> 3) & (SEEN_BLOCKS_BYTES - 1));
    sampled++;
    seenCount += ~(load<u8>(seen) >> <u8>(hash & 7)) & 1;
    store<u8>(seen, load<u8>(seen) | (1 << (<u8>(hash & 7))));
  }
  charge(slots / stride + sampled * MEASURE_TILE);
  return <f64>(seenCount - seenBefore) / <f64>max(1, sampled);
}

export function tileStateAt(x: f64, y: f64): u32 {
  return stateAt(Tile.at(findTile(<i64>x >> 5, <i64>y >> 5)), parity, <i32>(<i64>x & 31), <i32>(<i64>y & 31));
}

/** The address of a block of a tile's cells, or 0 if it has none. With many states, it lasts until the next call. */
export function tileCellsAt(index: u32): usize {
  return measured(index).population(parity) === 0 ? 0 : occupied(Tile.at(index), parity);
}

/** With many states: the address of a byte for each cell of a tile's row. They last until the next call. */
export function tileStatesAt(index: u32, row: i32): usize {
  return statesInRow(Tile.at(index), parity, row);
}

const STATE_COUNTS = memory.data(256 * 4, 4);

/** The address of 256 counts, one for each state. */
export function countTileStates(): usize {
  memory.fill(STATE_COUNTS, 0, 256 * 4);
  for (let index: u32 = 1; index < slots; index++) {
    const block = tileCellsAt(index);
    for (let row = 0; row < 32 && block !== 0; row++) {
      let cells = load<u32>(rowAddress(block, row));
      if (cells === 0) continue;
      charge(popcnt(cells));
      for (const states = tileStatesAt(index, row); cells !== 0; cells &= cells - 1) {
        const count = STATE_COUNTS + 4 * <usize>load<u8>(states + ctz(cells));
        store<u32>(count, load<u32>(count) + 1);
      }
    }
  }
  charge(slots * MEASURE_TILE);
  return STATE_COUNTS;
}

export function tileColumn(index: u32): f64 {
  return <f64>Tile.at(index).x;
}

export function tileRow(index: u32): f64 {
  return <f64>Tile.at(index).y;
}

const BOUNDS = memory.data(32, 8);

/** The address of four doubles: the least x and y and the greatest x and y. 0 if nothing lives. */
export function measureBounds(): usize {
  let left = i64.MAX_VALUE;
  let top = i64.MAX_VALUE;
  let right = NOWHERE;
  let bottom = NOWHERE;
  charge(slots * MEASURE_TILE);
  for (let index: u32 = 1; index < slots; index++) {
    const block = tileCellsAt(index);
    if (block === 0) continue;

    const across = liveColumns(foldRows(block));
    const down = liveRows(block);
    const tile = Tile.at(index);
    left = min(left, tile.x * 32 + ctz(across));
    right = max(right, tile.x * 32 + 31 - clz(across));
    top = min(top, tile.y * 32 + ctz(down));
    bottom = max(bottom, tile.y * 32 + 31 - clz(down));
  }
  store<f64>(BOUNDS, <f64>left);
  store<f64>(BOUNDS, <f64>top, 8);
  store<f64>(BOUNDS, <f64>right, 16);
  store<f64>(BOUNDS, <f64>bottom, 24);
  return right === NOWHERE ? 0 : BOUNDS;
}
