// How every parameter is read, whether from a URL, the command's options or the player's attributes.

import { KINDS } from '../analysis/kinds.ts';
import { PanalError } from '../errors.ts';
import {
  decimal,
  oneOf,
  type Parser,
  parseBox,
  parseColour,
  parseGeneration,
  parseMarks,
  parsePoint,
  parseSeed,
  parseSize,
  parseSoups,
  parseSwitch,
  wholeNumber,
} from '../formats/values.ts';
import { SHAPES } from '../pictures/lattice.ts';
import { didYouMean, listed, quoted } from '../prose.ts';
import { FILE_PARAMETERS, SOUP_PARAMETERS } from '../starts/start.ts';
import { parseSymmetry } from '../starts/symmetries.ts';

const asGiven = (text: string): string => text;

export const PARSERS = {
  // A rule is read with its start, since it may name a rule table that comes with that.
  rule: asGiven,
  table: asGiven,
  at: parsePoint,
  update: oneOf('together', 'inplace'),
  pick: wholeNumber(1),
  marks: parseMarks,
  background: oneOf('dead', 'alive'),
  seed: parseSeed,
  symmetry: parseSymmetry,
  soups: parseSoups,
  size: parseSize,
  percent: decimal(0, 100),
  step: wholeNumber(1),
  view: parseBox,
  fit: oneOf('all', 'core', 'fill'),
  width: wholeNumber(1),
  label: parseSwitch,
  cell: wholeNumber(1),
  shape: oneOf(...SHAPES),
  theme: oneOf('light', 'dark', 'auto'),
  fg: parseColour,
  bg: parseColour,
  grid: parseSwitch,
  preview: parseSwitch,
  fps: decimal(0.1, 60),
  generation: parseGeneration,
  autoplay: parseSwitch,
  controls: parseSwitch,
  editable: parseSwitch,
  halfstep: parseSwitch,
  with: asGiven,
  makes: asGiven,
  kind: oneOf(...KINDS),
  q: asGiven,
  v: (): undefined => undefined,
} as const satisfies Record<string, Parser<unknown>>;

export type ParameterName = keyof typeof PARSERS;

export type Parameters = { readonly [Name in ParameterName]?: ReturnType<(typeof PARSERS)[Name]> };

export const START_PARAMETERS = [
  'rule',
  'table',
  'at',
  'update',
  'background',
  ...FILE_PARAMETERS,
  ...SOUP_PARAMETERS,
] as const;
export const COLOUR_PARAMETERS = ['theme', 'fg', 'bg'] as const;
/** The parameters that a picture and the player have in common. */
export const LOOK_PARAMETERS = [...COLOUR_PARAMETERS, 'view', 'cell', 'shape', 'grid', 'preview'] as const;
export const PICTURE_PARAMETERS = [...LOOK_PARAMETERS, 'fit', 'width', 'label'] as const;
export const PLAYER_PARAMETERS = [
  ...START_PARAMETERS,
  ...LOOK_PARAMETERS,
  'generation',
  'fps',
  'step',
  'autoplay',
  'controls',
  'editable',
  'halfstep',
  'v',
] as const;

/** Refuses a parameter that is unknown, out of place or given two values: none may be quietly ignored. */
export function parseParameters(
  pairs: Iterable<readonly [name: string, text: string]>,
  allowed: readonly ParameterName[],
): Parameters {
  const texts = new Map<string, string>();
  for (const [name, text] of pairs) {
    if (!allowed.includes(name as ParameterName)) throw unknownParameter(name, allowed);
    if ((texts.get(name) ?? text) !== text) {
      throw new PanalError('bad-parameter', `${name} is given twice, with different values. Give it once.`);
    }
    texts.set(name, text);
  }
  const parameters: Record<string, unknown> = {};
  if (texts.size === 0) return parameters;
  for (const name of allowed) {
    const text = texts.get(name);
    if (text !== undefined) parameters[name] = PARSERS[name](text, name);
  }
  return parameters;
}

function unknownParameter(name: string, allowed: readonly string[]): PanalError {
  const cause = Object.hasOwn(PARSERS, name)
    ? `The parameter ${name} does not apply to this answer.`
    : `Unknown parameter ${quoted(name)}.${didYouMean(name, allowed)}`;
  return new PanalError('unknown-parameter', `${cause} Here you can use ${listed(allowed, 'and')}.`);
}
