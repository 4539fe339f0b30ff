// The fields of every JSON answer.

import * as z from 'zod/mini';
import { analysis } from '../analysis/schemas.ts';
import { verdict } from '../checking/schemas.ts';
import { collisions } from '../collisions/schemas.ts';
import { ERROR_STATUS } from '../errors.ts';
import { LIMIT_TABLE } from '../limits.ts';
import { box, count, described, orNull, point, type TypeOf, text, whole } from '../schema.ts';
import { soupCensus } from '../search/schemas.ts';

const source = z.enum(['table', 'live']);

/** What every answer about a start begins with. */
const heading = z.strictObject({
  start: z.strictObject({ name: orNull(text), population: count }),
  rule: described('In its canonical spelling.', text),
  update: z.optional(z.literal('inplace')),
  background: z.optional(described('Under B0: what the cells that are listed differ from.', z.enum(['dead', 'alive']))),
});

const bounds = described('Null when nothing lives.', orNull(box));
const byState = <Value extends z.ZodMiniType>(description: string, value: Value) =>
  z.optional(described(description, z.record(text.check(z.regex(/^[1-9]\d*$/)), value)));
const states = byState('With more than two states, but not under History: the count of each that occurs.', count);
const cells = described(
  'Each is x and y, and also its state if the answer has `states`.',
  z.array(z.union([point, z.tuple([whole, whole, whole])])),
);
const table = z.optional(described('The text of a rule that is not built in, so that the answer reads back.', text));
const population = z.extend(heading, { generation: whole, population: count, states, bounds, source });
const range = z.extend(heading, { from: whole, to: whole, step: whole, source });
const generation = z.strictObject({
  generation: whole,
  population: count,
  states,
  background: heading.shape.background,
});
const matrixView = described('The cells that the rows cover. Null if there are none.', orNull(box));
const rows = z.array(z.array(whole));
const credit = { discoverer: orNull(text), year: orNull(whole) };
const snippets = z.strictObject({ markdown: text, html: text, iframe: text, webComponent: text });

const listedPattern = z.strictObject({
  name: text,
  aliases: z.array(text),
  title: text,
  description: text,
  ...credit,
  rule: text,
  population: whole,
  ...z.pick(analysis, { kind: true, period: true, speed: true, apgcode: true }).shape,
});

/** By the name of the question or the route that they answer. */
export const ANSWER_SCHEMAS = {
  description: z.extend(heading, {
    name: orNull(text),
    title: orNull(text),
    description: orNull(text),
    ...credit,
    author: described('As a file gives it.', orNull(text)),
    comments: described("A file's comments, a line each.", z.array(text)),
    population: count,
    states,
    bounds,
    rle: described('Null for a macrocell start of more than a million cells.', orNull(text)),
    link: described('Null if the pattern, with its table, is too large for a URL.', orNull(text)),
    snippets: orNull(snippets),
    source,
  }),
  population,
  cells: z.extend(population, { view: z.optional(box), table, cells }),
  matrix: z.extend(population, { view: matrixView, table, rows }),
  generations: z.extend(range, { view: z.optional(box), generations: z.array(z.extend(generation, { cells })) }),
  matrices: z.extend(range, { view: matrixView, generations: z.array(z.extend(generation, { rows })) }),
  populations: z.extend(range, {
    populations: z.array(count),
    states: byState('As `populations`, for each state that occurs.', z.array(count)),
  }),
  analysis: z.extend(heading, { ...analysis.shape, source }),
  collisions,
  check: verdict,
  census: soupCensus,
  patterns: z.strictObject({ patterns: z.array(listedPattern) }),
  limits: z.strictObject(
    Object.fromEntries(
      Object.entries(LIMIT_TABLE).map(([name, { of }]) => [name, described(`The most ${of}.`, whole)]),
    ),
  ),
  problem: z.strictObject({
    type: text,
    title: text,
    status: whole,
    code: z.enum(Object.keys(ERROR_STATUS)),
    detail: text,
  }),
};

export type AnswerName = keyof typeof ANSWER_SCHEMAS;
export type Heading = TypeOf<typeof heading>;
/** An answer's fields after its heading. */
export type Fields<Name extends AnswerName> = Omit<TypeOf<(typeof ANSWER_SCHEMAS)[Name]>, keyof Heading>;

export type AnswerSource = TypeOf<typeof source>;
export type ListedPattern = TypeOf<typeof listedPattern>;
/** Ways to put a start in a page, ready to paste. */
export type Snippets = TypeOf<typeof snippets>;
