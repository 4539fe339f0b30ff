// Gosper's HashLife: the future of a square's centre, computed once for each distinct square.
//
// A step has any length. Within it a square goes either as far as it can see, a leap, or by the
// step's length modulo that, a hop. So a node need remember only two results, and a series of equal
// steps reuses both.
//
// A result takes two stages: nine overlapping squares of half the size go as far as they can see, and four
// that are made of their centres go the rest. Nearly all of that is waiting for memory, so the nodes of a
// level go through each stage in batches, whose look-ups wait together. The parts that have no result yet
// make the batch below, which is computed before this one goes on.

import { ADDRESS_BYTES, Batch, FULL_BATCH, LARGEST_GROUP, leapAt, Stage } from './batches';
import { clearByteCache } from './byte-leaves';
import { NODE_GROUP } from './costs';
import { beginCollection, clock, compact, forwarded, keep, rankResults, setClock } from './garbage';
import { evolveLeaves } from './leaves';
import { charge, ticks } from './meter';
import { findLeaves, findNodes, KEYS, NODE_KEY_BYTES } from './node-search';
import {
  beneath,
  capacity,
  end,
  findingCost,
  firstSquare,
  hasByteLeaves,
  hasRoom,
  leafLevel,
  levelAddress,
  Node,
  openStore,
  reindex,
  SQUARE_BYTES,
  UNKNOWN,
} from './nodes';
import { TICKS_PER_UNIT } from './shared';

/** Room for four squares for each node of a group. */
const FOURS = memory.data(<i32>(LARGEST_GROUP * NODE_KEY_BYTES), 16);

let stepLength: f64 = 0;
let stepPhase: u32 = 0;
/** Changes with the length of the step, and so with the length of every hop. */
let stepSerial: u16 = 0;
/** The batches from `level` up to `topLevel` are under way, and the one below them is being filled. */
let level = 1;
let topLevel = 0;

export function openNodes(levelOfLeaves: i32): void {
  openStore(levelOfLeaves);
  if (hasByteLeaves()) clearByteCache();
  setClock(0);
  stepSerial = 0;
  level = topLevel + 1;
}

/**
 * The centre half of a square after at most 2^(level − 2) generations, or UNKNOWN if work or memory runs out. Asking
 * again resumes the step. Leaps are remembered for phase 0, so a step from phase 1 must be of one generation.
 */
export function stepSquare(square: usize, squareLevel: i32, generations: f64, phase: u32, work: i32): usize {
  const top = Batch.at(squareLevel);
  const isSameLength = generations === stepLength && phase === stepPhase;
  setClock(clock + 1);
  if (!isSameLength || level > topLevel || topLevel !== squareLevel || top.node(0) !== square) {
    abandonStep();
    if (!isSameLength && ++stepSerial === 0) forgetHops();
    stepLength = generations;
    stepPhase = phase;
    top.open(squareLevel, <i64>generations);
    store<usize>(FOURS, square);
    top.want(FOURS, 1, stepSerial);
    topLevel = squareLevel;
    level = top.count === 0 ? topLevel + 1 : topLevel;
  }

  const lastTick = ticks + work * TICKS_PER_UNIT;
  while (level <= topLevel) {
    if (ticks > lastTick || !inline.always(hasRoom())) return UNKNOWN;
    proceed(Batch.at(level), Batch.at(level - 1));
  }
  return load<usize>(square + top.resultOffset);
}

/** Takes the next group of a batch's nodes through its stage, and then goes down or up a level if that is due. */
function proceed(batch: Batch, below: Batch): void {
  // All that batches hold must stay in memory, so a small store gets small ones.
  const width = min<usize>(FULL_BATCH, 1 + (capacity >> 9));
  const first = batch.done;
  const count = min(min(LARGEST_GROUP, width), batch.count - first);
  batch.done += count;
  charge(NODE_GROUP);

  if (level === leafLevel + 1) finishByRule(batch, first, count);
  else if (batch.stage === Stage.Finish) finishFromFour(batch, below, first, count);
  else if (batch.stage === Stage.Four && batch.generations <= leapAt(level - 1))
    finishFromNine(batch, below, first, count);
  else {
    if (batch.stage === Stage.Nine) wantNine(batch, below, first, count);
    else wantFour(batch, below, first, count);
    const isStageOver = batch.done === batch.count;
    if (isStageOver) {
      batch.stage++;
      batch.done = 0;
    }
    if (below.count >= (isStageOver ? 1 : width)) level--;
    return;
  }
  if (batch.done < batch.count) return;
  batch.clear();
  level++;
}

/** The nine are a node's quadrants and the five squares between them, which become its parts. */
function wantNine(batch: Batch, below: Batch, first: usize, count: usize): void {
  if (first === 0) below.open(level - 1, min(batch.generations, leapAt(level - 1)));
  for (let index: usize = 0; index < count; index++) {
    const square = batch.node(first + index);
    v128.store(FOURS + index * NODE_KEY_BYTES, v128.load(square));
    const nw = v128.load(Node.at(square).nw);
    const ne = v128.load(Node.at(square).ne);
    const sw = v128.load(Node.at(square).sw);
    const se = v128.load(Node.at(square).se);
    const keys = KEYS + 5 * index * NODE_KEY_BYTES;
    v128.store(keys, beside(nw, ne));
    v128.store(keys, beneath(nw, sw), NODE_KEY_BYTES);
    v128.store(keys, beneath(beside(nw, ne), beside(sw, se)), 2 * NODE_KEY_BYTES);
    v128.store(keys, beneath(ne, se), 3 * NODE_KEY_BYTES);
    v128.store(keys, beside(sw, se), 4 * NODE_KEY_BYTES);
  }
  const parts = batch.partsEnd;
  batch.partsEnd += 5 * count * ADDRESS_BYTES;
  findNodes(5 * count, level - 1, parts);
  below.want(FOURS, 4 * count, stepSerial);
  below.want(parts, 5 * count, stepSerial);
  charge(16 * count * findingCost);
}

/** The quadrants of the square that lies half in one square and half in the next. */
function beside(west: v128, east: v128): v128 {
  return i32x4.shuffle(west, east, 1, 4, 3, 6);
}

/** The four take the place of parts that have been read. */
function wantFour(batch: Batch, below: Batch, first: usize, count: usize): void {
  if (first === 0) below.open(level - 1, batch.generations - leapAt(level - 1));
  const parts = batch.parts + 4 * first * ADDRESS_BYTES;
  writeFourKeys(batch, offsetof<Node>('leap'), first, count);
  findNodes(4 * count, level - 1, parts);
  below.want(parts, 4 * count, stepSerial);
}

/** For each node, the results of its nine squares, two by two. */
// biome-ignore format: the names lie as the squares do
function writeFourKeys(batch: Batch, offset: usize, first: usize, count: usize): void {
  for (let index: usize = 0; index < count; index++) {
    const corners = batch.node(first + index);
    const others = batch.parts + 5 * (first + index) * ADDRESS_BYTES;
    const a = resultOf(corners, 0, offset), b = resultOf(others, 0, offset), c = resultOf(corners, 1, offset);
    const d = resultOf(others, 1, offset),  e = resultOf(others, 2, offset), f = resultOf(others, 3, offset);
    const g = resultOf(corners, 2, offset), h = resultOf(others, 4, offset), i = resultOf(corners, 3, offset);
    const keys = KEYS + 4 * index * NODE_KEY_BYTES;
    v128.store(keys, i32x4(a, b, d, e));
    v128.store(keys, i32x4(b, c, e, f), NODE_KEY_BYTES);
    v128.store(keys, i32x4(d, e, g, h), 2 * NODE_KEY_BYTES);
    v128.store(keys, i32x4(e, f, h, i), 3 * NODE_KEY_BYTES);
  }
}

/** The result of one square in a list. The empty square's result is zeros, like the rest of it. */
function resultOf(list: usize, index: usize, offset: usize): i32 {
  return load<i32>(load<usize>(list + index * ADDRESS_BYTES) + offset);
}

// biome-ignore format: the results lie as the squares do
function finishFromFour(batch: Batch, below: Batch, first: usize, count: usize): void {
  const offset = below.resultOffset;
  for (let index: usize = 0; index < count; index++) {
    const four = batch.parts + 4 * (first + index) * ADDRESS_BYTES;
    v128.store(KEYS + index * NODE_KEY_BYTES, i32x4(
      resultOf(four, 0, offset), resultOf(four, 1, offset),
      resultOf(four, 2, offset), resultOf(four, 3, offset),
    ));
  }
  findNodes(count, level - 1, FOURS);
  setResults(batch, first, count);
}

/** A hop that is over after the first stage takes the middles of the four squares as they are. */
function finishFromNine(batch: Batch, below: Batch, first: usize, count: usize): void {
  writeFourKeys(batch, below.resultOffset, first, count);
  const areLeaves = level - 2 === leafLevel;
  // Backwards, since a leaf's key is longer than the one that it replaces.
  for (let index = 4 * count; index-- > 0; ) {
    const four = Node.at(KEYS + index * NODE_KEY_BYTES);
    if (areLeaves) evolveLeaves(four, 0, 0, KEYS + index * SQUARE_BYTES);
    else {
      const north = beside(v128.load(four.nw), v128.load(four.ne));
      v128.store(changetype<usize>(four), beneath(north, beside(v128.load(four.sw), v128.load(four.se))));
    }
  }
  if (areLeaves) findLeaves(4 * count, FOURS);
  else findNodes(4 * count, level - 2, FOURS);
  for (let at: usize = 0; at < count * NODE_KEY_BYTES; at += NODE_KEY_BYTES) v128.store(at, v128.load(at, FOURS), KEYS);
  findNodes(count, level - 1, FOURS);
  setResults(batch, first, count);
}

function finishByRule(batch: Batch, first: usize, count: usize): void {
  for (let index: usize = 0; index < count; index++) {
    evolveLeaves(Node.at(batch.node(first + index)), <i32>batch.generations, stepPhase, KEYS + index * SQUARE_BYTES);
  }
  findLeaves(count, FOURS);
  setResults(batch, first, count);
}

function setResults(batch: Batch, first: usize, count: usize): void {
  for (let index: usize = 0; index < count; index++) {
    batch.setResult(first + index, load<usize>(FOURS + index * ADDRESS_BYTES));
  }
}

/** The lowest batch that holds any nodes. */
function lowestLevel(): i32 {
  const batch = Batch.at(level);
  return level <= topLevel && batch.partsEnd > batch.parts ? level - 1 : level;
}

function abandonStep(): void {
  for (level = lowestLevel(); level <= topLevel; level++) Batch.at(level).abandon();
}

/** For when the serial numbers come round again. */
function forgetHops(): void {
  for (let square = firstSquare; square < end; square += SQUARE_BYTES) {
    if (load<u8>(levelAddress(square)) !== leafLevel) Node.at(square).hop = UNKNOWN;
  }
}

/** Frees memory, and returns where `root` then lies. With `keepsProgress`, an unfinished step can be resumed. */
export function collect(root: usize, keepsProgress: bool): usize {
  if (!keepsProgress) abandonStep();
  beginCollection();
  keep(root);
  for (let at = lowestLevel(); at <= topLevel; at++) Batch.at(at).keep();
  if (keepsProgress) rankResults();

  const newEnd = compact();
  for (let at = lowestLevel(); at <= topLevel; at++) Batch.at(at).forward();
  const newRoot = forwarded(root);
  reindex(newEnd);
  return newRoot;
}
