// A cell a line, as `x,y` or `x y`: CSV, Life 1.06, and lists as people type them.

import type { Budget } from '../budget.ts';
import type { Pattern } from '../pattern.ts';
import { quoted } from '../words.ts';
import { badLine, isComment, type Line, linesFrom } from './lines.ts';
import type { Collector, Reading } from './reading.ts';
import { LONGEST_INTEGER, TextBuffer } from './text-buffer.ts';

const SEPARATORS = /[\s,;|"'()[\]]+/;
/** Spreadsheets write 3 as 3.0, and may use a true minus sign. 1.000 could be a thousand. */
const WHOLE_NUMBER = /^[+−-]?\d+(\.00?)?$/;
const HEADING = /^(?:(?<xFirst>x,y|col(?:umn)?,row)|y,x|row,col(?:umn)?)$/i;

/** A line's first fields: enough to tell that there are too many. */
function fieldsOf(line: Line): string[] {
  return line.text.split(SEPARATORS, 5).filter((field) => field !== '');
}

function headingOf(line: Line): RegExpExecArray | null {
  return HEADING.exec(fieldsOf(line).join());
}

/** Could a list of coordinates begin here? */
export function beginsCoordinates(line: Line): boolean {
  return (
    headingOf(line) !== null || (/^[+−-]?\d[\d.]*$/.test(fieldsOf(line)[0] ?? '') && !/[$!\p{L}]/u.test(line.text))
  );
}

export function readCoordinates(text: string, first: Line, collector: Collector): Reading {
  collector.findRuleBefore(text, first.offset);
  const heading = headingOf(first);
  const xField = heading && !heading.groups?.xFirst ? 1 : 0;
  for (const line of linesFrom(text, first)) {
    const fields = fieldsOf(line);
    if (fields.length === 0 || isComment(line) || (heading && line.number === first.number)) continue;
    const numbers = numbersOf(fields, line);
    collector.addRun(numbers[xField], numbers[1 - xField], 1);
  }
  return collector.finish(true);
}

function numbersOf(fields: readonly string[], line: Line): number[] {
  const remedy = 'Give one cell a line, as two whole numbers such as 3,-12.';
  const stray = fields.find((field) => !WHOLE_NUMBER.test(field));
  if (stray !== undefined) throw badLine(line, `has ${quoted(stray)}, which is not a whole number`, remedy);
  if (fields.length < 2) throw badLine(line, 'has no y coordinate', remedy);
  if (fields.length > 2) throw badLine(line, 'has more than two numbers', remedy);
  return fields.map((field) => Number(field.replace('−', '-')));
}

export function writeCsv(pattern: Pattern, budget: Budget): string {
  return `x,y\n${writePairs(pattern, budget, '', '\n')}`;
}

/** Every cell as `x,y`, between two pieces of ASCII. */
export function writePairs(pattern: Pattern, budget: Budget, before: string, after: string): string {
  const out = new TextBuffer(budget);
  const longest = before.length + 2 * LONGEST_INTEGER + 1 + after.length;
  pattern.forEachCell((x, y) => {
    out.reserve(longest);
    out.putText(before);
    out.putInteger(x);
    out.putText(',');
    out.putInteger(y);
    out.putText(after);
  });
  return out.toString();
}
