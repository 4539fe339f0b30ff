// A cell a line, as `x,y` or `x y`: CSV, Life 1.06, and lists as people type them.

import { lowestBit } from '../bits.ts';
import type { Budget } from '../budget.ts';
import type { Pattern } from '../pattern.ts';
import { quoted } from '../words.ts';
import { badLine, isComment, type Line, linesOf } from './lines.ts';
import type { Collector, Reading } from './reading.ts';

const SEPARATORS = /[\s,;|"']+/;
/** Brackets go around a pair. Around one number they may be an accountant's minus sign. */
const BRACKETED = /^[([](.*)[)\]][,;]?$/;
/** Programs write 30 as 30.0 or 3.0e+01, and may use a true minus sign. 1.000 could be a thousand. */
const NUMBER = /^[+−-]?\d+(\.00?|(\.\d+)?e\+?\d\d?)?$/i;
/** What a spreadsheet leaves in place of a number, and which only looks like a comment. */
const FAILED_FORMULA = /^#(N\/A|[A-Z/0]+[!?])[,;\t]/;
/** `x`, `"col"`, `cell_x` and the like, as the first or the second of two fields. */
const X_NAME = /(?<![a-z])(x|col(umn)?)(?![a-z])/i;
const Y_NAME = /(?<![a-z])(y|row)(?![a-z])/i;
const PAIR_COST = 2;
const PAIR_BYTES = 24;
const FIELD_COST = 3;

/** A line's first fields: enough to tell that there are too many. */
function fieldsOf(text: string): string[] {
  return (BRACKETED.exec(text)?.[1] ?? text).split(SEPARATORS, 5).filter((field) => field !== '');
}

/** Which field is x, if this line names the two columns. It may do so in a comment, as NumPy does. */
function xFieldOf(line: Line): number | undefined {
  const fields = fieldsOf(line.text.replace(/^#/, ''));
  if (fields.length !== 2) return undefined;
  return [0, 1].find((field) => X_NAME.test(fields[field]) && Y_NAME.test(fields[1 - field]));
}

/** Could a list of coordinates begin here? */
export function beginsCoordinates(line: Line): boolean {
  const [first, second = '0'] = fieldsOf(line.text);
  const areNumbers = [first, second].every((field) => /^[+−-]?\d[\d.e+]*$/i.test(field));
  return areNumbers || xFieldOf(line) !== undefined;
}

export function readCoordinates(text: string, first: Line, collector: Collector): Reading {
  collector.findRuleIn(text);
  let xField = 0;
  for (const line of linesOf(text)) {
    const heading = line.number <= first.number ? xFieldOf(line) : undefined;
    xField = heading ?? xField;
    const isRemark = heading !== undefined || line.number < first.number || isComment(line);
    if (isRemark && !FAILED_FORMULA.test(line.text)) continue;
    const fields = fieldsOf(line.text);
    if (fields.length === 0) continue;
    collector.budget.spend(FIELD_COST * fields.length);
    const numbers = numbersOf(fields, line);
    collector.addRun(numbers[xField], numbers[1 - xField], 1);
  }
  return collector.finish(true);
}

function numbersOf(fields: readonly string[], line: Line): number[] {
  const remedy = 'Give one cell a line, as two whole numbers such as 3,-12.';
  const numbers = fields.map((field) => Number(field.replace('−', '-')));
  const stray = fields.slice(0, 2).find((field, at) => !NUMBER.test(field) || numbers[at] !== Math.trunc(numbers[at]));
  if (stray !== undefined) throw badLine(line, `has ${quoted(stray)}, which is not a whole number`, remedy);
  if (fields.length < 2) throw badLine(line, 'has no y coordinate', remedy);
  if (fields.length > 2) throw badLine(line, 'has a third column, which could be a state', remedy);
  return numbers;
}

export function writeCsv(pattern: Pattern, budget: Budget): string {
  return `x,y\n${writePairs(pattern, budget, '', '\n')}`;
}

/** Every cell as `x,y`, between two pieces of text. A row is one `join`, which is quick even before the JIT wakes. */
export function writePairs(pattern: Pattern, budget: Budget, before: string, after: string): string {
  if (PAIR_BYTES * pattern.population > budget.largestBuffer) throw budget.outOfMemory();
  budget.spend(PAIR_COST * pattern.population);
  const rows = new Map<number, number[]>();
  pattern.forEachWord((x, y, bits) => {
    const columns = rows.get(y) ?? [];
    for (let rest = bits; rest !== 0; rest &= rest - 1) columns.push(x + lowestBit(rest));
    rows.set(y, columns);
  });
  return Array.from(rows, ([y, columns]) => `${before}${columns.join(`,${y}${after}${before}`)},${y}${after}`).join('');
}
