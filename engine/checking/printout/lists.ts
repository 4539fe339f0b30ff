// Boards that a program printed as lists: `[[0, 1], [1, 1]]`, numpy's `[[0. 1.] [1. 1.]]`, or `['.#', '##']`.

import { PanalError } from '../../errors.ts';
import { markOf } from '../../formats/board.ts';
import type { Phrases } from '../phrases.ts';

const INNERMOST_LIST = /[[({]([^[\](){}]+)[\])}]/g;
const QUOTED = /"([^"\n]*)"|'([^'\n]*)'/g;
/** A comma before the closing bracket. Two spaces there are Java's way to print a cell that is a space. */
const LAST_COMMA = /,(| |[ \r]?\n[ \t]*)$/;
const LEFT_OUT = /[\d.e][\s,]{1,40}\.\.\.[\s,]/;
const LONG_VALUE = /true|false|\d\.\d{0,20}(e\+00)?[\s,;|]{1,20}\d\./i;

/** Each row of a list becomes a line between bars, which keep its spaces. */
export function listsAsLines(text: string, say: Phrases): string {
  return text.replace(INNERMOST_LIST, (list, inside: string) => {
    if (LEFT_OUT.test(inside) && /\d/.test(inside)) throw new PanalError('bad-pattern', say.refusals.shortened);
    const rows = rowsIn(inside);
    return rows ? `\n${rows.map((row) => `|${row}|\n`).join('')}` : list;
  });
}

/** Undefined if the brackets hold something else, or are only a border. */
function rowsIn(inside: string): string[] | undefined {
  if (/^\s*["']/.test(inside)) {
    if (/[^\s,]/.test(inside.replace(QUOTED, ''))) return undefined;
    const strings = Array.from(inside.matchAll(QUOTED), ([, double, single]) => double ?? single);
    return strings.every(isOneMark) ? [strings.join('')] : strings;
  }
  const hasCommas = inside.includes(',');
  if (!hasCommas && !/\d|true|false/i.test(inside)) return undefined;
  const fields = hasCommas ? inside.replace(LAST_COMMA, '').split(',') : inside.trim().split(/\s+/);
  const marks = fields.map((field) => markOf(field) || ' ');
  return marks.length > 1 && marks.every(isOneMark) ? [marks.join('')] : undefined;
}

function isOneMark(text: string): boolean {
  return /^.$/u.test(text);
}

/** `True` and `1.0` as `1`, and a cell that is drawn as `[]` or `()` as one that is twice as wide. */
export function withShortMarks(line: string): string {
  if (LONG_VALUE.test(line)) return line.replace(/[^\s,;|]+/g, markOf);
  return line.replace(/\[\]|\(\)|<>/g, '██');
}
