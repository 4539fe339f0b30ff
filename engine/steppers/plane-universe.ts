// On the infinite plane, tiles and HashLife take turns. Tiles cost the same for every generation.
// HashLife may be a billion times faster or ten times slower, and only trying tells which.
//
// Each turn is as long as all the turns before it, so a wrong guess wastes a bounded share of the
// work, and both algorithms move the same pattern forward. HashLife keeps the floor for as long as
// it covers more generations for its work than the tiles last did. Only counted work decides.

import type { Cells } from '../cells/cells.ts';
import { Pattern } from '../cells/pattern.ts';
import { PanalError } from '../errors.ts';
import { HashLife } from './hashlife.ts';
import { contextAfter, type Generation, type RunContext, type Stepper, type StepperClass } from './stepper.ts';
import { Tiles } from './tiles.ts';
import { Universe } from './universe.ts';

const FIRST_TURN = 1000;
/** HashLife starts each trial knowing nothing, and needs this much to learn. */
const SHORTEST_TRIAL = 16_000;
const TRIAL_SHARE = 1 / 4;
/** HashLife is not tried for fewer generations than this, or in shorter stages than that. */
const SHORTEST_RUN = 8192;
const SHORTEST_STAGE = 32;
/** Nor for so many times the cells of the largest start: those have defeated it, and take much memory to move. */
const LARGEST_TRIED = 2;

export class PlaneUniverse extends Universe {
  private stepper: Stepper;
  private totalWork = 0;
  private turn = { allowance: FIRST_TURN, work: 0, generations: 0 };
  /** Generations for each unit of work, in the tiles' last turn. */
  private tileSpeed = 0;
  /** The stage being run: the generation asked for, and how far off it was when it was asked. */
  private stage = { target: 0, length: 0 };

  constructor(
    private readonly context: RunContext,
    cells: Cells,
  ) {
    super(context.budget);
    this.stepper = cells instanceof Pattern ? new Tiles(context, cells) : new HashLife(context, cells);
    // Changing algorithm costs a few units a word, which a turn must outweigh.
    this.turn.allowance += cells instanceof Pattern ? 16 * cells.wordCount : 0;
  }

  protected get present(): Generation {
    return this.stepper;
  }

  protected approach(target: number, horizon: number): void {
    if (target !== this.stage.target) this.stage = { target, length: target - this.reached };
    if (this.turn.work >= this.turn.allowance) this.startTurn(horizon - this.reached);

    const { turn, budget } = this;
    const before = budget.spent;
    const done = this.advance(target - this.reached, turn.allowance - turn.work);
    this.reached += done;
    turn.generations += done;
    turn.work += budget.spent - before;
  }

  /** A scattered pattern may be too large for HashLife and still fit in tiles. */
  private advance(generations: number, work: number): number {
    try {
      return this.stepper.advance(generations, work);
    } catch (error) {
      const isFull = error instanceof PanalError && error.code === 'memory-limit';
      if (isFull && this.stepper instanceof HashLife && this.handOver(Tiles, HashLife, this.budget.remaining)) return 0;
      throw error;
    }
  }

  private startTurn(generationsLeft: number): void {
    const speed = this.turn.generations / this.turn.work;
    this.totalWork += this.turn.work;
    let allowance = this.totalWork;

    if (this.stepper instanceof Tiles) {
      this.tileSpeed = speed;
      const trial = Math.max(SHORTEST_TRIAL, this.totalWork * TRIAL_SHARE);
      const worthTrying =
        generationsLeft >= SHORTEST_RUN &&
        this.stage.length >= SHORTEST_STAGE &&
        generationsLeft / speed > 8 * trial &&
        this.population() <= LARGEST_TRIED * this.budget.limits.startCells;
      if (worthTrying && this.handOver(HashLife, Tiles)) allowance = trial;
    } else if (speed < this.tileSpeed) {
      this.handOver(Tiles, HashLife);
    }
    this.turn = { allowance, work: 0, generations: 0 };
  }

  /** False, and nothing changes, if the pattern is too large to move, or to list within `work`. */
  private handOver(Next: StepperClass, Current: StepperClass, work: number = this.totalWork / 2): boolean {
    const { budget } = this;
    const context = contextAfter(this.context, this.reached);
    const pattern = budget.attempt(work, () => this.cells());
    if (!pattern) return false;
    const next = budget.attempt(budget.remaining, () => new Next(context, pattern));
    this.stepper = next ?? new Current(context, pattern);
    return next !== undefined;
  }
}
