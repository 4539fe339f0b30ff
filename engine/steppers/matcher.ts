import type { Budget } from '../budget.ts';
import type { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import type { Point } from '../geometry.ts';
import { turnsOver } from '../rules/facts.ts';
import type { Rule } from '../rules/rule.ts';
import type { PlainStepper } from './stepper.ts';

/** Cells that are looked for in one generation after another. */
export class Matcher {
  /** Pairs of x and y, from the top-left of the bounds. */
  private readonly offsets: Uint32Array | Float64Array;
  private readonly states: Uint8Array;
  /** The cell that was last found to differ. It is likely to differ again, so the next search begins there. */
  private lastMismatch = 0;

  constructor(
    private readonly pattern: Pattern,
    private readonly budget: Budget,
  ) {
    const { width = 0, height = 0 } = pattern.bounds ?? {};
    const Offsets = Math.max(width, height) <= 2 ** 32 ? Uint32Array : Float64Array;
    budget.hold('cells to match', (2 * Offsets.BYTES_PER_ELEMENT + 1) * pattern.population, Number.POSITIVE_INFINITY);
    budget.spend(COST.prepareMatchCell * pattern.population);
    this.offsets = new Offsets(2 * pattern.population);
    this.states = new Uint8Array(pattern.population);
    let end = 0;
    pattern.at(0, 0).forEachCell((x, y, state) => {
      this.states[end >> 1] = state;
      this.offsets[end++] = x;
      this.offsets[end++] = y;
    });
  }

  /** Is every cell there in its state, once moved by (dx, dy)? */
  livesIn(stepper: PlainStepper, dx: number, dy: number): boolean {
    const { offsets, states, pattern } = this;
    const left = (pattern.bounds?.x ?? 0) + dx;
    const top = (pattern.bounds?.y ?? 0) + dy;
    let found = 0;
    while (
      found < pattern.population &&
      stepper.stateAt(left + offsets[this.lastMismatch], top + offsets[this.lastMismatch + 1]) ===
        states[this.lastMismatch >> 1]
    ) {
      this.lastMismatch = (this.lastMismatch + 2) % offsets.length;
      found++;
    }
    this.budget.spend(COST.matchCell * (found + 1));
    return found === pattern.population;
  }

  /** How far the cells have moved, if the generation is exactly them. Only an infinite axis lets them move. */
  displacementIn(stepper: PlainStepper, population: number, rule: Rule): Point | undefined {
    const { grid } = rule;
    const then = this.pattern.bounds;
    const now = population === this.pattern.population ? stepper.bounds() : null;
    if (!then || now?.width !== then.width || now.height !== then.height) return undefined;
    const displacement: Point = [grid.width ? 0 : now.x - then.x, grid.height ? 0 : now.y - then.y];
    return !turnsOver(rule, ...displacement) && this.livesIn(stepper, ...displacement) ? displacement : undefined;
  }
}
