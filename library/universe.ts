import type { Budget } from '../engine/budget.ts';
import type { Pattern } from '../engine/cells/pattern.ts';
import { PanalError } from '../engine/errors.ts';
import { badValue } from '../engine/formats/values.ts';
import type { Box } from '../engine/geometry.ts';
import { formatRule } from '../engine/rules/notations.ts';
import type { Kernel } from '../engine/steppers/kernel.ts';
import { Run, type Snapshot } from '../engine/steppers/run.ts';
import type { Abortable, Progress, Watching } from './options.ts';
import { newKernel, offerKernel, withdrawKernel } from './spare-kernel.ts';
import { runStages, runStagesAsync } from './stages.ts';
import type { Universe } from './types.ts';
import { generationOf, WORK_PER_REPORT } from './values.ts';

/** With more cells than this, a universe is handed on as a tree, which does not list them. */
const MOST_LISTED = 100_000;
/** A universe that has cost less than this lets the next call have its kernel, and is run again if it is used after that. */
const MOST_REPEATED_WORK = 5000;

/** The engine's run, behind checks of what a program gives it. */
export class OpenUniverse implements Universe {
  readonly rule: string;
  #run: Run;
  /** This universe's kernel, for as long as another call may take it. */
  #offered: Kernel | undefined;
  #hasLostKernel = false;
  /** A run that failed part of the way has left the cells in no defined state. */
  #failure: unknown;

  constructor(start: Snapshot, kernel: Kernel, budget: Budget) {
    this.rule = formatRule(start.rule);
    this.#run = new Run(start, kernel, budget);
    this.#offered = kernel;
    this.#use(() => {});
  }

  get generation(): number {
    return this.#run.counted.generation;
  }

  advanceTo(generation: number | bigint, options?: Watching): this {
    if (options) runStages(this.#stagesTo(generationOf(generation)), options);
    else this.#approach(generationOf(generation), Number.POSITIVE_INFINITY);
    return this;
  }

  advance(generations: number | bigint = 1, options?: Watching): this {
    return this.advanceTo(this.generation + generationOf(generations, 'The number of generations'), options);
  }

  async advanceToAsync(generation: number | bigint, options: Watching & Abortable = {}): Promise<this> {
    await runStagesAsync(this.#stagesTo(generationOf(generation)), options);
    return this;
  }

  population(): bigint {
    return this.#use((cells) => cells.population());
  }

  stateCounts(): bigint[] {
    return this.#use((cells) => cells.stateCounts());
  }

  bounds(): Box | null {
    return this.#use((cells) => cells.bounds());
  }

  cells(window?: Box): Pattern {
    if (window && ![window.x, window.y, window.width, window.height].every(Number.isInteger)) {
      throw badValue('The window', JSON.stringify(window), '{ x, y, width, height } in whole numbers');
    }
    return this.#use((cells) => cells.cells(window));
  }

  /** A start that goes on exactly as this universe would. */
  snapshot(caller?: Budget): Snapshot {
    return this.#use(({ generation }) => this.#run.snapshotAt(generation, MOST_LISTED, caller));
  }

  /** Runs a task on the counted cells. The kernel is not on offer meanwhile, since `onProgress` may call the library. */
  #use<Result>(task: (counted: Run['counted']) => Result): Result {
    if (this.#failure !== undefined) {
      const { code = 'internal-error', message } = this.#failure as PanalError;
      throw new PanalError(code, `This universe cannot go on, so open another. Its last run failed: ${message}`);
    }
    if (this.#hasLostKernel) this.#runAgain();
    if (this.#offered) withdrawKernel(this.#offered);
    const result = task(this.#run.counted);
    if (this.#run.budget.spent > MOST_REPEATED_WORK) this.#offered = undefined;
    if (this.#offered) offerKernel(this.#offered, this.#loseKernel);
    return result;
  }

  readonly #loseKernel = (): void => {
    this.#offered = undefined;
    this.#hasLostKernel = true;
  };

  /** On a kernel that it keeps. The work was paid for the first time. */
  #runAgain(): void {
    const { start, budget, counted } = this.#run;
    this.#run = new Run(start, newKernel(), budget);
    budget.withoutCharge(() => this.#run.counted.advanceTo(counted.generation));
    this.#hasLostKernel = false;
  }

  *#stagesTo(generation: number): Generator<Progress, void> {
    while (!this.#approach(generation, WORK_PER_REPORT)) {
      yield { generation: this.generation, work: Math.round(this.#run.budget.spent) };
    }
  }

  /** True once it is there. Another call may have advanced it since the last stage, so each stage checks. */
  #approach(generation: number, work: number): boolean {
    return this.#use((universe) => {
      if (generation < universe.generation) {
        const cause = `The universe is at generation ${universe.generation}, and cannot go back to ${generation}.`;
        throw new PanalError('bad-parameter', `${cause} Open another.`);
      }
      try {
        return universe.advanceTowards(generation, work).generation === generation;
      } catch (error) {
        this.#failure = error;
        throw error;
      }
    });
  }
}
