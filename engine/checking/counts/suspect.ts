// Wrong counts, and how to try a mistake against them.

import type { Budget } from '../../budget.ts';
import type { Pattern } from '../../cells/pattern.ts';
import { COST } from '../../costs.ts';
import type { LifeLikeRule } from '../../rules/rule.ts';
import type { Kernel } from '../../steppers/kernel.ts';
import { openUniverse } from '../../steppers/open.ts';
import type { PrintedCounts } from './read.ts';

export interface Suspect {
  readonly counts: PrintedCounts;
  readonly pattern: Pattern;
  readonly rule: LifeLikeRule;
  readonly kernel: Kernel;
  readonly budget: Budget;
}

/** Counts hide the cells, so a mistake can only be run, and dropped at its first mismatch. */
export function isReproduced({ counts, pattern, rule, kernel, budget }: Suspect): boolean {
  budget.spend(COST.parseRule);
  const universe = openUniverse({ kernel, rule, budget }, pattern);
  return counts.every(({ generation, count }) => universe.advanceTo(generation).population() === count);
}

/** Is there one count for each generation from 0? */
export function isUnbroken(counts: PrintedCounts): boolean {
  return counts.every(({ generation }, at) => generation === at);
}
