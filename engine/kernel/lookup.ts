// One generation of one block under any rule at all, by a look-up table that maps 4×4 cells to the next
// generation of their middle 2×2.
//
// Vector code lays out the table's 256 indices. The look-ups are then made a strip of 8×2 cells at a
// time, and only for the strips near a cell that differs from two generations ago: for the others, what
// is already in the output block is still right.

import { BLOCK_BYTES, edgesOf } from './block';
import { charge, LOOKUP_TABLE_BYTES, LOOKUP_TABLES } from './meter';
import { Rows } from './rows';

/** How far after each of a tile's blocks lie the cells in which it last changed. */
export const CHANGES: usize = 2 * BLOCK_BYTES;

/** The outcome for each 3×3 cells, which are the bits of its index in reading order. */
export const RULE_OUTCOMES = memory.data(512, 16);
/** The next states of the middle two of 4×3 cells. */
const PAIR_TABLE = memory.data(4096, 16);
/** For each of the four 2×2 squares of a strip, its index in each of the 64 strips. */
const INDICES = memory.data(4 * 64 * 2, 16);
/** The western 4×2 cells of each strip, and then the eastern: the upper row in a byte's low half. */
const OUTCOMES = memory.data(2 * 64, 16);

let phase: u32 = 0;
let changesOffset: usize = 0;

export function useLookup(rulePhase: u32): void {
  phase = rulePhase;
}

/** Until the tiles' changes can be trusted, every strip near a live cell is looked up. */
export function trustChanges(isTrusted: bool): void {
  changesOffset = isTrusted ? CHANGES : 0;
}

/** Expands RULE_OUTCOMES. An index has four bits for each row, from the top, and an entry the same for its two. */
export function setLookup(rulePhase: u32): void {
  for (let cells = 0; cells < 4096; cells++) store<u8>(PAIR_TABLE + cells, outcome(cells) | (outcome(cells >> 1) << 1));
  const table = LOOKUP_TABLES + rulePhase * LOOKUP_TABLE_BYTES;
  for (let index: usize = 0; index < LOOKUP_TABLE_BYTES; index += 16) {
    const lowerRow = i8x16.splat(load<u8>(PAIR_TABLE + (index >> 4)) << 4);
    v128.store(table + index, v128.or(v128.load(PAIR_TABLE + (index & 4095)), lowerRow));
  }
}

/** For the three western columns of 4×3 cells. */
function outcome(cells: i32): u8 {
  return load<u8>(RULE_OUTCOMES + ((cells & 0o7) | ((cells >> 1) & 0o70) | ((cells >> 2) & 0o700)));
}

@unmanaged
export class Lookup extends Rows {
  /** As `Circuit.evolve`. @param inTile Whether the blocks are tiles' own, with their changes beside them. */
  // biome-ignore format: the parameters lie as the blocks do, and the body is a table
  @inline evolve(
    nw: usize, n: usize, ne: usize,
    w: usize,  c: usize, e: usize,
    sw: usize, s: usize, se: usize,
    out: usize, inTile: bool,
  ): v128 {
    // Strip 16k + b is byte b of vectors 2k and 2k + 1. It depends on those and on the two beside them.
    const to = inTile ? changesOffset : 0;
    const w2 = w + to, c2 = c + to, e2 = e + to;
    const nearN = this.spread(this.firstTwo(nw + to, w2), this.firstTwo(n + to, c2), this.firstTwo(ne + to, e2));
    const near1 = this.spread(this.either(w2, 1), this.either(c2, 1), this.either(e2, 1));
    const near3 = this.spread(this.either(w2, 3), this.either(c2, 3), this.either(e2, 3));
    const near5 = this.spread(this.either(w2, 5), this.either(c2, 5), this.either(e2, 5));
    const nearS = this.spread(this.lastTwo(w2, sw + to), this.lastTwo(c2, s + to), this.lastTwo(e2, se + to));
    let idle0 = this.idle(nearN, near1), idle1 = this.idle(near1, near3), idle2 = this.idle(near3, near5), idle3 = this.idle(near5, nearS);
    if (to === 0) {
      // With no changes to go by, a strip must also be empty already.
      idle0 = v128.and(idle0, this.idle(this.at(out, 0), this.at(out, 1)));
      idle1 = v128.and(idle1, this.idle(this.at(out, 2), this.at(out, 3)));
      idle2 = v128.and(idle2, this.idle(this.at(out, 4), this.at(out, 5)));
      idle3 = v128.and(idle3, this.idle(this.at(out, 6), this.at(out, 7)));
    }

    // Shifted east, a row's groups of four cells are those around every other 2×2 square. Shifted west, the rest.
    this.layOut(0, nw, n, w, c, sw, s);
    this.layOut(1, n, ne, c, e, s, se);
    inline.always(lookUp(~(this.bits(idle0, 0) | this.bits(idle1, 16) | this.bits(idle2, 32) | this.bits(idle3, 48))));

    const swap0 = this.outcomeSwap(0), first = this.replace(out, 0, swap0, idle0, inTile);
    let changes = v128.or(first, this.replace(out, 1, swap0, idle0, inTile));
    const swap1 = this.outcomeSwap(1);
    changes = v128.or(changes, v128.or(this.replace(out, 2, swap1, idle1, inTile), this.replace(out, 3, swap1, idle1, inTile)));
    const swap2 = this.outcomeSwap(2);
    changes = v128.or(changes, v128.or(this.replace(out, 4, swap2, idle2, inTile), this.replace(out, 5, swap2, idle2, inTile)));
    const swap3 = this.outcomeSwap(3);
    changes = v128.or(changes, this.replace(out, 6, swap3, idle3, inTile));
    const last = this.replace(out, 7, swap3, idle3, inTile);
    return edgesOf(first, v128.or(changes, last), last);
  }

  @inline private either(block: usize, vector: usize): v128 {
    return v128.or(this.at(block, vector), this.at(block, vector + 1));
  }

  @inline private firstTwo(north: usize, block: usize): v128 {
    return v128.or(this.before(north, block), this.at(block, 0));
  }

  @inline private lastTwo(block: usize, south: usize): v128 {
    return v128.or(this.at(block, 7), this.after(this.at(block, 0), south));
  }

  /** The cells, and those on either side of them. */
  @inline private spread(west: v128, cells: v128, east: v128): v128 {
    return v128.or(cells, v128.or(this.left(west, cells), this.right(cells, east)));
  }

  /** A byte of ones for each strip that has no cell in either vector. */
  @inline private idle(above: v128, below: v128): v128 {
    return i8x16.eq(v128.or(above, below), i32x4.splat(0));
  }

  @inline private bits(bytes: v128, shift: u64): u64 {
    return (<u64>(<u32>i8x16.bitmask(bytes))) << shift;
  }

  /** The indices of squares `square` and `square` + 2 of every strip, from two columns of blocks side by side. */
  // biome-ignore format: the parameters lie as the blocks do, and the body is a table
  @inline private layOut(square: usize, nw: usize, ne: usize, w: usize, e: usize, sw: usize, se: usize): void {
    const rowN = this.shifted(square, this.before(nw, w), this.before(ne, e)), row0 = this.row(square, w, e, 0);
    const swap0 = nibbleSwap(rowN, row0), low0 = lowHalves(rowN, swap0), high0 = highHalves(row0, swap0);
    const row1 = this.row(square, w, e, 1), row2 = this.row(square, w, e, 2);
    const swap1 = nibbleSwap(row1, row2), low1 = lowHalves(row1, swap1), high1 = highHalves(row2, swap1);
    this.storeIndices(square, 0, low0, high0, low1, high1);
    const row3 = this.row(square, w, e, 3), row4 = this.row(square, w, e, 4);
    const swap2 = nibbleSwap(row3, row4), low2 = lowHalves(row3, swap2), high2 = highHalves(row4, swap2);
    this.storeIndices(square, 1, low1, high1, low2, high2);
    const row5 = this.row(square, w, e, 5), row6 = this.row(square, w, e, 6);
    const swap3 = nibbleSwap(row5, row6), low3 = lowHalves(row5, swap3), high3 = highHalves(row6, swap3);
    this.storeIndices(square, 2, low2, high2, low3, high3);
    const row7 = this.row(square, w, e, 7), rowS = this.shifted(square, this.after(this.at(w, 0), sw), this.after(this.at(e, 0), se));
    const swap4 = nibbleSwap(row7, rowS);
    this.storeIndices(square, 3, low3, high3, lowHalves(row7, swap4), highHalves(rowS, swap4));
  }

  @inline private shifted(square: usize, west: v128, east: v128): v128 {
    return square === 0 ? this.left(west, east) : this.right(west, east);
  }

  @inline private row(square: usize, west: usize, east: usize, vector: usize): v128 {
    return this.shifted(square, this.at(west, vector), this.at(east, vector));
  }

  /** For sixteen strips. An index is a byte with its upper two rows, and a byte with its lower two. */
  @inline private storeIndices(
    square: usize,
    k: usize,
    upperLow: v128,
    upperHigh: v128,
    lowerLow: v128,
    lowerHigh: v128,
  ): void {
    this.interleave(INDICES + 128 * square + 32 * k, upperLow, lowerLow);
    this.interleave(INDICES + 128 * (square + 2) + 32 * k, upperHigh, lowerHigh);
  }

  @inline private interleave(address: usize, a: v128, b: v128): void {
    v128.store(address, i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
    v128.store(address, i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31), 16);
  }

  @inline private outcomeSwap(k: usize): v128 {
    return nibbleSwap(v128.load(OUTCOMES + 16 * k), v128.load(OUTCOMES + 16 * k, 64));
  }

  /** Stores the strips of a vector that were looked up, and returns how it changed. */
  @inline private replace(out: usize, vector: usize, swap: v128, idle: v128, inTile: bool): v128 {
    const outcomes = OUTCOMES + 16 * (vector >> 1);
    const cells = vector & 1 ? highHalves(v128.load(outcomes, 64), swap) : lowHalves(v128.load(outcomes), swap);
    const before = this.at(out, vector);
    const change = v128.andnot(v128.xor(cells, before), idle);
    v128.store(out + 16 * vector, v128.xor(before, change));
    if (inTile) v128.store(out + 16 * vector, change, CHANGES);
    return change;
  }
}

// Two vectors' bytes are cut in half, and put together again as the low halves of both and the high halves of both.

function nibbleSwap(a: v128, b: v128): v128 {
  return v128.and(v128.xor(i32x4.shr_u(a, 4), b), i8x16.splat(0x0f));
}

function lowHalves(a: v128, swap: v128): v128 {
  return v128.xor(a, i32x4.shl(swap, 4));
}

function highHalves(b: v128, swap: v128): v128 {
  return v128.xor(b, swap);
}

// Addresses are given as constant offsets, which cost no instruction, and that needs a loop for each phase.

function lookUp(strips: u64): void {
  charge(popcnt(strips) / 2);
  if (phase === 0)
    for (; strips !== 0; strips &= strips - 1) inline.always(lookUpStrip<FirstLookupTable>(<usize>ctz(strips)));
  else for (; strips !== 0; strips &= strips - 1) inline.always(lookUpStrip<SecondLookupTable>(<usize>ctz(strips)));
}

function lookUpStrip<LookupTable>(strip: usize): void {
  const table = changetype<LookupTable>(0);
  const west = table.at(load<u16>(2 * strip, INDICES)) + 4 * table.at(load<u16>(2 * strip, INDICES + 128));
  const east = table.at(load<u16>(2 * strip, INDICES + 256)) + 4 * table.at(load<u16>(2 * strip, INDICES + 384));
  store<u8>(strip, west, OUTCOMES);
  store<u8>(strip, east, OUTCOMES + 64);
}

@unmanaged
class FirstLookupTable {
  @inline at(index: usize): u32 {
    return load<u8>(index, LOOKUP_TABLES);
  }
}

@unmanaged
class SecondLookupTable {
  @inline at(index: usize): u32 {
    return load<u8>(index, LOOKUP_TABLES + LOOKUP_TABLE_BYTES);
  }
}
