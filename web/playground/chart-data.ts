// The points of the playground's chart. Evenly spaced samples would miss a peak, and show an
// oscillator whose period divides their spacing as a flat line.

import type { ChartData } from '../../engine/pictures/chart-plot.ts';
import type { Run } from '../../engine/steppers/run.ts';

export interface PopulationCurve extends ChartData {
  /** Whether every generation was counted, so that the highest point is the true peak. */
  readonly isComplete: boolean;
}

const COLUMNS = 200;
const LONGEST_COMPLETE = 204_800;
/** Beyond that, each column gets a run of consecutive generations, or as a last resort just one. */
const RUN_LENGTHS = [30, 1];
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
/** Shares of the budget: for each way of counting, and for the beginning of a chart that must be sampled anyway. */
const SHARES = { way: 1 / 3, beginning: 1 / 15 };

type Sample = readonly [generation: number, population: bigint];

/** For each column of the chart, the lowest and the highest population in it. Undefined if that is too much work. */
export function populationCurve(run: Run, to: number): PopulationCurve | undefined {
  const { budget } = run;
  const width = Math.ceil(to / COLUMNS);
  const columns: Array<{ low: Sample; high: Sample }> = [];
  /** Counts generations in order, until they or the work run out. The last one is the result. */
  const count = (generations: Iterable<number>, share: number): Sample | undefined =>
    budget.attempt(share * budget.limits.work, () => {
      const universe = run.openCounted(to);
      let sample: Sample | undefined;
      for (const generation of generations) {
        sample = [generation, universe.advanceTo(generation, to).population()];
        const index = Math.ceil(generation / width);
        const { low = sample, high = sample } = columns[index] ?? {};
        columns[index] = { low: sample[1] < low[1] ? sample : low, high: sample[1] > high[1] ? sample : high };
      }
      return sample;
    });

  // Most patterns do their most at the beginning, so even a long chart counts that in full.
  const isShort = to <= LONGEST_COMPLETE;
  let last = count(upTo(Math.min(to, LONGEST_COMPLETE)), isShort ? SHARES.way : SHARES.beginning);
  const isComplete = last?.[0] === to;
  if (!isComplete) last = undefined;
  for (const length of RUN_LENGTHS) last ??= count(sampled(to, width, length), SHARES.way);
  if (!last) return undefined;
  const samples = columns.flatMap(({ low, high }) => (low[0] < high[0] ? [low, high] : [high, low]));
  const points = new Map([...samples, last]);
  return { from: 0, to, generations: [...points.keys()], populations: [...points.values()], isComplete };
}

function* upTo(last: number): Generator<number> {
  for (let generation = 0; generation <= last; generation++) yield generation;
}

/** A run of generations in each column, and the last. */
function* sampled(to: number, width: number, runLength: number): Generator<number> {
  for (let column = 0; column * width < to; column++) {
    const size = Math.min(width, to - column * width);
    const length = Math.min(size, runLength);
    // Runs begin at uneven places, which no period keeps in step with.
    const first = column * width + 1 + Math.floor(((column * GOLDEN_RATIO) % 1) * (size - length));
    for (const offset of upTo(length - 1)) yield first + offset;
  }
  yield to;
}
