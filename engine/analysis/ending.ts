// Patterns whose future is known for good: those that die, repeat or settle.

import { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { rangeOf } from '../rules/facts.ts';
import { isPlane } from '../rules/grid.ts';
import { type Cycle, isMoving, populationOf, runToPhase } from '../steppers/cycle.ts';
import { patternAfter } from '../steppers/open.ts';
import { contextAfter } from '../steppers/stepper.ts';
import type { Findings, Species } from './analysis.ts';
import { areParting, commonPeriod, findBodies } from './bodies.ts';
import { onlyObjectOf, takeCensus } from './census.ts';
import { measureCycle } from './infobox.ts';
import type { RunRecord } from './run-record.ts';
import { identifySpecies, kindOf } from './species.ts';

/** The most to spend on an apgcode, a census or an infobox, without which the verdict still stands. */
export const WORK_FOR_DETAILS = 12_000_000;

export function death(lifespan: number, peakPopulation: number): Findings {
  return { kind: 'dies', certainty: 'proved', lifespan, finalPopulation: 0, peakPopulation, census: [] };
}

/** For a start that is itself a cycle. */
export function repetition(record: RunRecord, cycle: Cycle): Findings {
  const { context } = record;
  const { budget, rule } = context;
  const census = budget.attempt(WORK_FOR_DETAILS, () => takeCensus(context, [cycle], 0));
  const speciesOf = (): Species | undefined =>
    onlyObjectOf(census) ?? budget.attempt(WORK_FOR_DETAILS, () => identifySpecies(context, cycle));
  return {
    kind: kindOf(cycle),
    certainty: 'proved',
    period: cycle.period,
    displacement: isMoving(cycle) ? cycle.displacement : null,
    lifespan: 0,
    finalPopulation: cycle.pattern.population,
    peakPopulation: cycle.populations.reduce((a, b) => Math.max(a, b)),
    minPopulation: cycle.populations.reduce((a, b) => Math.min(a, b)),
    apgcode: isPlane(rule.grid) ? speciesOf()?.apgcode : null,
    census,
    ...budget.attempt(WORK_FOR_DETAILS, () => measureCycle(context, cycle)),
  };
}

/** The bodies that the present has settled into, if it has. */
export function findSettledBodies(record: RunRecord): Cycle[] | undefined {
  const { generation } = record;
  const lately = Math.floor(0.75 * generation);
  if (record.peak(lately) > record.peak(0, lately)) return undefined;
  // Ships part steadily, so the gap can widen until it holds even a loosely built one together.
  const range = rangeOf(record.context.rule);
  const bodies = findBodies(record.context, record.present, range * Math.max(4, generation / 64), generation / 2);
  return bodies && areParting(bodies, range) ? bodies : undefined;
}

/** The lifespan alone, of a pattern that is known to settle. @param first The generation at which to look first: an even one. */
export function measureLifespan(record: RunRecord, first: number): number {
  for (let pause = first; ; pause *= 2) {
    const outcome = record.runTo(pause);
    if (outcome) return outcome === 'died' ? record.populations.length - 1 : 0;
    const bodies = findSettledBodies(record);
    if (bodies) return findLifespan(record, bodies);
  }
}

export function settlement(record: RunRecord, bodies: readonly Cycle[]): Findings {
  const { context } = record;
  const lifespan = findLifespan(record, bodies);
  const only = bodies.length === 1 ? bodies[0] : undefined;
  if (only && lifespan === 0)
    return repetition(record, { ...only, pattern: record.start, populations: rewound(record, only) });

  let peakPopulation = record.peak();
  const period = commonPeriod(bodies);
  context.budget.spend(COST.addPopulation * period * bodies.length);
  for (let later = 0; later < period; later++) peakPopulation = Math.max(peakPopulation, populationOf(bodies, later));
  return {
    kind: 'settles',
    certainty: 'proved',
    period: only?.period,
    displacement: only && isMoving(only) ? only.displacement : null,
    lifespan,
    finalPopulation: record.populations[lifespan],
    peakPopulation,
    census: context.budget.attempt(WORK_FOR_DETAILS, () => takeCensus(context, bodies, lifespan - record.generation)),
  };
}

function rewound({ generation }: RunRecord, body: Cycle): number[] {
  return body.populations.map((_, phase) => populationOf([body], phase - generation));
}

/**
 * The first generation that is exactly the bodies, wound back. The populations say how early that
 * can be, and the cells are then compared, halving the interval.
 */
function findLifespan(record: RunRecord, bodies: readonly Cycle[]): number {
  const { context, generation: now, populations } = record;
  let earliest = now;
  while (earliest > 0 && populations[earliest - 1] === populationOf(bodies, earliest - 1 - now)) earliest--;

  let latest = now;
  let unsettled = { generation: 0, cells: record.start };
  for (let guess = earliest; earliest < latest; guess = Math.floor((earliest + latest) / 2)) {
    const cells = patternAfter(
      contextAfter(context, unsettled.generation),
      unsettled.cells,
      guess - unsettled.generation,
    );
    const wound = Pattern.union(
      bodies.map((body) => runToPhase(context, body, guess - now)),
      context.budget,
    );
    if (cells.equals(wound)) {
      latest = guess;
    } else {
      earliest = guess + 1;
      unsettled = { generation: guess, cells };
    }
  }
  return latest;
}
