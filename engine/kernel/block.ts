// A block is 32×32 cells in eight vectors. A row is a 32-bit lane whose lowest bit is its west end.
// Vector j holds rows j, j+8, j+16 and j+24, so the rows above and below a vector's are simply the
// vectors before and after it, and only the first and last need a shuffle.

export const BLOCK_BYTES: usize = 128;

/** The zeros at the bottom of memory. */
export const EMPTY_BLOCK: usize = 0;

export function rowAddress(block: usize, row: i32): usize {
  return block + <usize>(((row & 7) << 4) | ((row >> 3) << 2));
}

/** Every row's cells, ORed together lane by lane. */
export function foldRows(block: usize): v128 {
  let folded = v128.load(block);
  for (let at: usize = 16; at < BLOCK_BYTES; at += 16) {
    folded = v128.or(folded, v128.load(block + at));
  }
  return folded;
}

/**
 * A summary of some cells that tells which neighbours they touch, made from their first vector, all
 * of their vectors ORed together, and their last. Its lanes are the top row, every row ORed
 * together (twice), and the bottom row.
 */
export function edgesOf(first: v128, folded: v128, last: v128): v128 {
  const halves = v128.or(folded, i32x4.shuffle(folded, folded, 2, 3, 0, 1));
  const all = v128.or(halves, i32x4.shuffle(halves, halves, 1, 0, 3, 2));
  return i32x4.shuffle(i32x4.shuffle(first, all, 0, 5, 6, 7), last, 0, 1, 2, 7);
}

/** The sum of sixteen bytes. */
export function sumBytes(bytes: v128): i32 {
  const lanes = i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(bytes));
  const halves = i32x4.add(lanes, i32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

/** A bit for each column that has a cell, from what `foldRows` gives. */
export function liveColumns(folded: v128): u32 {
  const halves = i64x2.extract_lane(folded, 0) | i64x2.extract_lane(folded, 1);
  return <u32>(halves | (halves >>> 32));
}

/** A bit for each row that has a cell. */
export function liveRows(block: usize): u32 {
  let rows: u32 = 0;
  for (let vector = 0; vector < 8; vector++) {
    const lanes = i32x4.bitmask(i32x4.ne(v128.load(block + vector * 16), i32x4.splat(0)));
    // The product spreads the four bits to rows 0, 8, 16 and 24.
    rows |= ((lanes * 0x204081) & 0x01010101) << vector;
  }
  return rows;
}
