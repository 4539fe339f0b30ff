// The neighbourhoods of a `@TABLE`, and the symmetries that it may declare for each.

import type { Neighbourhood, RingSymmetry } from '../neighbourhood.ts';

/** A table's transitions apply in so many turns, and perhaps mirrored too, or with the neighbours in any order. */
export type TableSymmetry = RingSymmetry | 'permute';

export interface TableLayout {
  readonly neighbourhood: Neighbourhood;
  /** The neighbours in the order of a transition, each by its place among the nine cells in reading order. */
  readonly ring: readonly number[];
  readonly symmetries: Readonly<Record<string, TableSymmetry>>;
}

const ANY = { none: [1], permute: 'permute' } as const;
const SQUARE = { ...ANY, reflect_horizontal: [1, true], rotate4: [4], rotate4reflect: [4, true] } as const;

export const LAYOUTS: Readonly<Record<string, TableLayout>> = {
  Moore: {
    neighbourhood: 'moore',
    ring: [1, 2, 5, 8, 7, 6, 3, 0],
    symmetries: { ...SQUARE, rotate8: [8], rotate8reflect: [8, true] },
  },
  vonNeumann: { neighbourhood: 'von-neumann', ring: [1, 5, 7, 3], symmetries: SQUARE },
  hexagonal: {
    neighbourhood: 'hexagonal',
    ring: [1, 5, 8, 7, 3, 0],
    symmetries: { ...ANY, rotate2: [2], rotate3: [3], rotate6: [6], rotate6reflect: [6, true] },
  },
  // To mirror a row is to turn it.
  oneDimensional: { neighbourhood: 'von-neumann', ring: [3, 5], symmetries: { ...ANY, reflect: [2] } },
};
