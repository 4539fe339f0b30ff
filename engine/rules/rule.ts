// What a rule is, in whichever notation it was written.
//
// Under B0 all of empty space is born at once. So, as in Golly, the cells that are kept, listed and
// counted are those that differ from the background, which is itself dead or alive.

import type { Tiling } from '../cells/transform.ts';
import type { Grid } from './grid.ts';
import { ALL_ALIVE, type Neighbourhood } from './neighbourhood.ts';

/** What a notation says. */
export interface Transitions {
  /** The canonical spelling. Equal names have equal tables. */
  readonly name: string;
  readonly neighbourhood: Neighbourhood;
  /** For each of the 512 surroundings, 1 if the middle cell is alive in the next generation. */
  readonly table: Uint8Array;
}

export type Background = 'dead' | 'alive';

export interface Rule extends Transitions {
  readonly grid: Grid;
  /** `inplace`: each cell changes as soon as it has counted, row by row from the top-left. */
  readonly update: 'together' | 'inplace';
  /** Of the generation that the rule is applied to first. */
  readonly background: Background;
}

export function tableOf(livesNext: (cells: number) => boolean): Uint8Array {
  return new Uint8Array(ALL_ALIVE + 1).map((_, cells) => Number(livesNext(cells)));
}

/** The definition of a step: given which of its surroundings differ from the background, will a cell? */
export function next({ table, background }: Rule, cells: number): boolean {
  const empty = background === 'alive' ? ALL_ALIVE : 0;
  return table[cells ^ empty] !== table[empty];
}

export function hasB0({ table }: Transitions): boolean {
  return table[0] === 1;
}

/** Is the background dead and alive by turns? With any other B0 it is alive for good. */
export function alternates(rule: Transitions): boolean {
  return hasB0(rule) && rule.table[ALL_ALIVE] === 0;
}

/** The background that a pattern starts on, unless it says otherwise. */
export function usualBackground(rule: Transitions): Background {
  return hasB0(rule) && !alternates(rule) ? 'alive' : 'dead';
}

/** The same cells only have the same future a multiple of this many generations apart. */
export function rulePeriod(rule: Transitions): 1 | 2 {
  return alternates(rule) ? 2 : 1;
}

/** The rule under which the cells of a later generation go on. */
export function ruleAfter(rule: Rule, generations: number): Rule {
  if (generations % rulePeriod(rule) === 0) return rule;
  return { ...rule, background: rule.background === 'dead' ? 'alive' : 'dead' };
}

export function tilingOf({ neighbourhood }: Transitions): Tiling {
  return neighbourhood === 'hexagonal' ? 'hexagons' : 'squares';
}
