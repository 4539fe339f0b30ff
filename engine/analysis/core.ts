// What guns and puffers share: a core that recurs, in a pattern that grows at a steady rate.

import { type Box, boxBetween, movedBox, type Point } from '../geometry.ts';
import type { Pattern } from '../pattern.ts';
import { openUniverse } from '../steppers/open.ts';
import type { History } from './history.ts';

/** A theory about the present: the cells in this window come back after a period, so far away. */
export interface Core {
  readonly period: number;
  readonly displacement: Point;
  /** The window to compare at a generation, before it is displaced. It widens with time. */
  windowAt(generation: number): Box;
}

/** A theory is tested this far if the budget allows, and is not believed unless it is tested that far. */
const FURTHEST = 2 ** 24;
const NEAREST = 8192;
/** Populations are compared a multiple of this many periods apart, when small debris is in the same phase. */
const LAPS = 12;
const RATE_TOLERANCE = 0.02;

/**
 * Tests a theory at ever later generations, for at most so much work. A switch engine passes for a
 * puffer until its own exhaust wrecks it, and a breeder's front recurs while its growth speeds up.
 *
 * @returns The last generation at which it held, or undefined if it failed or was not tested far enough.
 */
export function confirm(history: History, core: Core, work: number): number | undefined {
  const { setting, generation: now } = history;
  const { period, displacement } = core;
  let held = 0;
  const rates: number[] = [];
  const refuted = setting.budget.attempt(work, () => {
    const universe = openUniverse(setting, history.present);
    let before = { laps: 0, population: history.present.population };
    for (let laps = LAPS * Math.ceil(now / period / LAPS / 4); held < FURTHEST; laps *= 2) {
      const window = movedBox(core.windowAt(now + laps * period), laps * displacement[0], laps * displacement[1]);
      const cells = universe.advanceTo(laps * period, FURTHEST).cells(window);
      const population = Number(universe.population());
      const later = universe.advanceTo((laps + 1) * period, FURTHEST).cells(movedBox(window, ...displacement));
      if (cells.population === 0 || !later.equals(cells.moved(...displacement))) return true;
      rates.push((population - before.population) / (laps - before.laps));
      before = { laps, population };
      held = now + laps * period;
    }
    return false;
  });
  const [last, previous] = rates.toReversed();
  const isSteady = last > 0 && Math.abs(last - previous) <= RATE_TOLERANCE * last;
  return !refuted && isSteady && held >= Math.max(NEAREST, 2 * now) ? held : undefined;
}

/** The cells in a window, which is widened to the nearest empty rows and columns so as to cut no ship in two. */
export function cutOut(pattern: Pattern, window: Box): Pattern {
  const columns = new Set<number>();
  const rows = new Set<number>();
  pattern.forEachCell((x, y) => {
    columns.add(x);
    rows.add(y);
  });
  const firstEmpty = (lines: Set<number>, from: number, step: number): number => {
    let line = from;
    while (lines.has(line)) line += step;
    return line;
  };
  return pattern.within(
    boxBetween(
      firstEmpty(columns, window.x, -1),
      firstEmpty(rows, window.y, -1),
      firstEmpty(columns, window.x + window.width - 1, 1),
      firstEmpty(rows, window.y + window.height - 1, 1),
    ),
  );
}
