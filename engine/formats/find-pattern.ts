// Tells the formats apart by content, and hands the text to the right reader. It is given the formats, so that a player
// can read RLE without downloading the others.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import { counted, grouped, quoted } from '../prose.ts';
import { onlyDecorates, splitOffTables } from './carried-table.ts';
import { Collector, type ParsedPattern, type ReadOptions } from './collector.ts';
import { formatNames, type PatternFormat } from './format.ts';
import {
  badLine,
  contentLines,
  countLineBreaks,
  findLine,
  isBlank,
  isComment,
  isProse,
  type Line,
  lineNumberAt,
  tidied,
} from './lines.ts';
import { holdsCells, passOver } from './remarks.ts';
import { findRunState } from './run-state.ts';
import { refuseBinary, refuseScriptedCells } from './unsupported.ts';
import type { Marks } from './values.ts';

type Formats = readonly PatternFormat[];

interface Detection {
  readonly format: PatternFormat;
  readonly first: Line;
}

function remedyOf(formats: Formats): string {
  return `The formats are ${formatNames(formats)}.`;
}

/** Reads a pattern in any of some formats. */
export function readPatternIn(
  formats: Formats,
  file: string,
  budget: Budget,
  options: ReadOptions = {},
): ParsedPattern {
  const { text, format, first, tables } = findPattern(formats, file, budget, options);
  passOver(text, { offset: 0, number: 1 }, first.offset);
  const collector = new Collector(budget, options);
  collector.choice.offerTables(tables.filter((table) => !onlyDecorates(table)));
  return { ...findRunState(text), ...format.read(text, first, collector) };
}

/** The text of the one pattern that is meant, with its format, the line that told it, and the file's tables. */
export function findPattern(
  formats: Formats,
  file: string,
  budget: Budget,
  { pick, marks }: Pick<ReadOptions, 'pick' | 'marks'>,
): Detection & ReturnType<typeof splitOffTables> {
  budget.spend(COST.readCharacter * file.length);
  refuseBinary(file);
  const tidy = tidied(file, marks?.has('>'));
  budget.spend(COST.readLine * countLineBreaks(tidy));
  const { text: whole, tables } = splitOffTables(tidy);
  if (tables.length > 0 && !hasPattern(whole)) {
    throw new PanalError('bad-pattern', 'The file has a @RULE, but no pattern. Put one before or after it, as RLE.');
  }
  if (whole.trim() === '' && !marks?.has(' '))
    throw new PanalError('bad-pattern', `The input is empty. ${remedyOf(formats)}`);
  refuseScriptedCells(whole);

  const detected = detect(formats, whole, budget, marks);
  const text = pickPattern(whole, patternStarts(whole, detected, marks), pick);
  return { text, tables, ...(text === whole ? detected : detect(formats, text, budget, marks)) };
}

/** Is there more to a text than comments and words? */
export function hasPattern(text: string): boolean {
  return (
    findLine(
      text,
      (line) => !isBlank(line) && (isComment(line) ? /^#(L\b|[#.]+$)/.test(line.text) : !isTitle(line)),
    ) !== undefined
  );
}

function isTitle(line: Line): boolean {
  return isProse(line) && !holdsCells(line) && !/^(\{|https?:|x[spq]\d)|x ?= ?\d/i.test(line.text);
}

export function patternStarts(text: string, { format, first }: Detection, marks?: Marks): number[] {
  return [0, ...(format.laterPatterns?.(text, first, marks) ?? [])];
}

export function detect(formats: Formats, text: string, budget: Budget, marks?: Marks): Detection {
  const candidates = formats.filter((format) => !marks || format.takesMarks);
  for (const format of candidates) {
    const first = format.findHeader?.(text, marks);
    if (first) return { format, first };
  }
  for (const line of contentLines(text)) {
    budget.spend(COST.detectFormat);
    const format = candidates.find((candidate) => candidate.beginsAt?.(line, text, marks));
    if (format) return { format, first: line };
    if (!isProse(line)) {
      const remedy = `${remedyOf(formats)} If it is a drawing, give its characters with marks, such as marks=.O for "." and "O".`;
      throw badLine(line, `begins no pattern format that was recognised: ${quoted(line.text)}`, remedy);
    }
  }
  const remedy = marks ? 'No line is drawn in the marks that were given.' : remedyOf(formats);
  throw new PanalError(
    'bad-pattern',
    `No pattern format was recognised: from line 1 on there is only prose or comment. ${remedy}`,
  );
}

/** The text of one pattern, after as many empty lines as keep its line numbers. */
function pickPattern(text: string, starts: readonly number[], pick?: number): string {
  if (starts.length === 1 && (pick ?? 1) === 1) return text;
  const choices = starts.length > 1 ? `Choose one with pick, from 1 to ${grouped(starts.length)}.` : 'Leave out pick.';
  const holds = `The file holds ${counted(starts.length, 'pattern')}`;
  if (pick === undefined) {
    const second = starts[1] + text.slice(starts[1]).search(/^(?!#TABLE$)[ \t]*\S/m);
    throw new PanalError(
      'bad-pattern',
      `${holds}: the second begins on line ${lineNumberAt(text, second)}. ${choices}`,
    );
  }
  if (pick > starts.length) throw new PanalError('bad-parameter', `${holds}, but pick is ${pick}. ${choices}`);
  return '\n'.repeat(countLineBreaks(text, starts[pick - 1])) + text.slice(starts[pick - 1], starts[pick]);
}
