// The shapes of the JSON answers, for OpenAPI.

import * as z from 'zod/mini';
import { type Analysis, KINDS } from '../engine/analysis/analysis.ts';
import type { ListedPattern } from '../engine/answers/listing.ts';
import type { Snippets } from '../engine/answers/snippets.ts';
import { ERROR_STATUS } from '../engine/errors.ts';
import { LIMIT_TABLE } from '../engine/limits.ts';

function described<Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema {
  return schema.check(z.describe(description));
}

const whole = z.int();
const orNull = z.nullable;
const text = z.string();
const count = described(
  'A count above 2^53 − 1 is a string of digits.',
  z.union([whole, text.check(z.regex(/^\d+$/))]),
);
const point = z.tuple([whole, whole]);
const box = z.strictObject({ x: whole, y: whole, width: whole, height: whole });
const source = z.enum(['table', 'live']);

const about = {
  start: z.strictObject({ name: orNull(text), population: whole }),
  rule: described('In its canonical spelling.', text),
  update: z.optional(z.literal('inplace')),
  background: z.optional(described('Under B0: what the cells that are listed differ from.', z.enum(['dead', 'alive']))),
};

const state = {
  ...about,
  generation: whole,
  population: count,
  bounds: described('Null when nothing lives.', orNull(box)),
  source,
};

const census = orNull(
  z.array(z.strictObject({ apgcode: orNull(text), name: orNull(text), count: whole, rle: z.optional(text) })),
);

const findings = {
  kind: z.enum(KINDS),
  certainty: z.enum(['proved', 'observed']),
  period: orNull(whole),
  displacement: described('How far it moves in one period.', orNull(point)),
  speed: orNull(text),
  lifespan: described('The first generation of the final state.', orNull(whole)),
  finalPopulation: orNull(whole),
  peakPopulation: orNull(whole),
  apgcode: orNull(text),
  census: described('What remains in the end.', census),
  emits: described('What a gun fires in each period.', census),
  growth: orNull(z.strictObject({ order: z.enum(['linear', 'quadratic', 'other']), exponent: z.number() })),
  lookedTo: described('For what was only observed: the last generation that was looked at.', orNull(whole)),
  summary: text,
} satisfies Record<keyof Analysis, unknown>;

const credit = { discoverer: orNull(text), year: orNull(whole) };

const listedPattern = {
  name: text,
  aliases: z.array(text),
  title: text,
  description: text,
  ...credit,
  rule: text,
  population: whole,
  kind: findings.kind,
  period: findings.period,
  speed: findings.speed,
  apgcode: findings.apgcode,
} satisfies Record<keyof ListedPattern, unknown>;

const snippets = { markdown: text, html: text, iframe: text, webComponent: text } satisfies Record<
  keyof Snippets,
  unknown
>;

const SCHEMAS = {
  description: {
    ...about,
    name: orNull(text),
    title: orNull(text),
    description: orNull(text),
    ...credit,
    population: whole,
    bounds: state.bounds,
    rle: text,
    link: described('Null if the pattern is too large for a URL.', orNull(text)),
    snippets: orNull(z.strictObject(snippets)),
    source,
  },
  population: state,
  cells: { ...state, view: z.optional(box), cells: z.array(point) },
  populations: { ...about, from: whole, to: whole, step: whole, source, populations: z.array(count) },
  analysis: { ...about, ...findings, source },
  patterns: { patterns: z.array(z.strictObject(listedPattern)) },
  limits: Object.fromEntries(
    Object.entries(LIMIT_TABLE).map(([name, { of }]) => [name, described(`The most ${of}.`, whole)]),
  ),
  problem: { type: text, title: text, status: whole, code: z.enum(Object.keys(ERROR_STATUS)), detail: text },
};

export function jsonSchemas(): Record<string, object> {
  return Object.fromEntries(
    Object.entries(SCHEMAS).map(([name, fields]) => {
      const { $schema: _, ...schema } = z.toJSONSchema(z.strictObject(fields));
      return [name, schema];
    }),
  );
}
