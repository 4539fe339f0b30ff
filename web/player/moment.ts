import type { Parameters } from '../../engine/answers/parameters.ts';
import { LIMITS } from '../../engine/limits.ts';

/** A point in time. With a preview, it shows which of its cells are about to change. */
export interface Moment {
  readonly generation: number;
  readonly hasPreview: boolean;
}

type Previewing = Pick<Parameters, 'halfstep' | 'preview'>;

/** `preview` gives every generation a preview. With `halfstep` it only says which half a player opens on. */
export function momentAt(generation: number, { halfstep, preview }: Previewing): Moment {
  return { generation, hasPreview: !halfstep && preview === true };
}

/** With `halfstep`, a single step either shows the cells that will change, or changes them. */
export function momentAfter({ generation, hasPreview }: Moment, steps: number, previewing: Previewing): Moment {
  const within = (count: number): number => Math.max(0, Math.min(LIMITS.generation, count));
  if (!previewing.halfstep || Math.abs(steps) !== 1) return momentAt(within(generation + steps), previewing);
  const halfway = within(generation + (Number(hasPreview) + steps) / 2);
  return { generation: Math.floor(halfway), hasPreview: !Number.isInteger(halfway) };
}
