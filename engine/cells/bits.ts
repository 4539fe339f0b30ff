// A word is up to 32 cells of one row: bit i is the cell i places east of the word's x.
//
// A loop over a word's cells starts from `bits | 0`. In workerd and Chrome a number of 32 bits may lie on the heap, and
// without that conversion the loop would allocate another at each turn.

/** A word is stored as three numbers: x, y and its bits. */
export const STRIDE = 3;

/** All the cells of `bits` are in `state`, which is 1 under a rule of two states. */
export type WordVisitor = (x: number, y: number, bits: number, state: number) => void;

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The place of the lowest set bit, or 32 if there is none. */
export function lowestBit(bits: number): number {
  return 32 - Math.clz32(~bits & (bits - 1));
}

/** The lowest `count` bits: none if it is below 1, and all if it is above 31. */
function lowBits(count: number): number {
  if (count >= 32) return -1;
  return count <= 0 ? 0 : ~(-1 << count);
}

/** The cells of a word that lie in the columns from `left` up to, but not including, `right`. */
export function clipWord(x: number, bits: number, left: number, right: number): number {
  return bits & lowBits(right - x) & ~lowBits(left - x);
}
