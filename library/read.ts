import { parseParameters } from '../engine/answers/parameters.ts';
import { tableTextOf } from '../engine/formats/carried-table.ts';
import { readNotes } from '../engine/formats/notes.ts';
import { formatRule } from '../engine/rules/notations.ts';
import type { RunOptions } from './options.ts';
import { readSource, resolveSource } from './source.ts';
import { newKernel } from './spare-kernel.ts';
import type { PatternFile } from './types.ts';
import { pairsOf, splitBudget } from './values.ts';

/**
 * A pattern file in any format, from its text or its bytes. To run one that is too large to list, use `open({ file })`.
 *
 * @example read('#N Blinker\nx = 3, y = 1\n3o!').pattern.cells() // [[0, 0], [1, 0], [2, 0]]
 */
export function read(file: string | Uint8Array | ArrayBuffer, options: RunOptions = {}): PatternFile {
  const [budget, others] = splitBudget(options);
  const { pick, marks } = options;
  const text = readSource({ file }).file as string;
  const { pattern, rule } = resolveSource({ file: text }, others, budget, newKernel());
  return {
    pattern: pattern.toPattern(budget),
    rule: formatRule(rule),
    table: tableTextOf(rule),
    update: rule.update,
    background: rule.background,
    ...readNotes(text, budget, parseParameters(pairsOf({ pick, marks }), ['pick', 'marks'])),
  };
}
