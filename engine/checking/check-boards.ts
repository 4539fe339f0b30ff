// The verdict on the boards that a program printed.

import type { Budget } from '../budget.ts';
import { countBits } from '../cells/bits.ts';
import { PanalError } from '../errors.ts';
import type { ReadOptions } from '../formats/collector.ts';
import { RuleChoice } from '../formats/rule-choice.ts';
import { isNineBits } from '../rules/facts.ts';
import { gridBox, isFiniteGrid, isPlane } from '../rules/grid.ts';
import { baseRule } from '../rules/history.ts';
import { SELF } from '../rules/neighbourhood.ts';
import { formatRule, parseRule } from '../rules/notations.ts';
import { type LifeLikeRule, type Rule, tilingOf } from '../rules/rule.ts';
import { makeSoup } from '../starts/soup.ts';
import { type Checker, type Choice, choose } from './choose.ts';
import { isVaried, type Standard, standardsOf, type WrongCell, wrongCells } from './judge.ts';
import { neighbourBits, onPlane } from './laws.ts';
import { causesIn, type Explanation, worded } from './mistake.ts';
import { isPanals, ruleIn } from './printout/headings.ts';
import { readingsOf } from './printout/readings.ts';
import { type PrintedRun, rowsOf } from './run.ts';
import type { Verdict } from './schemas.ts';

export interface BoardOptions extends Omit<ReadOptions, 'pick'> {
  readonly update?: Rule['update'];
}

/** A verdict, and what its picture needs. */
export interface CheckedBoards {
  readonly verdict: Verdict;
  readonly choice: Choice;
  readonly standard: Standard;
  /** The wrong cells of the first wrong board. */
  readonly wrong: readonly WrongCell[];
}

/** A soup that shows every mistake that can be named. */
const BETTER_START = { seed: 1, size: { width: 16, height: 16 }, percent: 40 };
const THROWN_AWAY: Explanation = [{ code: 'stale', describe: (say) => say.thrownAway }];

export function checkBoards(printed: string, options: BoardOptions, checker: Checker): CheckedBoards {
  const { budget, say } = checker;
  const { rules, isAsked } = rulesFor(printed, options, checker);
  const { grid } = rules[0];
  const readings = readingsOf(printed, {
    ...checker,
    marks: options.marks,
    grid: isFiniteGrid(grid) ? gridBox(grid) : undefined,
    mayBeHoneycomb: rules.some((rule) => tilingOf(rule) === 'hexagons'),
  });
  // A heading names the grid even where the boards show only a part of it.
  const { width, height } = readings[0].runs[0];
  const isPart =
    !isAsked &&
    !readings.some(({ runs }) => runs.some((run) => run.width === grid.width && run.height === grid.height));
  if (isAsked && !isPlane(grid) && !isFiniteGrid(grid))
    throw new PanalError('outside-grid', say.refusals.otherSize({ width, height }, grid));
  const choice = choose(readings, isPart ? rules.map(onPlane) : rules, checker, isPanals(printed));

  const { run, rule, reading } = choice;
  const { standard, wrong } = choice.standard ? { standard: choice.standard, wrong: [] } : firstWrongStep(choice);
  const isTelling = run.boards.length > 2 && isVaried(run, budget);
  const findings = choice.standard
    ? rightFindings(choice, standard, checker)
    : wrongFindings(choice, standard, wrong, isTelling, checker);
  const { sentences, needsMore = !isTelling, ...fields } = findings;
  const notes = [needsMore && say.tryStart, reading.isCutShort && say.cutShort, reading.corner && say.coordinates];
  const verdict: Verdict = {
    right: wrong.length === 0,
    rule: formatRule(rule),
    boards: run.boards.length,
    width: run.width,
    height: run.height,
    ...fields,
    // Listed cells have no edges, unless the rule has.
    ...(reading.corner && fields.edges && isPlane(rule.grid) && { edges: 'plane' }),
    summary: [...sentences, ...notes].filter(Boolean).join(' '),
    marks: reading.marks,
    firstBoard: drawn(rowsOf(run, 0)),
    betterStart: needsMore ? betterStart(budget) : undefined,
  };
  return { verdict, choice, standard, wrong };
}

/** The rule that is asked for, else the one that the printout names, else Life or the bees. */
function rulesFor(
  printed: string,
  options: BoardOptions,
  { budget, say }: Checker,
): { rules: LifeLikeRule[]; isAsked: boolean } {
  const asked = new RuleChoice(budget, options).rule;
  const { spelling, isInPlace } = ruleIn(printed);
  const update = options.update ?? (isInPlace ? 'inplace' : 'together');
  const stated = asked ?? ruleSpelt(spelling);
  const rules = (stated ? [stated] : [parseRule('life'), parseRule('bees')]).map(baseRule).map((rule) => {
    if (!isNineBits(rule)) throw new PanalError('unsupported-rule', say.refusals.manyStates(rule.name));
    return { ...rule, update };
  });
  return { rules, isAsked: asked !== undefined };
}

/** What follows the word "rule" in a heading need not be one. */
function ruleSpelt(spelling?: string): Rule | undefined {
  try {
    return spelling === undefined ? undefined : parseRule(spelling);
  } catch (error) {
    if (error instanceof PanalError && error.code === 'bad-rule') return undefined;
    throw error;
  }
}

/** By the standard that the explanation has, or else by the one that the run follows for longest and most nearly. */
function firstWrongStep(choice: Choice): { standard: Standard; wrong: WrongCell[] } {
  const [explained] = choice.explanations ?? [];
  const judged = Array.from(standardsOf(choice), (standard) => ({ standard, wrong: wrongCells(choice, standard) }));
  const agreement = ({ layout, edges }: Standard): number =>
    layout === explained?.layout ? 1 + Number(edges.name === explained.edges.name) : 0;
  return judged.sort(
    (a, b) =>
      agreement(b.standard) - agreement(a.standard) ||
      b.wrong[0].step - a.wrong[0].step ||
      a.wrong.length - b.wrong.length,
  )[0];
}

interface BoardFindings extends Pick<Verdict, 'edges' | 'firstWrong' | 'causes'> {
  readonly sentences: ReadonlyArray<string | false | null | undefined>;
  readonly needsMore?: boolean;
}

function rightFindings(choice: Choice, { edges, layout }: Standard, { say }: Checker): BoardFindings {
  const { run, rule, reading, isPartial } = choice;
  const isListed = reading.corner && isPlane(rule.grid);
  let followed = 0;
  for (const other of standardsOf(choice))
    followed += Number(other.layout === layout && wrongCells(choice, other, 1).length === 0);
  const steps = run.boards.length - 1;
  const sentences = [
    say.right(steps, formatRule(rule), run, isListed ? 'plane' : (edges.name ?? null)),
    layout.name !== 'squares' && say.layouts[layout.name],
    isPartial ? say.partial(rule.name, run) : !isListed && followed > 2 && say.edgesUntested,
  ];
  return { edges: edges.name ?? null, firstWrong: null, causes: [], sentences };
}

function wrongFindings(
  choice: Choice,
  standard: Standard,
  wrong: readonly WrongCell[],
  isTelling: boolean,
  { say }: Checker,
): BoardFindings {
  const { run, rule, reading, explanations = [] } = choice;
  const [{ step, seen, got, ...place }] = wrong;
  const [left, top] = reading.corner ?? [0, 0];
  const cell = { generation: step + 1, row: top + place.row, column: left + place.column };
  const firstWrong = { ...cell, neighbours: countBits(seen & neighbourBits(rule)), expected: 1 - got, got };

  const isStill = run.boards.length > 2 && run.boards.every((_, board) => isSameBoard(run, board, 0));
  const isEmptied = step === 0 && !rowsOf(run, 1).some((row) => row.includes(1));
  const named = isStill ? [THROWN_AWAY] : isTelling && !isEmptied ? explanations.map(({ mistakes }) => mistakes) : [];
  const causes = worded(named, say);
  const isOnRim = ({ column, row }: WrongCell): boolean =>
    Math.min(column, row, run.width - 1 - column, run.height - 1 - row) === 0;
  const needsMore = !isStill && (!isTelling || !causes);
  const sentences = [
    say.wrongCell(firstWrong, (seen & SELF) !== 0),
    isOnRim(wrong[0]) && standard.edges.name && say.judgedWith[standard.edges.name],
    isEmptied ? say.allDie : needsMore ? say.tooLittle : say.explanations(causes ?? []),
    causes?.length === 0 && isTelling && wrong.every(isOnRim) && say.onlyRim,
  ];
  const edges = explanations[0]?.edges.name ?? null;
  return { edges: causes?.length ? edges : null, firstWrong, causes: causesIn(causes ?? []), sentences, needsMore };
}

function isSameBoard(run: PrintedRun, board: number, other: number): boolean {
  const rows = rowsOf(run, other);
  return rowsOf(run, board).every((row, y) => row.every((cell, x) => cell === rows[y][x]));
}

function drawn(rows: readonly Uint8Array[]): string[] {
  return rows.map((row) => Array.from(row, (cell) => '.O'[cell]).join(''));
}

function betterStart(budget: Budget): string[] {
  const { seed, size, percent } = BETTER_START;
  const rows = Array.from({ length: size.height }, () => new Uint8Array(size.width));
  const { pattern } = makeSoup(seed, size, percent, budget);
  pattern.at(0, 0).forEachCell((x, y) => {
    rows[y][x] = 1;
  });
  return drawn(rows);
}
