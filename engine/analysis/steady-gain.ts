/** A population that gains exactly so many cells over so many periods, wherever they begin. */
export interface SteadyGain {
  readonly cells: number;
  readonly periods: number;
  /** What the population must be so many periods after the first that was counted, if the gain goes on. */
  predict(periods: number): number;
}

/**
 * Every gun and puffer has one in the end. It may span several periods, because debris and ships
 * have periods of their own.
 *
 * @param populations One period apart. The gain must show twice over in them.
 */
export function findSteadyGain(populations: readonly number[]): SteadyGain | undefined {
  for (let periods = 1; 2 * periods < populations.length; periods++) {
    const cells = populations[periods] - populations[0];
    if (cells <= 0 || populations.slice(periods).some((later, index) => later - populations[index] !== cells)) continue;
    return { cells, periods, predict: (later) => populations[later % periods] + cells * Math.floor(later / periods) };
  }
  return undefined;
}
