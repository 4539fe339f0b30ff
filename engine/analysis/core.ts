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

/** The gain is measured over so many periods, this many times later than the run, when the start's debris has settled. */
const MEASURED = { periods: 64, later: 8 };

/** At doubling generations the core must recur, and the population must gain exactly as it did. */
export function* testCore(record: RunRecord, core: Core): Tests<Confirmation> {
  const { setting, generation: now } = record;
  const {
    period,
    displacement: [dx, dy],
  } = core;
  const universe = openUniverse(setting, record.present);
  const populationAfter = (laps: number): number => Number(universe.advanceTo(laps * period, FURTHEST).population());
  const recursAfter = (laps: number): boolean => {
    const window = movedBox(core.windowAt(now + laps * period), laps * dx, laps * dy);
    const cells = universe.advanceTo(laps * period, FURTHEST).cells(window);
    const later = universe.advanceTo((laps + 1) * period, FURTHEST).cells(movedBox(window, dx, dy));
    return cells.population > 0 && later.equals(cells.moved(dx, dy));
  };

  let first = Math.ceil(now / period);
  for (; first * period < Math.max(MEASURED.later * now, record.patience / 2); first *= 2) {
    if (!recursAfter(first)) return;
  }
  const gain = findSteadyGain(Array.from({ length: MEASURED.periods + 1 }, (_, more) => populationAfter(first + more)));
  for (let laps = 2 * (first + MEASURED.periods); gain; laps *= 2) {
    if (populationAfter(laps) !== gain.predict(laps - first) || !recursAfter(laps)) return;
    yield { gain, lookedTo: now + laps * period };
  }
}
