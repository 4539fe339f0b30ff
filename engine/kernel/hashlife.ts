// Gosper's HashLife: the future of a square's centre, computed once for each distinct square.
//
// A step that runs out of work or memory unwinds, and returns UNKNOWN. All that it finished is
// remembered in the nodes, so asking again resumes it. That keeps calls short, and it means that
// garbage is only ever collected between calls, when the root is all that must be kept.

import { BLOCK_BYTES, EMPTY_BLOCK } from './block';
import { blockCost, withCircuit } from './circuit';
import { charge, TICKS_PER_UNIT, ticks } from './meter';
import { hasRoomFor, LEAF_LEVEL, leaf, lookupCost, NO_HOP, Node, node, UNKNOWN } from './nodes';

/** More than a recursion through every level creates between two checks. */
const SQUARES_IN_HAND: u32 = 768;

enum Interruption {
  OutOfWork,
  OutOfMemory,
}

let lastTick: i64 = 0;
let reason = Interruption.OutOfWork;

export function refuel(work: i32): void {
  lastTick = ticks + work * TICKS_PER_UNIT;
  reason = Interruption.OutOfWork;
}

/** Why `centreAfter` gave UNKNOWN. */
export function interruption(): Interruption {
  return reason;
}

/** The centre half of a square after 2^exponent generations, or as far ahead as it can see. */
export function centreAfter(square: usize, level: i32, exponent: i32): usize {
  if (square === 0) return 0;
  const at = Node.at(square);
  if (exponent >= level - 2) {
    if (at.leap === UNKNOWN) at.leap = compute(at, level, level - 2);
    return at.leap;
  }
  if (at.hopExponent !== exponent) {
    at.hop = compute(at, level, exponent);
    at.hopExponent = at.hop === UNKNOWN ? NO_HOP : exponent;
  }
  return at.hop;
}

function compute(at: Node, level: i32, exponent: i32): usize {
  if (ticks > lastTick) return UNKNOWN;
  if (!hasRoomFor(SQUARES_IN_HAND)) {
    reason = Interruption.OutOfMemory;
    lastTick = -1;
    return UNKNOWN;
  }
  if (level === LEAF_LEVEL + 1) return evolveLeaves(at, 1 << exponent);

  // Nine overlapping squares of half the size. A full leap spends half of its time on them.
  const nw = Node.at(at.nw);
  const ne = Node.at(at.ne);
  const sw = Node.at(at.sw);
  const se = Node.at(at.se);
  const half = level - 1;
  charge(16 * lookupCost);
  const a = centreAfter(at.nw, half, exponent);
  const b = centreAfter(node(nw.ne, ne.nw, nw.se, ne.sw), half, exponent);
  const c = centreAfter(at.ne, half, exponent);
  const d = centreAfter(node(nw.sw, nw.se, sw.nw, sw.ne), half, exponent);
  const e = centreAfter(node(nw.se, ne.sw, sw.ne, se.nw), half, exponent);
  const f = centreAfter(node(ne.sw, ne.se, se.nw, se.ne), half, exponent);
  const g = centreAfter(at.sw, half, exponent);
  const h = centreAfter(node(sw.ne, se.nw, sw.se, se.sw), half, exponent);
  const i = centreAfter(at.se, half, exponent);
  if ((a | b | c | d | e | f | g | h | i) & UNKNOWN) return UNKNOWN;

  if (exponent < level - 2) {
    return node(
      middle(a, b, d, e, half - 1),
      middle(b, c, e, f, half - 1),
      middle(d, e, g, h, half - 1),
      middle(e, f, h, i, half - 1),
    );
  }
  const northWest = centreAfter(node(a, b, d, e), half, exponent);
  const northEast = centreAfter(node(b, c, e, f), half, exponent);
  const southWest = centreAfter(node(d, e, g, h), half, exponent);
  const southEast = centreAfter(node(e, f, h, i), half, exponent);
  if ((northWest | northEast | southWest | southEast) & UNKNOWN) return UNKNOWN;
  return node(northWest, northEast, southWest, southEast);
}

/** The square of the same level that lies where four squares meet. */
function middle(nw: usize, ne: usize, sw: usize, se: usize, level: i32): usize {
  if (level > LEAF_LEVEL) {
    return node(Node.at(nw).se, Node.at(ne).sw, Node.at(sw).ne, Node.at(se).nw);
  }
  return leaf(across(nw + 16, ne + 16), across(nw + 24, ne + 24), across(sw, se), across(sw + 8, se + 8));
}

/** Four rows that run from the middle of one leaf to the middle of the next. */
function across(west: usize, east: usize): u64 {
  const westHalves: u64 = 0x00ff00ff00ff00ff;
  return ((load<u64>(west) >>> 8) & westHalves) | ((load<u64>(east) & westHalves) << 8);
}

const BLOCK = memory.data(<i32>BLOCK_BYTES, 16);

/** Four leaves make one block, whose centre the world outside cannot reach in 8 generations. */
function evolveLeaves(at: Node, generations: i32): usize {
  interleave(BLOCK, v128.load(at.nw), v128.load(at.ne), v128.load(at.nw, 16), v128.load(at.ne, 16));
  interleave(BLOCK + 8, v128.load(at.sw), v128.load(at.se), v128.load(at.sw, 16), v128.load(at.se, 16));
  withCircuit<EvolveBlock>(generations, 0);
  charge(((generations + 1) * blockCost * 5) / 8);
  return leaf(middleOfRows(BLOCK + 4), middleOfRows(BLOCK + 68), middleOfRows(BLOCK + 8), middleOfRows(BLOCK + 72));
}

@unmanaged
class EvolveBlock {
  run<Circuit>(generations: u32, _b: u64): void {
    const none = EMPTY_BLOCK;
    for (; generations > 0; generations--) {
      changetype<Circuit>(0).evolve(none, none, none, none, BLOCK, none, none, none, none, BLOCK);
    }
  }
}

/** Fills two lanes of a block from two leaves side by side, each given as its upper and lower half. */
function interleave(lanes: usize, westUpper: v128, eastUpper: v128, westLower: v128, eastLower: v128): void {
  storeFourPairs(
    lanes,
    i16x8.shuffle(westUpper, eastUpper, 0, 8, 1, 9, 2, 10, 3, 11),
    i16x8.shuffle(westLower, eastLower, 0, 8, 1, 9, 2, 10, 3, 11),
  );
  storeFourPairs(
    lanes + 64,
    i16x8.shuffle(westUpper, eastUpper, 4, 12, 5, 13, 6, 14, 7, 15),
    i16x8.shuffle(westLower, eastLower, 4, 12, 5, 13, 6, 14, 7, 15),
  );
}

function storeFourPairs(lanes: usize, upper: v128, lower: v128): void {
  const first = i32x4.shuffle(upper, lower, 0, 4, 1, 5);
  const second = i32x4.shuffle(upper, lower, 2, 6, 3, 7);
  v128.store64_lane(lanes, first, 0);
  v128.store64_lane(lanes + 16, first, 1);
  v128.store64_lane(lanes + 32, second, 0);
  v128.store64_lane(lanes + 48, second, 1);
}

/** The middle sixteen cells of the rows in one lane of four vectors. */
function middleOfRows(lane: usize): u64 {
  const firstTwo = <u64>load<u16>(lane, 1) | ((<u64>load<u16>(lane, 17)) << 16);
  return firstTwo | ((<u64>load<u16>(lane, 33)) << 32) | ((<u64>load<u16>(lane, 49)) << 48);
}
