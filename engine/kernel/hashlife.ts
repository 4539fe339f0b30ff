// Gosper's HashLife: the future of a square's centre, computed once for each distinct square.
//
// A step has any length. Within it a square goes either as far as it can see, a leap, or by the
// step's length modulo that, a hop. So a node need remember only two results, and a series of equal
// steps reuses both.
//
// A step that runs out of work or memory unwinds, and returns UNKNOWN. All that it finished is
// remembered in the nodes, so asking again resumes it. That keeps calls short, and it means that
// garbage is only ever collected between calls, when the root is all that must be kept.

import { BLOCK_BYTES, EMPTY_BLOCK } from './block';
import { TICKS_PER_UNIT } from './costs';
import { charge, ticks } from './meter';
import { findingCost, hasRoomFor, leaf, Node, node, UNKNOWN } from './nodes';
import { blockCost, selectPhase, withRule } from './rule';
import { LEAF_LEVEL, OUT_OF_MEMORY, OUT_OF_WORK } from './shared';

/** More than a recursion through every level creates between two checks. */
const SQUARES_IN_HAND: u32 = 768;

let lastTick: i64 = 0;
let reason = OUT_OF_WORK;
let stepLength: f64 = 0;
let stepPhase: u32 = 0;
/** Changes with the length of the step, and so with the length of every hop. */
let stepSerial: u32 = 0;

/** Why `stepSquare` gave UNKNOWN. */
export function interruption(): i32 {
  return reason;
}

/**
 * The centre half of a square after at most 2^(level − 2) generations, if `work` is enough. Leaps are
 * remembered for phase 0, so a step from phase 1 must be of one generation.
 */
export function stepSquare(square: usize, level: i32, generations: f64, phase: u32, work: i32): usize {
  lastTick = ticks + work * TICKS_PER_UNIT;
  reason = OUT_OF_WORK;
  if (generations !== stepLength || phase !== stepPhase) stepSerial++;
  stepLength = generations;
  stepPhase = phase;
  return centreAfter(square, level, <i64>generations);
}

function leapAt(level: i32): i64 {
  return (<i64>1) << (level - 2);
}

function centreAfter(square: usize, level: i32, generations: i64): usize {
  if (square === 0) return 0;
  const at = Node.at(square);
  if (generations === leapAt(level)) {
    if (at.leap === UNKNOWN) at.leap = compute(at, level, generations);
    return at.leap;
  }
  if (at.hop === UNKNOWN || at.hopSerial !== stepSerial) {
    at.hop = compute(at, level, generations);
    at.hopSerial = stepSerial;
  }
  return at.hop;
}

function compute(at: Node, level: i32, generations: i64): usize {
  if (ticks > lastTick) return UNKNOWN;
  if (!hasRoomFor(SQUARES_IN_HAND)) {
    reason = OUT_OF_MEMORY;
    lastTick = -1;
    return UNKNOWN;
  }
  if (level === LEAF_LEVEL + 1) return evolveLeaves(at, <i32>generations);

  // Nine overlapping squares of half the size go as far as they can see, and four go the rest.
  const nw = Node.at(at.nw);
  const ne = Node.at(at.ne);
  const sw = Node.at(at.sw);
  const se = Node.at(at.se);
  const half = level - 1;
  const early = min(generations, leapAt(half));
  const late = generations - early;
  charge(16 * findingCost);
  const a = centreAfter(at.nw, half, early);
  const b = centreAfter(node(nw.ne, ne.nw, nw.se, ne.sw), half, early);
  const c = centreAfter(at.ne, half, early);
  const d = centreAfter(node(nw.sw, nw.se, sw.nw, sw.ne), half, early);
  const e = centreAfter(node(nw.se, ne.sw, sw.ne, se.nw), half, early);
  const f = centreAfter(node(ne.sw, ne.se, se.nw, se.ne), half, early);
  const g = centreAfter(at.sw, half, early);
  const h = centreAfter(node(sw.ne, se.nw, sw.se, se.sw), half, early);
  const i = centreAfter(at.se, half, early);
  if ((a | b | c | d | e | f | g | h | i) & UNKNOWN) return UNKNOWN;

  if (late === 0) {
    return node(
      middle(a, b, d, e, half - 1),
      middle(b, c, e, f, half - 1),
      middle(d, e, g, h, half - 1),
      middle(e, f, h, i, half - 1),
    );
  }
  const northWest = centreAfter(node(a, b, d, e), half, late);
  const northEast = centreAfter(node(b, c, e, f), half, late);
  const southWest = centreAfter(node(d, e, g, h), half, late);
  const southEast = centreAfter(node(e, f, h, i), half, late);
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
  withRule<EvolveBlock>(generations, 0);
  charge(((generations + 1) * blockCost * 5) / 8);
  return leaf(middleOfRows(BLOCK + 4), middleOfRows(BLOCK + 68), middleOfRows(BLOCK + 8), middleOfRows(BLOCK + 72));
}

@unmanaged
class EvolveBlock {
  run<Evolver>(generations: u32, _b: u64): void {
    const none = EMPTY_BLOCK;
    for (let done: u32 = 0; done < generations; done++) {
      selectPhase(stepPhase + done);
      changetype<Evolver>(0).evolve(none, none, none, none, BLOCK, none, none, none, none, BLOCK, false);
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
