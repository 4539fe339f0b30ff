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
import { BLOCK_BYTES, edgesOf, foldRows } from './block';
import { costOfFetchingTile, TILE_GENERATION } from './costs';
import { wakeAcrossJoins } from './joins';
import { CHANGES, Lookup, trustChanges } from './lookup';
import { charge, ticks } from './meter';
import { finishPatches, hasRange, stepPatch, wakeForStart } from './range/patches';
import { blockCost, selectPhase, usesLookup, withRule } from './rule';
import { nextBlock } from './seams';
import { AS_BYTES, AS_TWO_STATES, TICKS_PER_UNIT } from './shared';
import { layers, layout, setLayout, setStates, stepStates } from './tile-states';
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
  tileBytes,
  tileFor,
  wakeFlags,
} from './tile-store';

/** Empty tiles are freed this often, and whenever the tiles have grown by a quarter. */
const GENERATIONS_PER_SWEEP = 1024;

/** Which of each tile's blocks holds the present generation. */
export let parity: u32 = 0;
/** Counts up to 2, when both blocks of every tile hold a real past. */
let firstSteps = 0;
let sweepAtCount: u32 = 0;
let generationsToSweep = 0;

function blocksPerTile(keepsChanges: bool): u32 {
  return keepsChanges ? 4 : 2;
}

/** Opens an empty universe. A size of 0 is infinite. */
export function openTiles(width: i32, height: i32, edges: i32, stateLayout: i32, states: u32): void {
  setLayout(stateLayout, states);
  columns.set(width, edges);
  rows.set(height, edges);
  clearTiles(hasRange ? 3 + layers : layout === AS_TWO_STATES ? blocksPerTile(usesLookup()) : 2 + layers);
  trustChanges(false);
  parity = 0;
  firstSteps = 0;
}

/** Before the first step: puts cell x + i of row y in a state, for each bit i. False if out of memory. */
export function addCells(x: f64, y: f64, bits: u32, state: u32): bool {
  const shifted = (<u64>bits) << (<i64>x & 31);
  addToRow(<i64>x >> 5, <i64>y, <u32>shifted, state);
  addToRow((<i64>x >> 5) + 1, <i64>y, <u32>(shifted >>> 32), state);
  return !full;
}

function addToRow(column: i64, y: i64, bits: u32, state: u32): void {
  if (bits === 0) return;
  const index = tileFor(column, y >> 5);
  if (index === 0) return;
  setStates(Tile.at(index), <i32>y & 31, bits, state);
  Tile.at(index).setPopulation(0, STALE);
}

/**
 * Steps until `generations` are done or `work` is used, whichever comes first, and at least once.
 * Returns the generations done, or −1 if memory ran out.
 */
export function advanceTiles(generations: i32, work: i32): i32 {
  const lastTick = ticks + work * TICKS_PER_UNIT;
  if (firstSteps === 0) start();
  let done = 0;
  do {
    stepGeneration();
    done++;
    if (count > sweepAtCount || --generationsToSweep === 0) {
      freeEmptyTiles(parity, layers);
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
    if (hasRange) {
      wakeForStart(index);
      continue;
    }
    wakeAround(index, edgesOfBlock(Tile.at(index).block(0)), 0);
    store<u8>(wakeFlags(0) + index, AWAKE);
    store<u8>(wakeFlags(1) + index, AWAKE);
  }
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
    if (hasRange) for (let rest = awake; rest !== 0; rest &= rest - 1) stepPatch(first + <u32>ctz(rest), parity);
    else if (layout === AS_TWO_STATES) withRule<StepTiles>(first, awake);
    else for (let rest = awake; rest !== 0; rest &= rest - 1) stepApart(first + <u32>ctz(rest));
  }
  if (hasRange) finishPatches(parity, firstSteps === 0);
  if (firstSteps < 2 && ++firstSteps === 2) trustChanges(true);
  parity ^= 1;
  charge(
    TILE_GENERATION + (end >> 4) + stepped * ((hasRange ? 0 : blockCost) + costOfFetchingTile(stepped * tileBytes)),
  );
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
      if (tile.atSeam) {
        stepApart(index);
        continue;
      }
      tile.setPopulation(now ^ 1, STALE);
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

/** Steps a tile by way of scratch space: one at a seam, or under a rule with many states. */
function stepApart(index: u32): void {
  const tile = Tile.at(index);
  const now = parity;
  const next = nextBlock(tile, now);
  const out = tile.block(now ^ 1);
  tile.setPopulation(now ^ 1, STALE);
  if (layout !== AS_TWO_STATES && stepStates(tile, now, next)) {
    // For two steps, since the tile may sleep only when it would write what it wrote the time before last.
    store<u8>(wakeFlags(0) + index, AWAKE);
    store<u8>(wakeFlags(1) + index, AWAKE);
  }

  // `next` is left holding the cells that changed, which with bytes is what the block itself holds.
  const keepsChanges = layout === AS_TWO_STATES && usesLookup();
  for (let at: usize = 0; at < BLOCK_BYTES; at += 16) {
    let cells = v128.load(next + at);
    if (layout !== AS_BYTES) v128.store(next + at, v128.xor(cells, v128.load(out + at)));
    // The second step overwrites the start, which no step made: all of it must be stepped.
    else if (firstSteps === 0) cells = v128.or(cells, v128.load(tile.block(now) + at));
    if (keepsChanges) v128.store(out + at, v128.load(next + at), CHANGES);
    v128.store(out + at, cells);
  }
  wakeAround(index, edgesOfBlock(layout === AS_BYTES ? out : next), now ^ 1);
}

function edgesOfBlock(block: usize): v128 {
  return edgesOf(v128.load(block), foldRows(block), v128.load(block, BLOCK_BYTES - 16));
}

/** At a seam, any change wakes every neighbour. */
function wakeAround(index: u32, edges: v128, when: u32): void {
  if (!v128.any_true(edges)) return;
  const tile = Tile.at(index);
  wake(index, tile.atSeam ? i32x4.splat(-1) : edges, when);
  if (tile.atSeam && columns.isJoined) wakeAcrossJoins(tile, when);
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
