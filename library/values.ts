import { Budget } from '../engine/budget.ts';
import { wholeNumber } from '../engine/formats/values.ts';
import { LOCAL_LIMITS } from '../engine/limits.ts';

export type Value = string | number | boolean;

/** Options as a URL's query would have them. */
export function pairsOf(options: Readonly<Record<string, Value | undefined>>): Array<[string, string]> {
  return Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
}

/** Without a limit on work, unless one is given. */
export function localBudget(work: Value | undefined, watch?: () => void): Budget {
  return new Budget(
    { ...LOCAL_LIMITS, ...(work !== undefined && { work: wholeNumber(1)(String(work), 'work') }) },
    watch,
  );
}
