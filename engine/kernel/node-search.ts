// Finding many squares at once.
//
// A look-up waits twice for memory: for its bucket, and for the square that the bucket names. A processor can
// wait for dozens of loads at a time, but only if next to nothing else stands between them. So the
// look-ups go through each step together, and each wait is a loop of its own.

import { hashOf, hashTableOf, intern, isSame, leafLevel, SQUARE_BYTES } from './nodes';
import { fetch, likelySquare } from './square-tables';

export const MOST_KEYS: usize = 80;
/** A node's key is its four quadrants, and a leaf's is all of it. */
export const NODE_KEY_BYTES: usize = 16;
/** Where the keys are written, one after another, before they are sought. */
export const KEYS = memory.data(<i32>(MOST_KEYS * SQUARE_BYTES), 16);

// For each look-up under way: which key it is for, as an offset in a list of addresses; its hash; and its bucket or square.
const OFFSETS = memory.data(<i32>MOST_KEYS * 4 + 4, 4);
const HASHES = memory.data(<i32>MOST_KEYS * 4 + 4, 4);
const FOUND = memory.data(<i32>MOST_KEYS * 4, 4);

/** Writes to `out` the node for each key, which is made if it is new. */
export function findNodes(count: usize, level: i32, out: usize): void {
  inline.always(findSquares(false, count, level, out));
}

export function findLeaves(count: usize, out: usize): void {
  inline.always(findSquares(true, count, leafLevel, out));
}

function findSquares(isLeaf: bool, count: usize, level: i32, out: usize): void {
  const keyScale = (isLeaf ? SQUARE_BYTES : NODE_KEY_BYTES) / 4;
  // No loop but the last has a branch to mispredict. This one leaves out the empty squares.
  let end: usize = 0;
  for (let offset: usize = 0; offset < count * 4; offset += 4) {
    store<usize>(out + offset, 0);
    store<usize>(end, offset, OFFSETS);
    end += select<usize>(0, 4, inline.always(isSame(0, KEYS + offset * keyScale, isLeaf)));
  }
  for (let at: usize = 0; at < end; at += 4) {
    const key = KEYS + load<usize>(at, OFFSETS) * keyScale;
    const hash = inline.always(hashOf(key, isLeaf));
    store<u32>(at, hash, HASHES);
    store<usize>(at, inline.always(hashTableOf(key, isLeaf)).firstBucket(hash), FOUND);
  }
  inline.always(fetch(FOUND, end));
  for (let at: usize = 0; at < end; at += 4) {
    store<usize>(at, inline.always(likelySquare(load<usize>(at, FOUND), load<u32>(at, HASHES))), FOUND);
  }
  inline.always(fetch(FOUND, end));

  let missedEnd: usize = 0;
  for (let at: usize = 0; at < end; at += 4) {
    const offset = load<usize>(at, OFFSETS);
    const square = load<usize>(at, FOUND);
    store<usize>(out + offset, square);
    store<usize>(missedEnd, offset, OFFSETS);
    store<u32>(missedEnd, load<u32>(at, HASHES), HASHES);
    missedEnd += select<usize>(0, 4, inline.always(isSame(square, KEYS + offset * keyScale, isLeaf)));
  }
  for (let at: usize = 0; at < missedEnd; at += 4) {
    const offset = load<usize>(at, OFFSETS);
    store<usize>(out + offset, inline.always(intern(KEYS + offset * keyScale, isLeaf, load<u32>(at, HASHES), level)));
  }
}

/** For the host. */
export function node(nw: i32, ne: i32, sw: i32, se: i32, level: i32): usize {
  v128.store(KEYS, i32x4(nw, ne, sw, se));
  return intern(KEYS, false, hashOf(KEYS, false), level);
}

/** For the host: a leaf, from its bytes four at a time. */
export function leaf(a: i32, b: i32, c: i32, d: i32, e: i32, f: i32, g: i32, h: i32): usize {
  v128.store(KEYS, i32x4(a, b, c, d));
  v128.store(KEYS, i32x4(e, f, g, h), 16);
  return intern(KEYS, true, hashOf(KEYS, true), leafLevel);
}
