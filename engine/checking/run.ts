// A run, as it was read from what a program printed.

import type { Point, Size } from '../geometry.ts';

/** Boards of one size. The cell in a row and a column is at `row * stride + column`, and is 0 or 1. */
export interface PrintedRun extends Size {
  readonly boards: readonly Uint8Array[];
  readonly stride: number;
}

/** One way to understand a printout. */
export interface Reading {
  /** The run as it is printed, and then with what may be only margins cut off, or with spaces put back. */
  readonly runs: readonly PrintedRun[];
  /** The dead mark and the live one. */
  readonly marks: string;
  /** Whether the marks are usually meant this way round. Undefined if they have no usual meaning. */
  readonly isUsual: boolean | undefined;
  /** Whether nothing in the text shows where a board ends. */
  readonly isGuess?: boolean;
  /** Whether an unfinished board at the end was left out. */
  readonly isCutShort?: boolean;
  /** The number that each board's heading gives it, if each has one. */
  readonly numbers?: readonly number[];
  /** If the cells were listed by their coordinates, those of the top-left. */
  readonly corner?: Point;
}

export function rowsOf({ boards, stride, width, height }: PrintedRun, board: number): Uint8Array[] {
  return Array.from({ length: height }, (_, row) => boards[board].subarray(row * stride, row * stride + width));
}
