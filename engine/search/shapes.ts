// What each shape of cluster is, found by the analysis's own means and remembered: a million soups leave only some
// thousands of shapes. Each step has its own share of work, so no answer depends on what was already known.

import type { Species } from '../analysis/analysis.ts';
import { firstByCodes } from '../analysis/census.ts';
import { type Cycle, findCycle, isMoving } from '../analysis/cycle.ts';
import { separate } from '../analysis/separation.ts';
import { identifySpecies } from '../analysis/species.ts';
import { Pattern } from '../cells/pattern.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { type Flight, measureFlight } from './flight.ts';
import { cellsOfShape } from './soup-tiles.ts';

export interface Ash {
  readonly period: number;
  readonly objects: readonly Species[];
}

export interface Ships {
  readonly flight: Flight;
  readonly objects: readonly Species[];
}

export const LONGEST_PERIOD = 3072;
/** Many shapes that are tried as ships are none, so they are not followed for long. */
const LONGEST_SHIP_PERIOD = 128;
const WORK_FOR_STEP = 2_000_000;
/** A memo is emptied once its keys add up to this many characters. */
const MEMO_CHARACTERS = 500_000;

function remembered<Value>(compute: (key: string) => Value | undefined): (key: string) => Value | undefined {
  const known = new Map<string, Value | null>();
  let characters = 0;
  return (key) => {
    let value = known.get(key);
    if (value === undefined) {
      characters += key.length;
      if (characters > MEMO_CHARACTERS) [characters] = [0, known.clear()];
      value = compute(key) ?? null;
      known.set(key, value);
    }
    return value ?? undefined;
  };
}

export class Shapes {
  constructor(private readonly context: RunContext) {}

  /** Undefined unless the shape, alone, comes back where it is. */
  readonly ashOf = remembered((shape): Ash | undefined => {
    const cycle = this.cycleOf(Pattern.of(cellsOfShape(shape)), LONGEST_PERIOD);
    const objects = cycle && !isMoving(cycle) && this.objectsIn(cycle);
    return objects ? { period: cycle.period, objects } : undefined;
  });

  /** Undefined unless it comes back somewhere else. */
  readonly shipsOf = remembered((shape): Ships | undefined => {
    const cycle = this.cycleOf(Pattern.of(cellsOfShape(shape)), LONGEST_SHIP_PERIOD);
    const objects = cycle && isMoving(cycle) && this.objectsIn(cycle);
    return objects ? { flight: measureFlight(this.context, cycle), objects } : undefined;
  });

  private readonly species = new Map<string, Species | undefined>();

  private speciesOf(object: Pattern): Species | undefined {
    const key = object.shapeKey();
    if (!this.species.has(key)) {
      const cycle = this.cycleOf(object, LONGEST_PERIOD);
      this.species.set(key, cycle && this.step(() => identifySpecies(this.context, cycle)));
    }
    return this.species.get(key);
  }

  private objectsIn(cluster: Cycle): Species[] | undefined {
    const ways = this.step(() => separate(this.context, cluster))?.map((way) =>
      way.map((part) => this.speciesOf(part)),
    );
    return ways?.flat().every(Boolean) ? firstByCodes(ways as Species[][]) : undefined;
  }

  private cycleOf(pattern: Pattern, longest: number): Cycle | undefined {
    return this.step(() => findCycle(this.context, pattern, longest));
  }

  private step<T>(task: () => T): T | undefined {
    return this.context.budget.trial(WORK_FOR_STEP, task);
  }
}
