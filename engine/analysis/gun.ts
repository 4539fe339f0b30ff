// If a pattern comes back with nothing changed but some ships added, it is a gun that fires those ships.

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

interface Volley {
  readonly period: number;
  /** Undefined if what is added was not found to be ships. */
  readonly emits: Census | undefined;
}

export function findGun(history: History): (Core & Volley) | undefined {
  const { setting, generation, present } = history;
  // The margin outgrows any core, but slowly enough that the first ships have always left it.
  const windowAt = (when: number): Box =>
    paddedBox(history.startBounds, Math.min(WIDEST_MARGIN, Math.round(Math.sqrt(when))));
  const window = windowAt(generation);
  setting.budget.spend(2 * present.population);
  // Cutting the gun out drops stray first ships, but may break a large ship in two.
  const alone = nextVolley(history, cutOut(present, window), window);
  const volley = alone?.emits ? alone : (nextVolley(history, present, window) ?? alone);
  return volley && { ...volley, displacement: [0, 0], windowAt };
}

function nextVolley(history: History, gun: Pattern, window: Box): Volley | undefined {
  const { setting, generation } = history;
  const { budget } = setting;
  const core = gun.within(window);
  const sought = new Sought(gun, budget);
  const stepper = openStepper(setting, gun);
  for (let period = 1; period <= generation; period++) {
    const population = tick(stepper, setting);
    if (population === 0) break;
    if (population < gun.population || !sought.livesIn(stepper, 0, 0)) continue;
    if (!cellsOf(stepper, budget, window).equals(core)) continue;
    if (population === gun.population) break;
    return { period, emits: shipsIn(history, cellsOf(stepper, budget).without(gun)) };
  }
  return undefined;
}

/** Undefined unless there are ships, and nothing else. */
function shipsIn({ setting, generation }: History, added: Pattern): Census | undefined {
  for (let gap = 4; gap <= Math.sqrt(generation); gap *= 4) {
    const bodies = bodiesOf(setting, added, gap, generation / 2);
    if (bodies?.every(isMoving)) return censusOf(setting, bodies);
  }
  return undefined;
}
