// Gosper's HashLife: the future of a square's centre, computed once for each distinct square.
//
// A step has any length. Within it a square goes either as far as it can see, a leap, or by the
// step's length modulo that, a hop. So a node need remember only two results, and a series of equal
// steps reuses both.
//
// A step that runs out of work or memory unwinds, and returns UNKNOWN. All that it finished is
// remembered in the nodes, so asking again resumes it. That keeps calls short, and it means that
// garbage is only ever collected between calls.

import { TICKS_PER_UNIT } from './costs';
import { clock, collectGarbage, keep, keepWithResults, setClock } from './garbage';
import { evolveLeaves, middleLeaf } from './leaves';
import { charge, ticks } from './meter';
import {
  end,
  findingCost,
  firstSquare,
  hasRoom,
  levelAddress,
  Node,
  node,
  openStore,
  SQUARE_BYTES,
  UNKNOWN,
} from './nodes';
import { LEAF_LEVEL } from './shared';

/** For each level, the thirteen squares that the node being computed there is made to depend on. */
const PARTS_BYTES: usize = 64;
const ALL_PARTS_BYTES: usize = 64 * PARTS_BYTES;
const PARTS = memory.data(<i32>ALL_PARTS_BYTES, 16);

let lastTick: i64 = 0;
let stepLength: f64 = 0;
let stepPhase: u32 = 0;
/** Changes with the length of the step, and so with the length of every hop. */
let stepSerial: u16 = 0;

export function openNodes(): void {
  openStore();
  setClock(0);
  stepSerial = 0;
  memory.fill(PARTS, 0, ALL_PARTS_BYTES);
}

/**
 * The centre half of a square after at most 2^(level − 2) generations, if work and memory last. Leaps are
 * remembered for phase 0, so a step from phase 1 must be of one generation.
 */
export function stepSquare(square: usize, level: i32, generations: f64, phase: u32, work: i32): usize {
  lastTick = ticks + work * TICKS_PER_UNIT;
  if ((generations !== stepLength || phase !== stepPhase) && ++stepSerial === 0) forgetHops();
  stepLength = generations;
  stepPhase = phase;
  setClock(clock + 1);
  return centreAfter(square, level, <i64>generations);
}

/** For when the serial numbers come round again. */
function forgetHops(): void {
  for (let square = firstSquare; square < end; square += SQUARE_BYTES) {
    if (load<u8>(levelAddress(square)) !== LEAF_LEVEL) Node.at(square).hop = UNKNOWN;
  }
}

/** Frees memory, and returns where `root` then lies. With `keepsProgress`, an unfinished step can be resumed. */
export function collect(root: usize, keepsProgress: bool): usize {
  keep(root);
  if (keepsProgress) for (let at = PARTS; at < PARTS + ALL_PARTS_BYTES; at += 4) keepWithResults(load<usize>(at));
  memory.fill(PARTS, 0, ALL_PARTS_BYTES);
  return collectGarbage(root, keepsProgress);
}

function leapAt(level: i32): i64 {
  return (<i64>1) << (level - 2);
}

// Nearly all the work is leaps. They have a copy of `compute` to themselves, with no lengths to work out.

function centreAfter(square: usize, level: i32, generations: i64): usize {
  if (generations === leapAt(level)) return leapOf(square, level);
  if (square === 0) return 0;
  const at = Node.at(square);
  if (at.hop === UNKNOWN || at.hopSerial !== stepSerial) {
    const early = min(generations, leapAt(level - 1));
    at.hop = inline.always(compute(at, level, false, early, generations - early));
    at.hopSerial = stepSerial;
  }
  at.usedAt = clock;
  return at.hop;
}

function leapOf(square: usize, level: i32): usize {
  if (square === 0) return 0;
  const at = Node.at(square);
  if (at.leap === UNKNOWN) at.leap = computeLeap(at, level);
  at.usedAt = clock;
  return at.leap;
}

function computeLeap(at: Node, level: i32): usize {
  return inline.always(compute(at, level, true, leapAt(level - 1), leapAt(level - 1)));
}

/** Nine overlapping squares of half the size go `early` generations, and four made of their centres go `late` more. */
// biome-ignore format: the body is a table
function compute(at: Node, level: i32, isLeap: bool, early: i64, late: i64): usize {
  if (ticks > lastTick || !inline.always(hasRoom())) return UNKNOWN;
  if (level === LEAF_LEVEL + 1) return evolveLeaves(at, <i32>(early + late), stepPhase);
  charge(16 * findingCost);
  const half = level - 1;
  const parts = PARTS + level * PARTS_BYTES;

  const nw = Node.at(at.nw), ne = Node.at(at.ne), sw = Node.at(at.sw), se = Node.at(at.se);
  // Nearly all are known already. They are sought together, and only the rest one by one.
  let north  = Node.peek(nw.ne, ne.nw, nw.se, ne.sw);
  let west   = Node.peek(nw.sw, nw.se, sw.nw, sw.ne);
  let centre = Node.peek(nw.se, ne.sw, sw.ne, se.nw);
  let east   = Node.peek(ne.sw, ne.se, se.nw, se.ne);
  let south  = Node.peek(sw.ne, se.nw, sw.se, se.sw);
  if (north === UNKNOWN)  north  = node(nw.ne, ne.nw, nw.se, ne.sw, half);
  if (west === UNKNOWN)   west   = node(nw.sw, nw.se, sw.nw, sw.ne, half);
  if (centre === UNKNOWN) centre = node(nw.se, ne.sw, sw.ne, se.nw, half);
  if (east === UNKNOWN)   east   = node(ne.sw, ne.se, se.nw, se.ne, half);
  if (south === UNKNOWN)  south  = node(sw.ne, se.nw, sw.se, se.sw, half);
  // AssemblyScript cannot read a field within `inline.always`.
  const cornerNw = at.nw, cornerNe = at.ne, cornerSw = at.sw, cornerSe = at.se;
  const a = inline.always(advancePart(parts, 0, cornerNw, half, isLeap, early));
  const b = inline.always(advancePart(parts, 1, north, half, isLeap, early));
  const c = inline.always(advancePart(parts, 2, cornerNe, half, isLeap, early));
  const d = inline.always(advancePart(parts, 3, west, half, isLeap, early));
  const e = inline.always(advancePart(parts, 4, centre, half, isLeap, early));
  const f = inline.always(advancePart(parts, 5, east, half, isLeap, early));
  const g = inline.always(advancePart(parts, 6, cornerSw, half, isLeap, early));
  const h = inline.always(advancePart(parts, 7, south, half, isLeap, early));
  const i = inline.always(advancePart(parts, 8, cornerSe, half, isLeap, early));
  if ((a | b | c | d | e | f | g | h | i) & UNKNOWN) return UNKNOWN;

  if (!isLeap && late === 0) {
    const quarter = half - 1;
    return node(middle(a, b, d, e, quarter), middle(b, c, e, f, quarter), middle(d, e, g, h, quarter), middle(e, f, h, i, quarter), half);
  }
  let northWest = Node.peek(a, b, d, e);
  let northEast = Node.peek(b, c, e, f);
  let southWest = Node.peek(d, e, g, h);
  let southEast = Node.peek(e, f, h, i);
  if (northWest === UNKNOWN) northWest = node(a, b, d, e, half);
  if (northEast === UNKNOWN) northEast = node(b, c, e, f, half);
  if (southWest === UNKNOWN) southWest = node(d, e, g, h, half);
  if (southEast === UNKNOWN) southEast = node(e, f, h, i, half);
  const j = inline.always(advancePart(parts, 9, northWest, half, isLeap, late));
  const k = inline.always(advancePart(parts, 10, northEast, half, isLeap, late));
  const l = inline.always(advancePart(parts, 11, southWest, half, isLeap, late));
  const m = inline.always(advancePart(parts, 12, southEast, half, isLeap, late));
  return (j | k | l | m) & UNKNOWN ? UNKNOWN : node(j, k, l, m, half);
}

/** Notes the square among a node's parts, so that the collector keeps it and its result. */
function advancePart(parts: usize, index: usize, square: usize, level: i32, isLeap: bool, generations: i64): usize {
  store<usize>(parts + 4 * index, square);
  return isLeap ? inline.always(leapOf(square, level)) : centreAfter(square, level, generations);
}

/** The square of the same level that lies where four squares meet. */
function middle(nw: usize, ne: usize, sw: usize, se: usize, level: i32): usize {
  if (level === LEAF_LEVEL) return middleLeaf(nw, ne, sw, se);
  return node(Node.at(nw).se, Node.at(ne).sw, Node.at(sw).ne, Node.at(se).nw, level);
}
