// How `engine/steppers/range-plan.ts` tells the kernel a rule of longer range. Both compile this file.
//
// The plan is 32-bit words at the start of the rule's memory. It begins with these fields. Those that name a list or a
// window hold its distance in bytes from there. A list is its length, and then its items.

export enum Plan {
  ReachX,
  ReachY,
  /** Cells that a window needs to the left of the box that is stepped, to the right, and above. */
  Left,
  Right,
  Above,
  /** A patch is 2 to this power cells a side. */
  PatchLevel,
  /** The bytes of one sum: 1, 2 or 4. */
  SumBytes,
  /** 0 if rows are not summed, 1 if they are, and 2 if every other column is. */
  RowStride,
  /** A list, for each other direction that is summed, of the bytes back to the last cell along it. */
  Directions,
  /**
   * For the cells that point down and then those that point up, or 0 for those unless they are triangles. From the highest
   * bit of their factors to the lowest: a list of the places to add, and one of those to subtract. First comes the number of bits.
   */
  EvenTaps,
  OddTaps,
  /** For an even generation and for an odd one: a list for birth, and one for survival, with two words for each span of sums. */
  EvenSpans,
  OddSpans,
  /** 256 words, or 0 if only live cells count. */
  StateWeights,
  /** For each byte of cells, their running sums. */
  RowSums,
  Bits,
  BitsPitch,
  Sums,
  SumsPitch,
  Length,
}

export const ROW_SUMS_BYTES = 256 * 32;
