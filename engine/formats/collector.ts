// What every reader gives its cells and its rule to, and what it returns.

import type { Budget } from '../budget.ts';
import { countBits, lowestBit } from '../cells/bits.ts';
import type { Cells } from '../cells/cells.ts';
import { type Pattern, PatternBuilder } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import type { PanalError } from '../errors.ts';
import type { Size } from '../geometry.ts';
import { pastLimit } from '../limits.ts';
import type { Rule } from '../rules/rule.ts';
import { RuleChoice, type RuleSources } from './rule-choice.ts';
import type { RunState } from './run-state.ts';
import type { Marks } from './values.ts';
import { WrittenStates } from './written-states.ts';

/** What a file says. */
export interface ParsedPattern<Kind extends Cells = Cells> extends RunState {
  readonly pattern: Kind;
  readonly rule?: Rule;
  /** Whether the cells' positions are meant as they are, or only relative to each other. */
  readonly absolute: boolean;
  /** The size of a board, or that an RLE header gives, by which the pattern is placed on a finite grid. */
  readonly frame?: Size;
}

/** What a reader is given besides the file. */
export interface ReadOptions extends RuleSources {
  /** Which pattern of a file that holds several, counted from 1. */
  readonly pick?: number;
  readonly marks?: Marks;
  /** Makes the soup that a link to Catagolue names. It is given, since its hash is too large for every player to download. */
  readonly soupOfLink?: (symmetry: string, seed: string) => Pattern;
}

/** Up to here, the distance between any two cells is an exact number. */
const FURTHEST_EXACT = 2 ** 52 - 32;

/** Collects what a reader finds, and refuses a start that is too large before it takes any memory. */
export class Collector {
  readonly choice: RuleChoice;
  private readonly builder: PatternBuilder;
  private writtenStates: WrittenStates | undefined;
  private cells = 0;

  constructor(
    readonly budget: Budget,
    readonly sources: ReadOptions = {},
  ) {
    this.choice = new RuleChoice(budget, sources);
    this.builder = new PatternBuilder(budget);
  }

  /** A reader tells `choice` all that the file says of its rule before it asks for this. */
  get states(): WrittenStates {
    this.writtenStates ??= new WrittenStates(this.choice);
    return this.writtenStates;
  }

  /** Refuses unless there is room for so many more cells. */
  expect(cells: number): void {
    const { limits } = this.budget;
    if (this.cells + cells > limits.startCells) {
      throw pastLimit(limits, 'startCells', 'The start has too many cells', {
        api: 'Use a smaller pattern. The panal command allows more than the service.',
        page: 'Use a smaller pattern, or save it as macrocell (.mc), which holds far more cells.',
      });
    }
  }

  addRun(x: number, y: number, length: number, state = 1): void {
    this.count(length, x, x + length - 1, y);
    this.builder.addRun(x, y, length, state);
  }

  addWord(x: number, y: number, bits: number, state = 1): void {
    this.count(countBits(bits), x + lowestBit(bits), x + 31 - Math.clz32(bits), y);
    this.builder.addWord(x, y, bits, state);
  }

  /** A cell whose state has not been checked, and may be 0. */
  addCell(x: number, y: number, written: number, where: () => string): void {
    const state = written > 1 ? this.states.read(written, where) : written;
    if (state > 0) this.addRun(x, y, 1, state);
  }

  private count(cells: number, left: number, right: number, y: number): void {
    this.expect(cells);
    this.cells += cells;
    // Whether a cell lies within the limit is known only once the start is placed, since `at` may move it.
    if (!(Math.max(-left, right, Math.abs(y)) <= FURTHEST_EXACT)) throw tooFarOut(this.budget);
  }

  finish(placement: Pick<ParsedPattern, 'absolute' | 'frame'>): ParsedPattern<Pattern> {
    const pattern = this.builder.build();
    this.budget.spend(
      COST.collectWord * pattern.wordCount + (pattern.highestState > 1 ? COST.collectState * pattern.population : 0),
    );
    return { pattern, rule: this.choice.rule, ...placement };
  }
}

export function tooFarOut({ limits }: Budget, remedy = 'Use a smaller pattern, nearer to (0, 0).'): PanalError {
  return pastLimit(limits, 'coordinate', 'A cell of the start lies too far out', remedy);
}
