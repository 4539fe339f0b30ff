import type { Budget } from '../../engine/budget.ts';

/** A `.rule` file, which is read only if its rule is named. */
export interface RuleFile {
  readonly name: string;
  read(budget: Budget): string;
}
