// HashLife's garbage collector. It keeps what a step cannot go on without, then the results that are
// most likely to be wanted again, and slides them down in order.
//
// It works in the arena, whose tables must be made anew in any case.

import { COLLECT_SQUARE, KEEP_SQUARE } from './costs';
import { charge } from './meter';
import { capacity, end, firstSquare, levelAddress, Node, reindex, SQUARE_BYTES, UNKNOWN } from './nodes';
import { LEAF_LEVEL } from './shared';
import { arena } from './square-tables';

/** Results are kept until the store is this full. */
const KEPT_SHARE: f64 = 0.4;
/** Set in a square's level while it is being kept. */
const KEPT: u8 = 0x80;
const RANKS: i32 = 64;

/** Counts the calls that step, and wraps around. */
export let clock: u16 = 0;
let kept: u32 = 0;

export function setClock(time: u16): void {
  clock = time;
}

export function keep(square: usize): void {
  if (square <= UNKNOWN) return;
  const level = load<u8>(levelAddress(square));
  if (level & KEPT) return;
  store<u8>(levelAddress(square), level | KEPT);
  kept++;
  if (level === LEAF_LEVEL) return;
  for (let at: usize = 0; at < 16; at += 4) keep(load<usize>(square + at));
}

export function keepWithResults(square: usize): void {
  keep(square);
  keep(Node.at(square).leap);
  keep(Node.at(square).hop);
}

/** Frees all but the squares that were kept, and the best results. Returns where `root` then lies. */
export function collectGarbage(root: usize, keepsResults: bool): usize {
  if (keepsResults) keepBestResults();
  charge(((end - firstSquare) / SQUARE_BYTES) * COLLECT_SQUARE + kept * KEEP_SQUARE);
  kept = 0;

  let newEnd = firstSquare;
  for (let square = firstSquare; square < end; square += SQUARE_BYTES) {
    const isKept = load<u8>(levelAddress(square)) & KEPT;
    store<usize>(forwardingAddress(square), select<usize>(newEnd, UNKNOWN, isKept));
    newEnd += select<usize>(SQUARE_BYTES, 0, isKept);
  }
  for (let square = firstSquare; square < end; square += SQUARE_BYTES) {
    if (forwarded(square) !== UNKNOWN) move(square, forwarded(square));
  }
  const newRoot = forwarded(root);
  reindex(newEnd);
  return newRoot;
}

function forwardingAddress(square: usize): usize {
  return arena + (square - firstSquare) / (SQUARE_BYTES / 4);
}

/** UNKNOWN if it is freed. */
function forwarded(square: usize): usize {
  return square <= UNKNOWN ? square : load<usize>(forwardingAddress(square));
}

function move(from: usize, to: usize): void {
  const level = load<u8>(levelAddress(from)) & ~KEPT;
  store<u8>(levelAddress(to), level);
  v128.store(to, v128.load(from));
  v128.store(to, v128.load(from, 16), 16);
  if (level === LEAF_LEVEL) return;
  for (let at = to; at < to + offsetof<Node>('hopSerial'); at += 4) store<usize>(at, forwarded(load<usize>(at)));
}

/** 0 is the best. A result is worth more the later it was used, and the larger it is, since it took more work. */
function rankOf(square: usize): i32 {
  const level = <i32>(load<u8>(levelAddress(square)) & ~KEPT);
  const at = Node.at(square);
  if (level === LEAF_LEVEL || (at.leap === UNKNOWN && at.hop === UNKNOWN)) return RANKS;
  const doublingsOfAge = 32 - clz<i32>(<u16>(clock - at.usedAt));
  return max(0, 2 * doublingsOfAge + 24 - 2 * min(level - LEAF_LEVEL, 12));
}

function keepBestResults(): void {
  const count = (end - firstSquare) / SQUARE_BYTES;
  for (let index: usize = 0; index < count; index++)
    store<u8>(arena + index, rankOf(firstSquare + index * SQUARE_BYTES));
  memory.fill(arena + count, <u8>RANKS, 16);

  const most = <u32>(KEPT_SHARE * <f64>capacity);
  for (let rank = 0; rank < RANKS; rank++) {
    for (let first: usize = 0; first < count && kept < most; first += 16) {
      let found = i8x16.bitmask(i8x16.eq(v128.load(arena + first), i8x16.splat(<i8>rank)));
      for (; found !== 0; found &= found - 1) keepWithResults(firstSquare + (first + ctz(found)) * SQUARE_BYTES);
    }
  }
}

/** The share of the store that is in use. */
export function storeFullness(): f64 {
  return <f64>((end - firstSquare) / SQUARE_BYTES) / <f64>capacity;
}
