// A JSON object whose `cells` are any array of cells, perhaps beside a `rule` and its `table`, as in Panal's own answer.
// Panal's matrix has `rows` instead, and a `view` that places them. `[{"x":1,"y":2},…]` is read here too.

import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import type { Box, Point } from '../geometry.ts';
import { pastLimit } from '../limits.ts';
import { grouped, quoted } from '../prose.ts';
import type { Rule } from '../rules/rule.ts';
import { readCellArray, readRows } from './cell-array.ts';
import { writeList } from './cell-list.ts';
import type { Collector, ParsedPattern } from './collector.ts';
import type { PatternFormat } from './format.ts';
import { findLine, type Line } from './lines.ts';
import type { RuleChoice } from './rule-choice.ts';
import type { RunState } from './run-state.ts';
import { RULE_NOTATION } from './stated-rule.ts';

type JsonObject = Readonly<Record<string, unknown>>;

const REMEDY = 'Send [[0,0],[1,0]], or {"cells": [[0,0],[1,0]], "rule": "B3/S23"}.';
/** A list of cells has at most one bracket for so many bytes. Text with more is refused before it uses up memory. */
const SHORTEST_ROW = '[0],';
const SPARE_BRACKETS = 100;
/** Parsing takes memory for each list, however short it is, so the limit on bytes also limits those. */
const BYTES_PER_BRACKET = 12;
const USED_FIELDS = ['cells', 'rows', 'rule', 'birth', 'survival', 'table'];
const ABOUT_RULE = /rule|birth|born|surviv|^[bs]$|neighbou?rhood|wrap|tor(us|oidal)|topology/i;
const DEEPEST_SEARCH = 3;

export const json = {
  name: 'JSON',
  takesMarks: true,
  findHeader: (text) => (isJson(text) ? findLine(text, () => true) : undefined),
  beginsAt: (line, text) => isJson(text.slice(line.offset)),
  read: readJson,
  writer: {
    suffix: 'json',
    mediaType: 'application/json',
    route: 'cells',
    write: writeJsonCells,
  },
} as const satisfies PatternFormat;

/** C's arrays and Python's sets begin with a brace too. */
function isJson(text: string): boolean {
  return /^\s*(\[\s*)?\{(?!\s*[[({\d-])/.test(text);
}

function readJson(file: string, first: Line, collector: Collector): ParsedPattern {
  const value = parse(file.slice(first.offset), collector.budget);
  const fields = (Array.isArray(value) ? { cells: value } : value) as JsonObject;
  const isMatrix = fields.cells === undefined && Array.isArray(fields.rows);
  const cells = isMatrix ? fields.rows : fields.cells;
  if (!cells && Array.isArray(fields.generations)) throw badJson('lists generations', 'Send the "cells" of one.');
  if (!Array.isArray(cells)) throw badJson('has no list of "cells"');
  if (!isMatrix && Array.isArray(fields.rows)) throw badJson('has both "cells" and "rows"', 'Leave one out.');
  chooseRule(fields, collector.choice);
  collector.choice.findOwnRuleIn(file.slice(0, first.offset));
  for (const [name, other] of Object.entries(fields)) {
    if (!USED_FIELDS.includes(name)) refuseUnusedField(name, other, collector.choice.isOverridden || 'rule' in fields);
  }
  return {
    ...(isMatrix ? readRows(cells, collector, cornerOf(fields.view)) : readCellArray(cells, 'cells', collector)),
    ...runStateOf(fields),
  };
}

function chooseRule({ rule, birth, survival, table }: JsonObject, choice: RuleChoice): void {
  if (typeof table === 'string' && table.includes('@RULE')) choice.offerTables([{ text: table, firstLine: 1 }]);
  if (typeof rule === 'string') choice.setOwnRule(rule);
  else if (rule !== undefined && rule !== null) throw badJson('has a "rule" that is not a string');
  if (birth === undefined && survival === undefined) return;

  const [born, survive] = [birth, survival].map((counts) =>
    /^(\d,?)*$/.test(String(counts)) ? String(counts) : undefined,
  );
  if (born === undefined || survive === undefined) {
    throw badJson('needs both "birth" and "survival", as lists of counts', 'Write "birth": [3], "survival": [2, 3].');
  }
  choice.stateOwnRule(`B${born}/S${survive}`.replaceAll(',', ''), 'The JSON');
}

/** Most other fields mean nothing to a run. One that holds more cells, or the only word on the rule, is not passed over. */
function refuseUnusedField(name: string, value: unknown, hasRule: boolean, depth = 1): void {
  if (Array.isArray(value) && Array.isArray(value[0]) && value[0].length > 1 && typeof value[0][0] === 'number') {
    throw badJson(`has more cells in ${quoted(name)}`, 'Send one pattern, as "cells" or as "rows".');
  }
  const isRule =
    ABOUT_RULE.test(name) || (typeof value === 'string' && RULE_NOTATION.exec(value.slice(0, 99))?.[0] === value);
  if (isRule && !hasRule && value !== null && value !== false) {
    const remedy = 'Give the whole rule as "rule": for example "B36/S23", or "B3/S23:T40,30" for a board that wraps.';
    throw badJson(`has ${quoted(name)} where "rule" is expected`, remedy);
  }
  if (typeof value !== 'object' || value === null || Array.isArray(value) || depth === DEEPEST_SEARCH) return;
  for (const [inner, more] of Object.entries(value)) refuseUnusedField(inner, more, hasRule, depth + 1);
}

/** Any other word for the background is taken for a colour. */
function runStateOf({ update = 'together', background }: JsonObject): RunState {
  if (typeof update === 'string' && /place/i.test(update) && update !== 'inplace') {
    throw badJson(`has the "update" ${quoted(update)}`, 'Write "inplace" or "together".');
  }
  return { ...(update === 'inplace' && { update }), ...(background === 'alive' && { background }) };
}

function cornerOf(view: unknown): Point | undefined {
  if (view === undefined || view === null) return undefined;
  const { x, y } = view as Box;
  if (Number.isInteger(x) && Number.isInteger(y)) return [x, y];
  throw badJson('has a "view" without a whole "x" and "y"', 'Correct it, or leave it out.');
}

/** Pays for parsing JSON or an array, and refuses what would take too much memory. */
export function checkJsonSize(text: string, budget: Budget): void {
  const { limits } = budget;
  if (text.length > limits.jsonBytes) {
    throw pastLimit(limits, 'jsonBytes', `The JSON has ${grouped(text.length)} bytes`, 'Send the pattern as RLE.');
  }
  budget.spend(COST.jsonCharacter * text.length);
  let brackets = 0;
  for (const character of text) if (character === '[' || character === '{' || character === '(') brackets++;
  if (brackets > text.length / SHORTEST_ROW.length + SPARE_BRACKETS) {
    throw badJson('is nested too deeply, or has more brackets than its cells could need');
  }
  if (brackets > limits.jsonBytes / BYTES_PER_BRACKET + SPARE_BRACKETS) throw budget.outOfMemory();
}

function parse(text: string, budget: Budget): unknown {
  checkJsonSize(text, budget);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badJson(`cannot be read: ${(error as SyntaxError).message.replace(/\s+/g, ' ')}`);
  }
}

function badJson(cause: string, remedy = REMEDY): PanalError {
  return new PanalError('bad-pattern', `The JSON ${cause}. ${remedy}`);
}

export function writeJsonCells(cells: Cells, rule: Rule, budget: Budget): string {
  return `[${writeList(cells, rule, budget, '[', '],').slice(0, -1)}]`;
}
