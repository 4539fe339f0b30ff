// What each shape of cluster is, found by the analysis's own means and remembered: a million soups leave only some
// thousands of shapes. Each step has its own share of work, so no answer depends on what was already known.

import type { Species } from '../analysis/analysis.ts';
import { firstByCodes } from '../analysis/census.ts';
import { separate } from '../analysis/separation.ts';
import { identifySpecies } from '../analysis/species.ts';
import { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { symmetriesOf } from '../rules/properties.ts';
import { type Cycle, findCycle, isMoving } from '../steppers/cycle.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { type Flight, measureFlight } from './flight.ts';
import { cellsOfShape, leastShape, shapeOfCells } from './shape-text.ts';

export interface Ash {
  readonly period: number;
  readonly objects: readonly Species[];
}

export interface Ships {
  readonly flight: Flight;
  readonly objects: readonly Species[];
}

export const LONGEST_PERIOD = 7680;
/** Many shapes that are tried as ships are none, so they are not followed for long. */
const LONGEST_SHIP_PERIOD = 128;
const WORK_FOR_STEP = 2_000_000;
/** A memo is emptied once its shapes add up to this many characters. */
const MEMO_CHARACTERS = 500_000;

type Memo<Value> = (shape: string) => Value | undefined;

function remembered<Value>(compute: Memo<Value>): Memo<Value> {
  const known = new Map<string, Value | null>();
  let characters = 0;
  return (shape) => {
    let value = known.get(shape);
    if (value === undefined) {
      characters += shape.length;
      if (characters > MEMO_CHARACTERS) {
        known.clear();
        characters = shape.length;
      }
      value = compute(shape) ?? null;
      known.set(shape, value);
    }
    return value ?? undefined;
  };
}

export class Shapes {
  constructor(private readonly context: RunContext) {}

  /** Undefined unless the shape, alone, comes back where it is. */
  readonly ashOf: Memo<Ash> = this.inAnyOrientation((pattern) => {
    const cycle = this.findCycle(pattern, LONGEST_PERIOD);
    const objects = cycle && !isMoving(cycle) && this.findObjects(cycle);
    return objects ? { period: cycle.period, objects } : undefined;
  });

  /** Undefined unless it comes back somewhere else. */
  readonly shipsOf: Memo<Ships> = remembered((shape) => {
    const cycle = this.findCycle(Pattern.of(cellsOfShape(shape)), LONGEST_SHIP_PERIOD);
    const objects = cycle && isMoving(cycle) && this.findObjects(cycle);
    return objects ? { flight: measureFlight(this.context, cycle), objects } : undefined;
  });

  private readonly speciesOf: Memo<Species> = this.inAnyOrientation((pattern) => {
    const cycle = this.findCycle(pattern, LONGEST_PERIOD);
    return cycle && this.step(() => identifySpecies(this.context, cycle));
  });

  /** Computes only once for all the orientations that the rule treats alike. */
  private inAnyOrientation<Value>(compute: (pattern: Pattern) => Value | undefined): Memo<Value> {
    const ofLeast = remembered((shape) => compute(Pattern.of(cellsOfShape(shape))));
    return remembered((shape) => {
      const symmetries = symmetriesOf(this.context.rule);
      this.context.budget.spend(symmetries.length * (COST.shapeKey + COST.visitCell * shape.length));
      return ofLeast(leastShape(shape, symmetries));
    });
  }

  private findObjects(cluster: Cycle): Species[] | undefined {
    const ways = this.step(() => separate(this.context, cluster))?.map((way) =>
      way.map((part) => this.speciesOf(shapeOfCells(part.cells()))),
    );
    return ways?.flat().every(Boolean) ? firstByCodes(ways as Species[][]) : undefined;
  }

  private findCycle(pattern: Pattern, longest: number): Cycle | undefined {
    return this.step(() => findCycle(this.context, pattern, longest));
  }

  private step<T>(task: () => T): T | undefined {
    return this.context.budget.trial(WORK_FOR_STEP, task);
  }
}
