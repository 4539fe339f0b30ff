// HashLife's store: a quadtree in which equal squares are one square.
//
// A square of level n is 2^n cells a side, and is named by its address. Level 4 is a leaf: sixteen
// rows of sixteen bits. A higher level is a Node. Both take 32 bytes, and address 0, where memory
// is all zeros, is the empty square of every level.
//
// After the squares come an open-addressed hash table and a byte for each square that says what it
// is. When the store doubles, both move up. A table entry is an address, with a tag in its five
// spare bits that settles most comparisons without a look at the square.

import { sumBytes } from './block';
import { costOfFinding, REHASH_SQUARE } from './costs';
import { charge, HEAP, memoryLimit, reserve, slotOf } from './meter';
import { LEAF_LEVEL, UNKNOWN_SQUARE } from './shared';

const SQUARE_BYTES: u32 = 32;
const TABLE_SLOTS_PER_SQUARE: u32 = 2;
const BYTES_PER_SQUARE: u32 = SQUARE_BYTES + TABLE_SLOTS_PER_SQUARE * 4 + 1;
const FIRST_CAPACITY: u32 = 8192;
const TAG_MASK: u32 = 31;

enum Kind {
  Free,
  Leaf,
  Node,
}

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
  hopSerial: u32;
  /** Exact below 2^24. 0 until asked for. */
  population: f32;

  @inline static at(square: usize): Node {
    return changetype<Node>(square);
  }
}

let capacity: u32 = 0;
let used: u32 = 0;
let count: u32 = 0;
let firstFree: usize = 0;
let table: usize = 0;
let kinds: usize = 0;
export let findingCost: i64 = 0;

export function openNodes(): void {
  capacity = 0;
  used = 0;
  count = 0;
  firstFree = 0;
  grow();
}

/** Makes sure that so many more squares can be created. */
export function hasRoomFor(squares: u32): bool {
  return count + squares <= capacity || (grow() && count + squares <= capacity);
}

function grow(): bool {
  const larger = min(max(capacity * 2, FIRST_CAPACITY), memoryLimit / BYTES_PER_SQUARE);
  if (larger <= capacity || !reserve(HEAP + larger * BYTES_PER_SQUARE)) return false;
  table = HEAP + larger * SQUARE_BYTES;
  const newKinds = table + larger * TABLE_SLOTS_PER_SQUARE * 4;
  memory.copy(newKinds, kinds, used);
  kinds = newKinds;
  capacity = larger;
  findingCost = costOfFinding(capacity);
  rebuildTable();
  return true;
}

function rebuildTable(): void {
  memory.fill(table, 0, capacity * TABLE_SLOTS_PER_SQUARE * 4);
  for (let index: u32 = 0; index < used; index++) {
    const kind = <Kind>load<u8>(kinds + index);
    if (kind === Kind.Free) continue;
    const square = HEAP + index * SQUARE_BYTES;
    const hash = hashOf(kind, load<u64>(square), load<u64>(square, 8), load<u64>(square, 16), load<u64>(square, 24));
    let slot = firstSlot(hash);
    while (load<u32>(slot) !== 0) slot = nextSlot(slot);
    store<u32>(slot, square | tagOf(hash, kind));
  }
  charge(used * REHASH_SQUARE);
}

/** Hashes sixteen bytes. Both halves of each word reach the top bits, which choose the slot. */
function mix(low: u64, high: u64): u64 {
  const sum = low * 0x9e3779b97f4a7c15 + high * 0xc2b2ae3d27d4eb4f;
  return sum + (low >>> 32) * 0xbf58476d1ce4e5b9 + (high >>> 32) * 0x94d049bb133111eb;
}

function hashOf(kind: Kind, first: u64, second: u64, third: u64, fourth: u64): u32 {
  if (kind === Kind.Node) return <u32>(mix(first, second) >>> 32);
  return <u32>(mix(rotl<u64>(mix(first, second), 32) ^ third, fourth) >>> 32);
}

function tagOf(hash: u32, kind: Kind): u32 {
  return (hash & 30) | <u32>(kind === Kind.Leaf);
}

function firstSlot(hash: u32): usize {
  return table + slotOf(hash, capacity * TABLE_SLOTS_PER_SQUARE) * 4;
}

function nextSlot(slot: usize): usize {
  return slot + 4 === kinds ? table : slot + 4;
}

function holds(address: usize, low: u64, high: u64): bool {
  return ((load<u64>(address) ^ low) | (load<u64>(address, 8) ^ high)) === 0;
}

/** The one square of this kind with these contents. Only its first half tells a node from another. */
function intern(kind: Kind, first: u64, second: u64, third: u64, fourth: u64): usize {
  const hash = inline.always(hashOf(kind, first, second, third, fourth));
  const tag = tagOf(hash, kind);
  let slot = firstSlot(hash);
  for (let entry = load<u32>(slot); entry !== 0; entry = load<u32>(slot)) {
    const square = <usize>(entry ^ tag);
    const tagMatches = (square & TAG_MASK) === 0;
    if (tagMatches && holds(square, first, second) && (kind === Kind.Node || holds(square + 16, third, fourth))) {
      return square;
    }
    slot = nextSlot(slot);
  }

  let square = firstFree;
  if (square !== 0) firstFree = load<usize>(square);
  else square = HEAP + used++ * SQUARE_BYTES;
  count++;
  store<u64>(square, first);
  store<u64>(square, second, 8);
  store<u64>(square, third, 16);
  store<u64>(square, fourth, 24);
  store<u8>(kindAddress(square), <u8>kind);
  store<u32>(slot, square | tag);
  return square;
}

function kindAddress(square: usize): usize {
  return kinds + (square - HEAP) / SQUARE_BYTES;
}

// Whoever creates squares has first asked `hasRoomFor` them.

/** A leaf, from its rows four at a time. */
export function leaf(first: u64, second: u64, third: u64, fourth: u64): usize {
  if ((first | second | third | fourth) === 0) return 0;
  return inline.always(intern(Kind.Leaf, first, second, third, fourth));
}

export function node(nw: usize, ne: usize, sw: usize, se: usize): usize {
  if ((nw | ne | sw | se) === 0) return 0;
  return inline.always(intern(Kind.Node, pair(nw, ne), pair(sw, se), pair(UNKNOWN, UNKNOWN), 0));
}

function pair(low: u32, high: u32): u64 {
  return <u64>low | ((<u64>high) << 32);
}

/** For the host: a node, or UNKNOWN if memory has run out. */
export function join(nw: usize, ne: usize, sw: usize, se: usize): usize {
  return hasRoomFor(1) ? node(nw, ne, sw, se) : UNKNOWN;
}

/** For the host: a leaf from its rows two at a time, or UNKNOWN if memory has run out. */
export function leafOf(a: u32, b: u32, c: u32, d: u32, e: u32, f: u32, g: u32, h: u32): usize {
  return hasRoomFor(1) ? leaf(pair(a, b), pair(c, d), pair(e, f), pair(g, h)) : UNKNOWN;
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

/** Frees every square that is not part of `root`. Returns the share of the store still in use. */
export function collect(root: usize, level: i32): f64 {
  memory.fill(kinds, <u8>Kind.Free, used);
  count = 0;
  keep(root, level);

  firstFree = 0;
  for (let index = <i32>used - 1; index >= 0; index--) {
    const square = HEAP + index * SQUARE_BYTES;
    const kind = <Kind>load<u8>(kinds + index);
    if (kind === Kind.Free) {
      store<usize>(square, firstFree);
      firstFree = square;
    } else if (kind === Kind.Node) {
      const at = Node.at(square);
      if (wasFreed(at.leap)) at.leap = UNKNOWN;
      if (wasFreed(at.hop)) at.hop = UNKNOWN;
    }
  }
  rebuildTable();
  return <f64>count / <f64>capacity;
}

function wasFreed(square: usize): bool {
  return square > UNKNOWN && load<u8>(kindAddress(square)) === Kind.Free;
}

function keep(square: usize, level: i32): void {
  if (square === 0 || load<u8>(kindAddress(square)) !== Kind.Free) return;
  count++;
  charge(findingCost);
  store<u8>(kindAddress(square), <u8>(level === LEAF_LEVEL ? Kind.Leaf : Kind.Node));
  if (level === LEAF_LEVEL) return;
  for (let at: usize = 0; at < 16; at += 4) keep(load<usize>(square + at), level - 1);
}
