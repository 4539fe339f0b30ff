// The hash tables in which HashLife finds its squares.
//
// One table for all would miss the processor's caches on nearly every look-up. So there is a small one for
// each page of 4,096 squares, which holds the nodes whose newest quadrant lies in that page. New nodes are
// mostly made of new squares, and so keep to a few tables. Leaves have table 0.
//
// Tables are open-addressed, and each doubles alone, within one arena. An entry is a square's address and a
// tag from its hash, which settles most comparisons without a look at the square.

import { universeStart } from './meter';
import { SQUARES_IN_HAND } from './shared';

/** The squares of a page share all but these bits of their address. No square lies in page 0. */
export const PAGE_BITS: usize = 17;
export const SLOT_BYTES: u32 = 4;
/** Eight slots are searched at once. Such a bucket fills from its first slot, and overflows into the next bucket. */
const BUCKET_BYTES: u32 = 8 * SLOT_BYTES;
export const LEAST_TABLE_BYTES: u32 = 1024 * SLOT_BYTES;

/** An address has five spare bits at its low end. While memory is small, the tag also has two from its top. */
const MOST_BORROWED_BITS: u32 = 2;
let borrowedBits = MOST_BORROWED_BITS;
let tagMask: u32 = 0x7f;

export function chooseTags(lastAddress: usize): void {
  borrowedBits = min<u32>(MOST_BORROWED_BITS, clz(lastAddress));
  tagMask = (32 << borrowedBits) - 1;
}

export function entryFor(square: usize, hash: u32): u32 {
  return (square << borrowedBits) | (hash & tagMask);
}

export function squareIn(entry: u32): usize {
  return (entry & ~tagMask) >>> borrowedBits;
}

// A set of a bucket's slots is a number with two bits for each slot.

/** The slots whose entries have a hash's tag. An empty slot has the tag 0. */
export function taggedSlots(bucket: usize, hash: u32): i32 {
  const mask = i32x4.splat(tagMask);
  const tags = i16x8.narrow_i32x4_u(v128.and(v128.load(bucket), mask), v128.and(v128.load(bucket, 16), mask));
  return i8x16.bitmask(i16x8.eq(tags, i16x8.splat(<i16>(hash & tagMask))));
}

export function emptySlots(bucket: usize): i32 {
  const entries = i16x8.narrow_i32x4_s(v128.load(bucket), v128.load(bucket, 16));
  return i8x16.bitmask(i16x8.eq(entries, i32x4.splat(0)));
}

/** The address of the first slot in a set. */
export function firstSlot(bucket: usize, slots: i32): usize {
  return bucket + 2 * (ctz(slots) & 15);
}

/** The first square in a bucket that has a hash's tag, or 0. This has no branch to mispredict. */
export function likelySquare(bucket: usize, hash: u32): usize {
  const tagged = inline.always(taggedSlots(bucket, hash));
  return select<usize>(inline.always(squareIn(load<u32>(inline.always(firstSlot(bucket, tagged))))), 0, tagged);
}

/** What is fetched is stored here, or the optimiser would drop the loads. */
const FETCHED = memory.data(4, 4);

/** Brings into the cache whatever a list of addresses points to. */
export function fetch(list: usize, bytes: usize): void {
  let fetched: u32 = 0;
  for (let at = list; at < list + bytes; at += 4) fetched |= load<u32>(load<usize>(at));
  store<u32>(FETCHED, fetched);
}

/** The tables' headers lie in a row at the start of the universe. */
@unmanaged
export class HashTable {
  slots: usize;
  /** The table's size in bytes, less one slot. */
  mask: u32;
  /** How many more entries it takes before it should double. */
  room: i32;

  @inline static of(page: usize): HashTable {
    return changetype<HashTable>(universeStart + page * offsetof<HashTable>());
  }
  @inline get bytes(): u32 {
    return this.mask + SLOT_BYTES;
  }
  @inline firstBucket(hash: u32): usize {
    return this.slots + ((hash >>> MOST_BORROWED_BITS) & this.mask & -BUCKET_BYTES);
  }
  @inline nextBucket(bucket: usize): usize {
    return this.slots + ((bucket - this.slots + BUCKET_BYTES) & this.mask);
  }

  /** Gives the table new, empty slots. False, and nothing changes, if the arena has none. */
  @inline open(bytes: u32, entries: i32): bool {
    const offset = allocate(bytes);
    if (offset === NONE) return false;
    this.slots = arena + offset;
    this.mask = bytes - SLOT_BYTES;
    this.room = mostEntries(bytes) - entries;
    memory.fill(this.slots, 0, bytes);
    return true;
  }
}

/** A table that is due to double still has room for the squares that are made before the next check. */
export function mostEntries(bytes: u32): i32 {
  const slots = bytes / SLOT_BYTES;
  return slots - max<u32>(slots / 4, SQUARES_IN_HAND + 64);
}

const NONE: u32 = u32.MAX_VALUE;
/** For each power of two, a list of the freed blocks of that size, as offsets into the arena. */
const FREED = memory.data(32 * 4, 4);

export let arena: usize = 0;
let arenaBytes: u32 = 0;
let allocated: u32 = 0;

export function emptyArena(): void {
  allocated = 0;
  memory.fill(FREED, 0xff, 32 * 4);
}

/** @param pages How many tables are open. */
export function moveArena(to: usize, bytes: u32, pages: usize): void {
  memory.copy(to, arena, allocated);
  for (let page: usize = 0; page < pages; page++) HashTable.of(page).slots += to - arena;
  arena = to;
  arenaBytes = bytes;
}

function allocate(bytes: u32): u32 {
  for (let size = bytes; size !== 0 && size <= allocated; size <<= 1) {
    const list = FREED + 4 * ctz(size);
    const offset = load<u32>(list);
    if (offset === NONE) continue;
    store<u32>(list, load<u32>(arena + offset));
    for (let spare = bytes; spare < size; spare <<= 1) release(arena + offset + spare, spare);
    return offset;
  }
  if (allocated + bytes > arenaBytes) return NONE;
  allocated += bytes;
  return allocated - bytes;
}

export function release(slots: usize, bytes: u32): void {
  const list = FREED + 4 * ctz(bytes);
  store<u32>(slots, load<u32>(list));
  store<u32>(list, slots - arena);
}
