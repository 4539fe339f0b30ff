// What each collision leaves.

import { analyse } from '../analysis/analyse.ts';
import type { Census, Findings, Species } from '../analysis/analysis.ts';
import { codeOf, commonestFirst, takeCensus } from '../analysis/census.ts';
import { identifySpecies } from '../analysis/species.ts';
import type { Pattern } from '../cells/pattern.ts';
import { findLifespan } from '../search/lifespans.ts';
import { Settler } from '../search/settler.ts';
import { type Cycle, findCycle } from '../steppers/cycle.ts';
import { patternAfter } from '../steppers/open.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { Collision } from './distinct.ts';

export interface SettledCollision extends Collision {
  readonly findings: Findings;
}

/** An explosion is analysed only this far, since a rule that has one mostly has many. */
const WORK_FOR_EXPLOSION = 200_000;

/** The simplest come first: by how many objects they leave, then which, and then how soon. */
export function settleCollisions(context: RunContext, collisions: readonly Collision[]): SettledCollision[] {
  const settler = new Settler(context);
  const sizeOf = ({ findings }: SettledCollision): number =>
    findings.census?.reduce((sum, { count }) => sum + count, 0) ?? Number.MAX_SAFE_INTEGER;
  return collisions
    .map((collision) => ({ ...collision, findings: findingsOf(context, settler, collision.cells) }))
    .map((outcome) => ({ outcome, size: sizeOf(outcome), key: keyOf(outcome.findings.census ?? []) }))
    .sort(
      (a, b) =>
        a.size - b.size ||
        Number(a.key > b.key) - Number(a.key < b.key) ||
        (a.outcome.findings.lifespan ?? 0) - (b.outcome.findings.lifespan ?? 0),
    )
    .map(({ outcome }) => outcome);
}

function findingsOf(context: RunContext, settler: Settler, cells: Pattern): Findings {
  const fate = settler.follow(cells);
  if (!('objects' in fate)) {
    const findings = fate.findings ?? analyse(context, cells, WORK_FOR_EXPLOSION);
    // An analysis that the budget cut short would have said less than it could.
    context.budget.spend(1);
    return findings;
  }
  const lifespan = fate.isExact ? fate.settledBy : findLifespan(context, cells, -1, fate.settledBy);
  const census = tally(fate.objects);
  return { kind: census.length > 0 ? 'settles' : 'dies', certainty: 'proved', lifespan, census };
}

function tally(objects: readonly Species[]): Census {
  const rows = new Map<string, Census[number]>();
  for (const species of objects)
    rows.set(codeOf(species), { ...species, count: 1 + (rows.get(codeOf(species))?.count ?? 0) });
  return [...rows.values()].sort(commonestFirst);
}

function keyOf(census: Census): string {
  return census.map((row) => `${codeOf(row)}×${row.count}`).join();
}

/** The collisions that leave exactly one thing. If that is made of several objects, as a traffic light is, they must lie as in it. */
export function thatMake(
  context: RunContext,
  outcomes: readonly SettledCollision[],
  wanted: Cycle,
): SettledCollision[] {
  const census = takeCensus(context, [wanted]) as Census;
  const code = codeOf(identifySpecies(context, wanted));
  const liesAsWanted = ({ cells, findings: { lifespan } }: SettledCollision): boolean => {
    // An even generation, which has the background of generation 0.
    const end = 2 * Math.ceil((lifespan ?? 0) / 2);
    const cycle = findCycle(context, patternAfter(context, cells, end), wanted.period);
    return cycle !== undefined && codeOf(identifySpecies(context, cycle)) === code;
  };
  return outcomes.filter((outcome) => keyOf(outcome.findings.census ?? []) === keyOf(census) && liesAsWanted(outcome));
}
