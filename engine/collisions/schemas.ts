// The fields of a list of collisions.

import * as z from 'zod/mini';
import { analysis, censusRow } from '../analysis/schemas.ts';
import { described, orNull, type TypeOf, text, whole } from '../schema.ts';

export const collisions = z.strictObject({
  rule: described('In its canonical spelling. The scenes are to be run under it.', text),
  total: described('How many distinct collisions there are, before `makes` chooses among them.', whole),
  collisions: z.array(
    z.strictObject({
      scene: described('The collision as a start, a few generations before the objects meet.', text),
      kind: analysis.shape.kind,
      lifespan: described('The first generation of the final state.', orNull(whole)),
      census: described('What it leaves. Null if it does not settle.', orNull(z.array(censusRow))),
      summary: text,
    }),
  ),
});

export type Collisions = TypeOf<typeof collisions>;
