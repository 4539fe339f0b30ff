// What every text format has in common: lines, of which some are not pattern.

import { PanalError } from '../errors.ts';
import { quoted } from '../prose.ts';

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  /** Where the line begins in the whole text. */
  readonly offset: number;
  /** Without the white space around it. */
  readonly text: string;
  readonly indent: number;
}

const MANY_LINES = /.{1,65536}[^\r\n]*\r{0,2}\n?/gs;
const MOST_REPLACEMENTS = 2 * 65_536;
const CARRIAGE_RETURN = /\r{1,2}\n|\r/;
const WRAPPING = /[\u200b\ufeff]|\ufe0f|\p{Cc}$(?<!\n)|```(?:(?![\dbox_]+$)\w*$)?|\[\/?code\]/imu;
const QUOTED_WRAPPING = new RegExp(`${WRAPPING.source}|^>(?: ?>)* ?`, WRAPPING.flags);
/** Text needs no tidying without one of these: `>`, `[`, a backtick, or anything but printable ASCII and line feeds. */
const UNUSUAL = /[^\n -=?-Z\\-_a-~]/;
/** `A =`, as MATLAB heads a matrix, or a rule alone. */
const SHORT_TITLE = /^[a-z]\w* =$|^\W*(b\d+\/?s|s\d*\/b)[\w/:,-]*$/i;
/** Three letters, not all alike, and not all of which could be cells. */
const PROSE_LETTERS = /(?=\p{L}{3})(?!(.)\1\1)[boxyOX]{0,2}[^\P{L}boxyOX]/u;
/** A row break, or the beginning of a macrocell, a header, a drawn row or some runs. */
const NOT_PROSE = /\$|^(\[M2\]|[xX]\s*=|[.O]{2}|\.[*oX#]|(\d*[bo]){4}|[01]{3})/;
/** What a spreadsheet leaves in place of a number, and which only looks like a comment. */
const FAILED_FORMULA = /^#(N\/A|[A-Z/0]+[!?])[,;\t]/;
/** A row of numbers in which one has gone wrong. */
const SPOILT_ROW = /(^|[,;\t])[01]([,;\t]|$)|(^| )[01] [01]( |$)|^(#\S+|-?inf(inity)?|nan|null|none)[\s,;]+-?\d/i;

/**
 * Removes what editors, Markdown and forums put around a pattern of any format: their line endings,
 * code fences and tags, quotation marks in the margin, and invisible characters. It also undoes a word
 * processor's ellipsis. Lines keep their numbers.
 *
 * @param keepsMargin Whether `>` is a cell.
 */
export function tidied(text: string, keepsMargin = false): string {
  const wrapping = keepsMargin ? WRAPPING : QUOTED_WRAPPING;
  // A macrocell file's own bracket is no reason to go through all of it.
  if (!UNUSUAL.test(text.startsWith('[M2]') ? text.slice(1) : text)) return text;
  // Replacing a million matches at once would take a hundred megabytes.
  return text.replace(MANY_LINES, (lines) => {
    const plain = lines.split(CARRIAGE_RETURN).join('\n');
    return UNUSUAL.test(plain) ? replaced(replaced(plain, wrapping, ''), '…', '...') : plain;
  });
}

/** @param lines A match of `MANY_LINES`, in which only one very long line can need so many replacements. */
function replaced(lines: string, unwanted: string | RegExp, replacement: string): string {
  const pieces = lines.split(unwanted, MOST_REPLACEMENTS);
  if (pieces.length < MOST_REPLACEMENTS) return pieces.join(replacement);
  throw new PanalError(
    'bad-pattern',
    'A line has tens of thousands of code fences, ellipses or invisible characters. Save the pattern as plain text.',
  );
}

/** The lines, one at a time: a file of a million short lines is never held as a million objects. */
export function* linesOf(text: string, first?: Pick<Line, 'offset' | 'number'>): Generator<Line> {
  for (let offset = first?.offset ?? 0, number = first?.number ?? 1; offset < text.length; number++) {
    const lineBreak = text.indexOf('\n', offset);
    const end = lineBreak < 0 ? text.length : lineBreak;
    const whole = text.slice(offset, end).trimEnd();
    const trimmed = whole.trimStart();
    yield { number, offset, text: trimmed, indent: whole.length - trimmed.length };
    offset = end + 1;
  }
}

/** With the white space around it. */
export function wholeLine(text: string, { offset }: Line): string {
  const end = text.indexOf('\n', offset);
  return text.slice(offset, end < 0 ? undefined : end);
}

export function isComment(line: Pick<Line, 'text'>): boolean {
  return line.text.startsWith('!') || (line.text.startsWith('#') && !FAILED_FORMULA.test(line.text));
}

/** A spreadsheet saves an empty row as its separators. */
export function isBlank(line: Line): boolean {
  return !/[^\s,;]/.test(line.text);
}

/** A title or a remark: it has letters that no format could spell, and does not begin as a header or as cells do. */
export function isProse({ text }: Line): boolean {
  const opening = text.slice(0, 200);
  if (SHORT_TITLE.test(opening)) return true;
  return PROSE_LETTERS.test(opening) && !NOT_PROSE.test(text) && !SPOILT_ROW.test(opening);
}

/** The lines that are neither blank nor comments. */
export function* contentLines(text: string, first?: Pick<Line, 'offset' | 'number'>): Generator<Line> {
  for (const line of linesOf(text, first)) if (!isBlank(line) && !isComment(line)) yield line;
}

/** The first line that passes a test. */
export function findLine(text: string, test: (line: Line) => boolean): Line | undefined {
  for (const line of linesOf(text)) if (test(line)) return line;
  return undefined;
}

/** The first line after another that passes a test. */
export function nextLine(text: string, after: Line, test: (line: Line) => boolean): Line | undefined {
  for (const line of linesOf(text, after)) if (line.number > after.number && test(line)) return line;
  return undefined;
}

/** The offsets of the lines that match, but for the first. Files that were joined together repeat their header. */
export function* repeatsOf(text: string, header: RegExp): Generator<number> {
  let seen = 0;
  for (const line of linesOf(text)) if (header.test(line.text) && seen++ > 0) yield line.offset;
}

export function lineNumberAt(text: string, offset: number): number {
  return 1 + countLineBreaks(text, offset);
}

export function countLineBreaks(text: string, end: number = text.length): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export function badLine(line: Pick<Line, 'number'>, cause: string, remedy: string): PanalError {
  return new PanalError('bad-pattern', `Line ${line.number} ${cause}. ${remedy}`);
}

export function unexpectedCharacter(line: Line, character: string, remedy: string): PanalError {
  const at = line.text.indexOf(character);
  const [whole] = line.text.slice(at, at + 2);
  return badLine(line, `has the unexpected character ${quoted(whole)} at column ${line.indent + at + 1}`, remedy);
}
