// A rule's `@RULE` text in a pattern file. Panal writes it last: in RLE bare, as Golly 5 does, and in any other format with
// each line as a comment, `#| ` or `!| `, since Golly would fail on it there. A forum post may have it first, or words after it.

import type { Budget } from '../budget.ts';
import type { Rule } from '../rules/rule.ts';
import { payToEcho } from './echo.ts';
import { countLineBreaks, isComment, type Line, linesOf } from './lines.ts';
import { holdsCells } from './remarks.ts';

export interface CarriedTable {
  readonly text: string;
  /** The number of the table's first line, in the whole file. */
  readonly firstLine: number;
}

/** `@RULE` follows RLE's `!` on the same line if the line breaks were lost. A table in JSON is matched only to be skipped. */
const FIRST_LINE = /^[ \t]{0,80}(?<prefix>[#!]\| [ \t]{0,80})?@RULE\b|(?<=!)[ \t]{0,80}@RULE\b|"table"\s*:\s*"[^\n]*/gm;
const COMMENT_PREFIX = /(?<=^|\n)[ \t]*[#!]\| ?/g;
const PATTERN_HEADER =
  /^(x\s*=\s*-?\d+[\s,;]+y\s*=|\[M2\]|#MCell\b|#Life 1\.0|x,y\b|x[spq]\d+_\w+$|\{\s*"|https?:\S+\/(object|hashsoup)\/)/i;
/** The sections whose lines have a known form. Any other may hold anything, so only a pattern or the file's end ends it. */
const STRICT_SECTION = /^@(TABLE|TREE|COLORS)\b/i;
const STRICT_LINE = /^(var\s|n_states|neighborhood\s*:|symmetries\s*:|num_\w+\s*=|(\d+[\s,]+){3}|\w+(\s*,\s*\w+){2})/i;

/** The text of a rule that is not built in. */
export function tableTextOf(rule: Rule): string | undefined {
  return rule.source?.text;
}

/** As `tableTextOf`, to go into an answer. */
export function echoedTable(rule: Rule, budget: Budget): string | undefined {
  const text = tableTextOf(rule);
  if (text) payToEcho([text], "The rule's table", budget);
  return text;
}

/** @param prefix What begins a comment, unless the table is to stand bare. */
export function writeRuleTable(rule: Rule, budget: Budget, prefix?: '#' | '!'): string {
  // Golly takes all that follows "@RULE " for the name, spaces too.
  const text = echoedTable(rule, budget)?.replace(/^@RULE[ \t]+(\S+)[ \t]*$/m, '@RULE $1') ?? '';
  // A rule file may end in an example, which would read back as a second pattern.
  return prefix ? text.replace(/[^\n]*\n/g, `${prefix}| $&`) : text.slice(0, endOfTable(text, 0));
}

/** Golly lets a rule file give only colours or icons, to a rule that it has built in. */
export function onlyDecorates({ text }: CarriedTable): boolean {
  return /^[ \t]*@(COLORS|ICONS|NAMES)/im.test(text) && !/^[ \t]*@(TABLE|TREE)/im.test(text);
}

/** The rest of the text keeps its line numbers. */
export function splitOffTables(file: string): { text: string; tables: CarriedTable[] } {
  const tables: CarriedTable[] = [];
  const search = new RegExp(FIRST_LINE);
  let [text, from, firstLine] = ['', 0, 1];
  for (let start = file.includes('@RULE') && search.exec(file); start; start = search.exec(file)) {
    if (start[0].startsWith('"')) continue;
    const isComments = start.groups?.prefix !== undefined;
    const end = isComments ? endOfComments(file, start.index) : endOfTable(file, start.index);
    const [before, table] = [file.slice(from, start.index), file.slice(start.index, end)];
    firstLine += countLineBreaks(before);
    tables.push({ text: isComments ? table.replace(COMMENT_PREFIX, '') : table, firstLine });
    firstLine += countLineBreaks(table);
    // The comment parts two drawings, and is for no reader.
    text += end < file.length ? `${before}#TABLE${'\n'.repeat(countLineBreaks(table))}` : before;
    from = search.lastIndex = end;
  }
  return { text: text + file.slice(from), tables };
}

function endOfComments(file: string, start: number): number {
  for (const line of linesOf(file, { offset: start, number: 0 })) {
    if (line.text !== '' && !/^[#!]\|/.test(line.text)) return line.offset;
  }
  return file.length;
}

/** Where the next table begins, or a pattern with its comments, or words that no line of the table follows. */
function endOfTable(file: string, start: number): number {
  const variables = new Set<string>();
  /** What comes before the table proper describes it, and may show a pattern. */
  let section: 'description' | 'strict' | 'other' = 'description';
  let [words, comments]: Array<number | undefined> = [];
  for (const line of linesOf(file, { offset: start, number: 0 })) {
    const { text, offset, number } = line;
    if (text === '' || number === 0) continue;
    if (/^@RULE\b/.test(text)) return words ?? offset;
    if (section !== 'description' && beginsPattern(line)) return words ?? comments ?? offset;
    if (isComment(line) && (section === 'strict' || text[0] === '#')) {
      comments ??= offset;
      continue;
    }
    comments = undefined;
    if (STRICT_SECTION.test(text)) section = 'strict';
    else if (text[0] === '@' && section === 'strict') section = 'other';
    const variable = /^var\s+([^\s={,}]+)/i.exec(text)?.[1];
    if (variable) variables.add(variable);
    words = section === 'strict' && !isStrictLine(text, variables) ? (words ?? offset) : undefined;
  }
  return words ?? file.length;
}

/** Rows of digits are left to the table, whose own lines look like them. */
function beginsPattern(line: Line): boolean {
  return (
    PATTERN_HEADER.test(line.text) ||
    (!isComment(line) && !/^(["\d\s,]|var\s)(?!.*[$!]$)/i.test(line.text) && holdsCells(line))
  );
}

/** A line that is mostly states and variables belongs to the table, even if it has a mistake. */
function isStrictLine(text: string, variables: ReadonlySet<string>): boolean {
  if (text[0] === '@' || STRICT_LINE.test(text)) return true;
  const entries = text
    .split('#', 1)[0]
    .split(/[\s,]+/, 20)
    .filter(Boolean);
  return 2 * entries.filter((entry) => /^\d+$/.test(entry) || variables.has(entry)).length >= entries.length;
}
