// Tells apart objects that lie close together under a rule of longer range. Too many cells meet at a place to reason about
// each, as `partition.ts` does, so a part is tried by running it: it is an object if it and the rest each do alone just
// what they do together.

import { Pattern, PatternBuilder } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import type { Point } from '../geometry.ts';
import { pointsUp } from '../rules/facts.ts';
import { weightFor } from '../rules/range/step.ts';
import type { RangeRule } from '../rules/rule.ts';
import { type Cycle, phasesOf } from '../steppers/cycle.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { UnionFind } from './union-find.ts';

export function separateByTrial(context: RunContext, rule: RangeRule, cycle: Cycle): Pattern[] {
  const { budget } = context;
  /** From generation 0 to the period. Three such runs are held at once. */
  const runOf = (cells: Pattern): Pattern[] =>
    phasesOf(context, cells, cycle.period + 1, (bytes) => budget.hold('phases to separate', 3 * bytes, Infinity));
  const phases = runOf(cycle.pattern);
  const objects: Pattern[] = [];
  let rest = cycle.pattern;
  const groups = linkedGroups(context, rule, Pattern.union(phases, budget));
  for (const group of groups.length > 1 ? groups : []) {
    const part = cycle.pattern.without(cycle.pattern.without(group));
    if (part.population === 0) continue;
    const [own, others] = [part, cycle.pattern.without(part)].map(runOf);
    const addsUp = (whole: Pattern, phase: number): boolean =>
      own[phase].population + others[phase].population === whole.population &&
      Pattern.union([own[phase], others[phase]], budget).equals(whole);
    if (!own[cycle.period].equals(part.moved(...cycle.displacement)) || !phases.every(addsUp)) continue;
    objects.push(part);
    rest = rest.without(part);
  }
  if (rest.population === 0) return objects;
  const restRepeats = objects.length > 0 && runOf(rest)[cycle.period].equals(rest.moved(...cycle.displacement));
  return restRepeats ? [...objects, rest] : [cycle.pattern];
}

/** Two cells are linked if either counts the other. */
function linkedGroups({ budget, rule: whole }: RunContext, { weights }: RangeRule, trace: Pattern): Pattern[] {
  const cells = trace.cells();
  budget.hold('cells to separate', 128 * cells.length);
  const groups = new UnionFind();
  const counts = ([x, y]: readonly number[], [otherX, otherY]: readonly number[]): boolean =>
    weightFor(weights, pointsUp(whole, x, y), otherX - x, otherY - y) !== 0;
  const places = cells.map(([x, y]): Point => [x, y]);
  for (const [at, place] of places.entries()) {
    groups.add();
    let before = at - 1;
    for (; before >= 0 && place[1] - places[before][1] <= weights.reach[1]; before--) {
      if (groups.of(before) !== groups.of(at) && (counts(place, places[before]) || counts(places[before], place)))
        groups.join(at, before);
    }
    budget.spend(COST.matchCell * (at - before));
  }
  const builders = new Map<number, PatternBuilder>();
  for (const [at, [x, y]] of places.entries()) {
    const builder = builders.get(groups.of(at)) ?? new PatternBuilder();
    builders.set(groups.of(at), builder);
    builder.addWord(x, y, 1);
  }
  return [...builders.values()].map((builder) => builder.build());
}
