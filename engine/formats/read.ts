// Reading a file in any supported format, with any rule table that it carries.

import type { Budget } from '../budget.ts';
import { readRuleFile } from '../rules/tables/rule-file.ts';
import { patternsInArchive } from './archive.ts';
import { splitOffTables } from './carried-table.ts';
import type { ParsedPattern, ReadOptions } from './collector.ts';
import { detect, hasPattern, patternStarts, readAnyFormat } from './find-pattern.ts';
import { tidied } from './lines.ts';

export function readPattern(file: string, budget: Budget, options?: ReadOptions): ParsedPattern {
  return readAnyFormat(file, budget, { readRuleFile, ...options });
}

/** The text of each pattern in a file, in the order in which `pick` counts them. */
export function splitPatterns(file: string, budget: Budget): string[] {
  const archived = patternsInArchive(file);
  if (archived) return archived.map(({ text }) => text);
  const whole = splitOffTables(tidied(file)).text;
  return patternStarts(whole, detect(whole, budget)).map((start, index, starts) =>
    whole.slice(start, starts[index + 1]),
  );
}

/** Is the file a rule table, with no pattern to run under it? */
export function isRuleFile(file: string): boolean {
  if (patternsInArchive(file)) return false;
  const { text, tables } = splitOffTables(tidied(file));
  return tables.length > 0 && !hasPattern(text);
}
