import type { Parameters } from '../../engine/answers/parameters.ts';
import { LIMITS } from '../../engine/limits.ts';

/** A point in time. A marked generation shows which of its cells are about to change. */
export interface Moment {
  readonly generation: number;
  readonly marked: boolean;
}

type Marking = Pick<Parameters, 'halfstep' | 'preview'>;

/** `preview` marks every generation. With `halfstep` it only says which half a player opens on. */
export function momentAt(generation: number, { halfstep, preview }: Marking): Moment {
  return { generation, marked: !halfstep && preview === true };
}

/** With `halfstep`, a single step either marks the cells that will change, or changes them. */
export function momentAfter({ generation, marked }: Moment, steps: number, marking: Marking): Moment {
  const within = (count: number): number => Math.max(0, Math.min(LIMITS.generation, count));
  if (!marking.halfstep || Math.abs(steps) !== 1) return momentAt(within(generation + steps), marking);
  const halfway = within(generation + (Number(marked) + steps) / 2);
  return { generation: Math.floor(halfway), marked: !Number.isInteger(halfway) };
}
