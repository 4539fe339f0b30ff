// The fields of a verdict on a program's output.

import * as z from 'zod/mini';
import { count, described, orNull, type TypeOf, text, whole } from '../schema.ts';

const cause = z.strictObject({
  code: z.enum(['in-place', 'edges', 'rule', 'neighbours', 'stale', 'transposed', 'start', 'generation', 'too-small']),
  summary: text,
});

const ofBoards = <Value extends z.ZodMiniType>(description: string, value: Value) =>
  z.optional(described(`For boards: ${description}`, value));

const firstWrong = z.strictObject({
  generation: whole,
  row: ofBoards('from 0.', whole),
  column: ofBoards('from 0.', whole),
  neighbours: ofBoards("how many of the cell's neighbours were alive.", whole),
  expected: count,
  got: count,
});

export const verdict = z.strictObject({
  right: z.boolean(),
  rule: text,
  counts: z.optional(described('For counts: how many were checked.', whole)),
  boards: ofBoards('how many were checked.', whole),
  width: ofBoards('in cells.', whole),
  height: ofBoards('in cells.', whole),
  edges: described('The first of these that fits. Null if none does.', orNull(z.enum(['walls', 'torus', 'plane']))),
  firstWrong: orNull(firstWrong),
  causes: described(
    'Mistakes that reproduce the whole run. The summary says if they are alternatives.',
    z.array(cause),
  ),
  summary: text,
  marks: ofBoards('the dead mark and the live one, as they were read.', text),
  firstBoard: ofBoards('its rows as they were read, with O for a live cell.', z.array(text)),
  betterStart: z.optional(described('The rows of a start to try, if the run shows too little.', z.array(text))),
});

export type Verdict = TypeOf<typeof verdict>;
export type Cause = TypeOf<typeof cause>;
