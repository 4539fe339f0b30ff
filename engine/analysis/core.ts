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
/** Populations are compared a multiple of this many periods apart, when most debris is in the same phase. */
const LAPS = 12;
/** How far a population may stray from a straight line: by what the other debris flickers, or by a share. */
const FLICKER = { cells: 100, share: 1e-4 };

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
  const populations: number[] = [];
  const refuted = setting.budget.attempt(work, () => {
    const universe = openUniverse(setting, history.present);
    for (let laps = LAPS * Math.ceil(now / period / LAPS / 4); held < FURTHEST; laps *= 2) {
      const window = movedBox(core.windowAt(now + laps * period), laps * displacement[0], laps * displacement[1]);
      const cells = universe.advanceTo(laps * period, FURTHEST).cells(window);
      const population = Number(universe.population());
      const later = universe.advanceTo((laps + 1) * period, FURTHEST).cells(movedBox(window, ...displacement));
      if (cells.population === 0 || !later.equals(cells.moved(...displacement))) return true;
      populations.push(population);
      held = now + laps * period;
    }
    return false;
  });
  return !refuted && isLinear(populations) && held >= Math.max(NEAREST, 2 * now) ? held : undefined;
}

/** For populations at doubling times. The earlier half is left out, while the start's debris settles. */
function isLinear(populations: readonly number[]): boolean {
  const later = populations.slice(-Math.max(3, populations.length >> 1));
  const gains = later.slice(1).map((population, index) => population - later[index]);
  const doubles = (gain: number, index: number): boolean =>
    Math.abs(gain - 2 * gains[index]) <= FLICKER.cells + FLICKER.share * gain;
  return (
    gains.length > 1 &&
    gains[0] > 0 &&
    gains[gains.length - 1] > 1.5 * gains[gains.length - 2] &&
    gains.slice(1).every(doubles)
  );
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
