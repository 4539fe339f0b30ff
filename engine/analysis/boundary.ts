// History with boundary cells. Its marks never come back, so the pattern is analysed under a rule with only dead, live
// and boundary cells. The boundary never changes, and is then taken out of what was found.

import type { Budget } from '../budget.ts';
import type { Pattern } from '../cells/pattern.ts';
import { buildDecisionTree } from '../rules/decision-tree.ts';
import { PLANE } from '../rules/grid.ts';
import { BOUNDARY, baseRule } from '../rules/history.ts';
import type { RangeOneRule, Rule } from '../rules/rule.ts';
import { decisionTreeOf } from '../rules/step.ts';
import { readInlineRle } from '../starts/inline-rle.ts';
import { type Cycle, findCycle } from '../steppers/cycle.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { Census, Findings } from './analysis.ts';
import { commonestFirst } from './census.ts';
import { death, WORK_FOR_DETAILS } from './ending.ts';
import { identifySpecies } from './species.ts';

/** History's state for each of the three. */
const STATES = [0, 1, BOUNDARY];
const PLAIN_BOUNDARY = STATES.indexOf(BOUNDARY);

function unmarked(state: number): number {
  return state === BOUNDARY ? PLAIN_BOUNDARY : state % 2;
}

export function analyseBesideBoundary(
  context: RunContext,
  start: Pattern,
  analyse: (context: RunContext, pattern: Pattern) => Findings,
): Findings {
  const plain = { ...context, rule: ruleWithoutMarks(context.rule as RangeOneRule, context.budget) };
  const boundary = Number(start.stateCounts(context.budget)[BOUNDARY]);
  const findings = analyse(plain, start.mapStates(unmarked));
  const less = (cells: number | null | undefined): number | null => (cells ? cells - boundary : null);
  const [finalPopulation, peakPopulation] = [less(findings.finalPopulation), less(findings.peakPopulation)];
  if (finalPopulation === 0) return death(findings.lifespan ?? 0, peakPopulation ?? 0);

  const { kind, certainty, period, displacement, lifespan, heat, rotor, stator, growth, lookedTo } = findings;
  const cells = (rotor ?? 0) + (stator ?? 0);
  const ofLiveCells = (share: number | null | undefined): number | null =>
    typeof share === 'number' ? Math.round(share * cells) / (cells - boundary) : null;
  const objectsIn = (census: Census | undefined): Census | undefined =>
    census && context.budget.attempt(WORK_FOR_DETAILS, () => liveObjects(census, context, plain.rule));
  return {
    kind,
    certainty,
    period,
    displacement,
    lifespan,
    heat,
    rotor,
    growth,
    lookedTo,
    finalPopulation,
    peakPopulation,
    minPopulation: less(findings.minPopulation),
    stator: less(stator),
    volatility: ofLiveCells(findings.volatility),
    strictVolatility: ofLiveCells(findings.strictVolatility),
    census: objectsIn(findings.census),
    emits: objectsIn(findings.emits),
  };
}

function ruleWithoutMarks(rule: RangeOneRule, budget: Budget): Rule {
  const { cells, nodes, root } = decisionTreeOf(rule, budget);
  // A summary is a node of History's own tree, which asks in the same order, counted from its root.
  const decisionTree = buildDecisionTree(
    {
      states: STATES.length,
      cells,
      add: (node, _, state) => nodes[root + node + STATES[state]] - root,
      outcome: (node, middle) => unmarked(nodes[root + node + STATES[middle]]),
    },
    budget,
  );
  const { neighbourhood, grid, update } = rule;
  const name = `${rule.name} without marks`;
  return {
    family: 'table',
    name,
    states: decisionTree.states,
    neighbourhood,
    decisionTree,
    grid,
    update,
    background: 'dead',
  };
}

/** The objects as the base rule has them. Undefined if one of them needs the boundary, as an object may need a wall. */
function liveObjects(census: Census, context: RunContext, plainRule: Rule): Census | undefined {
  const base = { ...context, rule: { ...baseRule(context.rule), grid: PLANE } };
  const rows: Array<Census[number]> = [];
  for (const { rle, count, places } of census) {
    const { pattern } = readInlineRle(rle as string, context.budget, { rule: plainRule });
    const [, live] = pattern.stateCounts();
    if (live === 0n) continue;
    if (pattern.highestState === PLAIN_BOUNDARY) return undefined;
    rows.push({ ...identifySpecies(base, findCycle(base, pattern, Number.POSITIVE_INFINITY) as Cycle), count, places });
  }
  return rows.sort(commonestFirst);
}
