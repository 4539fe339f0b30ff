// HashLife's store: a quadtree in which equal squares are one square.
//
// A square of level n is 2^n cells a side, and is named by its address. The lowest level is a leaf, which
// to the store is any 32 bytes. A higher level is a Node, of the same size. Address 0, where memory is all
// zeros, is the empty square of every level. Squares lie in the order in which they were made.
//
// After the squares come a byte for each, with its level, and the arena of hash tables. When the store
// doubles, both move up. A table's entry is an address, with a tag in its five spare bits that settles
// most comparisons without a look at the square.

import { sumBytes } from './block';
import { costOfFinding, REHASH_SQUARE } from './costs';
import { charge, HEAP, memoryLimit, reserve } from './meter';
import { LEAF_LEVEL, SQUARES_IN_HAND, UNKNOWN_SQUARE } from './shared';
import {
  emptyArena,
  LEAST_TABLE_BYTES,
  mostEntries,
  moveArena,
  PAGE_BITS,
  release,
  SLOT_BYTES,
  Table,
} from './square-tables';

export const SQUARE_BYTES: u32 = 32;
const ARENA_BYTES_PER_SQUARE: u32 = 12;
const BYTES_PER_SQUARE: u32 = SQUARE_BYTES + 1 + ARENA_BYTES_PER_SQUARE;
const FIRST_CAPACITY: u32 = 8192;
const BYTES_IN_HAND: u32 = SQUARES_IN_HAND * SQUARE_BYTES;
const TAG_BITS = 5;
const TAG_MASK: u32 = SQUARE_BYTES - 1;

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

  /**
   * The node if it is in the first four of its slots, and otherwise UNKNOWN. This has no branch, so the
   * processor can wait for the memory of several at once.
   */
  @inline static peek(nw: usize, ne: usize, sw: usize, se: usize): usize {
    const north = pair(nw, ne);
    const south = pair(sw, se);
    const hash = inline.always(hashOfNode(north, south));
    const table = inline.always(tableOfNode(nw, ne, sw, se));
    const slot = table.firstSlot(hash);
    const tags = i32x4.shl(v128.xor(v128.load(slot), i32x4.splat(hash)), 32 - TAG_BITS);
    const lane = ctz(i32x4.bitmask(i32x4.eq(tags, i32x4.splat(0))) | 8);
    const square = <usize>(load<u32>(slot + lane * SLOT_BYTES) & ~TAG_MASK);
    const found = select<usize>(square, UNKNOWN, inline.always(holds(square, north, south)));
    return select<usize>(found, 0, (north | south) !== 0);
  }
}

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

export function openStore(): void {
  const mostPages = ((HEAP + memoryLimit) >> PAGE_BITS) + 1;
  firstSquare = (changetype<usize>(Table.of(mostPages)) + 63) & ~63;
  capacity = 0;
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

/** For the pages up to that of `square`. Unless memory is very short, they start near the size that most will need. */
function openTables(square: usize): bool {
  const bytes = capacity >= FIRST_CAPACITY ? 4 * LEAST_TABLE_BYTES : LEAST_TABLE_BYTES;
  for (; pages <= square >> PAGE_BITS; pages++) if (!Table.of(pages).open(bytes, 0)) return false;
  return true;
}

function grow(): bool {
  const most = (memoryLimit - min(memoryLimit, <u32>(firstSquare - HEAP))) / BYTES_PER_SQUARE;
  const larger = min(max(capacity * 2, FIRST_CAPACITY), most) & ~63;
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

function hashOfNode(north: u64, south: u64): u32 {
  return <u32>(inline.always(mix(north, south)) >>> 32);
}

function hashOfLeaf(first: u64, second: u64, third: u64, fourth: u64): u32 {
  return <u32>(inline.always(mix(rotl<u64>(inline.always(mix(first, second)), 32) ^ third, fourth)) >>> 32);
}

function tableOfNode(nw: usize, ne: usize, sw: usize, se: usize): Table {
  return Table.of(max(max(nw, ne), max(sw, se)) >> PAGE_BITS);
}

function pair(low: u32, high: u32): u64 {
  return <u64>low | ((<u64>high) << 32);
}

function holds(address: usize, low: u64, high: u64): bool {
  return ((load<u64>(address) ^ low) | (load<u64>(address, 8) ^ high)) === 0;
}

/** The one square of this level with these contents. Only its first half tells a node from another. */
function intern(table: Table, hash: u32, level: i32, isLeaf: bool, a: u64, b: u64, c: u64, d: u64): usize {
  const tag = hash & TAG_MASK;
  let slot = table.firstSlot(hash);
  for (let entry = load<u32>(slot); entry !== 0; entry = load<u32>(slot)) {
    const square = <usize>(entry ^ tag);
    const tagMatches = (square & TAG_MASK) === 0;
    if (tagMatches && inline.always(holds(square, a, b)) && (!isLeaf || inline.always(holds(square + 16, c, d)))) {
      return square;
    }
    slot = table.nextSlot(slot);
  }

  const square = end;
  end += SQUARE_BYTES;
  store<u64>(square, a);
  store<u64>(square, b, 8);
  store<u64>(square, c, 16);
  store<u64>(square, d, 24);
  store<u8>(inline.always(levelAddress(square)), <u8>level);
  store<u32>(slot, square | tag);
  if (--table.room <= 0) double(table);
  return square;
}

/** A leaf, from its bytes eight at a time. */
export function leaf(first: u64, second: u64, third: u64, fourth: u64): usize {
  if ((first | second | third | fourth) === 0) return 0;
  const hash = inline.always(hashOfLeaf(first, second, third, fourth));
  return inline.always(intern(Table.of(0), hash, LEAF_LEVEL, true, first, second, third, fourth));
}

export function node(nw: usize, ne: usize, sw: usize, se: usize, level: i32): usize {
  if ((nw | ne | sw | se) === 0) return 0;
  const north = pair(nw, ne);
  const south = pair(sw, se);
  const table = inline.always(tableOfNode(nw, ne, sw, se));
  const hash = inline.always(hashOfNode(north, south));
  return inline.always(intern(table, hash, level, false, north, south, pair(UNKNOWN, UNKNOWN), 0));
}

function double(table: Table): void {
  const slots = table.slots;
  const bytes = table.bytes;
  if (!table.open(2 * bytes, mostEntries(bytes) - table.room)) {
    isCramped = true;
    safeEnd = 0;
    return;
  }
  // Gathered first, so that the loop which waits for the squares has no branch to mispredict.
  let gathered = slots;
  for (let slot = slots; slot < slots + bytes; slot += SLOT_BYTES) {
    const entry = load<u32>(slot);
    store<u32>(gathered, entry & ~TAG_MASK);
    gathered += select<u32>(SLOT_BYTES, 0, entry);
  }
  for (let slot = slots; slot < gathered; slot += SLOT_BYTES) inline.always(enter(table, load<u32>(slot)));
  charge(((gathered - slots) / SLOT_BYTES) * REHASH_SQUARE);
  release(slots, bytes);
}

function enter(table: Table, square: usize): void {
  const hash =
    table === Table.of(0)
      ? hashOfLeaf(load<u64>(square), load<u64>(square, 8), load<u64>(square, 16), load<u64>(square, 24))
      : inline.always(hashOfNode(load<u64>(square), load<u64>(square, 8)));
  let slot = table.firstSlot(hash);
  while (load<u32>(slot) !== 0) slot = table.nextSlot(slot);
  store<u32>(slot, square | (hash & TAG_MASK));
}

/** Makes new tables for the squares below `newEnd`, which have moved. If they do not fit, there is no room. */
export function reindex(newEnd: usize): void {
  truncate(newEnd);
  isCramped = !openTables(end);
  for (let square = firstSquare; square < end && !isCramped; square += SQUARE_BYTES) {
    const at = Node.at(square);
    const isLeaf = load<u8>(levelAddress(square)) === LEAF_LEVEL;
    const table = isLeaf ? Table.of(0) : tableOfNode(at.nw, at.ne, at.sw, at.se);
    inline.always(enter(table, square));
    if (--table.room <= 0) double(table);
  }
}

/** For the host: a leaf, from its bytes four at a time. */
export function leafOf(a: u32, b: u32, c: u32, d: u32, e: u32, f: u32, g: u32, h: u32): usize {
  return leaf(pair(a, b), pair(c, d), pair(e, f), pair(g, h));
}

/** Exact below 2^24, and close above. */
export function nodePopulation(square: usize, level: i32): f32 {
  if (square === 0) return 0;
  if (level === LEAF_LEVEL) {
    const counts = i8x16.add(i8x16.popcnt(v128.load(square)), i8x16.popcnt(v128.load(square, 16)));
    return <f32>sumBytes(counts);
  }
  const at = Node.at(square);
  if (at.population === 0) {
    charge(findingCost);
    const north = nodePopulation(at.nw, level - 1) + nodePopulation(at.ne, level - 1);
    at.population = north + nodePopulation(at.sw, level - 1) + nodePopulation(at.se, level - 1);
  }
  return at.population;
}
