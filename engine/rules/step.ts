// The definition of one cell's step under any rule of range 1, and the same as a decision tree.

import { Budget } from '../budget.ts';
import {
  buildDecisionTree,
  type DecisionTree,
  decide,
  MIDDLE,
  NEIGHBOURS_ASKED,
  type Summariser,
} from './decision-tree.ts';
import { BOUNDARY, historyStateAfter } from './history.ts';
import { ALL_ALIVE, bitsAt, NEIGHBOURS } from './neighbourhood.ts';
import { type LifeLikeRule, next, type RangeOneRule } from './rule.ts';

// The neighbours of a cell come down to a bit for each that is alive, and this one if any is a boundary.
const BY_BOUNDARY = ALL_ALIVE + 1;

function addNeighbour(rule: LifeLikeRule, summary: number, place: number, state: number): number {
  if (rule.family !== 'history') return summary | (Number(state === 1) << place);
  const isBoundary = state === BOUNDARY && bitsAt(NEIGHBOURS[rule.neighbourhood]) & (1 << place);
  return summary | (isBoundary ? BY_BOUNDARY : (state & 1) << place);
}

function outcome(rule: LifeLikeRule, summary: number, middle: number): number {
  const lives = next(rule, addNeighbour(rule, summary, MIDDLE, middle) & ALL_ALIVE);
  if (rule.family === 'history') return historyStateAfter(middle, lives, summary >= BY_BOUNDARY);
  if (middle <= 1 && lives) return 1;
  return middle === 0 ? 0 : (middle + 1) % rule.states;
}

/** @param nine The states of a cell and those around it, in reading order. */
export function nextState(rule: RangeOneRule, nine: ArrayLike<number>): number {
  if (rule.family === 'table') return decide(rule.decisionTree, nine);
  let summary = 0;
  for (const place of NEIGHBOURS_ASKED[9]) summary = addNeighbour(rule, summary, place, nine[place]);
  return outcome(rule, summary, nine[MIDDLE]);
}

/** A rule may outlive a request, whose cost must not depend on those before it. So each budget pays once. */
const trees = new WeakMap<Uint8Array, { tree: DecisionTree; cost: number; payers: WeakSet<Budget> }>();

/** For a rule of any family but `two-state`. */
export function decisionTreeOf(rule: RangeOneRule, budget: Budget): DecisionTree {
  if (rule.family === 'table') return rule.decisionTree;
  let known = trees.get(rule.outcomes);
  if (!known) {
    const meter = new Budget();
    const summariser: Summariser = {
      states: rule.states,
      cells: rule.neighbourhood === 'von-neumann' ? 5 : 9,
      add: (summary, place, state) => addNeighbour(rule, summary, place, state),
      outcome: (summary, middle) => outcome(rule, summary, middle),
    };
    known = { tree: buildDecisionTree(summariser, meter), cost: meter.spent, payers: new WeakSet() };
    trees.set(rule.outcomes, known);
  }
  if (!known.payers.has(budget)) budget.spend(known.cost);
  known.payers.add(budget);
  return known.tree;
}
