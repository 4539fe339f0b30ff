// What follows from a rule's table, however the rule was written.

import { countBits } from '../cells/bits.ts';
import type { Transform } from '../cells/transform.ts';
import { ALL_ALIVE, bitsAt, NEIGHBOURS, SELF, transformSurroundings, transformsOf } from './neighbourhood.ts';
import { next, type Rule, type Transitions } from './rule.ts';

/** Bit n is the outcome for n live neighbours. */
export interface Counts {
  readonly birth: number;
  readonly survival: number;
}

/** What `next` comes to, if it depends only on how many neighbours live and not on which. */
export function countsOf(rule: Rule): Counts | undefined {
  const neighbours = bitsAt(NEIGHBOURS[rule.neighbourhood]);
  // For a dead cell and for a live one, the counts that were seen to give each outcome.
  const seen = [0, 0, 0, 0];
  for (let cells = 0; cells <= ALL_ALIVE; cells++) {
    seen[(cells & SELF ? 2 : 0) + Number(next(rule, cells))] |= 1 << countBits(cells & neighbours);
  }
  const [noBirth, birth, death, survival] = seen;
  return (noBirth & birth) === 0 && (death & survival) === 0 ? { birth, survival } : undefined;
}

const symmetries = new WeakMap<Uint8Array, readonly Transform[]>();

/** The turns and mirror images under which any pattern has the same future. The identity is the first. */
export function symmetriesOf({ table, neighbourhood }: Transitions): readonly Transform[] {
  const found =
    symmetries.get(table) ??
    transformsOf(neighbourhood).filter((transform) =>
      table.every((outcome, cells) => outcome === table[transformSurroundings(cells, transform, neighbourhood)]),
    );
  symmetries.set(table, found);
  return found;
}
