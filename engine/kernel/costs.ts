// What each piece of the kernel's work costs, in ticks.

import { TICKS_PER_UNIT } from './shared';

export const CIRCUIT_BLOCK: i64 = TICKS_PER_UNIT;
export const POLYNOMIAL_BLOCK: i64 = 26;
/** Besides its strips, of which two cost a tick. */
export const LOOKUP_BLOCK: i64 = 28;
/** With many states: for each of a tile's blocks; for a tile of bytes, besides its cells; for a cell by a decision tree. */
export const LAYER: i64 = 6;
export const BYTE_TILE: i64 = 96;
export const BYTE_CELL: i64 = 3;
/** For 128 transitions, where there is no tree. */
export const LIST_GROUP: i64 = 3;
/** For stepping four leaves of bytes, besides the cells that their cache lacks. */
export const BYTE_LEAF: i64 = 24;
/** For each side of a tile at a joined edge, besides a tick for each cell. */
export const JOINED_SIDE: i64 = 28;

/** Under a longer range: for a tile that is stepped, and one that is gathered; for four of its rows; for four vectors of sums. */
export const RANGE_TILE: i64 = 32;
export const GATHER_TILE: i64 = 8;
export const GATHER_ROW: i64 = 2;
export const SUM_VECTOR: i64 = 1;

export const TILE_GENERATION: i64 = 8;
export const CREATE_TILE: i64 = 64;
export const PROBE_TILE: i64 = 2;
export const MEASURE_TILE: i64 = 8;
export const SWEEP_TILE: i64 = 4;
export const SURVEY_TILE: i64 = 6;
export const TRACE_TILE: i64 = 32;
export const TRACE_CELL: i64 = 16;
export const NODE_GROUP: i64 = 8;
/** For a bucket of a hash table, and again for each wrong square in it that has the right tag. */
export const SEARCH_BUCKET: i64 = 2;
export const REHASH_SQUARE: i64 = 4;
export const COLLECT_SQUARE: i64 = 4;
export const KEEP_SQUARE: i64 = 24;

/** Finding a square costs more once the store has outgrown the processor's caches. */
export function costOfFinding(capacity: u32): i64 {
  return capacity > 1 << 19 ? 16 : capacity > 1 << 17 ? 10 : capacity > 1 << 14 ? 6 : 4;
}

/** Stepping a tile likewise, by the memory that the awake ones take. */
export function costOfFetchingTile(bytes: i64): i64 {
  return bytes > 1 << 24 ? 16 : bytes > 1 << 23 ? 8 : bytes > 1 << 21 ? 2 : 0;
}
