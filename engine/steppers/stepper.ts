import type { Budget } from '../budget.ts';
import type { WordVisitor } from '../cells/bits.ts';
import type { Grain } from '../cells/cells.ts';
import type { Tree } from '../cells/tree.ts';
import type { Box } from '../geometry.ts';
import { type Rule, ruleAfter } from '../rules/rule.ts';
import type { Kernel } from './kernel.ts';

/** All that a simulation needs besides its cells. */
export interface RunContext {
  readonly kernel: Kernel;
  readonly rule: Rule;
  readonly budget: Budget;
}

/** For going on from the cells of a later generation. */
export function contextAfter(context: RunContext, generations: number): RunContext {
  return { ...context, rule: ruleAfter(context.rule, generations) };
}

/** One generation, wherever its cells are kept. */
export interface Generation {
  population(): bigint;
  stateCounts(): bigint[];
  bounds(): Box | null;
  /**
   * Visits, row by row, words that cover the window's live cells and perhaps some around it.
   * Given a grain, it may report whole squares instead.
   */
  scan(window: Box, visit: WordVisitor, grain?: Grain): void;
  /** A copy as a tree, where one can be made without listing the cells. */
  tree?(): Tree;
}

/** An algorithm at work on a pattern. */
export interface Stepper extends Generation {
  /** Goes forward by `generations`, or less once about `work` is spent. Returns how far it went. */
  advance(generations: number, work: number): number;
}

/** A stepper that goes through every generation. */
export interface PlainStepper extends Stepper {
  /** Equal generations have equal digests. The converse is only likely. */
  digest(): number;
  stateAt(x: number, y: number): number;
}

/** The count of each state, up to the highest state that any cell is in. */
export function stateCountsOf(counts: ArrayLike<number>): bigint[] {
  const all = Array.from(counts, BigInt);
  while (all.length > 1 && all.at(-1) === 0n) all.pop();
  return all;
}
