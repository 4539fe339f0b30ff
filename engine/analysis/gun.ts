// A gun is cut out and run alone. If it comes back with nothing changed but some ships added, those
// ships are what it fires.

import { type Box, paddedBox } from '../geometry.ts';
import type { Pattern } from '../pattern.ts';
import { openStepper } from '../steppers/open.ts';
import { cellsOf } from '../steppers/readout.ts';
import type { Census } from './analysis.ts';
import { bodiesOf } from './bodies.ts';
import { censusOf } from './census.ts';
import { type Core, cutOut } from './core.ts';
import { isMoving, tick } from './cycle.ts';
import type { History } from './history.ts';
import { Sought } from './sought.ts';

const WIDEST_MARGIN = 512;

export function findGun(history: History): (Core & { readonly emits: Census }) | undefined {
  const { setting, generation } = history;
  const { budget } = setting;
  // The margin outgrows any core, but slowly enough that the first ships have always left it.
  const windowAt = (when: number): Box =>
    paddedBox(history.startBounds, Math.min(WIDEST_MARGIN, Math.round(Math.sqrt(when))));
  const window = windowAt(generation);
  budget.spend(2 * history.present.population);
  const core = cutOut(history.present, window);

  const sought = new Sought(core, budget);
  const inWindow = core.within(window);
  const stepper = openStepper(setting, core);
  for (let period = 1; period <= generation; period++) {
    const population = tick(stepper, setting);
    if (population === 0) break;
    if (population < core.population || !sought.livesIn(stepper, 0, 0)) continue;
    if (!cellsOf(stepper, budget, window).equals(inWindow)) continue;
    const emits = shipsIn(history, cellsOf(stepper, budget).without(core));
    return emits && { period, displacement: [0, 0], windowAt, emits };
  }
  return undefined;
}

/** Undefined unless there are ships, and nothing else. */
function shipsIn({ setting, generation }: History, added: Pattern): Census | undefined {
  for (let gap = 4; gap <= Math.sqrt(generation); gap *= 4) {
    const bodies = bodiesOf(setting, added, gap, generation / 2);
    if (bodies?.length && bodies.every(isMoving)) return censusOf(setting, bodies);
  }
  return undefined;
}
