// Tests a theory of a gun or a puffer far beyond the run that suggested it. A switch engine passes for a
// puffer until its own exhaust wrecks it, and a prime sieve's front recurs though the whole never does.

import { type Box, movedBox, type Point } from '../geometry.ts';
import { openUniverse } from '../steppers/open.ts';
import type { Findings } from './analysis.ts';
import { FURTHEST, type Tests } from './look-ahead.ts';
import type { RunRecord } from './run-record.ts';
import { findSteadyGain, type SteadyGain } from './steady-gain.ts';

/** What guns and puffers share: the cells in a window come back after a period, so far away. */
export interface Core {
  readonly period: number;
  readonly displacement: Point;
  /** So many periods over which the gain should be steady, as far as is known. */
  readonly periodsToGain: number;
  /** The window to compare at a generation, before it is displaced. It widens with time. */
  windowAt(generation: number): Box;
  /** Undefined if the core is not the whole cause of the gain. */
  verdictFor(gain: SteadyGain): Omit<Findings, 'certainty'> | undefined;
}

export interface Confirmation {
  readonly gain: SteadyGain;
  /** The last generation at which the theory was tested. */
  readonly lookedTo: number;
}

/** The gain is measured a few times, which is enough for most. If that fails, in each of many periods, and later. */
const MEASUREMENTS = { few: 6, many: 64 };

/** At doubling generations the core must recur, and the population must gain exactly as it did. */
export function* testCore(record: RunRecord, core: Core): Tests<Confirmation> {
  const { context, generation: now } = record;
  const {
    period,
    displacement: [dx, dy],
  } = core;
  // The tests double the generation a few times past the patience, and must end before the last generation.
  if (16 * record.patience > context.budget.limits.generation) return;
  const universe = openUniverse(context, record.present, true);
  const populationAfter = (laps: number): number => Number(universe.advanceTo(laps * period, FURTHEST).population());
  const recursAfter = (laps: number): boolean => {
    const window = movedBox(core.windowAt(now + laps * period), laps * dx, laps * dy);
    const cells = universe.advanceTo(laps * period, FURTHEST).cells(window);
    const later = universe.advanceTo((laps + 1) * period, FURTHEST).cells(movedBox(window, dx, dy));
    return cells.population > 0 && later.equals(cells.moved(dx, dy));
  };

  let laps = Math.ceil(now / period);
  for (; laps * period < record.patience / 4; laps *= 2) {
    if (!recursAfter(laps)) return;
  }
  for (const [count, stride] of [
    [MEASUREMENTS.few, core.periodsToGain],
    [MEASUREMENTS.many, 1],
  ]) {
    const first = stride * Math.ceil(laps / stride);
    const populations = Array.from({ length: count + 1 }, (_, more) => populationAfter(first + stride * more));
    const gain = findSteadyGain(populations, stride);
    laps = first + stride * count;
    while (gain) {
      laps *= 2;
      if (populationAfter(laps) !== gain.predict(laps - first)) break;
      if (!recursAfter(laps)) return;
      yield { gain, lookedTo: now + laps * period };
    }
    yield undefined;
    laps *= 2;
  }
}
