// Splits cells into clusters that leave each other alone.
//
// A trace begins with one generation's cells, and may be extended by those of later ones. Two cells are in one
// cluster if the trace links them, in steps no longer than a gap. The trace and its first cells are two bitmaps,
// which lie beyond the tiles' memory. Listing the clusters erases both.

import { rowAddress } from '../block';
import { TRACE_CELL, TRACE_TILE } from '../costs';
import { charge, HEAP, memoryLimit, reserve } from '../meter';
import { tileCellsAt } from '../tile-queries';
import { slots, Tile } from '../tile-store';
import { CLUSTER_BIAS, TRACE_REACH } from './shared';
import { isAmong } from './survey';

/** A place is a bit's number in a bitmap. A spare tile on every side keeps a cell's surroundings inside it. */
const CENTRE: i32 = TRACE_REACH + 32;
const SIDE: i32 = 2 * CENTRE;
const BITMAP_BYTES: usize = (SIDE * SIDE) / 8;
/** The most cells that a trace may have. */
const MOST_CELLS: u32 = 1 << 16;

// After the trace's bitmap:
const FIRST_CELLS: usize = BITMAP_BYTES;
const FIRST_PLACES: usize = FIRST_CELLS + BITMAP_BYTES;
const STACK: usize = FIRST_PLACES + 4 * MOST_CELLS;
const CLUSTERS: usize = STACK + 4 * MOST_CELLS;
const END: usize = CLUSTERS + 6 * MOST_CELLS;

let trace: usize = 0;
let firstCount: u32 = 0;
let tracedCount: u32 = 0;

export function clustersAddress(): usize {
  return trace + CLUSTERS;
}

function placeOf(tile: Tile, row: i32): u32 {
  return (CENTRE + <i32>tile.y * 32 + row) * SIDE + CENTRE + <i32>tile.x * 32;
}

function traceRow(place: u32, cells: u32): void {
  const before = load<u32>(trace + (place >> 3));
  store<u32>(trace + (place >> 3), before | cells);
  tracedCount += popcnt(cells & ~before);
}

/** Begins with the present cells of a side's outliers, or of EVERYTHING. They must lie within TRACE_REACH. */
export function beginTrace(side: i32): void {
  trace = HEAP + memoryLimit;
  if (!reserve(trace + END)) unreachable();
  // The last trace was not all listed.
  if (tracedCount > 0) memory.fill(trace, 0, 2 * BITMAP_BYTES);
  firstCount = 0;
  tracedCount = 0;
  for (let index: u32 = 1; index < slots; index++) {
    const block = isAmong(index, side) ? tileCellsAt(index) : 0;
    if (block === 0) continue;
    charge(TRACE_TILE);
    for (let row = 0; row < 32; row++) {
      let cells = load<u32>(rowAddress(block, row));
      if (cells === 0) continue;
      const place = placeOf(Tile.at(index), row);
      traceRow(place, cells);
      store<u32>(trace + (place >> 3), cells, FIRST_CELLS);
      for (; cells !== 0 && firstCount < MOST_CELLS; cells &= cells - 1) {
        store<u32>(trace + 4 * firstCount++, place + ctz(cells), FIRST_PLACES);
      }
    }
  }
}

/** Adds every tile's last two generations. */
export function extendTrace(): void {
  charge(slots * TRACE_TILE);
  for (let index: u32 = 1; index < slots; index++) {
    const tile = Tile.at(index);
    for (let row = 0; row < 32; row++) {
      const cells = load<u32>(rowAddress(tile.block(0), row)) | load<u32>(rowAddress(tile.block(1), row));
      if (cells !== 0) traceRow(placeOf(tile, row), cells);
    }
  }
}

/** Clears a bit, and tells whether it was set. */
function take(bitmap: usize, place: u32): bool {
  const byte = load<u8>(bitmap + (place >> 3));
  store<u8>(bitmap + (place >> 3), byte & ~(1 << (<u8>place & 7)));
  return ((byte >> (<u8>place & 7)) & 1) !== 0;
}

/**
 * Lists the trace's first cells in 16-bit numbers, each with CLUSTER_BIAS added. A cluster is the x and y of one
 * cell, then of each other from that one, and then a plain 0. Returns how many numbers there are, or −1 if the
 * trace is too large.
 *
 * @param gap At most 12.
 */
export function listClusters(gap: i32): i32 {
  if (tracedCount > MOST_CELLS) return -1;
  charge(tracedCount * TRACE_CELL);
  const window: u32 = (2 << (2 * gap)) - 1;
  let out = trace + CLUSTERS;
  for (let first: u32 = 0; first < firstCount; first++) {
    const seed = load<u32>(trace + 4 * first, FIRST_PLACES);
    if (!take(trace, seed)) continue;
    store<u32>(trace, seed, STACK);
    for (let depth: u32 = 1; depth > 0; ) {
      const place = load<u32>(trace + 4 * --depth, STACK);
      tracedCount--;
      if (take(trace + FIRST_CELLS, place)) {
        const from: u32 = place === seed ? CENTRE * SIDE + CENTRE : seed;
        store<u16>(out, CLUSTER_BIAS + (place % SIDE) - (from % SIDE));
        store<u16>(out, CLUSTER_BIAS + place / SIDE - from / SIDE, 2);
        out += 4;
      }
      for (let left = place - gap * SIDE - gap; left <= place + gap * SIDE; left += SIDE) {
        const bits = load<u32>(trace + (left >> 3));
        let near = bits & (window << (left & 7));
        if (near === 0) continue;
        store<u32>(trace + (left >> 3), bits ^ near);
        for (; near !== 0; near &= near - 1) store<u32>(trace + 4 * depth++, (left & ~7) + ctz(near), STACK);
      }
    }
    store<u16>(out, 0);
    out += 2;
  }
  return <i32>(out - trace - CLUSTERS) / 2;
}
