// The hash tables in which HashLife finds its squares.
//
// One table for all would miss the processor's caches on nearly every look-up. So there is a small one for
// each page of 4,096 squares, which holds the nodes whose newest quadrant lies in that page. New nodes are
// mostly made of new squares, and so keep to a few tables. Leaves have table 0.
//
// Tables are open-addressed, and each doubles alone, within one arena.

import { HEAP } from './meter';

/** The squares of a page share all but these bits of their address. No square lies in page 0. */
export const PAGE_BITS: usize = 17;
export const SLOT_BYTES: u32 = 4;
/** A table that is due to double still has room for more squares than are made between two checks. */
export const LEAST_TABLE_BYTES: u32 = 1024 * SLOT_BYTES;

/** These lie in a row at the start of the heap. */
@unmanaged
export class Table {
  slots: usize;
  /** Its size in bytes, less one slot. */
  mask: u32;
  /** How many more entries it takes before it should double. */
  room: i32;

  @inline static of(page: usize): Table {
    return changetype<Table>(HEAP + page * offsetof<Table>());
  }
  @inline get bytes(): u32 {
    return this.mask + SLOT_BYTES;
  }
  /** A search begins at a multiple of four slots, which `peek` compares at once. */
  @inline firstSlot(hash: u32): usize {
    return this.slots + ((hash >>> 1) & this.mask & ~15);
  }
  @inline nextSlot(slot: usize): usize {
    return this.slots + ((slot - this.slots + SLOT_BYTES) & this.mask);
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

export function mostEntries(bytes: u32): i32 {
  return (bytes / SLOT_BYTES / 8) * 5;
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
  for (let page: usize = 0; page < pages; page++) Table.of(page).slots += to - arena;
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
