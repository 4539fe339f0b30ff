// One generation of one block under any rule at all, by a table that maps 4×4 cells to the next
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
export const RULE_TABLE = memory.data(512, 16);
/** The same for the middle two of 4×3 cells. */
const PAIR_TABLE = memory.data(4096, 16);
/** For each of the four 2×2 squares of a strip, its index in each of the 64 strips. */
const INDICES = memory.data(4 * 64 * 2, 16);
/** The western 4×2 cells of each strip, and then the eastern: the upper row in a byte's low half. */
const OUTCOMES = memory.data(2 * 64, 16);

let table: usize = LOOKUP_TABLES;
let changesOffset: usize = 0;

export function useLookup(phase: u32): void {
  table = LOOKUP_TABLES + phase * LOOKUP_TABLE_BYTES;
}

/** Until the tiles' changes can be trusted, every strip near a live cell is looked up. */
export function trustChanges(isTrusted: bool): void {
  changesOffset = isTrusted ? CHANGES : 0;
}

/** Expands RULE_TABLE. An index has four bits for each row, from the top, and an entry the same for its two. */
export function setLookup(phase: u32): void {
  for (let cells = 0; cells < 4096; cells++) store<u8>(PAIR_TABLE + cells, outcome(cells) | (outcome(cells >> 1) << 1));
  useLookup(phase);
  for (let index: usize = 0; index < LOOKUP_TABLE_BYTES; index += 16) {
    const lowerRow = i8x16.splat(load<u8>(PAIR_TABLE + (index >> 4)) << 4);
    v128.store(table + index, v128.or(v128.load(PAIR_TABLE + (index & 4095)), lowerRow));
  }
}

/** For the three western columns of 4×3 cells. */
function outcome(cells: i32): u8 {
  return load<u8>(RULE_TABLE + ((cells & 0o7) | ((cells >> 1) & 0o70) | ((cells >> 2) & 0o700)));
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
    const stirN = this.spread(v128.or(this.before(nw + to, w + to), this.at(w + to, 0)), v128.or(this.before(n + to, c + to), this.at(c + to, 0)), v128.or(this.before(ne + to, e + to), this.at(e + to, 0)));
    const stir1 = this.spread(this.either(w + to, 1), this.either(c + to, 1), this.either(e + to, 1));
    const stir3 = this.spread(this.either(w + to, 3), this.either(c + to, 3), this.either(e + to, 3));
    const stir5 = this.spread(this.either(w + to, 5), this.either(c + to, 5), this.either(e + to, 5));
    const stirS = this.spread(this.lastTwo(w + to, sw + to), this.lastTwo(c + to, s + to), this.lastTwo(e + to, se + to));
    const idle0 = this.idle(stirN, stir1, out, 0, to), idle1 = this.idle(stir1, stir3, out, 2, to);
    const idle2 = this.idle(stir3, stir5, out, 4, to), idle3 = this.idle(stir5, stirS, out, 6, to);

    this.layOut(0, this.before(nw, w), this.before(n, c), this.before(ne, e), this.at(w, 0), this.at(c, 0), this.at(e, 0));
    this.layOut(1, this.at(w, 1), this.at(c, 1), this.at(e, 1), this.at(w, 2), this.at(c, 2), this.at(e, 2));
    this.layOut(2, this.at(w, 3), this.at(c, 3), this.at(e, 3), this.at(w, 4), this.at(c, 4), this.at(e, 4));
    this.layOut(3, this.at(w, 5), this.at(c, 5), this.at(e, 5), this.at(w, 6), this.at(c, 6), this.at(e, 6));
    this.layOut(4, this.at(w, 7), this.at(c, 7), this.at(e, 7), this.after(this.at(w, 0), sw), this.after(this.at(c, 0), s), this.after(this.at(e, 0), se));
    lookUp(~(this.bits(idle0, 0) | this.bits(idle1, 16) | this.bits(idle2, 32) | this.bits(idle3, 48)));

    const first = this.replace(out, 0, idle0, inTile);
    let changes = v128.or(first, this.replace(out, 1, idle0, inTile));
    changes = v128.or(changes, v128.or(this.replace(out, 2, idle1, inTile), this.replace(out, 3, idle1, inTile)));
    changes = v128.or(changes, v128.or(this.replace(out, 4, idle2, inTile), this.replace(out, 5, idle2, inTile)));
    changes = v128.or(changes, this.replace(out, 6, idle3, inTile));
    const last = this.replace(out, 7, idle3, inTile);
    return edgesOf(first, v128.or(changes, last), last);
  }

  @inline private either(block: usize, vector: usize): v128 {
    return v128.or(this.at(block, vector), this.at(block, vector + 1));
  }

  @inline private lastTwo(block: usize, south: usize): v128 {
    return v128.or(this.at(block, 7), this.after(this.at(block, 0), south));
  }

  /** The cells, and those on either side of them. */
  @inline private spread(west: v128, cells: v128, east: v128): v128 {
    return v128.or(cells, v128.or(this.left(west, cells), this.right(cells, east)));
  }

  /** A byte of ones for each strip that needs no look-up. With no changes to go by, it must be empty already. */
  @inline private idle(above: v128, below: v128, out: usize, vector: usize, changes: usize): v128 {
    const stirred = v128.or(above, below);
    return i8x16.eq(changes === 0 ? v128.or(stirred, this.either(out, vector)) : stirred, i32x4.splat(0));
  }

  @inline private bits(bytes: v128, shift: u64): u64 {
    return (<u64>(<u32>i8x16.bitmask(bytes))) << shift;
  }

  /** Two rows of every strip: the last two of the strips before `pair`, and the first two of its own. */
  // biome-ignore format: the parameters lie as the rows do
  @inline private layOut(
    pair: usize,
    upperWest: v128, upper: v128, upperEast: v128,
    lowerWest: v128, lower: v128, lowerEast: v128,
  ): void {
    // Shifted east, a row's groups of four cells are those around every other 2×2 square. Shifted west, the rest.
    this.layOutSquares(pair, 0, this.left(upperWest, upper), this.left(lowerWest, lower));
    this.layOutSquares(pair, 1, this.right(upper, upperEast), this.right(lower, lowerEast));
  }

  @inline private layOutSquares(pair: usize, square: usize, upper: v128, lower: v128): void {
    const swap = nibbleSwap(upper, lower);
    this.layOutSquare(pair, square, v128.xor(upper, i32x4.shl(swap, 4)));
    this.layOutSquare(pair, square + 2, v128.xor(lower, swap));
  }

  @inline private layOutSquare(pair: usize, square: usize, rows: v128): void {
    const address = INDICES + square * 128 + pair * 32;
    if (pair > 0) {
      const above = v128.load(address - 32);
      v128.store(address - 32, i8x16.shuffle(above, rows, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
      v128.store(
        address - 16,
        i8x16.shuffle(above, rows, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
      );
    }
    if (pair < 4) v128.store(address, rows);
  }

  /** Stores the strips of a vector that were looked up, and returns how it changed. */
  @inline private replace(out: usize, vector: usize, idle: v128, inTile: bool): v128 {
    const west = v128.load(OUTCOMES + 16 * (vector >> 1));
    const east = v128.load(OUTCOMES + 16 * (vector >> 1), 64);
    const swap = nibbleSwap(west, east);
    const cells = vector & 1 ? v128.xor(east, swap) : v128.xor(west, i32x4.shl(swap, 4));
    const before = this.at(out, vector);
    const change = v128.andnot(v128.xor(cells, before), idle);
    v128.store(out + 16 * vector, v128.xor(before, change));
    if (inTile) v128.store(out + 16 * vector, change, CHANGES);
    return change;
  }
}

/** What to XOR with `b`, and shifted up with `a`, to exchange the high half of each byte of `a` with the low of `b`. */
function nibbleSwap(a: v128, b: v128): v128 {
  return v128.and(v128.xor(i32x4.shr_u(a, 4), b), i8x16.splat(0x0f));
}

function lookUp(strips: u64): void {
  const entries = table;
  charge(popcnt(strips) / 2);
  for (; strips !== 0; strips &= strips - 1) {
    const strip = <usize>ctz(strips);
    const indices = INDICES + 2 * strip;
    const west = load<u8>(entries + load<u16>(indices)) + 4 * <u32>load<u8>(entries + load<u16>(indices, 128));
    const east = load<u8>(entries + load<u16>(indices, 256)) + 4 * <u32>load<u8>(entries + load<u16>(indices, 384));
    store<u8>(OUTCOMES + strip, west);
    store<u8>(OUTCOMES + strip, east, 64);
  }
}
