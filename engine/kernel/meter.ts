// What the kernel has used: work, which the host charges to a budget, and memory.
//
// Linear memory holds zeros below 1024, then scratch space, the rule's look-up tables or the cache of
// `byte-leaves.ts`, the blocks that `sampleNovelty` has seen, HashLife's batches, and from HEAP on the rule's decision
// tree or its plan for a longer range, if it needs one, and the one universe that is open: tiles or HashLife nodes, never
// both. Opening a universe forgets the previous one, so nothing that a run leaves behind, even by trapping, can reach the next.

import { TICKS_PER_UNIT } from './shared';

export const LOOKUP_TABLES: usize = 32768;
export const LOOKUP_TABLE_BYTES: usize = 65536;
export const SEEN_BLOCKS: usize = LOOKUP_TABLES + 2 * LOOKUP_TABLE_BYTES;
export const SEEN_BLOCKS_BYTES: usize = 32768;
export const BATCHES: usize = SEEN_BLOCKS + SEEN_BLOCKS_BYTES;
/** For each of 64 levels, a `Batch` of under 5 KiB. */
export const HEAP: usize = BATCHES + 64 * 5120;

/** Work is counted in ticks, so that steps far cheaper than a tile's can be charged too. */
export let ticks: i64 = 0;
export let universeStart: usize = HEAP;
/** In bytes from `universeStart`. */
export let memoryLimit: u32 = 0;
let peak: u32 = 0;

export function charge(cost: i64): void {
  ticks += cost;
}

/** The whole units of work done since the last call. */
export function drainWork(): f64 {
  const units = ticks / TICKS_PER_UNIT;
  ticks -= units * TICKS_PER_UNIT;
  return <f64>units;
}

/** Starts the meter afresh, for at most `bytes`. Returns where the host may write the rule's bytes, or 0 if it does not fit. */
export function resetMemory(bytes: u32, ruleBytes: u32): usize {
  universeStart = HEAP + ((ruleBytes + 63) & ~63);
  memoryLimit = bytes - min(bytes, <u32>(universeStart - HEAP));
  ticks = 0;
  peak = 0;
  return memoryLimit > 0 && reserve(universeStart) ? HEAP : 0;
}

export function peakBytes(): u32 {
  return peak;
}

/** Makes the memory below `end` usable. False if the host has no more to give. */
export function reserve(end: usize): bool {
  const missingWasmPages = <i32>((end + 0xffff) >>> 16) - memory.size();
  if (missingWasmPages > 0 && memory.grow(missingWasmPages) < 0) return false;
  peak = max(peak, <u32>(end - HEAP));
  return true;
}

/** Maps a well-mixed hash onto 0…size−1, without a division or a power-of-two size. */
export function slotOf(hash: u32, size: u32): u32 {
  return <u32>((<u64>hash * <u64>size) >>> 32);
}
