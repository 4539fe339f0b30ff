// An array as JSON, Python, numpy, JavaScript, C or MATLAB writes it: `grid = [[0, 1], [1, 1]]`, `[[0. 1.] [1. 1.]]`,
// `[0 1; 1 1]`, or a row in brackets on each line.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { quoted } from '../prose.ts';
import { readCellArray } from './cell-array.ts';
import type { Collector, ParsedPattern } from './collector.ts';
import type { PatternFormat } from './format.ts';
import { checkJsonSize } from './json.ts';
import { badLine, contentLines, countLineBreaks, type Line, lineNumberAt, linesOf } from './lines.ts';
import { passOver } from './remarks.ts';

/** What may stand before an array, or before a call such as `np.array(`: its name and its type. */
const BEFORE = /^(?:.{0,100}?(?:[=:]|return )\s*)??(?:new \w+(?:\[\d*\])+ ?)?(?=[[({]|(?:[\w.]+\(\s*)+(?:[[(]|$))/;
const COMMENT = String.raw`//.*|/\*[\s\S]*?(?:\*/|$)|[#%](?= ?\p{L}{2}).*|[#%](?<=[\])}][,;]?[ \t]{0,40}.).*`;
const VALUE = String.raw`-?\d|["']|true|false|np\.|\S[,\s\]]`;
const OPENING = new RegExp(String.raw`^(?:[[({]|\s|${COMMENT}|\w*array(?:\(\d+\))?)+?(?![[({\s])(?:${VALUE})`, 'iu');
/** A line of a list of coordinates. Two digits in square brackets may be a row too. */
const PAIR = /^(?!\[\s*\d\.?[\s,;]+\d\.?\s*\])[([]\s*[+−-]?[\d.e+]+[\s,;]+[+−-]?[\d.e+]+\s*[)\]][,;]?$/i;
const CALLS = /^(?:[\w.]+\(\s*)+/;
const STRING = String.raw`"[^"\n]*"|'[^'\n]*'`;
const NOT_CODE = new RegExp(`${STRING}|${COMMENT}`, 'uy');
/** What is skipped, such as a comment or `dtype=int`, or else an opening, a closing, a row's end or a value. */
const TOKEN = new RegExp(
  String.raw`${COMMENT}|\w{0,20}Array\(\d+\)|\w{1,20}=(?:\([^)]{0,40}\)|[^,)]*)|([[({]|[\w.]{1,20}\()|([\])}])|([;\n])|(${STRING}|[^\s,;[\](){}]+)`,
  'gu',
);
const ANOTHER_ROW = new RegExp(String.raw`[ \t,;]*(?:${COMMENT})?\n?[ \t]*(?=[[({]|array\()`, 'uy');
const BYTES_PER_CHARACTER = 8;
const END_OF_STATEMENT = new RegExp(String.raw`^[\s,;]*(?:as const;?|${COMMENT}|[#%].*)?$`, 'u');
/** Stands among an array's values for `;` or a line break. */
const ROW_END = Symbol('row end');

export const array = {
  name: 'array',
  takesMarks: true,
  beginsAt: (line, text) => openingOf(line, text) !== undefined,
  laterPatterns,
  read: readArray,
} as const satisfies PatternFormat;

/** Where in the text an array begins, if one does on this line. */
function openingOf(line: Line, text: string): number | undefined {
  const name = BEFORE.exec(line.text.slice(0, 300))?.[0];
  if (name === undefined || PAIR.test(line.text)) return undefined;
  const start = line.offset + line.indent + name.length;
  const opening = text.slice(start, start + 300).replace(CALLS, '');
  if (name === '' && /^\[\s*([[\]]|$)/.test(opening)) return start;
  const [head] = OPENING.exec(opening) ?? [];
  if (head === undefined) return undefined;
  // One pair of brackets on one line is a row only if it stands alone. After a name it may be a size, or a rule's counts.
  const isNested = /^..*[[({]/s.test(head.slice(0, -1));
  const hasRows = /^[^\])}]*[;\n]|^.\s*["']/.test(opening);
  return isNested || hasRows || (name === '' && !/[\])}]\s*\p{L}/u.test(line.text)) ? start : undefined;
}

/** The place just after an array's last bracket, or −1. Rows in brackets of their own go on until a line parts them. */
function endOfArray(text: string, start: number): number {
  let [depth, isInRow, hasRows] = [0, false, false];
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === ',' || (character >= '0' && character <= '9')) continue;
    if (character === '[' || character === '(' || character === '{') {
      depth++;
      const isCall = character === '(' && /\w/.test(text.charAt(at - 1));
      hasRows ||= isInRow && !isCall;
      isInRow ||= !isCall;
    } else if (character === ']' || character === ')' || character === '}') {
      if (--depth > 0) continue;
      ANOTHER_ROW.lastIndex = at + 1;
      if (hasRows || !ANOTHER_ROW.test(text)) return at + 1;
      at = ANOTHER_ROW.lastIndex - 1;
      isInRow = false;
    } else if (character === ';') hasRows = true;
    else if ('"\'/#%'.includes(character)) {
      NOT_CODE.lastIndex = at;
      if (NOT_CODE.test(text)) at = NOT_CODE.lastIndex - 1;
    }
  }
  return -1;
}

function* laterPatterns(text: string, first: Line): Generator<number> {
  let end = endOfArray(text, openingOf(first, text) as number);
  while (end >= 0) {
    const next = text.indexOf('\n', end) + 1;
    let opening: number | undefined;
    for (const line of next > 0 ? contentLines(text, { offset: next, number: 0 }) : []) {
      opening = openingOf(line, text);
      if (opening !== undefined) break;
    }
    if (opening === undefined) return;
    yield next;
    end = endOfArray(text, opening);
  }
}

function readArray(text: string, first: Line, collector: Collector): ParsedPattern {
  const start = openingOf(first, text) as number;
  checkJsonSize(text.slice(start), collector.budget);
  const end = endOfArray(text, start);
  if (end < 0) throw badLine(first, 'begins an array that is never closed', 'Send the whole of it.');
  const source = text.slice(start, end);
  const [rest, after] = linesOf(text, { offset: end, number: lineNumberAt(text, end) });
  if (rest && !END_OF_STATEMENT.test(rest.text)) {
    throw badLine(rest, `goes on after the array with ${quoted(rest.text)}`, 'Send the array as it is printed.');
  }
  if (after) passOver(text, after);
  collector.choice.findOwnRuleIn(text);

  const items = asJson(source) ?? rowsOfLiteral(source, first, collector.budget);
  if (items.length === 1 && !/^\W*[[(][^\w"']*[[(]/.test(source) && !text.includes('\n')) {
    throw badLine(first, 'may be one row of cells or several run together', 'Put each row in brackets of its own.');
  }
  return readCellArray(items, 'array', collector);
}

/** Long lists are nearly always JSON, which the platform parses many times faster. */
function asJson(source: string): unknown[] | undefined {
  try {
    return /^\[\s*[[\]]/.test(source) ? JSON.parse(source) : undefined;
  } catch {
    return undefined;
  }
}

function rowsOfLiteral(source: string, first: Line, budget: Budget): unknown[] {
  budget.hold('array', BYTES_PER_CHARACTER * source.length, Number.POSITIVE_INFINITY);
  const groups: Array<{ items: unknown[]; isCall?: boolean }> = [{ items: [] }];
  for (const { 1: open, 2: close, 3: rowEnd, 4: value, index } of source.matchAll(TOKEN)) {
    budget.spend(COST.arrayToken);
    const { items, isCall } = groups[groups.length - 1];
    if (value === '...') {
      const line = { number: first.number + countLineBreaks(source, index) };
      throw badLine(line, 'has "...", where the program left out cells', 'Print the whole array, a row at a time.');
    }
    if (value) items.push(valueOfToken(value));
    else if (rowEnd) items.push(ROW_END);
    else if (open) groups.push({ items: [], isCall: open.length > 1 });
    else if (close && groups.length > 1) {
      groups.pop();
      for (const item of isCall ? items : [items]) groups[groups.length - 1].items.push(item);
    }
  }
  const outermost = withoutRowEnds(groups[0].items) as unknown[];
  return outermost.length === 1 && Array.isArray(outermost[0]) ? rowsIn(outermost[0]) : outermost.map(withoutRowEnds);
}

function valueOfToken(token: string): unknown {
  if (/^(["']).*\1$/.test(token)) return token.slice(1, -1);
  if (/^(np\.)?(true|false)_?$/i.test(token)) return /true/i.test(token);
  return /^[+-]?(?!0\d)\d/.test(token) && !Number.isNaN(Number(token)) ? Number(token) : token;
}

function withoutRowEnds(item: unknown): unknown {
  return Array.isArray(item) ? item.filter((value) => value !== ROW_END) : item;
}

/** Only where no row has brackets does a line break end one: numpy and Node wrap a long row. */
function rowsIn(items: readonly unknown[]): unknown[] {
  const values = withoutRowEnds(items) as unknown[];
  const areDrawn = values.every((value) => typeof value === 'string') && values.some((value) => [...value].length > 1);
  if (areDrawn || values.some(Array.isArray)) return values.map(withoutRowEnds);
  const rows: unknown[][] = [[]];
  for (const item of items) {
    if (item === ROW_END) rows.push([]);
    else rows[rows.length - 1].push(item);
  }
  return rows.filter((row) => row.length > 0);
}
