import type { Box } from '../geometry.ts';
import type { Pattern } from '../pattern.ts';
import { openStepper } from '../steppers/open.ts';
import { cellsOf } from '../steppers/readout.ts';
import type { Setting } from '../steppers/stepper.ts';
import { type Cycle, tick } from './cycle.ts';
import { Sought } from './sought.ts';

/** A pattern's run, one generation at a time, with a pause now and then to try theories about it. */
export class History {
  /** Of every generation so far. */
  readonly populations: number[];
  /** The generation of the last pause, and its cells. */
  generation = 0;
  present: Pattern;
  private readonly sought: Sought;

  /** @param start Not empty. */
  constructor(
    readonly setting: Setting,
    readonly start: Pattern,
  ) {
    this.populations = [start.population];
    this.present = start;
    this.sought = new Sought(start, setting.budget);
  }

  get startBounds(): Box {
    return this.start.bounds as Box;
  }

  /** Runs to the next pause, unless the pattern first dies or comes back to its start. */
  runTo(pause: number): Cycle | 'died' | undefined {
    const { setting, populations } = this;
    const stepper = openStepper(setting, this.present);
    for (let generation = this.generation + 1; generation <= pause; generation++) {
      setting.budget.generation = generation;
      const population = tick(stepper, setting);
      const displacement = this.sought.displacementIn(stepper, population, setting.rule.grid);
      if (displacement) return { pattern: this.start, period: generation, displacement, populations };
      populations.push(population);
      if (population === 0) return 'died';
    }
    this.present = cellsOf(stepper, setting.budget);
    this.generation = pause;
    return undefined;
  }

  /** The greatest population from one generation up to, but not including, another. */
  peak(from = 0, to: number = this.populations.length): number {
    let peak = 0;
    for (let generation = from; generation < to; generation++) peak = Math.max(peak, this.populations[generation]);
    return peak;
  }
}
