// The fields of a census of soups. Their types are in `soup-census.ts`.

import * as z from 'zod/mini';
import { KINDS } from '../analysis/kinds.ts';
import { censusRow } from '../analysis/schemas.ts';
import { described, text, whole } from '../schema.ts';
import { SOUP_SYMMETRIES } from '../starts/symmetries.ts';

const natural = whole.check(z.gte(0));

export const soupCensus = z.strictObject({
  rule: described('In its canonical spelling.', text),
  symmetry: z.enum(SOUP_SYMMETRIES),
  seed: described('Soup i has this seed followed by i.', text),
  from: natural,
  to: natural,
  objects: described('The sum of the counts.', natural),
  census: described(
    'The commonest first.',
    z.array(z.extend(censusRow, { soups: described('The first ten that gave it.', z.array(natural)) })),
  ),
  unsettled: described(
    'The soups that add nothing to the counts.',
    z.array(
      z.strictObject({
        soup: natural,
        kind: z.enum(KINDS),
        exploded: z.optional(described('It grew so fast that it was not analysed.', z.literal(true))),
      }),
    ),
  ),
  longestLived: described(
    'The ten that took longest to settle.',
    z.array(z.strictObject({ soup: natural, lifespan: natural })),
  ),
});
