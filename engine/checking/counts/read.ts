// The counts that a program printed: one a line from generation 0, or each after its generation.

import type { Budget } from '../../budget.ts';
import { COST } from '../../costs.ts';
import { PanalError } from '../../errors.ts';
import { linesOf, tidied } from '../../formats/lines.ts';
import { pastLimit } from '../../limits.ts';
import type { Phrases } from '../phrases.ts';
import { screensOf } from '../printout/terminal.ts';

/** In the order of their generations. */
export type PrintedCounts = ReadonlyArray<{ readonly generation: number; readonly count: bigint }>;

/** A sign or a fraction is kept, so that it can be refused. A dash between words and a number is no sign. */
const NUMBER = /(?:(?<![\w-])-)?\d+(?:\.\d+)?(?:e\+?\d+)?/gi;
const WHOLE = /^(\d{1,40})(\.0+)?$/;
const THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+$/;
const POPULATIONS = /"from":(\d+),"to":\d+,"step":(\d+),.{0,40}"populations":\[([^\]]*)\]/;

export function readCounts(printed: string, budget: Budget, say: Phrases): PrintedCounts {
  budget.spend(COST.printedCharacter * printed.length);
  const [, from = 0, step = 1, list] = POPULATIONS.exec(printed) ?? [];
  const rows: Array<{ number: number; text: string; values: string[] }> = [];
  let total = 0;
  for (const { number, text } of linesOf(list ?? tidied(screensOf(printed, budget, false)))) {
    budget.spend(COST.printedLine);
    const values: string[] = [];
    for (const [value] of text.matchAll(NUMBER)) {
      if (++total > 2 * budget.limits.rangePoints)
        throw pastLimit(budget.limits, 'rangePoints', 'There are too many counts', 'Send fewer.');
      values.push(value);
    }
    if (values.length > 0) rows.push({ number, text, values });
  }
  if (rows.length === 0) throw new PanalError('bad-pattern', say.refusals.noCounts);

  const wholeOf = (value: string, { number, text }: (typeof rows)[number]): bigint => {
    const digits = WHOLE.exec(value)?.[1];
    if (digits === undefined) throw new PanalError('bad-pattern', say.refusals.badCount(number, text));
    return BigInt(digits);
  };
  const inOrder = (counts: bigint[]): PrintedCounts =>
    counts.map((count, at) => ({ generation: Number(from) + at * Number(step), count }));
  if (list !== undefined || (rows.length === 1 && rows[0].values.length > 2) || /^\s*\[[\d\s,]*\]\s*$/.test(printed))
    return inOrder(rows.flatMap((row) => row.values.map((value) => wholeOf(value, row))));

  const arePairs = rows[0].values.length === 2;
  const numbers = rows.map((row) => {
    const values = !arePairs && THOUSANDS.test(row.text) ? [row.values.join('')] : row.values;
    if (values.length !== (arePairs ? 2 : 1))
      throw new PanalError('bad-pattern', say.refusals.badCount(row.number, row.text));
    return values.map((value) => wholeOf(value, row));
  });
  if (!arePairs) return inOrder(numbers.flat());
  const counts = numbers.map(([generation, count]) => ({ generation: Number(generation), count }));
  if (counts.some(({ generation }) => generation >= budget.limits.generation))
    throw pastLimit(budget.limits, 'generation', 'A count is of too late a generation', 'Leave it out.');
  return counts.sort((a, b) => a.generation - b.generation);
}
