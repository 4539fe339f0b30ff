// HashLife's store: a quadtree in which equal squares are one square.
//
// A square of level n is 2^n cells a side, and is named by its address. The lowest level is a leaf, which
// to the store is any 32 bytes. A higher level is a Node, of the same size. Address 0, where memory is all
// zeros, is the empty square of every level. Squares lie in the order in which they were made.
//
// After the squares come a byte for each, with its level, and the arena of hash tables. When the store
// doubles, both move up.

import { sumBytes } from './block';
import { costOfFinding, REHASH_SQUARE, SEARCH_BUCKET } from './costs';
import { charge, memoryLimit, reserve, universeStart } from './meter';
import { LEAF_LEVEL, SQUARES_IN_HAND, UNKNOWN_SQUARE } from './shared';
import {
  chooseTags,
  emptyArena,
  emptySlots,
  entryFor,
  fetch,
  firstSlot,
  HashTable,
  LEAST_TABLE_BYTES,
  mostEntries,
  moveArena,
  PAGE_BITS,
  release,
  SLOT_BYTES,
  squareIn,
  taggedSlots,
} from './square-tables';

export const SQUARE_BYTES: u32 = 32;
const ARENA_BYTES_PER_SQUARE: u32 = 12;
const BYTES_PER_SQUARE: u32 = SQUARE_BYTES + 1 + ARENA_BYTES_PER_SQUARE;
const FIRST_CAPACITY: u32 = 8192;
const BYTES_IN_HAND: u32 = SQUARES_IN_HAND * SQUARE_BYTES;
/** How much of a list of squares is fetched at a time. */
const FETCHED_BYTES: u32 = 128 * SLOT_BYTES;

export const UNKNOWN: usize = UNKNOWN_SQUARE;

@unmanaged
export class Node {
  nw: usize;
  ne: usize;
  sw: usize;
  se: usize;
  /** The centre, as far ahead as the node can see: 2^(level − 2) generations. */
  leap: usize;
  /** The centre after fewer generations: how many follows from the step that `hopSerial` names. */
  hop: usize;
  hopSerial: u16;
  /** When one of the two was last wanted, by the collector's clock. */
  usedAt: u16;
  /** Exact below 2^24. 0 until asked for. */
  population: f32;

  @inline static at(square: usize): Node {
    return changetype<Node>(square);
  }
}

/** The square that lies half in one and half in the one below: as a node's quadrants, or as the rows of a leaf of bytes. */
export function beneath(north: v128, south: v128): v128 {
  return i32x4.shuffle(north, south, 2, 3, 4, 5);
}

export let leafLevel = 0;
export let firstSquare: usize = 0;
/** Where the next square goes. */
export let end: usize = 0;
export let capacity: u32 = 0;
export let findingCost: i64 = 0;
let levels: usize = 0;
/** How many pages have a table. */
let pages: usize = 0;
/** While `end` is below this there is room for certain. */
let safeEnd: usize = 0;
/** Has a table found no room to double? */
let isCramped = false;

export function openStore(levelOfLeaves: i32): void {
  leafLevel = levelOfLeaves;
  const mostPages = ((universeStart + memoryLimit) >> PAGE_BITS) + 1;
  firstSquare = (changetype<usize>(HashTable.of(mostPages)) + 63) & ~63;
  capacity = 0;
  chooseTags(firstSquare + mostSquares() * SQUARE_BYTES);
  truncate(firstSquare);
}

/** Forgets the squares from `newEnd` on, and every table. */
function truncate(newEnd: usize): void {
  end = newEnd;
  pages = 0;
  safeEnd = 0;
  isCramped = false;
  emptyArena();
}

export function hasByteLeaves(): bool {
  return leafLevel !== LEAF_LEVEL;
}

export function levelAddress(square: usize): usize {
  return levels + (square - firstSquare) / SQUARE_BYTES;
}

/** Whoever makes squares asks this first. */
export function hasRoom(): bool {
  return end < safeEnd || makeRoom();
}

function makeRoom(): bool {
  while (
    isCramped ||
    end + BYTES_IN_HAND >= firstSquare + capacity * SQUARE_BYTES ||
    !openTables(end + BYTES_IN_HAND)
  ) {
    if (!grow()) return false;
  }
  safeEnd = min(pages << PAGE_BITS, firstSquare + capacity * SQUARE_BYTES) - BYTES_IN_HAND;
  return true;
}

/** Opens the tables for the pages up to that of `square`. In a large store they start at the size that most will need. */
function openTables(square: usize): bool {
  const bytes = max(LEAST_TABLE_BYTES, min<u32>(8 * LEAST_TABLE_BYTES, 1 << (31 - clz(capacity))));
  for (; pages <= square >> PAGE_BITS; pages++) if (!HashTable.of(pages).open(bytes, 0)) return false;
  return true;
}

function mostSquares(): u32 {
  return (memoryLimit - min(memoryLimit, <u32>(firstSquare - universeStart))) / BYTES_PER_SQUARE;
}

function grow(): bool {
  const larger = min(max(capacity * 2, FIRST_CAPACITY), mostSquares()) & ~63;
  if (larger <= capacity || !reserve(firstSquare + larger * BYTES_PER_SQUARE)) return false;
  const newLevels = firstSquare + larger * SQUARE_BYTES;
  moveArena(newLevels + larger, larger * ARENA_BYTES_PER_SQUARE, pages);
  memory.copy(newLevels, levels, (end - firstSquare) / SQUARE_BYTES);
  levels = newLevels;
  capacity = larger;
  isCramped = false;
  findingCost = costOfFinding(capacity);
  return true;
}

/** Hashes sixteen bytes. Both halves of each word reach the top bits. */
function mix(low: u64, high: u64): u64 {
  const sum = low * 0x9e3779b97f4a7c15 + high * 0xc2b2ae3d27d4eb4f;
  return sum + (low >>> 32) * 0xbf58476d1ce4e5b9 + (high >>> 32) * 0x94d049bb133111eb;
}

// A key is the bytes that tell a square from any other: the first half of a node, and the whole of a leaf.

export function hashOf(key: usize, isLeaf: bool): u32 {
  let mixed = inline.always(mix(load<u64>(key), load<u64>(key, 8)));
  if (isLeaf) mixed = inline.always(mix(rotl<u64>(mixed, 32) ^ load<u64>(key, 16), load<u64>(key, 24)));
  return <u32>(mixed >>> 32);
}

export function hashTableOf(key: usize, isLeaf: bool): HashTable {
  if (isLeaf) return HashTable.of(0);
  const newest = max(max(load<usize>(key), load<usize>(key, 4)), max(load<usize>(key, 8), load<usize>(key, 12)));
  return HashTable.of(newest >> PAGE_BITS);
}

export function isSame(square: usize, key: usize, isLeaf: bool): bool {
  let difference = v128.xor(v128.load(square), v128.load(key));
  if (isLeaf) difference = v128.or(difference, v128.xor(v128.load(square, 16), v128.load(key, 16)));
  return !v128.any_true(difference);
}

/** The one square of this level with this key. */
export function intern(key: usize, isLeaf: bool, hash: u32, level: i32): usize {
  if (inline.always(isSame(0, key, isLeaf))) return 0;
  const table = inline.always(hashTableOf(key, isLeaf));
  let bucket = table.firstBucket(hash);
  let empty = 0;
  for (; ; bucket = table.nextBucket(bucket)) {
    charge(SEARCH_BUCKET);
    empty = inline.always(emptySlots(bucket));
    for (let rest = inline.always(taggedSlots(bucket, hash)) & ~empty; rest !== 0; rest &= -4 << ctz(rest)) {
      const square = squareIn(load<u32>(inline.always(firstSlot(bucket, rest))));
      if (inline.always(isSame(square, key, isLeaf))) return square;
      charge(SEARCH_BUCKET);
    }
    if (empty !== 0) break;
  }

  const square = end;
  end += SQUARE_BYTES;
  v128.store(square, v128.load(key));
  v128.store(square, isLeaf ? v128.load(key, 16) : i32x4(<i32>UNKNOWN, <i32>UNKNOWN, 0, 0), 16);
  store<u8>(inline.always(levelAddress(square)), <u8>level);
  store<u32>(inline.always(firstSlot(bucket, empty)), entryFor(square, hash));
  if (--table.room <= 0) double(table);
  return square;
}

function double(table: HashTable): void {
  const slots = table.slots;
  const bytes = table.bytes;
  if (!table.open(2 * bytes, mostEntries(bytes) - table.room)) {
    isCramped = true;
    safeEnd = 0;
    return;
  }
  let listEnd = slots;
  for (let slot = slots; slot < slots + bytes; slot += SLOT_BYTES) {
    const entry = load<u32>(slot);
    store<usize>(listEnd, squareIn(entry));
    listEnd += select<u32>(SLOT_BYTES, 0, entry);
  }
  const isLeaf = table === HashTable.of(0);
  for (let group = slots; group < listEnd; group += FETCHED_BYTES) {
    const groupEnd = min(listEnd, group + FETCHED_BYTES);
    inline.always(fetch(group, groupEnd - group));
    for (let at = group; at < groupEnd; at += SLOT_BYTES) inline.always(enter(table, load<usize>(at), isLeaf));
  }
  release(slots, bytes);
}

function enter(table: HashTable, square: usize, isLeaf: bool): void {
  const hash = inline.always(hashOf(square, isLeaf));
  let bucket = table.firstBucket(hash);
  for (; inline.always(emptySlots(bucket)) === 0; bucket = table.nextBucket(bucket)) charge(SEARCH_BUCKET);
  store<u32>(inline.always(firstSlot(bucket, inline.always(emptySlots(bucket)))), entryFor(square, hash));
  charge(REHASH_SQUARE);
}

/** Makes new tables for the squares below `newEnd`, which have moved. If they do not fit, there is no room. */
export function reindex(newEnd: usize): void {
  truncate(newEnd);
  isCramped = !openTables(end);
  for (let square = firstSquare; square < end && !isCramped; square += SQUARE_BYTES) {
    const isLeaf = load<u8>(levelAddress(square)) === leafLevel;
    const table = inline.always(hashTableOf(square, isLeaf));
    inline.always(enter(table, square, isLeaf));
    if (--table.room <= 0) double(table);
  }
}

/** Exact below 2^24, and close above. */
export function nodePopulation(square: usize, level: i32): f32 {
  if (square === 0) return 0;
  if (level === leafLevel) {
    if (hasByteLeaves()) return <f32>popcnt(i8x16.bitmask(i8x16.ne(v128.load(square), i32x4.splat(0))));
    return <f32>sumBytes(i8x16.add(i8x16.popcnt(v128.load(square)), i8x16.popcnt(v128.load(square, 16))));
  }
  const at = Node.at(square);
  if (at.population === 0) {
    charge(findingCost);
    const north = nodePopulation(at.nw, level - 1) + nodePopulation(at.ne, level - 1);
    at.population = north + nodePopulation(at.sw, level - 1) + nodePopulation(at.se, level - 1);
  }
  return at.population;
}
