// Which lines of a file are the rows of a drawing. Rows drawn with `#` look like comments, rows of numbers look like
// coordinates, and rows of letters look like words.

import { markOf } from './board.ts';
import { contentLines, isBlank, isComment, isProse, type Line, linesOf, nextLine, wholeLine } from './lines.ts';
import { DEAD_MARKS, LIVE_MARKS } from './marks.ts';
import type { Marks } from './values.ts';

const ONLY_MARKS = new RegExp(`^[\\s,;|${LIVE_MARKS}${DEAD_MARKS}]+$`);
const HASH_ROW = new RegExp(`^#[\\s,;#${DEAD_MARKS}]*$|^#[${LIVE_MARKS}${DEAD_MARKS}]{2,}$`);
/** A row has two different signs and no letter. A banner around a comment has only one sign. */
const SIGNS_ROW = /^(?=#[^\p{L}\d]+$)[#\s]+([^#\s])(?:\1|[#\s]){0,999}(?!\1)[^#\s]/u;
const OTHER_LIVE_MARK = new RegExp(`[2-9${LIVE_MARKS.replace('#', '')}]`);
const SIGN = /[.#*@\p{So}]/u;
/** Quotation marks, and the words and fractions with which programs write 0 and 1: `True`, `1.0`, `0.000e+00`. */
const PUNCTUATION = /["']|(?<=(?:^|[\s,;"])[01])(?:\.0+(?:e\+00?)?|e\+00?)(?=$|[\s,;"])/gi;
const SEPARATORS_AND_QUOTES = [...' \t\u00a0,;|"\''];
const SEPARATORS = /[\s,;|]+/;
const NUMBER_PAIR = /^[\s,;|]*[+-]?\d[\d.]*[\s,;|]+[+-]?\d[\d.]*[\s,;|]*$/;
const SIZE = /^([1-9]\d{0,5})(?:(?:\s*[,;x×]\s*|\s+)([1-9]\d{0,5}))?[,;]*$/;
/** MATLAB and Octave print a wide matrix a few columns at a time. */
export const COLUMNS_HEADING = /^Columns? (\d+)(?: (?:through|and|to) \d+)?:?$/;
/** A line is judged by so many of its fields. */
const SAMPLED_FIELDS = 40;

/** On a long row, looking for each character in turn is many times quicker than one regular expression. */
export function isPunctuated({ text }: Pick<Line, 'text'>): boolean {
  return SEPARATORS_AND_QUOTES.some((character) => text.includes(character));
}

function withoutPunctuation(line: Pick<Line, 'text'>): string {
  return isPunctuated(line) ? line.text.replace(PUNCTUATION, '') : line.text;
}

/** Is a line drawn in the usual marks, or in those that were given? */
export function isDrawn(line: Pick<Line, 'text'>, marks?: Marks): boolean {
  if (!marks) return ONLY_MARKS.test(withoutPunctuation(line));
  for (const character of line.text) if (!marks.has(character) && !/[\s,;|"']/.test(character)) return false;
  return true;
}

/** Numbers or truth values, perhaps as the labels of columns, which R writes as `V1`. */
function isNumbers({ text }: Line): boolean {
  const fields = text.split(SEPARATORS, SAMPLED_FIELDS).map(markOf);
  return fields.some(Boolean) && fields.every((field) => /^(V?\d+)?$/.test(field) || /^\d+$/.test(text));
}

export function isRow(line: Line, marks?: Marks): boolean {
  if (isBlank(line)) return [...line.text.slice(0, 2)].some((character) => marks?.has(character));
  if (!isComment(line)) return isDrawn(line, marks) || isNumbers(line);
  return marks ? isDrawn(line, marks) : HASH_ROW.test(line.text) || SIGNS_ROW.test(line.text);
}

/** The numbers of a line such as `5 6` above the rows: one, or the two sides in either order. */
export function sizeAt(line: Line, text: string, marks?: Marks): number[] | undefined {
  const size = SIZE.exec(line.text);
  const row = size && nextLine(text, line, (next) => isRow(next, marks) || !(isBlank(next) || isComment(next)));
  if (!size || !row || !(isDrawn(row, marks) || isComment(row))) return undefined;
  const sides = size.slice(1).filter(Boolean).map(Number);
  if (marks) return isDrawn(line, marks) || /\d/.test(row.text) ? undefined : sides;
  if (NUMBER_PAIR.test(withoutPunctuation(row))) return undefined;
  // `10` and `1 1` could be rows themselves.
  const isRowItself = isDrawn(line) && (sides.includes(1) || Math.max(...sides) > 2 * row.text.length);
  // Under a rule with many states, `20` could be a row too.
  const isAlike = isDrawn(line) || /^\d+$/.test(line.text + row.text);
  return isRowItself || (isAlike && row.text.length === line.text.length) ? undefined : sides;
}

export function beginsDrawing(line: Line, text: string, marks?: Marks): boolean {
  if (marks) return isRow(line, marks) || !isProse(line);
  if (sizeAt(line, text)) return true;
  // Signs that are no usual marks begin a drawing too, whose reader then asks for its marks.
  if (!isRow(line)) return SIGN.test(line.text) && !/[\d,;]/.test(line.text) && !isProse(line);
  return !isPairOfNumbers(line) || isSheetOfOnes(text, line);
}

function isPairOfNumbers(line: Line): boolean {
  if (NUMBER_PAIR.test(withoutPunctuation(line))) return true;
  return /^\W*\d/.test(line.text) && line.text.split(SEPARATORS, 5).filter(Boolean).length === 2 && !isDrawn(line);
}

/** A spreadsheet with 1 for alive and nothing for dead may have two numbers in every row, and still be no list. */
function isSheetOfOnes(text: string, first: Line): boolean {
  let [rows, hasGap] = [0, false];
  for (const line of contentLines(text, first)) {
    const row = withoutPunctuation(line);
    if (/[^1\s,;]|11/.test(row)) return false;
    hasGap ||= line.indent !== first.indent || !/^1 *[ \t,;] *1$/.test(row.slice(0, 20));
    rows++;
  }
  return rows > 1 && hasGap;
}

/** The first row of a drawing, if that looks like a comment or like an empty line. */
export function findHiddenRow(text: string, marks?: Marks): Line | undefined {
  if (!marks) return findHashRow(text);
  for (const line of linesOf(text)) {
    const isHidden = isBlank(line) || isComment(line);
    if (isRow(line, marks) || isRowOfSpaces(line, text, marks)) return isHidden ? line : undefined;
    if (!isHidden && !isProse(line)) return undefined;
  }
  return undefined;
}

export function isRowOfSpaces(line: Line, text: string, marks?: Marks): boolean {
  return marks?.has(' ') === true && line.text === '' && wholeLine(text, line) !== '';
}

function findHashRow(text: string): Line | undefined {
  let top: Line | undefined;
  /** Whether the rows from `top` on are all `#`, as a banner around a comment is. */
  let isSolid = true;
  let banner: string | undefined;
  for (const line of linesOf(text)) {
    if (isBlank(line) || (!top && line.text === banner)) continue;
    if (isComment(line) && isRow(line)) {
      top ??= line;
      isSolid &&= !/[^#]/.test(line.text);
    } else if (isComment(line) || (isProse(line) && !isRow(line))) {
      if (top && (isSolid || /^#\s*[-_]{3,}$/.test(top.text))) [banner, top, isSolid] = [top.text, undefined, true];
    } else {
      if (!top || !isRow(line) || isPairOfNumbers(line)) return undefined;
      const fitsRows = !isSolid && top.text.length === line.text.length && !/^#\s*[-_]{3,}$/.test(top.text);
      return fitsRows || !hasOtherLiveMark(text, line) ? top : undefined;
    }
  }
  return top;
}

function hasOtherLiveMark(text: string, first: Line): boolean {
  for (const line of contentLines(text, first)) {
    if (isRow(line) && (OTHER_LIVE_MARK.test(line.text) || isProse(line))) return true;
  }
  return false;
}

/**
 * Rows begin another drawing after a title, a size, a name or a rule, and after an empty line and a comment. So they
 * do after an empty line among digits or commas, since an empty row would be written with those.
 */
export function* laterDrawings(text: string, first: Line, marks?: Marks): Generator<number> {
  /** The first line since the last row. */
  let gap: Line | undefined;
  let [hasRows, spellsEmptyRows, isDivided] = [false, false, false];
  for (const line of linesOf(text, first)) {
    const isCells = isRow(line, marks);
    const isSize = (gap !== undefined || !isCells || !hasRows) && sizeAt(line, text, marks) !== undefined;
    if (!isSize && isCells) {
      if (gap && isDivided) yield gap.offset;
      spellsEmptyRows ||= /[0,]|false/i.test(line.text);
      [gap, hasRows, isDivided] = [undefined, true, false];
    } else if (Number(COLUMNS_HEADING.exec(line.text)?.[1]) > 1) {
      [gap, hasRows, isDivided] = [undefined, false, false];
    } else if (hasRows) {
      gap ??= line;
      if (isBlank(line)) isDivided ||= spellsEmptyRows && line.text === '' && !wholeLine(text, line).includes('\t');
      else if (isComment(line)) isDivided ||= isBlank(gap) || /^[!#]\s*(name:|rule:|n\s|table$)/i.test(line.text);
      else if (isSize || isProse(line)) isDivided = true;
      else return;
    }
  }
}
