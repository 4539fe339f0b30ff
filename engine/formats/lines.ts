// What every text format has in common: lines, of which some are not pattern.

import { PanalError } from '../errors.ts';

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
const CARRIAGE_RETURN = /\r{1,2}\n|\r/;
const WRAPPING = /[\u200b\ufeff]|\p{Cc}$(?<!\n)|```(?:\w*$)?|\[\/?code\]|^>[> ]*/imu;

/**
 * Removes what editors, Markdown and forums put around a pattern of any format: their line endings,
 * code fences and tags, quotation marks in the margin, and invisible characters. Lines keep their numbers.
 */
export function unwrapped(text: string): string {
  if (!text.includes('\r') && !WRAPPING.test(text)) return text;
  // Replacing a million matches at once would take a hundred megabytes.
  return text.replace(MANY_LINES, (lines) => lines.split(CARRIAGE_RETURN).join('\n').split(WRAPPING).join(''));
}

/** The lines, one at a time: a file of a million short lines is never held as a million objects. */
export function* linesOf(text: string, first?: Line): Generator<Line> {
  for (let offset = first?.offset ?? 0, number = first?.number ?? 1; offset < text.length; number++) {
    const lineBreak = text.indexOf('\n', offset);
    const end = lineBreak < 0 ? text.length : lineBreak;
    const whole = text.slice(offset, end).trimEnd();
    const trimmed = whole.trimStart();
    yield { number, offset, text: trimmed, indent: whole.length - trimmed.length };
    offset = end + 1;
  }
}

export function isComment(line: Line): boolean {
  return line.text.startsWith('#') || line.text.startsWith('!');
}

/** The first line that passes a test. */
export function findLine(text: string, test: (line: Line) => boolean): Line | undefined {
  for (const line of linesOf(text)) if (test(line)) return line;
  return undefined;
}

export function countLineBreaks(text: string, end: number = text.length): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

export function badLine(line: Pick<Line, 'number'>, cause: string, remedy: string): PanalError {
  return new PanalError('bad-pattern', `Line ${line.number} ${cause}. ${remedy}`);
}
