import { Budget } from '../../engine/budget.ts';
import { readPattern } from '../../engine/formats/read.ts';
import { LOCAL_LIMITS } from '../../engine/limits.ts';

/** The rule that a pattern file names, without its grid. Undefined if it names none, or brings its own table. */
export function ruleNamedIn(file: string, pick?: number): string | undefined {
  let named: string | undefined;
  // The reader asks for a table before it tries the built-in rules, and need read no further.
  const findRuleTable = (name: string): never => {
    named = name;
    throw new Error('Found');
  };
  try {
    if (!file.includes('@RULE')) readPattern(file, new Budget(LOCAL_LIMITS), { findRuleTable, pick });
  } catch {
    // A file that cannot be read is explained by whoever opens it.
  }
  return named;
}
