import type { Budget } from '../budget.ts';
import type { Box } from '../geometry.ts';
import type { WordVisitor } from './bits.ts';
import type { Pattern } from './pattern.ts';

/** An immutable set of live cells, meaning all that are not in state 0, kept as a `Pattern` or as a `Tree`. */
export interface Cells {
  /** Rounded above 2^53, which only a tree can reach. */
  readonly population: number;
  readonly bounds: Box | null;
  /** About how much memory they take. */
  readonly bytes: number;
  exactPopulation(): bigint;
  /** How many cells are in each state, up to the highest that any is in. Entry 0 is 0. */
  stateCounts(budget: Budget): bigint[];
  /** Gives each cell another state. State 0 removes it. */
  mapStates(change: (state: number) => number, budget: Budget): Cells;
  moved(dx: number, dy: number): Cells;
  /** The same shape, with the top-left of its bounds at (x, y). */
  at(x: number, y: number): Cells;
  within(window: Box, budget: Budget): Cells;
  /**
   * Visits the cells row by row from the top, without keeping a list of them. Within a row, words of
   * different states may overlap in columns, never in cells.
   */
  scan(budget: Budget, visit: WordVisitor): void;
  /** The cells as a list, for editing or writing out. A tree that is too large for that is refused. */
  toPattern(budget: Budget): Pattern;
}

/** For a reader that needs no detail finer than squares of 2^`level` cells a side. */
export interface Grain {
  readonly level: number;
  /** Given this, a square's state is that of its first live cell, or else of its first. Without, it is 1. */
  readonly isAlive?: (state: number) => boolean;
  visitSquare(x: number, y: number, population: number, state: number): void;
}
