// What every reader gives its cells and its rule to, and what it returns.

import type { Budget } from '../budget.ts';
import { countBits, lowestBit } from '../cells/bits.ts';
import type { Cells } from '../cells/cells.ts';
import { type Pattern, PatternBuilder } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import type { Size } from '../geometry.ts';
import { pastLimit } from '../limits.ts';
import { isHistoryRule, parseRule } from '../rules/notations.ts';
import type { Rule } from '../rules/rule.ts';
import { isComment, type Line, linesOf } from './lines.ts';
import type { RunState } from './run-state.ts';

/** What a file says. */
export interface ParsedPattern<Kind extends Cells = Cells> extends RunState {
  readonly pattern: Kind;
  readonly rule?: Rule;
  /** Whether the cells' positions are meant as they are, or only relative to each other. */
  readonly absolute: boolean;
  /** The size that an RLE header gives, by which the pattern is placed on a finite grid. */
  readonly frame?: Size;
}

/** `#r 23/36`, `#R B3/S23`, `#RULE 23/3` and `!Rule: B36/S23`. XLife's `#R 3 -4` is a position. */
const RULE_COMMENT = /^(?:#r\s(?!\s*-?\d+\s+-?\d+$)|[#!][cd]?\s*rule\s*[:=]|#rule\s)(.*)/i;
/** Finds a rule in a title, or in a header whose fields are out of order. */
const RULE_MENTION = /\brule\s*[:=](.*)/i;
/** RLE writes these as A to X. */
const LETTERED_STATES = 24;
/** Golly's History and Super rules mark cells with further states, of which the odd ones are alive. */
const LAST_STATE = { History: 6, Super: 25 };
/** In History and Super rules alike, this state is a wall that kills its neighbours. */
const WALL_STATE = 6;
/** Up to here, the distance between any two cells is an exact number. */
const FURTHEST_EXACT = 2 ** 52 - 32;

/** Collects what a reader finds, and refuses a start that is too large before it takes any memory. */
export class Collector {
  rule: Rule | undefined;
  private readonly builder: PatternBuilder;
  private cells = 0;
  private marking: keyof typeof LAST_STATE | undefined;

  /** @param override A rule that replaces the file's, which then need not be a supported one. */
  constructor(
    readonly budget: Budget,
    readonly override?: Rule,
  ) {
    this.builder = new PatternBuilder(budget);
  }

  setRule(text: string, line?: Pick<Line, 'number'>): void {
    const spelling = text.trimEnd().replace(/[,;]$/, '');
    this.marking = isHistoryRule(spelling) ? (/super/i.test(spelling) ? 'Super' : 'History') : undefined;
    try {
      this.rule = this.override ?? parseRule(spelling);
    } catch (error) {
      if (!line || !(error instanceof PanalError)) throw error;
      throw new PanalError(error.code, `Line ${line.number}: ${error.message}`);
    }
  }

  /** Takes the rule from the last comment or title that gives one. */
  findRuleIn(text: string): void {
    let found: { rule: string; line: Line } | undefined;
    for (const line of linesOf(text)) {
      const rule = (isComment(line) ? RULE_COMMENT : RULE_MENTION).exec(line.text)?.[1];
      if (rule !== undefined) found = { rule, line };
    }
    if (found) this.setRule(found.rule, found.line);
  }

  /** Is a cell in this state alive? */
  isAlive(state: number, lineNumber: () => number): boolean {
    const { marking } = this;
    if (state <= (marking ? LAST_STATE[marking] : 1) && state !== WALL_STATE) return state % 2 === 1;
    const shown = state <= LETTERED_STATES ? `state ${String.fromCharCode(64 + state)} (${state})` : `state ${state}`;
    const cause = marking
      ? `Life${marking} ${shown}, which ${state === WALL_STATE ? 'changes how its neighbours behave' : 'does not exist'}`
      : `${shown} in a two-state rule`;
    throw new PanalError(
      'unsupported-pattern',
      `Line ${lineNumber()} has a cell in ${cause}. Save the pattern with live and dead cells only.`,
    );
  }

  /** Refuses unless there is room for so many more cells. */
  expect(cells: number): void {
    const { limits } = this.budget;
    if (this.cells + cells > limits.startCells) {
      throw pastLimit(
        limits,
        'startCells',
        'The start has too many cells',
        'Use a smaller pattern. The panal command allows more than the service.',
      );
    }
  }

  addRun(x: number, y: number, length: number): void {
    this.count(length, x, x + length - 1, y);
    this.builder.addRun(x, y, length);
  }

  addWord(x: number, y: number, bits: number): void {
    this.count(countBits(bits), x + lowestBit(bits), x + 31 - Math.clz32(bits), y);
    this.builder.addWord(x, y, bits);
  }

  private count(cells: number, left: number, right: number, y: number): void {
    this.expect(cells);
    this.cells += cells;
    // Whether a cell lies within the limit is known only once the start is placed, since `at` may move it.
    if (!(Math.max(-left, right, Math.abs(y)) <= FURTHEST_EXACT)) throw tooFarOut(this.budget);
  }

  finish(placement: Pick<ParsedPattern, 'absolute' | 'frame'>): ParsedPattern<Pattern> {
    const pattern = this.builder.build();
    this.budget.spend(COST.collectWord * pattern.wordCount);
    return { pattern, rule: this.rule, ...placement };
  }
}

export function tooFarOut({ limits }: Budget, remedy = 'Use a smaller pattern, nearer to (0, 0).'): PanalError {
  return pastLimit(limits, 'coordinate', 'A cell of the start lies too far out', remedy);
}
