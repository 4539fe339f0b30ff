import type { Pattern } from '../cells/pattern.ts';
import type { Box } from '../geometry.ts';
import { Metered } from '../metered.ts';
import { type Cycle, isSamePhase, stepAndCount } from '../steppers/cycle.ts';
import { Matcher } from '../steppers/matcher.ts';
import { openStepper } from '../steppers/open.ts';
import { readCells } from '../steppers/readout.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { Fall } from './analysis.ts';

/** A signal at the slowest common speed crosses the start well within so many generations for each cell. */
const GENERATIONS_PER_CELL = 32;
const LEAST_PATIENCE = 16_384;
const DEEP_FALL = 1 / 4;
const BYTES_PER_GENERATION = 12;

/** A pattern's run, one generation at a time, with a pause now and then to try theories about it. */
export class RunRecord extends Metered {
  /** The population of every generation so far. */
  readonly populations: number[];
  /** The generation of the last pause, and its cells. */
  generation = 0;
  present: Pattern;
  private readonly matcher: Matcher;

  /** @param start Not empty. */
  constructor(
    readonly context: RunContext,
    readonly start: Pattern,
  ) {
    super(context.budget);
    this.populations = [start.population];
    this.present = start;
    this.matcher = new Matcher(start, context.budget);
  }

  /** What the run has cost, without the theories that were tried in its pauses. */
  get work(): number {
    return this.spent;
  }

  get startBounds(): Box {
    return this.start.bounds as Box;
  }

  /** The generation by which a machine of the start's size should have shown what it does. */
  get patience(): number {
    const { width, height } = this.startBounds;
    return Math.max(LEAST_PATIENCE, GENERATIONS_PER_CELL * Math.max(width, height));
  }

  /** Runs to the next pause, unless the pattern first dies or comes back to its start. */
  runTo(pause: number): Cycle | 'died' | undefined {
    return this.metered(() => this.stepTo(pause));
  }

  private stepTo(pause: number): Cycle | 'died' | undefined {
    const { context, populations } = this;
    context.budget.hold('run', pause * BYTES_PER_GENERATION + this.present.bytes, Number.POSITIVE_INFINITY);
    const stepper = openStepper(context, this.present);
    for (let generation = this.generation + 1; generation <= pause; generation++) {
      context.budget.generation = generation;
      const population = stepAndCount(stepper, context);
      const displacement =
        isSamePhase(context, generation) && this.matcher.displacementIn(stepper, population, context.rule);
      if (displacement) return { pattern: this.start, period: generation, displacement, populations };
      populations.push(population);
      if (population === 0) return 'died';
    }
    this.present = readCells(stepper, context.budget);
    this.generation = pause;
    return undefined;
  }

  /** The greatest population from one generation up to, but not including, another. */
  peak(from = 0, to: number = this.populations.length): number {
    let peak = 0;
    for (let generation = from; generation < to; generation++) peak = Math.max(peak, this.populations[generation]);
    return peak;
  }

  /** The least population from one generation up to, but not including, another. */
  trough(from: number, to: number): number {
    let least = Number.POSITIVE_INFINITY;
    for (let generation = from; generation < to; generation++) least = Math.min(least, this.populations[generation]);
    return least;
  }

  /** The last time that the population fell to a small share of an earlier peak, as a sawtooth's does. */
  latestFall(): Fall | undefined {
    let peak = 0;
    let fall: Fall | undefined;
    this.populations.forEach((population, generation) => {
      peak = Math.max(peak, population);
      const isLowest = fall?.from !== peak || population < fall.to;
      if (population <= DEEP_FALL * peak && isLowest) fall = { from: peak, to: population, generation };
    });
    return fall;
  }
}
