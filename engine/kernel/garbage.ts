// HashLife's garbage collector. It keeps what a step cannot go on without, then the results that are
// most likely to be wanted again, and slides them down in order.
//
// Every square gets a rank: the best of its own, and of those of the nodes that hold it or have it as their
// result. A node lies after its quadrants, so one pass from the end hands the ranks down. All that is worked
// out in the arena, whose hash tables must be made anew in any case.

import { COLLECT_SQUARE, KEEP_SQUARE } from './costs';
import { charge } from './meter';
import { capacity, end, firstSquare, leafLevel, levelAddress, Node, SQUARE_BYTES, UNKNOWN } from './nodes';
import { arena } from './square-tables';

/** Results are kept until the store is this full. */
const KEPT_SHARE: f64 = 0.4;
const NEEDED: u32 = 0;
const USELESS: u32 = 255;
/** How many squares have each rank. */
const RANK_COUNTS = memory.data(4 * (USELESS + 1), 4);

/** Counts the calls that step, and wraps around. */
export let clock: u16 = 0;

export function setClock(time: u16): void {
  clock = time;
}

/** A square's number, from 1. The empty square, and whatever stands in place of a result, share 0. */
function numberOf(square: usize): usize {
  return (max(square + SQUARE_BYTES, firstSquare) - firstSquare) / SQUARE_BYTES;
}

function rankAddress(square: usize): usize {
  return arena + inline.always(numberOf(square));
}

function forwardingAddress(square: usize): usize {
  return arena + 2 * capacity + 4 * inline.always(numberOf(square));
}

function raiseRank(square: usize, rank: u32): void {
  const address = inline.always(rankAddress(square));
  store<u8>(address, min<u32>(load<u8>(address), rank));
}

function raiseWithResults(square: usize, rank: u32): void {
  inline.always(raiseRank(square, rank));
  inline.always(raiseRank(load<usize>(square, offsetof<Node>('leap')), rank));
  inline.always(raiseRank(load<usize>(square, offsetof<Node>('hop')), rank));
}

export function beginCollection(): void {
  memory.fill(arena, <u8>USELESS, numberOf(end));
}

export function keep(square: usize): void {
  raiseRank(square, NEEDED);
}

export function keepWithResults(square: usize): void {
  raiseWithResults(square, NEEDED);
}

/** A result is worth more the later it was used, and the larger it is, since it took more work. */
export function rankResults(): void {
  for (let square = firstSquare; square < end; square += SQUARE_BYTES) {
    const height = <i32>load<u8>(inline.always(levelAddress(square))) - leafLevel;
    if (height === 0) continue;
    const at = Node.at(square);
    const doublingsOfAge = 32 - clz<i32>(<u16>(clock - at.usedAt));
    // The pages tell equals apart, so that the ranks are small enough to fill the store by.
    const rank = 1 + 8 * (doublingsOfAge + 12 - min(height, 12)) + ((<i32>square >> 17) & 7);
    const hasNoResult = at.leap & at.hop & UNKNOWN;
    inline.always(raiseWithResults(square, select<u32>(USELESS, rank, hasNoResult)));
  }
}

/** Hands each node's rank down to its quadrants, and returns the worst rank that there is room for. */
function worstKeptRank(): u32 {
  memory.fill(RANK_COUNTS, 0, 4 * (USELESS + 1));
  for (let square = end - SQUARE_BYTES; square >= firstSquare; square -= SQUARE_BYTES) {
    const rank = <u32>load<u8>(inline.always(rankAddress(square)));
    store<u32>(4 * rank, load<u32>(4 * rank, RANK_COUNTS) + 1, RANK_COUNTS);
    if (load<u8>(inline.always(levelAddress(square))) === leafLevel) continue;
    for (let at: usize = 0; at < 16; at += 4) inline.always(raiseRank(load<usize>(square + at), rank));
  }
  let kept: u32 = 0;
  for (let rank = NEEDED; rank < USELESS; rank++) {
    kept += load<u32>(4 * rank, RANK_COUNTS);
    if (rank > NEEDED && <f64>kept > KEPT_SHARE * <f64>capacity) return rank - 1;
  }
  return USELESS - 1;
}

/** Frees the squares of the worst ranks, and returns where the rest end. `forwarded` tells where each went. */
export function compact(): usize {
  const worst = worstKeptRank();
  let newEnd = firstSquare;
  for (let square = firstSquare; square < end; square += SQUARE_BYTES) {
    const isKept = <u32>load<u8>(inline.always(rankAddress(square))) <= worst;
    store<usize>(inline.always(forwardingAddress(square)), select<usize>(newEnd, UNKNOWN, isKept));
    newEnd += select<usize>(SQUARE_BYTES, 0, isKept);
  }
  moveKept();
  charge(numberOf(end) * COLLECT_SQUARE + numberOf(newEnd) * KEEP_SQUARE);
  return newEnd;
}

/** Where a square has gone, or UNKNOWN if it is freed. The empty square, and whatever stands in place of a result, stay as they are. */
export function forwarded(square: usize): usize {
  return select<usize>(square, load<usize>(inline.always(forwardingAddress(square))), square < firstSquare);
}

function moveKept(): void {
  for (let from = firstSquare; from < end; from += SQUARE_BYTES) {
    const to = inline.always(forwarded(from));
    if (to === UNKNOWN) continue;
    const level = load<u8>(inline.always(levelAddress(from)));
    store<u8>(inline.always(levelAddress(to)), level);
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
    if (level === leafLevel) continue;
    for (let at = to; at < to + offsetof<Node>('hopSerial'); at += 4) {
      store<usize>(at, inline.always(forwarded(load<usize>(at))));
    }
  }
}

/** The share of the store that is in use. */
export function storeFullness(): f64 {
  return <f64>((end - firstSquare) / SQUARE_BYTES) / <f64>capacity;
}
