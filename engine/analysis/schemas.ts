// The fields of an analysis. Their types are in `analysis.ts`.

import * as z from 'zod/mini';
import { described, orNull, point, text, whole } from '../schema.ts';
import { KINDS } from './analysis.ts';

export const censusRow = z.strictObject({
  apgcode: described('Null where Catagolue has no code: on a honeycomb.', orNull(text)),
  name: described('Its name in the catalogue, if it has one.', orNull(text)),
  count: whole,
  rle: z.optional(described('The object as a start, in place of the apgcode on a honeycomb.', text)),
});

export const growth = z.strictObject({
  order: described('`linear` only where the gain is exactly steady.', z.enum(['linear', 'quadratic', 'other'])),
  exponent: described('The population goes as the generation to this power.', z.number()),
});

export const analysis = z.strictObject({
  kind: z.enum(KINDS),
  certainty: described(
    '`proved` where cells were compared exactly and the conclusion follows.',
    z.enum(['proved', 'observed']),
  ),
  period: orNull(whole),
  displacement: described('How far it moves in one period.', orNull(point)),
  speed: orNull(text),
  lifespan: described('The first generation of the final state.', orNull(whole)),
  finalPopulation: described('The population at `lifespan`.', orNull(whole)),
  peakPopulation: orNull(whole),
  apgcode: orNull(text),
  census: described(
    'What remains in the end. Null if it could not be told apart within the budget.',
    orNull(z.array(censusRow)),
  ),
  emits: described('What a gun fires in each period.', orNull(z.array(censusRow))),
  growth: orNull(growth),
  lookedTo: described('For what was only observed: the last generation that was looked at.', orNull(whole)),
  summary: text,
});
