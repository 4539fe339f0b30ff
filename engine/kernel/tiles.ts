// The tile stepper: a sparse plane of 32×32 tiles, advanced one generation at a time.
//
// A tile keeps two blocks, for even and for odd generations, so a step overwrites the generation
// before last. If it writes what was already there, the tile is still or has period 2, and sleeps:
// both of its blocks stay right until a neighbour's border changes and wakes it. A missing tile is
// an empty one asleep, so waking it is what makes the plane grow.
//
// Waking is a store to a byte map, which needs no test and no branch. A generation scans that map,
// and so visits the awake tiles in the order in which they lie in memory.

import { columns, rows } from './axis';
import { edgesOf, foldRows, rowAddress } from './block';
import { TICKS_PER_UNIT, TILE_GENERATION } from './costs';
import { wakeAcrossJoins } from './joins';
import { Lookup, trustChanges } from './lookup';
import { charge, ticks } from './meter';
import { blockCost, selectPhase, usesLookup, withRule } from './rule';
import { stepAtSeam } from './seams';
import {
  AWAKE,
  clearTiles,
  count,
  createNeighbours,
  freeEmptyTiles,
  full,
  Side,
  STALE,
  slots,
  Tile,
  tileFor,
  wakeFlags,
} from './tile-store';

/** Empty tiles are freed this often, and whenever the tiles have grown by a quarter. */
const GENERATIONS_PER_SWEEP = 1024;

/** Which of each tile's blocks holds the present generation. */
export let parity: u32 = 0;
let started = false;
let sweepAtCount: u32 = 0;
let generationsToSweep = 0;

function blocksPerTile(keepsChanges: bool): u32 {
  return keepsChanges ? 4 : 2;
}

/** Opens an empty universe. A size of 0 is infinite. */
export function openTiles(width: i32, height: i32, edges: i32): void {
  columns.set(width, edges);
  rows.set(height, edges);
  clearTiles(blocksPerTile(usesLookup()));
  trustChanges(false);
  parity = 0;
  started = false;
}

/** Before the first step: brings to life cell x + i of row y for each bit i. False if out of memory. */
export function addCells(x: f64, y: f64, bits: u32): bool {
  const shifted = (<u64>bits) << (<i64>x & 31);
  addToRow(<i64>x >> 5, <i64>y, <u32>shifted);
  addToRow((<i64>x >> 5) + 1, <i64>y, <u32>(shifted >>> 32));
  return !full;
}

function addToRow(column: i64, y: i64, bits: u32): void {
  if (bits === 0) return;
  const index = tileFor(column, y >> 5);
  if (index === 0) return;
  const row = rowAddress(Tile.at(index).block(0), <i32>y & 31);
  store<u32>(row, load<u32>(row) | bits);
  Tile.at(index).setPopulation(0, STALE);
}

/**
 * Steps until `generations` are done or `work` is used, whichever comes first, and at least once.
 * Returns the generations done, or −1 if memory ran out.
 */
export function advanceTiles(generations: i32, work: i32): i32 {
  const lastTick = ticks + work * TICKS_PER_UNIT;
  if (!started) start();
  let done = 0;
  do {
    stepGeneration();
    done++;
    if (count > sweepAtCount || --generationsToSweep === 0) {
      freeEmptyTiles(parity);
      scheduleSweep();
    }
  } while (done < generations && ticks < lastTick && !full);
  return full ? -1 : done;
}

function scheduleSweep(): void {
  sweepAtCount = count + (count >> 2) + 16;
  generationsToSweep = GENERATIONS_PER_SWEEP;
}

/** The odd blocks hold no real past yet, so no loaded tile may sleep in the first two steps. */
function start(): void {
  const loaded = slots;
  for (let index: u32 = 1; index < loaded; index++) {
    const block = Tile.at(index).block(0);
    const edges = edgesOf(v128.load(block), foldRows(block), v128.load(block, 112));
    if (Tile.at(index).atSeam) wakeAtSeam(index, 0);
    else wake(index, edges, 0);
    store<u8>(wakeFlags(1) + index, AWAKE);
  }
  started = true;
  scheduleSweep();
}

function stepGeneration(): void {
  const end = slots;
  let stepped: i64 = 0;
  store<u8>(wakeFlags(parity), 0);
  selectPhase(parity);
  for (let first: u32 = 0; first < end; first += 64) {
    const flags = wakeFlags(parity) + first;
    const awake =
      takeFlags(flags) | (takeFlags(flags + 16) << 16) | (takeFlags(flags + 32) << 32) | (takeFlags(flags + 48) << 48);
    if (awake === 0) continue;
    stepped += popcnt(awake);
    withRule<StepTiles>(first, awake);
  }
  // After two steps, both blocks of every tile hold a real past.
  if (parity === 1) trustChanges(true);
  parity ^= 1;
  charge(TILE_GENERATION + (end >> 4) + stepped * blockCost);
}

/** Clears sixteen flags, and returns them as bits. */
function takeFlags(flags: usize): u64 {
  const bits = i8x16.bitmask(v128.load(flags));
  v128.store(flags, i32x4.splat(0));
  return <u64>(<u32>bits);
}

@unmanaged
class StepTiles {
  /** Steps tile `first` + i for each bit i of `awake`. */
  run<Evolver>(first: u32, awake: u64): void {
    const now = parity;
    const blocks = blocksPerTile(changetype<Evolver>(0) instanceof Lookup);
    for (; awake !== 0; awake &= awake - 1) {
      const index = first + <u32>ctz(awake);
      const tile = Tile.at(index);
      tile.setPopulation(now ^ 1, STALE);
      if (tile.atSeam) {
        if (stepAtSeam(tile, now)) wakeAtSeam(index, now ^ 1);
        continue;
      }
      // biome-ignore format: the arguments lie as the blocks do
      const changes = changetype<Evolver>(0).evolve(
        tile.blockAmong(blocks, Side.NW, now), tile.blockAmong(blocks, Side.N, now), tile.blockAmong(blocks, Side.NE, now),
        tile.blockAmong(blocks, Side.W, now),  tile.block(now),                      tile.blockAmong(blocks, Side.E, now),
        tile.blockAmong(blocks, Side.SW, now), tile.blockAmong(blocks, Side.S, now), tile.blockAmong(blocks, Side.SE, now),
        tile.block(now ^ 1), true,
      );
      inline.always(wake(index, changes, now ^ 1));
    }
  }
}

/** At a seam, any change wakes every neighbour. */
function wakeAtSeam(index: u32, when: u32): void {
  wake(index, i32x4.splat(-1), when);
  if (columns.isJoined) wakeAcrossJoins(Tile.at(index), when);
}

/** For each side, the cells of an edge that it borders on: an end of a row, or all of it. */
const BORDERS = memory.data<i32>([1, -1, 1 << 31, 1, 1 << 31, 1, -1, 1 << 31], 16);

/** Wakes the tiles that some cells lie in or beside, for the next generation of a parity. */
function wake(index: u32, edges: v128, when: u32): void {
  const tile = Tile.at(index);
  const none = i32x4.splat(0);
  const quietToWest = i32x4.eq(v128.and(i32x4.shuffle(edges, edges, 0, 0, 0, 1), v128.load(BORDERS)), none);
  const quietFromEast = i32x4.eq(v128.and(i32x4.shuffle(edges, edges, 1, 3, 3, 3), v128.load(BORDERS, 16)), none);
  const missingToWest = i32x4.eq(v128.or(tile.neighbours(Side.NW), quietToWest), none);
  const missingFromEast = i32x4.eq(v128.or(tile.neighbours(Side.E), quietFromEast), none);
  if (v128.any_true(v128.or(missingToWest, missingFromEast))) {
    createNeighbours(tile, i32x4.bitmask(missingToWest) | (i32x4.bitmask(missingFromEast) << 4));
  }

  // A tile that stays asleep has tile 0 woken in its place, which is never stepped.
  const flags = wakeFlags(when);
  store<u8>(flags + select<u32>(index, 0, v128.any_true(edges)), AWAKE);
  inline.always(wakeFour(flags, v128.andnot(tile.neighbours(Side.NW), quietToWest)));
  inline.always(wakeFour(flags, v128.andnot(tile.neighbours(Side.E), quietFromEast)));
}

function wakeFour(flags: usize, indices: v128): void {
  const addresses = i32x4.add(indices, i32x4.splat(<i32>flags));
  store<u8>(i32x4.extract_lane(addresses, 0), AWAKE);
  store<u8>(i32x4.extract_lane(addresses, 1), AWAKE);
  store<u8>(i32x4.extract_lane(addresses, 2), AWAKE);
  store<u8>(i32x4.extract_lane(addresses, 3), AWAKE);
}
