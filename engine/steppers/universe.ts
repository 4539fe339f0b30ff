import type { WordVisitor } from '../cells/bits.ts';
import type { Grain } from '../cells/cells.ts';
import type { Pattern } from '../cells/pattern.ts';
import { Tree } from '../cells/tree.ts';
import type { Box } from '../geometry.ts';
import { Metered } from '../metered.ts';
import { type Density, readCells, readDensity, scanWithin } from './readout.ts';
import type { Generation } from './stepper.ts';

/**
 * A pattern on its way through time. After a refusal it is in no defined state: open another.
 *
 * @example
 * universe.advanceTo(1e9);
 * universe.population(); // 166666713n
 */
export abstract class Universe extends Metered {
  protected reached = 0;

  protected abstract get present(): Generation;

  /** Moves `reached` some way towards `target`. */
  protected abstract approach(target: number, horizon: number): void;

  get generation(): number {
    return this.reached;
  }

  /** @param horizon The last generation that will be asked for, which helps to choose an algorithm. */
  advanceTo(generation: number, horizon: number = generation): this {
    return this.advanceTowards(generation, Number.POSITIVE_INFINITY, horizon);
  }

  /** As `advanceTo`, but stops short once so much work is spent. */
  advanceTowards(generation: number, work: number, horizon: number = generation): this {
    const last = this.budget.limits.generation;
    if (!Number.isInteger(generation) || generation < this.reached || generation > last) {
      throw new RangeError(`The generation must be a whole number from ${this.reached} to ${last}.`);
    }
    const end = this.budget.spent + work;
    while (this.reached < generation && this.budget.spent < end) {
      this.approach(generation, horizon);
      this.budget.generation = this.reached;
    }
    return this;
  }

  population(): bigint {
    return this.present.population();
  }

  /** How many cells are in each state, up to the highest that any is in. Entry 0 is 0. */
  stateCounts(): bigint[] {
    return this.present.stateCounts();
  }

  /** Null when nothing lives. */
  bounds(): Box | null {
    return this.present.bounds();
  }

  /** The live cells, or those within a window. */
  cells(window?: Box): Pattern {
    return readCells(this.present, this.budget, window);
  }

  /** Visits the cells within a window, without listing them. */
  scan(window: Box, visit: WordVisitor): void {
    scanWithin(this.present, window, visit);
  }

  /** The live cells as a tree, which may hold far more cells than a list. */
  tree(window?: Box): Tree {
    const tree = this.present.tree?.() ?? Tree.of(this.cells(), this.budget);
    return window ? tree.within(window, this.budget) : tree;
  }

  /**
   * A window scaled down to squares of 2^`level` cells a side, without listing its cells.
   *
   * @param isAlive Asks for a state for each square.
   */
  density(window: Box, level: number, isAlive?: Grain['isAlive']): Density {
    return readDensity(this.present, this.budget, window, { level, isAlive });
  }
}
