// What code outside `rules/` and `formats/` may ask of a rule. It asks for these facts and never for a family, so a new
// family need only answer them. `rule.ts` has two more: `rulePeriod` and `tilingOf`.

import { BOUNDARY } from './history.ts';
import { NEIGHBOURS, type Neighbourhood } from './neighbourhood.ts';
import type { LifeLikeRule, Rule } from './rule.ts';

/**
 * What a state is for. A `dying` cell is counted, but is no live neighbour. A `mark` is a dead cell that only records
 * the past. A `wall` never changes, and acts on its neighbours. Neither of those two is counted.
 */
export type Role = 'dead' | 'alive' | 'dying' | 'mark' | 'wall';

export function roleOf({ family }: Rule, state: number): Role {
  if (state === 0) return 'dead';
  if (family === 'history') return state === BOUNDARY ? 'wall' : state % 2 === 1 ? 'alive' : 'mark';
  return state === 1 || family === 'table' ? 'alive' : 'dying';
}

/** Does the rule leave marks? Files and pictures show them, but counts, lists and the analysis do not. */
export function hasMarks({ family }: Rule): boolean {
  return family === 'history';
}

export function hasDyingCells({ family }: Rule): boolean {
  return family === 'generations';
}

/** Does a step depend only on which neighbours are alive? If not, the rule's states mean nothing under any other. */
export function goesByLiveCells(rule: Rule): rule is LifeLikeRule {
  return rule.family !== 'table';
}

/** Are cells only dead or alive, so that `next` is the whole rule? */
export function isTwoState(rule: Rule): rule is LifeLikeRule & { readonly family: 'two-state' } {
  return rule.family === 'two-state';
}

/** The memory that the rule itself takes, where that is worth counting. */
export function bytesOfRule(rule: Rule): number {
  return rule.family === 'table' ? rule.decisionTree.nodes.byteLength : 0;
}

const RANGES = Object.fromEntries(
  Object.entries(NEIGHBOURS).map(([name, offsets]) => [name, Math.max(...offsets.flat().map(Math.abs))]),
) as Record<Neighbourhood, number>;

/** How far a cell sees along either axis, and so how far anything can spread in a generation. */
export function rangeOf({ neighbourhood }: Rule): number {
  return RANGES[neighbourhood];
}

/** Cells that are further apart than this have no neighbour in common. */
export function meetingDistance(rule: Rule): number {
  return 2 * rangeOf(rule);
}
