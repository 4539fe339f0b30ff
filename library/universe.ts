import type { Budget } from '../engine/budget.ts';
import type { Pattern } from '../engine/cells/pattern.ts';
import { PanalError } from '../engine/errors.ts';
import { badValue } from '../engine/formats/values.ts';
import type { Box } from '../engine/geometry.ts';
import { formatRule } from '../engine/rules/notations.ts';
import type { Run, Snapshot } from '../engine/steppers/run.ts';
import type { Abortable, Progress, Watching } from './options.ts';
import { runStages, runStagesAsync } from './stages.ts';
import type { Universe } from './types.ts';
import { generationOf, WORK_PER_REPORT } from './values.ts';

/** With more cells than this, a universe is handed on as a tree, which does not list them. */
const MOST_LISTED = 100_000;

/** The engine's run, behind checks of what a program gives it. */
export class OpenUniverse implements Universe {
  readonly rule: string;
  readonly #run: Run;
  readonly #counted: Run['counted'];
  /** A run that failed part of the way has left the cells in no defined state. */
  #failure: unknown;

  constructor(run: Run) {
    this.rule = formatRule(run.start.rule);
    this.#run = run;
    this.#counted = run.counted;
  }

  get generation(): number {
    return this.#counted.generation;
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
    return this.#present.population();
  }

  stateCounts(): bigint[] {
    return this.#present.stateCounts();
  }

  bounds(): Box | null {
    return this.#present.bounds();
  }

  cells(window?: Box): Pattern {
    if (window && ![window.x, window.y, window.width, window.height].every(Number.isInteger)) {
      throw badValue('The window', JSON.stringify(window), '{ x, y, width, height } in whole numbers');
    }
    return this.#present.cells(window);
  }

  /** A start that goes on exactly as this universe would. */
  snapshot(caller?: Budget): Snapshot {
    return this.#run.snapshotAt(this.#present.generation, MOST_LISTED, caller);
  }

  /** The counted cells, unless the last run failed. */
  get #present(): Run['counted'] {
    if (this.#failure === undefined) return this.#counted;
    const { code = 'internal-error', message } = this.#failure as PanalError;
    throw new PanalError(code, `This universe cannot go on, so open another. Its last run failed: ${message}`);
  }

  *#stagesTo(generation: number): Generator<Progress, void> {
    while (!this.#approach(generation, WORK_PER_REPORT)) {
      yield { generation: this.generation, work: Math.round(this.#run.budget.spent) };
    }
  }

  /** True once it is there. Another call may have advanced it since the last stage, so each stage checks. */
  #approach(generation: number, work: number): boolean {
    const universe = this.#present;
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
  }
}
