// What a rule is, in whichever notation it was written. It is plain data.
//
// Under B0 all of empty space is born at once. So, as in Golly, the cells that are kept, listed and
// counted are those that differ from the background, which is itself dead or alive.

import type { Tiling } from '../cells/transform.ts';
import type { DecisionTree } from './decision-tree.ts';
import type { Grid } from './grid.ts';
import { ALL_ALIVE, type Neighbourhood } from './neighbourhood.ts';
import { type Interval, includes } from './range/intervals.ts';
import type { Weights } from './range/neighbourhoods.ts';

export const MOST_STATES = 256;

/** What a two-state notation says. */
export interface Transitions {
  /** The canonical spelling. Equal names have equal outcomes. */
  readonly name: string;
  readonly neighbourhood: Neighbourhood;
  /** For each of the 512 surroundings, 1 if the middle cell is alive in the next generation. */
  readonly outcomes: Uint8Array;
}

/** What a rule may bring besides its definition. */
interface Belongings {
  /** By state, for those that have one. */
  readonly colours?: StateColours;
  /** The table's `@RULE` text, for files and links to carry, and a hash of that. A built-in has none. */
  readonly source?: { readonly text: string; readonly digest: string };
}

/**
 * A rule that goes by which neighbours are alive. Under Generations that is state 1, and a cell that dies counts up
 * through the other states to 0. Under History it is the odd states, and the others are marks.
 */
export interface LifeLike extends Transitions, Belongings {
  readonly family: 'two-state' | 'generations' | 'history';
  readonly states: number;
}

/** Red, green and blue, as 0xRRGGBB. */
export type StateColours = ReadonlyArray<number | undefined>;

/** A rule from Golly's `@TABLE` or `@TREE`, or a built-in one of their kind. */
export interface RuleTable extends Belongings {
  readonly family: 'table';
  readonly name: string;
  readonly states: number;
  readonly neighbourhood: Neighbourhood;
  readonly decisionTree: DecisionTree;
}

/**
 * A rule that adds up the cells within some range, each by the weight of its place and of its state. A cell in state 0 is
 * born, and one in state 1 survives, if the sum is listed. As under Generations, one that dies counts up to 0.
 */
export interface RangeRule extends Belongings {
  readonly family: 'range';
  readonly name: string;
  readonly states: number;
  readonly range: number;
  readonly neighbourhood: string;
  /** The neighbourhood's letter in `NEIGHBOURHOODS`, unless the rule spells it out. */
  readonly letter?: string;
  readonly tiling: Tiling;
  readonly weights: Weights;
  /** How much a neighbour in each state counts. State 0 counts for nothing. */
  readonly stateWeights: readonly number[];
  /** The sum of the neighbours' weights. */
  readonly total: number;
  /** The least and the greatest sum that a cell can have. */
  readonly sums: Interval;
  readonly birth: readonly Interval[];
  readonly survival: readonly Interval[];
}

export type Background = 'dead' | 'alive';

/** Where and how a rule is applied. */
interface Conditions {
  readonly grid: Grid;
  /** `inplace`: each cell changes as soon as it has counted, row by row from the top-left. */
  readonly update: 'together' | 'inplace';
  /** The background of the generation that the rule is applied to first. */
  readonly background: Background;
}

/** A rule without its grid. */
export type RuleDefinition = LifeLike | RuleTable | RangeRule;

export type LifeLikeRule = LifeLike & Conditions;
/** A rule whose cells see no further than the eight around them. */
export type RangeOneRule = LifeLikeRule | (RuleTable & Conditions);
export type Rule = RangeOneRule | (RangeRule & Conditions);

export function outcomesOf(livesNext: (cells: number) => boolean): Uint8Array {
  return new Uint8Array(ALL_ALIVE + 1).map((_, cells) => Number(livesNext(cells)));
}

/** The definition of a two-state step: given which of its surroundings differ from the background, will a cell? */
export function next({ outcomes, background }: LifeLikeRule, cells: number): boolean {
  const empty = background === 'alive' ? ALL_ALIVE : 0;
  return outcomes[cells ^ empty] !== outcomes[empty];
}

export function hasB0(rule: RuleDefinition): boolean {
  return rule.family === 'range' ? includes(rule.birth, 0) : rule.family !== 'table' && rule.outcomes[0] === 1;
}

/** Is the background dead and alive by turns? With any other B0 it is alive for good. */
export function alternates(rule: RuleDefinition): boolean {
  if (rule.family === 'table' || !hasB0(rule)) return false;
  return rule.family === 'range'
    ? !includes(rule.survival, rule.total * rule.stateWeights[1])
    : rule.outcomes[ALL_ALIVE] === 0;
}

/** The background that a pattern starts on, unless it says otherwise. */
export function usualBackground(rule: RuleDefinition): Background {
  return hasB0(rule) && !alternates(rule) ? 'alive' : 'dead';
}

/** The same cells only have the same future a multiple of this many generations apart. */
export function rulePeriod(rule: RuleDefinition): 1 | 2 {
  return alternates(rule) ? 2 : 1;
}

/** The rule under which the cells of a later generation go on. */
export function ruleAfter<Kind extends Rule>(rule: Kind, generations: number): Kind {
  if (generations % rulePeriod(rule) === 0) return rule;
  return { ...rule, background: rule.background === 'dead' ? 'alive' : 'dead' };
}

export function tilingOf(rule: RuleDefinition): Tiling {
  if (rule.family === 'range') return rule.tiling;
  return rule.neighbourhood === 'hexagonal' ? 'hexagons' : 'squares';
}
