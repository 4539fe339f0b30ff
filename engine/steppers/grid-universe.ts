// A finite grid must repeat itself. Once the cycle is known, any generation is less than one
// period away. Brent's method finds a likely period from digests, and the cells confirm it.

import type { Pattern } from '../cells/pattern.ts';
import type { Generation, PlainStepper, RunContext } from './stepper.ts';
import { Universe } from './universe.ts';

/** Digests are compared this often. Any multiple of the period serves for skipping. */
const STRIDE = 12;
/** A shorter run is simply stepped. */
const SHORTEST_SEARCH = 2048;

export class GridUniverse extends Universe {
  private period: number | undefined;
  private mark = { generation: 0, digest: Number.NaN };
  private suspect: { readonly cells: Pattern; readonly period: number; readonly due: number } | undefined;

  constructor(
    context: RunContext,
    private readonly stepper: PlainStepper,
  ) {
    super(context.budget);
  }

  protected get present(): Generation {
    return this.stepper;
  }

  protected approach(target: number, horizon: number): void {
    if (this.period !== undefined) this.reached = target - ((target - this.reached) % this.period);
    if (this.reached === target) return;

    const searching = this.period === undefined && horizon >= SHORTEST_SEARCH;
    const stop = searching ? Math.min(target, this.reached - (this.reached % STRIDE) + STRIDE) : target;
    this.reached += this.stepper.advance(stop - this.reached, Number.POSITIVE_INFINITY);
    if (searching && this.reached % STRIDE === 0) this.lookForCycle();
  }

  private lookForCycle(): void {
    const { suspect, mark, reached } = this;
    if (suspect) {
      if (reached < suspect.due) return;
      if (reached === suspect.due && this.cells().equals(suspect.cells)) this.period = suspect.period;
      this.suspect = undefined;
      return;
    }
    const digest = this.stepper.digest();
    if (digest === mark.digest) {
      const period = reached - mark.generation;
      this.suspect = { cells: this.cells(), period, due: reached + period };
    } else if (reached >= 2 * mark.generation) {
      this.mark = { generation: reached, digest };
    }
  }
}
