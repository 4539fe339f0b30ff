// If a pattern comes back with nothing changed but some ships added, it is a gun that fires those ships.

import { leastCommonMultiple } from '../arithmetic.ts';
import type { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { type Box, paddedBox } from '../geometry.ts';
import { rangeOf } from '../rules/facts.ts';
import { type Cycle, isMoving, isSamePhase, populationOf, stepAndCount } from '../steppers/cycle.ts';
import { Matcher } from '../steppers/matcher.ts';
import { openStepper, patternAfter } from '../steppers/open.ts';
import { readCells } from '../steppers/readout.ts';
import { commonPeriod, findBodies } from './bodies.ts';
import { takeCensus } from './census.ts';
import type { Core } from './core.ts';
import { cutOut } from './cut-out.ts';
import type { RunRecord } from './run-record.ts';
import type { SteadyGain } from './steady-gain.ts';

const WIDEST_MARGIN = 512;

/** `unclear` if it adds something that a longer run may make out to be ships. */
export function findGun(record: RunRecord): Core | 'unclear' | undefined {
  const { context, generation, present } = record;
  // The margin outgrows any core, but slowly enough that the first ships have always left it.
  const windowAt = (when: number): Box =>
    paddedBox(record.startBounds, rangeOf(context.rule) * Math.min(WIDEST_MARGIN, Math.round(Math.sqrt(when))));
  const window = windowAt(generation);
  const period = findPeriod(record, window);
  if (!period) return undefined;

  // Cutting the gun out drops stray first ships, but may break a large ship in two.
  context.budget.spend(2 * COST.visitCell * present.population);
  const added = findAdded(record, present, period) ?? findAdded(record, cutOut(present, window), period);
  if (!added) return undefined;
  const ships = findShips(record, added);
  const emits = ships && takeCensus(context, ships);
  // Under a rule in which nothing dies, a puffer too only adds cells, but it leaves its start still.
  if (!emits) return period > 1 ? 'unclear' : undefined;
  // Ships that crash further out, or that are not all of the growth, are not what the pattern emits.
  const verdictFor: Core['verdictFor'] = (gain) =>
    accountsFor(gain, ships, period, periodsToGain) ? { kind: 'gun', period, emits } : undefined;
  // Each volley is a period older than the next, so it takes this many to go through the ships' phases.
  const periodsToGain = leastCommonMultiple(period, commonPeriod(ships)) / period;
  return { period, displacement: [0, 0], periodsToGain, windowAt, verdictFor };
}

/** How long the cells in a window take to come back. Undefined if there are none. */
function findPeriod({ context, generation, present }: RunRecord, window: Box): number | undefined {
  const core = present.within(window);
  const matcher = new Matcher(core, context.budget);
  const stepper = openStepper(context, present);
  for (let period = 1; period <= generation && core.population > 0; period++) {
    stepAndCount(stepper, context);
    if (!isSamePhase(context, period) || !matcher.livesIn(stepper, 0, 0)) continue;
    if (readCells(stepper, context.budget, window).equals(core)) return period;
  }
  return undefined;
}

/** What a period adds to a pattern, if it adds something and changes nothing else. */
function findAdded({ context }: RunRecord, pattern: Pattern, period: number): Pattern | undefined {
  const later = patternAfter(context, pattern, period);
  context.budget.spend(COST.visitCell * later.population);
  const added = later.without(pattern);
  if (added.population === 0 || added.population !== later.population - pattern.population) return undefined;
  if (context.rule.states === 2) return added;
  context.budget.spend(COST.visitCell * later.population);
  return later.without(added).equals(pattern) ? added : undefined;
}

/** Undefined unless there are ships, and nothing else. */
function findShips({ context, generation }: RunRecord, added: Pattern): Cycle[] | undefined {
  for (let gap = 4; gap <= Math.sqrt(generation); gap *= 4) {
    const bodies = findBodies(context, added, rangeOf(context.rule) * gap, generation / 2);
    if (bodies?.every(isMoving)) return bodies;
  }
  return undefined;
}

/** Do these ships, fired once a period, add exactly the cells that the population gains? */
function accountsFor(gain: SteadyGain, ships: readonly Cycle[], period: number, volleys: number): boolean {
  let cells = 0;
  for (let volley = 0; volley < volleys; volley++) cells += populationOf(ships, volley * period);
  return cells * gain.periods === gain.cells * volleys;
}
