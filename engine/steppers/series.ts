import { COST } from '../costs.ts';
import { pastLimit } from '../limits.ts';
import { grouped } from '../prose.ts';
import type { Run } from './run.ts';
import type { Universe } from './universe.ts';

/** The generations `from`, `from + step` and so on, up to and including `to`. */
export interface Series {
  readonly from: number;
  readonly to: number;
  readonly step: number;
}

export function lengthOf({ from, to, step }: Series): number {
  return Math.floor((to - from) / step) + 1;
}

export function generationsOf(series: Series): number[] {
  return Array.from({ length: lengthOf(series) }, (_, index) => series.from + index * series.step);
}

/** The least step at which a range has at most so many points. */
export function stepFor({ from, to }: Omit<Series, 'step'>, points: number): number {
  return Math.floor((to - from) / points) + 1;
}

export function countPopulations(run: Run, series: Series): bigint[] {
  return mapSeries(run, series, (universe) => universe.population());
}

/** Runs through a series, and reads something from each of its generations. */
export function mapSeries<T>(run: Run, series: Series, read: (universe: Universe) => T): T[] {
  const { limits } = run.budget;
  const length = lengthOf(series);
  if (length > limits.rangePoints) {
    const remedy = `Add step=${stepFor(series, limits.rangePoints)}, or ask for a shorter range.`;
    throw pastLimit(limits, 'rangePoints', `The range has ${grouped(length)} points`, remedy);
  }
  run.budget.spend(COST.rangePoint * length);
  const universe = run.openCounted(series.to);
  return generationsOf(series).map((generation) => read(universe.advanceTo(generation, series.to)));
}
