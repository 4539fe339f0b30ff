// Tells the formats apart by content, and hands the text to the right reader.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import { counted, grouped, quoted } from '../prose.ts';
import { patternsInArchive, pickFromArchive } from './archive.ts';
import { onlyDecorates, splitOffTables } from './carried-table.ts';
import { Collector, type ParsedPattern, type ReadOptions } from './collector.ts';
import type { PatternFormat } from './format.ts';
import { FORMAT_NAMES, PATTERN_FORMATS } from './formats.ts';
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

interface Detection {
  readonly format: PatternFormat;
  readonly first: Line;
}

const REMEDY = `The formats are ${FORMAT_NAMES}.`;

/** `readPattern`, for a caller that brings the compiler of rule tables in its options, or has no need of it. */
export function readAnyFormat(file: string, budget: Budget, options: ReadOptions = {}): ParsedPattern {
  const { text, format, first, tables } = findPattern(file, budget, options);
  passOver(text, { offset: 0, number: 1 }, first.offset);
  const collector = new Collector(budget, options);
  collector.choice.offerTables(tables.filter((table) => !onlyDecorates(table)));
  return { ...findRunState(text), ...format.read(text, first, collector) };
}

/** The text of the one pattern that is meant, with its format, the line that told it, and the file's tables. */
export function findPattern(
  given: string,
  budget: Budget,
  { marks, rule, ...options }: Pick<ReadOptions, 'pick' | 'marks' | 'rule'>,
): Detection & ReturnType<typeof splitOffTables> {
  const archived = patternsInArchive(given, typeof rule === 'string' ? rule : undefined);
  const { text: file, pick } = archived ? pickFromArchive(archived, options.pick) : { text: given, pick: options.pick };
  budget.spend(COST.readCharacter * file.length);
  refuseBinary(file);
  const tidy = tidied(file, marks?.has('>'));
  budget.spend(COST.readLine * countLineBreaks(tidy));
  const { text: whole, tables } = splitOffTables(tidy);
  if (tables.length > 0 && !hasPattern(whole)) {
    throw new PanalError('bad-pattern', 'The file has a @RULE, but no pattern. Put one before or after it, as RLE.');
  }
  if (whole.trim() === '' && !marks?.has(' ')) throw new PanalError('bad-pattern', `The input is empty. ${REMEDY}`);
  refuseScriptedCells(whole);

  const detected = detect(whole, budget, marks);
  const text = pickPattern(whole, patternStarts(whole, detected, marks), pick);
  return { text, tables, ...(text === whole ? detected : detect(text, budget, marks)) };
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

export function detect(text: string, budget: Budget, marks?: Marks): Detection {
  const candidates = PATTERN_FORMATS.filter((format) => !marks || format.takesMarks);
  for (const format of candidates) {
    const first = format.findHeader?.(text, marks);
    if (first) return { format, first };
  }
  for (const line of contentLines(text)) {
    budget.spend(COST.detectFormat);
    const format = candidates.find((candidate) => candidate.beginsAt?.(line, text, marks));
    if (format) return { format, first: line };
    if (!isProse(line)) {
      const remedy = `${REMEDY} If it is a drawing, give its characters with marks, such as marks=.O for "." and "O".`;
      throw badLine(line, `begins no pattern format that was recognised: ${quoted(line.text)}`, remedy);
    }
  }
  const remedy = marks ? 'No line is drawn in the marks that were given.' : REMEDY;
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
