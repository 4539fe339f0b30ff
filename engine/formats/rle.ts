// Run-length encoding, as Golly reads and writes it: `x = 3, y = 3, rule = B3/S23`, then `bo$2bo$3o!`.
// This is the file around the runs: its header, and where one pattern ends and the next begins.

import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import type { Pattern } from '../cells/pattern.ts';
import type { Size } from '../geometry.ts';
import { formatRule } from '../rules/notations.ts';
import type { Rule } from '../rules/rule.ts';
import { writeRuleTable } from './carried-table.ts';
import type { Collector, ParsedPattern } from './collector.ts';
import { dblife } from './dblife.ts';
import { type PatternFormat, PLAIN_TEXT } from './format.ts';
import { badLine, countLineBreaks, findLine, isComment, isProse, type Line, lineNumberAt } from './lines.ts';
import { passOver } from './remarks.ts';
import { afterFiller, readRleCells, writeRuns } from './rle-runs.ts';
import { isOddGeneration, updateComment } from './run-state.ts';

/** Old programs add a position as `h` and `v`, which Golly ignores. */
const HEADER = /x\s{0,9}=\s{0,9}(-?\d+)[\s,;]{1,9}y\s{0,9}=\s{0,9}(-?\d+)(?:[ ,;]{1,9}[hv] ?= ?[+-]?\d+){0,2}/i;
const POSITION_FIELD = /[ ,;]{1,9}[hv] ?= ?[+-]?\d+/gi;
const RULE_FIELD = /[\s,;]*rule\s*[=:][^\S\n]*([^\n]*)/iy;
/** Where the cells begin on the header's own line, which ends the rule. */
const FIRST_CELLS = /\s(?=([\d.a-eoxyA-EOXY]*|[\d.A-Xp-y]*)[$!]|[\dbB]*[oO][\dboBO]*(\s|$))/;
/** Matches a rule field that ends in RLE cells, because the line break after it was lost. */
const CELLS_IN_RULE = /[$!]|^(?!map).*\/s?\d+[hv]?[bo]*o$/i;
/** A line of runs with states, which may well have the look of a word. */
const LETTERED_RUNS = /^(?=.{40}|.*\$)(?=.*[A-X])[\d.A-Xp-y$]+!?$/;
const LONGEST_LINE = 70;
/** What may follow a `!`. A header within a sentence, as in "A block forms at x = 5, y = 7", needs a rule or runs. */
const LATER_PART = new RegExp(
  [
    '(?<comment>#.*)',
    `^[ \\t]*${HEADER.source}[ ,;\\t]*$`,
    `${HEADER.source}[ ,;\\t]*(?:rule|[\\dbo$]+(?:!|$))`,
    '(?<=^|!)[ \\t]*[\\d.a-y]+\\$[\\d.a-y$]+![ \\t]*$',
    '(?<=^|!)[ \\t]*(?<runs>[\\dbo.A-E$]+)!?[ \\t]*$',
  ].join('|'),
  'gim',
);

export const rle = {
  name: 'RLE',
  findHeader,
  beginsAt: beginsWithoutHeader,
  laterPatterns,
  read: (text, first, collector) =>
    HEADER.test(first.text) ? readWithHeader(text, first, collector) : readAmongRemarks(text, first.offset, collector),
  writer: { suffix: 'rle', mediaType: PLAIN_TEXT, route: 'file', holdsStates: true, write: writeRle },
} as const satisfies PatternFormat;

/** The line with the RLE header. All that stands before the header is not pattern. */
function findHeader(text: string): Line | undefined {
  if (!HEADER.test(text)) return undefined;
  return findLine(text, (line) => !isComment(line) && HEADER.test(line.text));
}

/** After a `!` there may be remarks, but another header or more runs are another pattern. */
function* laterPatterns(text: string, first: Line): Generator<number> {
  let end = endOfRuns(text, first.offset + first.indent + Math.max(0, first.text.search(HEADER)));
  // A plaintext comment just below the header ends no pattern. The reader refuses it.
  const isBelowHeader = afterFiller(text, first.offset + first.indent + first.text.length) === end - 1;
  if (isBelowHeader && /\S/.test(text.charAt(end))) return;
  for (let next = nextPattern(text, end); next !== undefined; next = nextPattern(text, end)) {
    // A remark on the line of the "!" belongs to the pattern that it ends.
    yield end + text.slice(end, next).indexOf('\n') + 1;
    end = endOfRuns(text, next);
  }
}

function nextPattern(text: string, from: number): number | undefined {
  LATER_PART.lastIndex = from;
  for (let match = LATER_PART.exec(text); match; match = LATER_PART.exec(text)) {
    const { comment, runs } = match.groups ?? {};
    if (!comment && (!runs || (/[\d$]/.test(runs) && /[oA]/.test(runs)))) return match.index;
  }
  return undefined;
}

/** The place just after the first `!` that is not in a comment. */
function endOfRuns(text: string, start: number): number {
  for (let from = start; ; ) {
    const bang = text.indexOf('!', from);
    if (bang < 0) return text.length;
    const before = text.slice(from, bang);
    if (!before.includes('#', before.lastIndexOf('\n') + 1)) return bang + 1;
    from = text.indexOf('\n', bang) + 1 || text.length;
  }
}

function readWithHeader(text: string, line: Line, collector: Collector): ParsedPattern<Pattern> {
  const [sizes, width, height] = HEADER.exec(line.text) as RegExpExecArray;
  const sizesStart = text.indexOf(sizes, line.offset);
  const sizesEnd = sizesStart + sizes.length;
  RULE_FIELD.lastIndex = sizesEnd;
  const field = RULE_FIELD.exec(text);
  const fieldEnd = RULE_FIELD.lastIndex;
  const [rule] = field?.[1].split(FIRST_CELLS, 1) ?? [];
  if (field ? CELLS_IN_RULE.test(rule) : /[^\s,;]/.test(text.charAt(sizesEnd))) {
    const hint = /[2-4]o$/.test(rule ?? '') ? ' If that "o" is part of a hexagonal rule, end the rule with H.' : '';
    throw badLine(line, 'runs the header and the cells together', `Put a line break between them.${hint}`);
  }

  const headerEnd = field ? fieldEnd - field[1].length + rule.length : sizesEnd;
  const start = afterFiller(text, field ? headerEnd : sizesEnd + 1);
  if (field) collector.choice.setOwnRule(rule.replace(POSITION_FIELD, ''), line);
  return readAmongRemarks(text, start, collector, [sizesStart, headerEnd], {
    width: Number(width),
    height: Number(height),
  });
}

/**
 * Reads the runs, and accounts for the text around them, which may hold a rule or more cells.
 *
 * @param header Where the header begins and ends in the text.
 */
function readAmongRemarks(
  text: string,
  runs: number,
  collector: Collector,
  header = [runs, runs],
  frame?: Size,
): ParsedPattern<Pattern> {
  const end = endOfRuns(text, runs);
  const lineBreaksIn = (from: number, to: number): string => '\n'.repeat(countLineBreaks(text.slice(from, to)));
  const before = text.slice(0, header[0]) + lineBreaksIn(header[0], header[1]) + text.slice(header[1], runs);
  const hasRemarks = /\S/.test(text.slice(end));
  collector.choice.findOwnRuleIn(hasRemarks ? before + lineBreaksIn(runs, end) + text.slice(end) : before);
  const parsed = readRleCells(text, runs, collector, frame);
  if (hasRemarks) passOver(text, { offset: end, number: lineNumberAt(text, end) });
  return parsed;
}

/** With no header, only a `$` or a `!` tells that several lines are RLE and not rows of something else. */
function beginsWithoutHeader(line: Line, text: string): boolean {
  const couldBeDrawn = !/[^.Oo*Xx01\s,;]/.test(line.text) || dblife.beginsAt(line, text);
  const looksLikeRuns = LETTERED_RUNS.test(line.text) || (/^[\d\s.A-X]*[bo$!O]/.test(line.text) && !isProse(line));
  if (couldBeDrawn || !looksLikeRuns) return false;
  const rest = text.slice(line.offset).trim();
  return /[$!]/.test(rest) || !/[^\dbo]/.test(rest);
}

/** A whole file, which carries the rule and the position, so that reading it continues a run. */
export function writeRle(cells: Cells, rule: Rule, budget: Budget): string {
  const pattern = cells.toPattern(budget);
  const { x, y, width, height } = pattern.bounds ?? { x: 0, y: 0, width: 0, height: 0 };
  const header = `#CXRLE Pos=${x},${y}${isOddGeneration(rule) ? ' Gen=1' : ''}\n${updateComment(rule, '#C ')}x = ${width}, y = ${height}, rule = ${formatRule(rule)}`;
  return `${header}\n${writeRuns(pattern, budget, rule.states > 2, LONGEST_LINE)}\n${writeRuleTable(rule, budget)}`;
}
