// What code outside `rules/` and `formats/` may ask of a rule. It asks for these facts and never for a family, so a new
// family need only answer them. `rule.ts` has two more: `rulePeriod` and `tilingOf`.

import { turnsTrianglesOver } from '../cells/transform.ts';
import { centredStart } from './grid.ts';
import { BOUNDARY } from './history.ts';
import { type LifeLikeRule, type RangeOneRule, type Rule, tilingOf } from './rule.ts';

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

export function hasDyingCells({ family, states }: Rule): boolean {
  return family === 'generations' || (family === 'range' && states > 2);
}

/** Are its states life and death, as under other rules? Those of a table mean nothing under any other. */
export function goesByLiveCells(rule: Rule): rule is Exclude<Rule, { family: 'table' }> {
  return rule.family !== 'table';
}

/** Are cells only dead or alive? */
export function isTwoState(rule: Rule): boolean {
  return rule.states === 2 && rule.family !== 'table';
}

/** Do nine cells decide a step, so that `nextState` is the whole rule? */
export function isRangeOne(rule: Rule): rule is RangeOneRule {
  return rule.family !== 'range';
}

/** Do nine bits decide it, so that `next` is the whole rule? */
export function isNineBits(rule: Rule): rule is LifeLikeRule & { readonly family: 'two-state' } {
  return rule.family === 'two-state';
}

/** The memory that the rule itself takes, where that is worth counting. */
export function bytesOfRule(rule: Rule): number {
  if (rule.family === 'range') return rule.weights.values.byteLength;
  return rule.family === 'table' ? rule.decisionTree.nodes.byteLength : 0;
}

/** How many words of transitions a step of one cell may have to look through. */
export function transitionWordsOf(rule: Rule): number {
  return (rule.family === 'table' && rule.decisionTree.listWords) || 0;
}

/** How far a cell sees along either axis, and so how far anything can spread in a generation. */
export function rangeOf(rule: Rule): number {
  return rule.family === 'range' ? Math.max(...rule.weights.reach) : 1;
}

/** Does moving a pattern so far make another pattern of it, as it may on triangles? */
export function turnsOver(rule: Rule, dx: number, dy: number): boolean {
  return turnsTrianglesOver(tilingOf(rule), dx, dy);
}

/** Is a cell a triangle that points up? The one at (0, 0) points down, or on a grid with edges the one at its top-left. */
export function pointsUp(rule: Rule, x: number, y: number): boolean {
  return turnsOver(rule, x - centredStart(rule.grid.width), y - centredStart(rule.grid.height));
}

/** Cells that are further apart than this have no neighbour in common. */
export function meetingDistance(rule: Rule): number {
  return 2 * rangeOf(rule);
}
