// A pattern is run in stages, each as long as all before it. Between stages, each theory of what it
// is gets a share of the work done so far, so that no wrong guess can starve the run.

import { LIMITS } from '../limits.ts';
import type { Pattern } from '../pattern.ts';
import { isFiniteGrid } from '../rule.ts';
import type { Setting } from '../steppers/stepper.ts';
import type { Findings } from './analysis.ts';
import { confirm } from './core.ts';
import { death, repetition, settledBodies, settlement } from './ending.ts';
import { growthOf } from './growth.ts';
import { findGun } from './gun.ts';
import { History } from './history.ts';
import { findPuffer } from './puffer.ts';

const FIRST_PAUSE = 16;
/** Every population is kept, so memory sets the end. */
const LAST_PAUSE = 2 ** 21;
const LEAST_SHARE = 50_000;
const LEAST_CONFIRMATION = 2_000_000;
/** Quadratic growth that has lasted this long is not worth watching further. */
const QUADRATIC_PATIENCE = 1024;
/** Linear growth is called nameless only if a gun or a puffer of the start's size would have shown by now. */
const GENERATIONS_PER_CELL_OF_SIZE = 32;

/**
 * Finds out what a pattern is, or says how far it looked.
 *
 * @param work The most to spend. By default all that is left, or the service's limit if there is none.
 */
export function analyse(setting: Setting, pattern: Pattern, work?: number): Findings {
  if (pattern.population === 0) return death(0, 0);
  const { budget } = setting;
  const history = new History(setting, pattern);
  const allowance = work ?? (budget.remaining < Number.POSITIVE_INFINITY ? budget.remaining : LIMITS.work);
  return budget.attempt(allowance, () => search(history)) ?? lastResort(history);
}

function search(history: History): Findings | undefined {
  const { budget, rule } = history.setting;
  let running = 0;
  for (let pause = FIRST_PAUSE; pause <= LAST_PAUSE; pause *= 2) {
    const before = budget.spent;
    const outcome = history.runTo(pause);
    if (outcome === 'died') return death(history.populations.length - 1, history.peak());
    if (outcome) return repetition(history, outcome);
    running += budget.spent - before;

    const share = LEAST_SHARE + running;
    const bodies = budget.attempt(share, () => settledBodies(history));
    if (bodies) return settlement(history, bodies);
    if (isFiniteGrid(rule.grid) || !hasGrown(history)) continue;

    const growth = growthOf(history);
    if (growth?.order === 'quadratic' && pause >= QUADRATIC_PATIENCE) break;
    const found = gunOrPuffer(history, share);
    if (found) return found;
  }
  return undefined;
}

function hasGrown(history: History): boolean {
  const half = history.generation / 2;
  return history.peak(half) > history.peak(half / 2, half);
}

function gunOrPuffer(history: History, share: number): Findings | undefined {
  const { budget } = history.setting;
  const gun = budget.attempt(share, () => findGun(history));
  // What grows from a core that stays in place is no puffer, even while its ships are not yet made out.
  if (gun && !gun.emits) return undefined;
  const core = gun ?? budget.attempt(share, () => findPuffer(history));
  const lookedTo = core && confirm(history, core, LEAST_CONFIRMATION + 4 * share);
  if (!lookedTo) return undefined;
  return {
    ...(gun ? { kind: 'gun', emits: gun.emits } : { kind: 'puffer', displacement: core.displacement }),
    certainty: 'observed',
    period: core.period,
    growth: { order: 'linear', exponent: 1 },
    lookedTo,
  };
}

function lastResort(history: History): Findings {
  const lookedTo = history.populations.length - 1;
  const growth = isFiniteGrid(history.setting.rule.grid) ? null : growthOf(history);
  const { width, height } = history.startBounds;
  const isEarly = growth?.order !== 'quadratic' && lookedTo < GENERATIONS_PER_CELL_OF_SIZE * Math.max(width, height);
  return { certainty: 'observed', lookedTo, ...(growth && !isEarly ? { kind: 'grows', growth } : { kind: 'unknown' }) };
}
