// A periodic object with all its phases at hand, so that where it is in any generation is looked up and not run.

import { modulo } from '../arithmetic.ts';
import type { Pattern } from '../cells/pattern.ts';
import type { Point } from '../geometry.ts';
import { type Cycle, phasesOf } from '../steppers/cycle.ts';
import type { RunContext } from '../steppers/stepper.ts';

export class Mover {
  readonly phases: Pattern[];
  readonly period: number;
  readonly displacement: Point;

  /** @param role Names its memory in the budget. */
  constructor(context: RunContext, { pattern, period, displacement }: Cycle, role: string) {
    this.phases = phasesOf(context, pattern, period, (bytes) => context.budget.hold(`phases of the ${role}`, bytes));
    this.period = period;
    this.displacement = displacement;
  }

  phaseAt(generation: number): number {
    return modulo(generation, this.period);
  }

  /** How far the cells of a generation lie from those of its phase, along an axis. */
  shiftAt(generation: number, axis: 0 | 1): number {
    return Math.floor(generation / this.period) * this.displacement[axis];
  }

  /** @param offset Moves it. */
  cellsAt(generation: number, [x, y]: Point = [0, 0]): Pattern {
    return this.phases[this.phaseAt(generation)].moved(
      x + this.shiftAt(generation, 0),
      y + this.shiftAt(generation, 1),
    );
  }
}
