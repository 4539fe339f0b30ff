// Where tiles live: an array of them, then a hash table from coordinates to tiles, then the wake
// flags. When the array doubles, those two move up. Tiles name each other by index, and index
// 0 is the one empty tile that stands in for every missing neighbour.

import { columns, NOWHERE, rows } from './axis';
import { BLOCK_BYTES, foldRows } from './block';
import { CREATE_TILE, MEASURE_TILE, PROBE_TILE, SWEEP_TILE } from './costs';
import { charge, HEAP, memoryLimit, reserve, slotOf, universeStart } from './meter';

/** Beside each tile are its hash bucket and its two wake flags. */
const EXTRA_BYTES_PER_TILE: u32 = 4 + 2;
const FIRST_CAPACITY: u32 = 64;
const FIRST_MULTIPLIER: u64 = 0xc2b2ae3d27d4eb4f;
/** Chance makes no bucket this long. */
const LONGEST_CHAIN = 24;

/** In place of a population: the block has changed since it was measured. */
export const STALE: u16 = 0xffff;

export const AWAKE: u8 = 0xff;

/** Directions, in reading order, so that 7 − direction is the opposite one. */
export enum Side {
  NW,
  N,
  NE,
  W,
  E,
  SW,
  S,
  SE,
}

export function columnStep(side: Side): i32 {
  return ((side + <i32>(side > Side.W)) % 3) - 1;
}

export function rowStep(side: Side): i32 {
  return (side + <i32>(side > Side.W)) / 3 - 1;
}

/**
 * These fields, and then two blocks, for even and for odd generations. With many states, the layers follow.
 * With two states and a look-up table, two more blocks follow: the cells in which each of the first two last changed.
 */
@unmanaged
export class Tile {
  /** The indices of its eight neighbours, in the order of `Side`. */
  firstNeighbours: v128;
  lastNeighbours: v128;
  x: i64;
  y: i64;
  /** The next tile in the same hash bucket, or in the free list. */
  chain: u32;
  evenDigest: u32;
  oddDigest: u32;
  evenPopulation: u16;
  oddPopulation: u16;
  atSeam: bool;
  /** The remaining fields are for `range/patches.ts`. The box is in cells from this tile's corner, and ends before its right and bottom. */
  restless: u8;
  nextStepped: u32;
  boxLeft: u16;
  boxTop: u16;
  boxRight: u16;
  boxBottom: u16;

  @inline static at(index: u32): Tile {
    return changetype<Tile>(universeStart + index * tileBytes);
  }
  @inline get address(): usize {
    return changetype<usize>(this);
  }
  @inline block(parity: u32): usize {
    return this.address + FIELD_BYTES + parity * BLOCK_BYTES;
  }
  @inline neighbour(side: Side): u32 {
    return load<u32>(this.address + side * 4);
  }
  @inline layer(index: u32): usize {
    return this.block(2 + index);
  }
  @inline tileOn(side: Side): Tile {
    return Tile.at(this.neighbour(side));
  }
  @inline blockOn(side: Side, parity: u32): usize {
    return this.tileOn(side).block(parity);
  }
  /** `blockOn`, for the inner loop of two states, which is quicker if the compiler knows where tiles lie. */
  @inline blockAmong(blocks: u32, side: Side, parity: u32): usize {
    return HEAP + this.neighbour(side) * (FIELD_BYTES + blocks * BLOCK_BYTES) + FIELD_BYTES + parity * BLOCK_BYTES;
  }
  @inline link(side: Side, index: u32): void {
    store<u32>(this.address + side * 4, index);
  }
  /** The neighbours on four sides, from `first` on. */
  @inline neighbours(first: Side): v128 {
    return v128.load(this.address + first * 4);
  }
  @inline place(x: i64, y: i64): void {
    this.x = x;
    this.y = y;
    this.atSeam = columns.atSeam(x) || rows.atSeam(y);
  }
  @inline emptyBox(): void {
    this.boxLeft = this.boxTop = u16.MAX_VALUE;
    this.boxRight = this.boxBottom = 0;
  }
  @inline population(parity: u32): u16 {
    return load<u16>(this.address + parity * 2, offsetof<Tile>('evenPopulation'));
  }
  @inline setPopulation(parity: u32, population: u16): void {
    store<u16>(this.address + parity * 2, population, offsetof<Tile>('evenPopulation'));
  }
  @inline digest(parity: u32): u32 {
    return load<u32>(this.address + parity * 4, offsetof<Tile>('evenDigest'));
  }
  @inline setDigest(parity: u32, digest: u32): void {
    store<u32>(this.address + parity * 4, digest, offsetof<Tile>('evenDigest'));
  }
}

const FIELD_BYTES: usize = (offsetof<Tile>() + 15) & ~15;

export let tileBytes: u32 = 0;
let capacity: u32 = 0;
let buckets: usize = 0;
let bucketMultiplier = FIRST_MULTIPLIER;
let flags: usize = 0;
let firstFree: u32 = 0;
/** One more than the highest index in use. */
export let slots: u32 = 0;
export let count: u32 = 0;
export let full = false;

export function tileSlots(): u32 {
  return slots;
}

export function clearTiles(blocksPerTile: u32): void {
  tileBytes = FIELD_BYTES + blocksPerTile * BLOCK_BYTES;
  capacity = 0;
  bucketMultiplier = FIRST_MULTIPLIER;
  firstFree = 0;
  count = 0;
  slots = 1;
  full = !grow();
  memory.fill(universeStart, 0, tileBytes);
}

/** A byte for each tile: AWAKE if the tile must be stepped in the next generation of this parity. */
export function wakeFlags(parity: u32): usize {
  return flags + parity * capacity;
}

function grow(): bool {
  const bytesPerSlot = tileBytes + EXTRA_BYTES_PER_TILE;
  // A multiple of 64, as the flags are read.
  const larger = min(max(capacity * 2, FIRST_CAPACITY), memoryLimit / bytesPerSlot) & ~63;
  if (larger <= capacity || !reserve(universeStart + larger * bytesPerSlot)) return false;

  const newBuckets = universeStart + larger * tileBytes;
  const newFlags = newBuckets + larger * 4;
  for (let parity = 1; parity >= 0; parity--) {
    memory.copy(newFlags + parity * larger, wakeFlags(parity), capacity);
    memory.fill(newFlags + parity * larger + capacity, 0, larger - capacity);
  }
  buckets = newBuckets;
  flags = newFlags;
  capacity = larger;

  fillBuckets();
  return true;
}

function fillBuckets(): void {
  memory.fill(buckets, 0, capacity * 4);
  for (let index: u32 = 1; index < slots; index++) if (Tile.at(index).x !== NOWHERE) enterInBucket(index);
}

export function hashOfPlace(x: i64, y: i64, multiplier: u64 = FIRST_MULTIPLIER): u32 {
  const mixed = <u64>x * 0x9e3779b97f4a7c15 + <u64>y * multiplier;
  return <u32>(((mixed ^ (mixed >>> 29)) * 0xbf58476d1ce4e5b9) >>> 32);
}

function bucketOf(x: i64, y: i64): usize {
  return buckets + slotOf(hashOfPlace(x, y, bucketMultiplier), capacity) * 4;
}

/** For tiles that were placed to share a bucket. The next hash depends on them all, so it is hard to plan for. */
function changeHash(): void {
  for (let index: u32 = 1; index < slots; index++) {
    bucketMultiplier = (bucketMultiplier * FIRST_MULTIPLIER + hashOfPlace(Tile.at(index).x, Tile.at(index).y)) | 1;
  }
  charge(slots * MEASURE_TILE);
  fillBuckets();
}

function enterInBucket(index: u32): void {
  const tile = Tile.at(index);
  const bucket = bucketOf(tile.x, tile.y);
  tile.chain = load<u32>(bucket);
  store<u32>(bucket, index);
}

export function findTile(x: i64, y: i64): u32 {
  let index = load<u32>(bucketOf(x, y));
  let probes = 0;
  for (; index !== 0 && (Tile.at(index).x !== x || Tile.at(index).y !== y); probes++) index = Tile.at(index).chain;
  charge(probes * PROBE_TILE);
  if (probes > LONGEST_CHAIN) changeHash();
  return index;
}

function columnBeside(tile: Tile, side: Side): i64 {
  return columns.beside(tile.x, columnStep(side));
}

function rowBeside(tile: Tile, side: Side): i64 {
  return rows.beside(tile.y, rowStep(side));
}

/** The tile at a place, which is added if it is missing. 0 if it cannot be. */
export function tileFor(x: i64, y: i64): u32 {
  const index = findTile(x, y);
  return index === 0 ? createTile(x, y) : index;
}

/** Adds an empty tile and links it to its neighbours. Returns 0, and sets `full`, if it cannot. */
function createTile(x: i64, y: i64): u32 {
  let index = firstFree;
  if (index !== 0) {
    firstFree = Tile.at(index).chain;
  } else if (slots < capacity || grow()) {
    index = slots++;
  } else {
    full = true;
    return 0;
  }
  count++;
  charge(CREATE_TILE);

  const tile = Tile.at(index);
  for (let at: usize = 0; at < tileBytes; at += 16) v128.store(tile.address + at, i32x4.splat(0));
  tile.place(x, y);
  enterInBucket(index);
  for (let side = Side.NW; side <= Side.SE; side++) {
    const other = findTile(columnBeside(tile, side), rowBeside(tile, side));
    tile.link(side, other);
    if (other !== 0) Tile.at(other).link(7 - side, index);
  }
  return index;
}

/** Creates the missing neighbours on the given sides, except beyond a wall. */
export function createNeighbours(tile: Tile, sides: u32): void {
  for (; sides !== 0; sides &= sides - 1) {
    const side = <Side>ctz(sides);
    const x = columnBeside(tile, side);
    const y = rowBeside(tile, side);
    // On a small torus one new tile may be the neighbour on several sides.
    if (x !== NOWHERE && y !== NOWHERE && tile.neighbour(side) === 0) createTile(x, y);
  }
}

/** Frees each tile that is asleep and empty in both generations: a missing tile acts the same. */
export function freeEmptyTiles(parity: u32, layers: u32): void {
  charge((slots * SWEEP_TILE * (2 + layers)) / 2);
  for (let index: u32 = 1; index < slots; index++) {
    const tile = Tile.at(index);
    if (tile.x === NOWHERE || load<u8>(wakeFlags(parity) + index) === AWAKE) continue;
    let cells = i32x4.splat(0);
    for (let block: u32 = 0; block < 2 + layers; block++) cells = v128.or(cells, foldRows(tile.block(block)));
    if (!v128.any_true(cells)) freeTile(index);
  }
}

function freeTile(index: u32): void {
  const tile = Tile.at(index);
  for (let side = Side.NW; side <= Side.SE; side++) Tile.at(tile.neighbour(side)).link(7 - side, 0);

  const bucket = bucketOf(tile.x, tile.y);
  let before = load<u32>(bucket);
  if (before === index) {
    store<u32>(bucket, tile.chain);
  } else {
    while (Tile.at(before).chain !== index) before = Tile.at(before).chain;
    Tile.at(before).chain = tile.chain;
  }

  tile.place(NOWHERE, NOWHERE);
  tile.chain = firstFree;
  firstFree = index;
  count--;
}
