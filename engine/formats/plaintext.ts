// Plaintext (`.cells`): a row a line, `.` dead and `O` alive, with `!` comments.

import type { Budget } from '../budget.ts';
import { PanalError } from '../errors.ts';
import type { Pattern } from '../pattern.ts';
import type { Rule } from '../rule.ts';
import { quoted } from '../words.ts';
import { badLine, isComment, type Line, linesOf } from './lines.ts';
import type { Collector, Reading } from './reading.ts';
import { formatRule, updateComment } from './rule-notation.ts';
import { TextBuffer } from './text-buffer.ts';

const [NEWLINE, DEAD, ALIVE] = [...'\n.O'].map((character) => character.charCodeAt(0));

/** Gaps count, so that a spaced drawing is refused as a drawing and not read as one row of RLE. */
export function isDrawnRow(line: Line): boolean {
  return !/[^.Oo*Xx\s]/.test(line.text);
}

/** Adds one drawn row, whose first character is at (x, y). */
export function addRow(line: Line, x: number, y: number, collector: Collector): void {
  const stray = /[^.Oo*Xx]/u.exec(line.text);
  if (stray) {
    throw badLine(
      line,
      `has the unexpected character ${quoted(stray[0])} at column ${line.indent + stray.index + 1}`,
      'Draw rows with "." for a dead cell and "O" for a live one.',
    );
  }
  for (let column = 0; column < line.text.length; column++) {
    if (line.text.charCodeAt(column) !== DEAD) collector.addRun(x + column, y, 1);
  }
}

export function readPlaintext(text: string, first: Line, collector: Collector): Reading {
  if (!text.includes('\n')) {
    throw new PanalError(
      'bad-pattern',
      'Line 1 may be one row of cells or several run together. End each row with a line break.',
    );
  }
  if (/^x ?$/.test(text.slice(first.offset))) {
    throw badLine(first, 'may be an RLE header that is cut off', 'Send the whole file.');
  }
  collector.findRuleIn(text);
  let y = 0;
  for (const line of linesOf(text, first)) {
    // A row drawn with "#" for a live cell only looks like a comment.
    if (isComment(line) && /[^#.]/.test(line.text)) continue;
    if (line.text !== '' && line.indent !== first.indent) {
      throw badLine(
        line,
        `is indented differently from line ${first.number}`,
        'Draw dead cells with "." and not with spaces.',
      );
    }
    addRow(line, 0, y++, collector);
  }
  return collector.finish(false);
}

/** The format has no positions. The rule goes in a comment, which other programs pass over. */
export function writePlaintext(pattern: Pattern, rule: Rule, budget: Budget): string {
  const { width, height } = pattern.bounds ?? { width: 1, height: 1 };
  const out = new TextBuffer(budget);
  const size = (width + 1) * height;
  if (size > out.longest) {
    throw new PanalError(
      'past-limit',
      `A ${width}x${height} pattern is too large to draw as plaintext. Ask for .rle instead.`,
    );
  }
  out.reserve(size);
  const padTo = (place: number): void => {
    while (out.length < place) out.put((out.length + 1) % (width + 1) === 0 ? NEWLINE : DEAD);
  };
  pattern.at(0, 0).forEachCell((x, y) => {
    padTo(y * (width + 1) + x);
    out.put(ALIVE);
  });
  padTo(size);
  return `!Rule: ${formatRule(rule)}\n${updateComment(rule, '!')}${out}`;
}
