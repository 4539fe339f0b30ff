import type { Budget } from '../budget.ts';
import type { Box } from '../geometry.ts';
import type { WordVisitor } from './bits.ts';
import type { Pattern } from './pattern.ts';

/** An immutable set of live cells, however it is kept: as a `Pattern`'s list of words, or as a `Tree`. */
export interface Cells {
  /** Rounded above 2^53, which only a tree can reach. */
  readonly population: number;
  readonly bounds: Box | null;
  exactPopulation(): bigint;
  moved(dx: number, dy: number): Cells;
  /** The same shape, with the top-left of its bounds at (x, y). */
  at(x: number, y: number): Cells;
  within(window: Box, budget: Budget): Cells;
  /** Visits the cells in reading order, without keeping a list of them. */
  scan(budget: Budget, visit: WordVisitor): void;
  /** The cells as a list, for editing or writing out. A tree that is too large for that is refused. */
  toPattern(budget: Budget): Pattern;
}

/** For a reader that needs no detail finer than squares of 2^`level` cells a side. */
export interface Grain {
  readonly level: number;
  visitSquare(x: number, y: number, population: number): void;
}
