// A box of cells and those around it, gathered from the tiles and turned into running sums.
//
// Sums wrap round in their lanes. Only differences between them are ever used, so neither that nor what a sum starts
// from at the window's edge matters.

import { columns, NOWHERE, rows } from '../axis';
import { rowAddress } from '../block';
import { GATHER_ROW, GATHER_TILE, SUM_VECTOR } from '../costs';
import { charge } from '../meter';
import { statesInRow } from '../tile-states';
import { findTile, Tile } from '../tile-store';
import { addressOf, planned } from './plan';
import { Plan } from './shared';

/** For each of a vector's bytes, where in the vector before it the sum lies that it carries on. */
const CARRY = memory.data(16, 16);
/** With sums of one byte: where in a vector's first half the sum lies that each byte of its second half carries on. */
const HALF_CARRY = memory.data(16, 16);
const NOTHING: i32 = 0x80;

/** Makes the tables for the plan that the host has just written. */
export function prepareRowSums(): void {
  const size = planned(Plan.SumBytes);
  const stride = planned(Plan.RowStride);
  const table = addressOf(Plan.RowSums);
  memory.fill(table, 0, 256 * 8 * size);
  for (let cells = 0; cells < 256; cells++) {
    for (let column = 0; column < 8; column++) {
      const at = table + (8 * cells + column) * size;
      store<u8>(at, ((cells >> column) & 1) + (stride > 0 && column >= stride ? load<u8>(at - stride * size) : 0));
    }
  }
  for (let byte = 0; byte < 16; byte++) {
    store<u8>(CARRY + byte, stride > 0 ? 16 - stride * size + (byte % (stride * size)) : NOTHING);
    store<u8>(HALF_CARRY + byte, stride > 0 && byte >= 8 ? 8 - stride + (byte % stride) : NOTHING);
  }
}

/** @param width A multiple of 16. */
export function fillWindow<Sum>(left: i64, top: i64, width: i32, height: i32, parity: u32): void {
  const directions = addressOf(Plan.Directions);
  const count = load<i32>(directions);
  gather<Sum>(left, top, width, height, parity);
  // The first direction is summed as the rows are.
  const isFromBits = planned(Plan.StateWeights) === 0;
  if (isFromBits) sumRows<Sum>(width, height, count > 0 ? load<usize>(directions, 4) : 0);
  for (let index = <i32>isFromBits; index < count; index++) {
    sumAlong<Sum>(width, height, load<usize>(directions + 4 * index, 4));
  }
  charge((<i64>(((width * sizeof<Sum>()) >> 4) * height) * (1 + max(1, count)) * SUM_VECTOR) >> 2);
}

function gather<Sum>(left: i64, top: i64, width: i32, height: i32, parity: u32): void {
  for (let row = 0; row < height; ) {
    const y = rows.cellAt(top + row);
    const length = <i32>min<i64>(rows.runFrom(top + row, 32), height - row);
    for (let column = 0; column < width; ) {
      const x = columns.cellAt(left + column);
      const tile = Tile.at(x === NOWHERE || y === NOWHERE ? 0 : findTile(x >> 5, y >> 5));
      if (planned(Plan.StateWeights) === 0) copyBits(tile.block(parity), <i32>x & 31, <i32>y & 31, length, column, row);
      else copyWeights<Sum>(tile, parity, <i32>x & 31, <i32>y & 31, length, column, row);
      charge(GATHER_TILE + ((length * GATHER_ROW) >> 2));
      column += <i32>columns.runFrom(left + column, 32);
    }
    row += length;
  }
}

/** Writes a little past the cells that are wanted, which the next tile's then replace. */
function copyBits(block: usize, x: i32, y: i32, length: i32, column: i32, row: i32): void {
  const pitch = planned(Plan.BitsPitch);
  const shift = column & 7;
  let to = addressOf(Plan.Bits) + row * pitch + (column >> 3);
  for (const end = y + length; y < end; y++, to += pitch) {
    const cells = load<u32>(rowAddress(block, y)) >>> x;
    if (shift === 0) store<u32>(to, cells);
    else store<u64>(to, ((<u64>cells) << shift) | <u64>(<u32>load<u8>(to) & ((1 << shift) - 1)));
  }
}

function copyWeights<Sum>(tile: Tile, parity: u32, x: i32, y: i32, length: i32, column: i32, row: i32): void {
  const weights = addressOf(Plan.StateWeights);
  for (let done = 0; done < length; done++) {
    const states = statesInRow(tile, parity, y + done);
    const to = addressOf(Plan.Sums) + (row + done) * planned(Plan.SumsPitch) + (column - x) * sizeof<Sum>();
    for (let at = x; at < 32; at++)
      store<Sum>(to + at * sizeof<Sum>(), <Sum>load<i32>(weights + 4 * <usize>load<u8>(states + at)));
  }
  charge(length * 8 * GATHER_ROW);
}

/** @param back The bytes back to the last cell along a second direction, or 0 if there is none. */
function sumRows<Sum>(width: i32, height: i32, back: usize): void {
  const table = addressOf(Plan.RowSums);
  const carried = v128.load(CARRY);
  const halfCarried = v128.load(HALF_CARRY);
  const earlier = i32x4.splat(back === 0 ? 0 : -1);
  for (let row = 0; row < height; row++) {
    let from = addressOf(Plan.Bits) + row * planned(Plan.BitsPitch);
    let to = addressOf(Plan.Sums) + row * planned(Plan.SumsPitch);
    let carry = i32x4.splat(0);
    for (const end = from + (width >> 3); from < end; from += sizeof<Sum>() === 1 ? 2 : 1) {
      const entry = table + <usize>load<u8>(from) * 8 * sizeof<Sum>();
      let sums = v128.load(entry);
      if (sizeof<Sum>() === 1) {
        sums = v128.load64_lane(table + <usize>load<u8>(from, 1) * 8, sums, 1);
        sums = i8x16.add(sums, i8x16.swizzle(sums, halfCarried));
      } else if (sizeof<Sum>() === 4) {
        v128.store(to, i32x4.add(i32x4.add(sums, carry), v128.and(v128.load(to - back), earlier)));
        sums = v128.load(entry, 16);
        to += 16;
      }
      v128.store(to, v128.add<Sum>(v128.add<Sum>(sums, carry), v128.and(v128.load(to - back), earlier)));
      carry = v128.add<Sum>(carry, i8x16.swizzle(sums, carried));
      to += 16;
    }
  }
}

function sumAlong<Sum>(width: i32, height: i32, back: usize): void {
  for (let row = 0; row < height; row++) {
    let at = addressOf(Plan.Sums) + row * planned(Plan.SumsPitch);
    for (const end = at + width * sizeof<Sum>(); at < end; at += 16) {
      v128.store(at, v128.add<Sum>(v128.load(at), v128.load(at - back)));
    }
  }
}
