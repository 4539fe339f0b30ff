// The fields of an analysis. Their types are in `analysis.ts`.

import * as z from 'zod/mini';
import { box, described, orNull, point, text, whole } from '../schema.ts';
import { SYMMETRIES } from '../starts/symmetries.ts';
import { KINDS } from './kinds.ts';

export const censusRow = z.strictObject({
  apgcode: described('Null where Catagolue has no code: on a honeycomb, and under a rule table.', orNull(text)),
  name: described('Its name in the catalogue, if it has one.', orNull(text)),
  count: whole,
  rle: z.optional(described('The object as a start, in place of an apgcode that is null.', text)),
});

const places = described('The bounds of up to ten of them, at generation `lifespan`.', z.array(box));

export const growth = z.strictObject({
  order: described('`linear` only where the gain is exactly steady.', z.enum(['linear', 'quadratic', 'other'])),
  exponent: described('The population goes as the generation to this power.', z.number()),
  rate: described('For a gun or a puffer: the cells gained in a period, on average.', orNull(z.number())),
});

export const ruleRange = z.strictObject({ min: text, max: text });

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
  minPopulation: described('The least over a period.', orNull(whole)),
  mod: described('The first generation that is generation 0 again, turned, mirrored or moved.', orNull(whole)),
  heat: described(
    'Births, deaths and other changes of state in a generation, averaged over a period.',
    orNull(z.number()),
  ),
  rotor: described('How many cells change.', orNull(whole)),
  stator: described('How many cells are alive and never change.', orNull(whole)),
  volatility: described("The rotor's share of those cells.", orNull(z.number())),
  strictVolatility: described('The share of them whose own period is the whole period.', orNull(z.number())),
  box: described(
    "Around all phases of an oscillator, or the greatest of a ship's phases.",
    orNull(z.strictObject({ width: whole, height: whole })),
  ),
  symmetry: described('Of generation 0.', orNull(z.enum(SYMMETRIES))),
  rules: described('The least and greatest isotropic rules in which it evolves the same.', orNull(ruleRange)),
  apgcode: orNull(text),
  name: described('Its name in the catalogue, in whatever phase or orientation it was given.', orNull(text)),
  catagolue: described('The address of its page on Catagolue.', orNull(text)),
  census: described(
    'What remains in the end. Null if it could not be told apart within the budget.',
    orNull(z.array(z.extend(censusRow, { places }))),
  ),
  emits: described('What a gun fires in each period.', orNull(z.array(censusRow))),
  growth: orNull(growth),
  lookedTo: described('For what was only observed: the last generation that was looked at.', orNull(whole)),
  summary: text,
});
