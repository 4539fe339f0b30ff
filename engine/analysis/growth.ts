import type { Analysis, GrowthOrder } from './analysis.ts';
import type { History } from './history.ts';

/** The population must have risen through so many doublings of the generation, each time by this much. */
const DOUBLINGS = 5;
const LEAST_RISE = 1.01;
/** Methuselahs rise for a while too. None that is known gets this large or this old that way. */
const CONVINCING = { population: 10_000, generation: 2 ** 17 };

/** How the population has been growing, if it convincingly has. Means smooth out what pulses. */
export function growthOf(history: History): Analysis['growth'] {
  const { populations, start } = history;
  const end = populations.length;
  const isLarge = history.peak() >= Math.max(CONVINCING.population, 4 * start.population);
  if (!(isLarge || end >= CONVINCING.generation) || end < 8 * 2 ** DOUBLINGS) return null;

  // From the latest back.
  const means = Array.from({ length: DOUBLINGS + 1 }, (_, back) => {
    const stretch = populations.slice(end >> (back + 1), end >> back);
    return stretch.reduce((sum, population) => sum + population) / stretch.length;
  });
  if (!means.slice(1).every((earlier, back) => means[back] >= LEAST_RISE * earlier)) return null;

  // Differences, because the start's own size is no part of the growth.
  const exponent = Math.log2((means[0] - means[1]) / (means[2] - means[3])) / 2;
  return { order: orderOf(exponent), exponent: Math.max(0, Math.round(10 * exponent) / 10) };
}

function orderOf(exponent: number): GrowthOrder {
  if (Math.abs(exponent - 1) < 0.15) return 'linear';
  return Math.abs(exponent - 2) < 0.15 ? 'quadratic' : 'other';
}
