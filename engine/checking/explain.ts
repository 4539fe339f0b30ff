// The fewest mistakes that reproduce every board of a run. The cells away from the edges are fitted first, since they
// rule out nearly everything and do not depend on the edges.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { isFiniteGrid } from '../rules/grid.ts';
import { ALL_ALIVE } from '../rules/neighbourhood.ts';
import { hasB0, type LifeLikeRule } from '../rules/rule.ts';
import type { Kernel } from '../steppers/kernel.ts';
import { type Edges, edgesOf, otherEdges, TORUS, WALLS, WRONG_EDGES } from './edges.ts';
import { type Cases, type Fit, type Law, lawsUnder } from './laws.ts';
import { type ArrayLayout, layoutsOf, offsetsAt } from './layouts.ts';
import type { Explanation } from './mistake.ts';
import { planeEdges } from './plane.ts';
import { CASES, type Mechanics, replay } from './replay.ts';
import type { PrintedRun } from './run.ts';
import { IN_PLACE, type Timing, TOGETHER, WRONG_TIMINGS } from './timings.ts';

/** A run, the rule that it should follow, and the means to judge it. */
export interface Trial {
  readonly run: PrintedRun;
  readonly rule: LifeLikeRule;
  readonly kernel: Kernel;
  readonly budget: Budget;
}

export interface Explained {
  readonly mistakes: Explanation;
  readonly layout: ArrayLayout;
  readonly edges: Edges;
}

export const MOST_MISTAKES = 3;

export function ownTiming({ update }: LifeLikeRule): Timing {
  return update === 'inplace' ? IN_PLACE : TOGETHER;
}

/** All but the plane's, which depend on the run. */
export function rightEdges({ grid }: LifeLikeRule): Edges[] {
  return isFiniteGrid(grid) ? [edgesOf(grid)] : [WALLS, TORUS];
}

/** Every explanation that has as few mistakes as any, and no more than `most`. */
export function explain(trial: Trial, most: number): Explained[] {
  const { run, rule, budget } = trial;
  const right = rightEdges(rule);
  const allEdges = [...right, ...(right.length === 1 ? otherEdges(right[0]) : []), ...WRONG_EDGES];
  const timings = [
    ownTiming(rule),
    ...WRONG_TIMINGS.filter(({ transposes }) => !transposes || run.width === run.height),
  ];
  let [fewest, found] = [most, [] as Explained[]];
  const keep = (mistakes: Explanation, layout: ArrayLayout, edges: Edges): void => {
    if (mistakes.length < fewest) [fewest, found] = [mistakes.length, []];
    if (mistakes.length === fewest) found.push({ mistakes, layout, edges });
  };

  for (const layout of layoutsOf(rule)) {
    let allLaws: Law[] | undefined;
    for (const timing of timings) {
      const inside = observe(trial, { layout, timing, edges: WALLS }, 'inside');
      if (!inside) continue;
      allLaws ??= lawsUnder(rule, offsetsAt(layout, 0, 0));
      budget.spend(COST.judgeRun * 100);
      const laws = fitsOf(allLaws, inside, budget);
      for (const edges of allEdges) {
        const mistakes = [timing.mistake, edges.mistake].filter((mistake) => mistake !== undefined);
        const open = laws.filter(({ fit }) => mistakes.length + fit.mistakes.length <= fewest).map(({ law }) => law);
        const cases = open.length > 0 && observe(trial, { layout, timing, edges }, 'rim', inside);
        for (const { fit } of cases ? fitsOf(open, cases, budget) : [])
          keep([...mistakes, ...fit.mistakes], layout, edges);
      }
      for (const { fit } of timing === TOGETHER && right.length > 1 ? laws : []) {
        const edges = fit.mistakes.length === 1 && fitsPlane(trial, layout, fit);
        if (edges) keep(fit.mistakes, layout, edges);
      }
    }
  }
  return found;
}

function fitsOf(laws: readonly Law[], cases: Cases, budget: Budget): Array<{ law: Law; fit: Fit }> {
  return laws.flatMap((law) => {
    const fit = law(cases);
    // A law that does not fit is nearly always dropped within a few cases.
    budget.spend(COST.fitObservation * (fit ? cases.seen.length : 32));
    return fit ? [{ law, fit }] : [];
  });
}

/** Undefined if one case has two outcomes, which no law could account for. */
function observe(
  { run, budget }: Trial,
  mechanics: Mechanics,
  part: 'inside' | 'rim',
  earlier?: Cases,
): Cases | undefined {
  const outcomes = earlier ? Int8Array.from(earlier.outcomes) : new Int8Array(CASES).fill(-1);
  const seen: number[] = [];
  const isLawful = replay(run, mechanics, part, budget, (cells, got) => {
    if (outcomes[cells] < 0) seen.push(cells);
    else if (outcomes[cells] !== got) return false;
    outcomes[cells] = got;
    return true;
  });
  return isLawful ? { seen: seen.concat(earlier?.seen ?? []), outcomes } : undefined;
}

function fitsPlane({ run, kernel, budget }: Trial, layout: ArrayLayout, fit: Fit): Edges | undefined {
  budget.spend(COST.parseRule);
  const rule = fit.rule?.();
  if (!rule || hasB0(rule)) return undefined;
  const edges = planeEdges(run, layout, { rule, kernel, budget });
  const follows = (seen: number, got: number): boolean => rule.outcomes[seen & ALL_ALIVE] === got;
  return replay(run, { layout, timing: TOGETHER, edges }, 'all', budget, follows) ? edges : undefined;
}
