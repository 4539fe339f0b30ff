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
 * @param populations `stride` periods apart. The gain must show twice over in them, and is only predicted at such steps.
 */
export function findSteadyGain(populations: readonly number[], stride: number): SteadyGain | undefined {
  for (let steps = 1; 2 * steps < populations.length; steps++) {
    const cells = populations[steps] - populations[0];
    if (cells <= 0 || populations.slice(steps).some((later, index) => later - populations[index] !== cells)) continue;
    const periods = steps * stride;
    const predict = (later: number): number =>
      populations[(later % periods) / stride] + cells * Math.floor(later / periods);
    return { cells, periods, predict };
  }
  return undefined;
}
