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

/**
 * Removes what editors, Markdown and forums put around a pattern of any format: their line endings,
 * code fences and tags, quotation marks in the margin, and invisible characters. Lines keep their numbers.
 */
export function unwrapped(text: string): string {
  return text
    .replace(/\r+\n|\r/g, '\n')
    .replace(/[\u200b\ufeff]|\p{Cc}$(?<!\0|\n)|```(?:\w*$)?|\[\/?code\]|^>[> ]*/gimu, '');
}

/** The lines, one at a time: a file of a million short lines is never held as a million objects. */
export function* linesOf(text: string): Generator<Line> {
  for (let offset = 0, number = 1; offset < text.length; number++) {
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

/** The lines from `first` on. */
export function* linesFrom(text: string, first: Line): Generator<Line> {
  for (const line of linesOf(text)) if (line.number >= first.number) yield line;
}

export function badLine(line: Pick<Line, 'number'>, cause: string, remedy: string): PanalError {
  return new PanalError('bad-pattern', `Line ${line.number} ${cause}. ${remedy}`);
}
