import type { Phrases } from './phrases.ts';
import type { Cause } from './schemas.ts';

/** One way in which a program departs from the rule. */
export interface Mistake {
  readonly code: Cause['code'];
  describe(say: Phrases['mistakes']): string;
  /** How much it changes. Of several mistakes of one kind that do the same, the smallest is named. */
  readonly size?: number;
}

/** Mistakes that together reproduce a whole run. */
export type Explanation = readonly Mistake[];

/** With more explanations than this, a run cannot tell them apart. */
const MOST_TIES = 3;

/** The different explanations in words. Undefined if there are too many. */
export function worded(explanations: readonly Explanation[], say: Phrases): Cause[][] | undefined {
  const kindOf = (mistakes: Explanation): string => mistakes.map(({ code }) => code).join();
  const sizeOf = (mistakes: Explanation): number => mistakes.reduce((sum, { size = 0 }) => sum + size, 0);
  const least = new Map<string, number>();
  for (const each of explanations) least.set(kindOf(each), Math.min(sizeOf(each), least.get(kindOf(each)) ?? Infinity));
  const different = new Map<string, Cause[]>();
  for (const mistakes of explanations.filter((each) => sizeOf(each) === least.get(kindOf(each)))) {
    const causes = mistakes.map(({ code, describe }) => ({ code, summary: describe(say.mistakes) }));
    if (different.set(JSON.stringify(causes), causes).size > MOST_TIES) return undefined;
  }
  // A slip in counting is likelier than the rule that it comes to.
  const hasRule = (causes: Cause[]): number => Number(causes.some(({ code }) => code === 'rule'));
  return [...different.values()].sort((a, b) => hasRule(a) - hasRule(b));
}

export function causesIn(explanations: readonly Cause[][]): Cause[] {
  return [...new Map(explanations.flat().map((cause) => [cause.summary, cause])).values()];
}
