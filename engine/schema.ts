// An answer's JSON is declared once, as a schema. OpenAPI prints the schema, and the code is checked against its type.
// Files of schemas are imported with `import type`, so that zod stays out of the player and the worker's start-up.

import * as z from 'zod/mini';

type Immutable<T> = { readonly [Key in keyof T]: Immutable<T[Key]> };

export type TypeOf<Schema extends z.ZodMiniType> = Immutable<z.infer<Schema>>;

export function described<Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema {
  return schema.check(z.describe(description));
}

export const whole = z.int();
export const text = z.string();
export const orNull = z.nullable;
export const point = z.tuple([whole, whole]);
export const box = z.strictObject({ x: whole, y: whole, width: whole, height: whole });
export const count = described(
  'A count above 2^53 − 1 is a string of digits.',
  z.union([whole, text.check(z.regex(/^\d+$/))]),
);
