// Under History, counts, cell lists and the analysis see the live cells alone. Files and pictures have the marks too.

import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import type { Box } from '../geometry.ts';
import { hasMarks, isTwoState, roleOf } from './facts.ts';
import type { Rule } from './rule.ts';

/** Do counts and lists of cells tell states apart? */
export function listsStates(rule: Rule): boolean {
  return rule.states > 2 && !hasMarks(rule);
}

/** Tells live states from dying ones and from marks. Undefined under two states, where there is nothing to tell. */
export function aliveUnder(rule: Rule): ((state: number) => boolean) | undefined {
  return isTwoState(rule) ? undefined : (state): boolean => roleOf(rule, state) === 'alive';
}

/** The cells that are counted: under a rule with marks the live ones, in state 1, and otherwise all. */
export function liveCells(cells: Cells, rule: Rule, budget: Budget): Cells {
  return hasMarks(rule) ? cells.mapStates((state) => Number(roleOf(rule, state) === 'alive'), budget) : cells;
}

/** The number of live cells, from the count of each state. */
export function livePopulation(stateCounts: readonly bigint[], rule: Rule): bigint {
  return stateCounts.reduce((sum, count, state) => (roleOf(rule, state) === 'alive' ? sum + count : sum));
}

/** The box by which a start is placed, so that marks never move its live cells. */
export function anchorOf(cells: Cells, rule: Rule, budget: Budget): Box | null {
  return liveCells(cells, rule, budget).bounds ?? cells.bounds;
}

/** If there is no wall among the cells, the live ones follow the base rule. */
export function hasBoundary(cells: Cells, rule: Rule, budget: Budget): boolean {
  return (
    hasMarks(rule) && cells.stateCounts(budget).some((count, state) => count > 0n && roleOf(rule, state) === 'wall')
  );
}
