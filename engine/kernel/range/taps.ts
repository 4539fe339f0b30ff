// From the running sums to the next generation. A cell's count is a few of the sums, its taps, added and subtracted.

import { rowAddress } from '../block';
import { addressOf, planned } from './plan';
import { Plan } from './shared';

/** Of the cells that were last counted, those that would be born if they were dead, and those that would survive. */
let born: u64 = 0;
let surviving: u64 = 0;

/**
 * Steps some rows of a block.
 *
 * @param sums The address of the sum for the first row's first cell.
 * @param first The first row, which is even, as `end` is.
 * @param columns A bit for each column that is to be stepped. The sums of the others mean nothing.
 * @param evenCells The triangles of an even row that point down.
 */
export function stepRows<Sum>(
  sums: usize,
  block: usize,
  next: usize,
  first: i32,
  end: i32,
  columns: u32,
  parity: u32,
  evenCells: u32,
): void {
  const pitch = <usize>planned(Plan.SumsPitch);
  const spans = addressOf(Plan.EvenSpans + parity);
  const kinds = planned(Plan.OddTaps) === 0 ? 1 : 2;
  for (let kind = 0; kind < kinds; kind++) {
    const taps = addressOf(Plan.EvenTaps + kind);
    const ofKind: u64 = kinds === 1 ? -1 : (<u64>evenCells | ((<u64>~evenCells) << 32)) ^ <u64>-(<i64>kind);
    const stepped = ofKind & (<u64>columns | ((<u64>columns) << 32));
    for (let row = first, at = sums; row < end; row += 2, at += 2 * pitch) {
      // Two rows, as 64 bits. Four vectors of sums hold all of them, one row or half of one.
      let births: u64 = 0;
      let survivals: u64 = 0;
      for (let part: u32 = 0; part < <u32>sizeof<Sum>(); part++) {
        const from = sizeof<Sum>() === 4 ? at + (part >> 1) * pitch + (part & 1) * 64 : at + part * pitch;
        inline.always(count<Sum>(from, sizeof<Sum>() === 1 ? pitch : 32, taps, spans));
        births |= born << (part * (64 / sizeof<Sum>()));
        survivals |= surviving << (part * (64 / sizeof<Sum>()));
      }
      const alive = inline.always(twoRows(block, row));
      const cells =
        (((alive & survivals) | (~alive & births)) & stepped) | (inline.always(twoRows(next, row)) & ~stepped);
      store<u32>(rowAddress(next, row), <u32>cells);
      store<u32>(rowAddress(next, row), <u32>(cells >>> 32), 16);
    }
  }
}

function twoRows(block: usize, even: i32): u64 {
  return <u64>load<u32>(rowAddress(block, even)) | ((<u64>load<u32>(rowAddress(block, even), 16)) << 32);
}

/** Counts for two vectors of cells, and for two more that lie `apart` bytes further on. */
function count<Sum>(sums: usize, apart: usize, taps: usize, spans: usize): void {
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let at = taps + 4;
  for (let bits = load<i32>(taps); ; ) {
    let end = at + 4 * load<usize>(at);
    for (; at < end; at += 4) {
      const from = sums + load<usize>(at, 4);
      a = v128.add<Sum>(a, v128.load(from));
      b = v128.add<Sum>(b, v128.load(from, 16));
      c = v128.add<Sum>(c, v128.load(from + apart));
      d = v128.add<Sum>(d, v128.load(from + apart, 16));
    }
    at += 4;
    end = at + 4 * load<usize>(at);
    for (; at < end; at += 4) {
      const from = sums + load<usize>(at, 4);
      a = v128.sub<Sum>(a, v128.load(from));
      b = v128.sub<Sum>(b, v128.load(from, 16));
      c = v128.sub<Sum>(c, v128.load(from + apart));
      d = v128.sub<Sum>(d, v128.load(from + apart, 16));
    }
    at += 4;
    if (--bits === 0) break;
    a = v128.add<Sum>(a, a);
    b = v128.add<Sum>(b, b);
    c = v128.add<Sum>(c, c);
    d = v128.add<Sum>(d, d);
  }
  born = inline.always(within<Sum>(spans, a, b, c, d));
  surviving = inline.always(within<Sum>(spans + 4 + 4 * load<usize>(spans), a, b, c, d));
}

/** A bit for each count that lies in one of some spans. Adding moves a span's first sum to the least that a lane holds. */
function within<Sum>(spans: usize, a: v128, b: v128, c: v128, d: v128): u64 {
  let outA = i32x4.splat(-1);
  let outB = outA;
  let outC = outA;
  let outD = outA;
  for (let at = spans, end = spans + 4 * load<usize>(spans); at < end; at += 8) {
    const shift = v128.load32_splat(at, 4);
    const last = v128.load32_splat(at, 8);
    outA = v128.and(outA, v128.gt<Sum>(v128.add<Sum>(a, shift), last));
    outB = v128.and(outB, v128.gt<Sum>(v128.add<Sum>(b, shift), last));
    outC = v128.and(outC, v128.gt<Sum>(v128.add<Sum>(c, shift), last));
    outD = v128.and(outD, v128.gt<Sum>(v128.add<Sum>(d, shift), last));
  }
  if (sizeof<Sum>() === 1)
    return ~(<u64>inline.always(bitsOf(outA, outB)) | ((<u64>inline.always(bitsOf(outC, outD))) << 32));
  if (sizeof<Sum>() === 2)
    return <u64>~inline.always(bitsOf(i8x16.narrow_i16x8_s(outA, outB), i8x16.narrow_i16x8_s(outC, outD)));
  const bytes = i8x16.narrow_i16x8_s(i16x8.narrow_i32x4_s(outA, outB), i16x8.narrow_i32x4_s(outC, outD));
  return <u64>(i8x16.bitmask(bytes) ^ 0xffff);
}

function bitsOf(low: v128, high: v128): u32 {
  return <u32>i8x16.bitmask(low) | ((<u32>i8x16.bitmask(high)) << 16);
}
