// Titles and remarks around a pattern are passed over, but never one that holds cells, or a piece of a rule table.

import type { PanalError } from '../errors.ts';
import { quoted } from '../prose.ts';
import { badLine, isComment, type Line, linesOf } from './lines.ts';

/** The ways in which a line of cells may begin. */
const CELLS = [
  // A drawn row, a row of digits, and a cell of a list.
  /^(?=.*\.)(?=.*[Oo*X#])[.Oo*X# ]+$|^O{2,}$|^[01]([ ,]*[01]){2,}[ ,]*$|^\(?-?\d+(, ?| )-?\d+\)?,?$/,
  // RLE, alone or after a label.
  /^(?=.*[oA-X])(?=.*[$\d])[\dbo.A-X$]+[$!]$|[:=,] ?(?=[\dbo$]*o)[\dbo]+\$[\dbo$]+!$/,
  // An array, or a row of one.
  /[[({]\s*[[({]\s*(-?\d+\.?|true|false)[\s,]|[[({]\s*([01]\.?|true|false)([\s,]+([01]\.?|true|false)\b){2}/i,
  /^\[M2\]|^#MCell\b/,
];
const TABLE_PART = /^@[A-Z]+$|^var \w+ ?=|^\w{1,3}(, ?\w{1,3}){3,}$/;
const JUDGED_LENGTH = 200;

export function holdsCells({ text }: Line): boolean {
  const opening = text.slice(0, JUDGED_LENGTH);
  return CELLS.some((form) => form.test(opening));
}

export function unreadCells(line: Line): PanalError {
  const cause = `is outside the pattern, but seems to hold cells: ${quoted(line.text)}`;
  return badLine(
    line,
    cause,
    'Send one pattern, with its cells on lines of their own. If this is a remark, begin it with "#C".',
  );
}

/** Checks the lines from one place in a text up to another, which no reader uses. */
export function passOver(text: string, from: Pick<Line, 'offset' | 'number'>, end: number = text.length): void {
  for (const line of linesOf(text, from)) {
    if (line.offset >= end) return;
    if (line.text === '' || (isComment(line) && !line.text.startsWith('#MCell'))) continue;
    if (holdsCells(line)) throw unreadCells(line);
    if (TABLE_PART.test(line.text)) {
      const cause = `is outside any rule table, but seems to be part of one: ${quoted(line.text)}`;
      throw badLine(line, cause, 'Keep a table in one piece, from its @RULE line on.');
    }
  }
}
