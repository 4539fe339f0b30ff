// Mirek Wojtowicz's MCell: every line is a `#KEY value`, and the `#L` lines hold runs of cells: `#L .2A$2A`.

import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import { quoted } from '../prose.ts';
import { isFiniteGrid, isPlainTorus, isPlane } from '../rules/grid.ts';
import { formatRule } from '../rules/notations.ts';
import type { Rule } from '../rules/rule.ts';
import { tableTextOf } from './carried-table.ts';
import type { Collector, ParsedPattern } from './collector.ts';
import { type PatternFormat, PLAIN_TEXT } from './format.ts';
import { badLine, contentLines, findLine, isProse, type Line, linesOf, repeatsOf } from './lines.ts';
import { mcellTable } from './mcell-table.ts';
import { passOver } from './remarks.ts';
import { writeRuns } from './rle-runs.ts';
import { LETTERED_STATES } from './written-states.ts';

const HEADER = /^#MCell\b/;
/** The families whose `#RULE` is in a notation that other programs use too. */
const SHARED_NOTATIONS = /^(life|generations|larger than life)$/i;
/** In the other families, a state above 1 is a live cell's age. */
const WITH_STATES = /^(generations|rules table)$/i;
/** MCell's HistoricalLife, which Golly runs as LifeHistory. A longer table has marks, three of them numbered otherwise. */
const HISTORICAL_LIFE = /^1,0,1,0,0,0,1,(0,){6}2,2,1,1,(2,){5}0,2,2,2,1(,2){5}(?<longer>,)?/;
const HISTORY_MARKS: Readonly<Record<number, number>> = { 3: 5, 5: 3, 8: 4 };
const WIREWORLD = `1,${'0,'.repeat(12)}${'2,'.repeat(9)}0,${'3,'.repeat(9)}0,3,1,1${',3'.repeat(6)}`;
const LONGEST_RUNS = 66;
const REMEDY = 'Save the file again from MCell or Golly.';

export const mcell = {
  name: 'MCell',
  findHeader: (text) => (text.includes('#MCell') ? findLine(text, (line) => HEADER.test(line.text)) : undefined),
  laterPatterns: (text) => repeatsOf(text, HEADER),
  read: readMCell,
  writer: { suffix: 'mcl', mediaType: PLAIN_TEXT, route: 'file', write: writeMCell },
} as const satisfies PatternFormat;

function readMCell(text: string, header: Line, collector: Collector): ParsedPattern {
  /** A long value goes on in further lines with the same key. */
  const values = new Map<string, string>();
  for (const line of linesOf(text, header)) {
    const [, key, value] = /^#(L|GAME|RULE|GOLLY|BOARD|WRAP|DIV)\s+(.*)/i.exec(line.text) ?? [];
    if (key) values.set(key.toUpperCase(), (values.get(key.toUpperCase()) ?? '') + value);
  }
  for (const line of contentLines(text, header)) {
    if (!isProse(line)) throw badLine(line, 'of the MCell file does not begin with "#"', REMEDY);
  }
  passOver(text, { offset: header.offset + header.indent + header.text.length, number: header.number });
  const runs = values.get('L');
  if (runs === undefined) throw badLine(header, 'begins an MCell file that has no #L line of cells', REMEDY);
  if (/act=1/i.test(values.get('DIV') ?? '')) {
    throw new PanalError(
      'unsupported-pattern',
      'The MCell file adds or removes cells as it runs, with #DIV, which is not supported. Delete those lines.',
    );
  }

  const board = values.has('BOARD') ? /^(\d+)\s*x\s*(\d+)$/i.exec(values.get('BOARD') as string) : undefined;
  if (board === null) throw badLine(header, 'begins an MCell file whose #BOARD is not a size such as 60x40', REMEDY);
  const grid = board ? `:${Number(values.get('WRAP')) ? 'T' : 'P'}${board[1]},${board[2]}` : '';
  collector.choice.setOwnRule(ruleOf(values, collector) + grid);
  collector.choice.findOwnRuleIn(text);
  const hasAges = !WITH_STATES.test(values.get('GAME') ?? '') && collector.states.count === 2;
  const marks =
    !values.has('GOLLY') && HISTORICAL_LIFE.exec(values.get('RULE') ?? '')?.groups?.longer ? HISTORY_MARKS : {};
  addRuns(runs.replace(/\s/g, ''), header, collector, (state) =>
    hasAges ? 1 : collector.states.read(marks[state] ?? state, () => 'The MCell file'),
  );

  const parsed = collector.finish({ absolute: Boolean(board) });
  const { bounds } = parsed.pattern;
  if (!board || !bounds) return parsed;
  const [dx, dy] = [centring(Number(board[1]), bounds.width), centring(Number(board[2]), bounds.height)];
  return { ...parsed, pattern: parsed.pattern.moved(dx, dy) };
}

function ruleOf(values: ReadonlyMap<string, string>, collector: Collector): string {
  const game = values.get('GAME') ?? 'Life';
  const rule = values.get('GOLLY') ?? values.get('RULE') ?? 'life';
  if (values.has('GOLLY') || SHARED_NOTATIONS.test(game)) return rule;
  if (HISTORICAL_LIFE.test(rule)) return 'LifeHistory';
  if (/^rules table$/i.test(game)) return collector.choice.offerTables([{ text: mcellTable(rule), firstLine: 1 }]);
  if (!collector.choice.isOverridden) {
    throw new PanalError(
      'unsupported-rule',
      `The MCell file is in the family ${quoted(game)}, whose rules are not supported.`,
      { api: 'Name another rule with the rule parameter.', page: '' },
    );
  }
  return rule;
}

/** States 1 to 24 are `A` to `X`, and the rest are `aA` to `jO`. A letter's low five bits are its place in the alphabet. */
function addRuns(runs: string, header: Line, collector: Collector, stateOf: (written: number) => number): void {
  collector.budget.spend(COST.mcellCharacter * runs.length);
  let [x, y] = [0, 0];
  for (const [run, count, symbol] of runs.matchAll(/(\d*)([a-j]?[A-X]|[.$])|\d+|./g)) {
    const length = Number(count || 1);
    if (!symbol || length === 0) throw badLine(header, `begins an MCell file with ${quoted(run)} in its cells`, REMEDY);
    if (symbol !== '$' && symbol !== '.') {
      const prefix = symbol.length > 1 ? symbol.charCodeAt(0) & 31 : 0;
      const state = stateOf(LETTERED_STATES * prefix + (symbol.charCodeAt(symbol.length - 1) & 31));
      if (state > 0) collector.addRun(x, y, length, state);
    }
    [x, y] = symbol === '$' ? [0, y + length] : [x + length, y];
  }
}

/** MCell rounds the other way from RLE when it centres a pattern on its board. */
function centring(board: number, length: number): number {
  return Math.max(0, Math.floor((board + 1 - length) / 2)) - Math.floor(board / 2);
}

/** Only under the rules that MCell itself runs. The file has no position, which those rules do not need. */
function writeMCell(cells: Cells, rule: Rule, budget: Budget): string {
  const { grid, update } = rule;
  const game = gameOf(rule);
  if (!game || update === 'inplace' || !(isPlane(grid) || (isPlainTorus(grid) && isFiniteGrid(grid)))) {
    const cause = `An MCell file cannot hold ${formatRule(rule)}${update === 'inplace' ? ' updated in place' : ''}.`;
    throw new PanalError('unsupported-rule', `${cause} Ask for .rle or .mc instead.`);
  }
  const board = isPlane(grid) ? '#WRAP 0' : `#BOARD ${grid.width}x${grid.height}\n#WRAP 1`;
  const runs = writeRuns(cells.toPattern(budget), budget, true, LONGEST_RUNS).slice(0, -1).trimEnd() || '.';
  const lines = runs.replace(/[p-y]/g, (prefix) => (Number.parseInt(prefix, 36) - 15).toString(36));
  return `#MCell 4.20\n#GAME ${game}\n${board}\n${lines.replace(/^/gm, '#L ')}\n`;
}

/** MCell's name for the rule's family, and the lines that give the rule. */
function gameOf(rule: Rule): string | undefined {
  if (tableTextOf(rule)) return undefined;
  if (rule.name === 'WireWorld') return `Rules table\n#GOLLY WireWorld\n#RULE ${WIREWORLD}`;
  if (/^\d*\/\d*\/\d+$/.test(rule.name)) return `Generations\n#RULE ${rule.name}`;
  if (/^R\d+,C\d+,M.*,N[MN]$/.test(rule.name)) return `Larger than Life\n#RULE ${rule.name}`;
  const [, birth, survival] = /^B([1-8]*)\/S(\d*)$/.exec(rule.name) ?? [];
  return birth === undefined ? undefined : `Life\n#RULE ${survival}/${birth}`;
}
