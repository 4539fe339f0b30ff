// Every parameter, once: the URL, the command's options, the player's attributes and OpenAPI read this.

import { KINDS } from '../analysis/analysis.ts';
import { PanalError } from '../errors.ts';
import {
  decimal,
  oneOf,
  type Parser,
  parseBox,
  parseColour,
  parseGeneration,
  parsePoint,
  parseSeed,
  parseSize,
  parseSoups,
  parseSwitch,
  wholeNumber,
} from '../formats/values.ts';
import { SHAPES } from '../pictures/lattice.ts';
import { listed, nearest, quoted } from '../prose.ts';
import { parseRule } from '../rules/notations.ts';
import { SOUP_PARAMETERS } from '../starts/start.ts';
import { parseSymmetry } from '../starts/symmetries.ts';

export interface Parameter<T = unknown> {
  readonly parse: Parser<T>;
  readonly about: string;
  readonly example: string;
}

export const PARAMETERS = {
  rule: {
    parse: parseRule,
    about: 'a name, or B/S, MAP or Wolfram notation, perhaps with a grid: life:T40,30 wraps and life:P40,30 has walls',
    example: 'B36/S23',
  },
  at: { parse: parsePoint, about: "where the top-left of the start's bounding box goes", example: '-3,12' },
  update: {
    parse: oneOf('together', 'inplace'),
    about: 'inplace: on a finite grid, each cell changes as soon as it has counted',
    example: 'inplace',
  },
  pick: { parse: wholeNumber(1), about: 'which pattern of a file that holds several, from 1', example: '2' },
  background: {
    parse: oneOf('dead', 'alive'),
    about: 'alive: under a B0 rule that alternates, the start is an odd generation',
    example: 'dead',
  },
  seed: {
    parse: parseSeed,
    about: 'which soup: a whole number for random, and any text for soup or a census',
    example: '7',
  },
  symmetry: { parse: parseSymmetry, about: "a soup's symmetry, by Catagolue's name (default: C1)", example: 'D8_1' },
  soups: { parse: parseSoups, about: 'which soups to search, as from-to (default: 0-999)', example: '0-1999' },
  size: { parse: parseSize, about: 'the size of a random soup (default: the grid, else 33x33)', example: '40x30' },
  percent: { parse: decimal(0, 100), about: 'how full a random soup is (default: 12)', example: '35' },
  step: { parse: wholeNumber(1), about: 'generations between two points or frames', example: '10' },
  view: { parse: parseBox, about: 'only the cells in this window: x,y,width,height', example: '-10,-10,40,30' },
  fit: {
    parse: oneOf('all', 'core'),
    about: 'core: frame what stays, and leave out the ships that have escaped',
    example: 'core',
  },
  width: { parse: wholeNumber(1), about: "the picture's width in pixels, in place of cell", example: '400' },
  label: { parse: parseSwitch, about: 'write the generation and the population under each frame', example: '1' },
  cell: { parse: wholeNumber(1), about: 'pixels to a cell', example: '8' },
  shape: { parse: oneOf(...SHAPES), about: `the cells' shape: ${listed(SHAPES, 'or')}`, example: 'round' },
  theme: {
    parse: oneOf('light', 'dark', 'auto'),
    about: 'light, dark or auto, which follows the page where it can',
    example: 'dark',
  },
  fg: { parse: parseColour, about: "the cells' colour: a CSS name, hex without #, or transparent", example: 'ffb300' },
  bg: {
    parse: parseColour,
    about: 'the background: a CSS name, hex without #, or transparent',
    example: 'transparent',
  },
  grid: { parse: parseSwitch, about: 'draw the grid lines', example: '1' },
  preview: { parse: parseSwitch, about: 'mark the cells about to be born and to die', example: '1' },
  fps: { parse: decimal(0.1, 60), about: 'frames a second', example: '10' },
  generation: { parse: parseGeneration, about: 'the generation that the player opens at', example: '42' },
  autoplay: { parse: parseSwitch, about: 'the player starts by itself', example: '0' },
  controls: { parse: parseSwitch, about: 'the player shows its controls', example: '0' },
  editable: { parse: parseSwitch, about: 'cells can be drawn and erased in the player', example: '1' },
  halfstep: { parse: parseSwitch, about: 'the player marks the cells that will change before each step', example: '1' },
  kind: {
    parse: oneOf(...KINDS),
    about: 'only patterns of this kind',
    example: 'gun',
  },
  q: { parse: (text: string): string => text, about: 'only patterns that mention these terms', example: 'gosper' },
  v: { parse: (): undefined => undefined, about: 'ignored: for refreshing an image proxy', example: '2' },
} as const satisfies Record<string, Parameter>;

export type ParameterName = keyof typeof PARAMETERS;

export type Parameters = { readonly [Name in ParameterName]?: ReturnType<(typeof PARAMETERS)[Name]['parse']> };

export const START_PARAMETERS = ['rule', 'at', 'update', 'background', 'pick', ...SOUP_PARAMETERS] as const;
export const COLOUR_PARAMETERS = ['theme', 'fg', 'bg'] as const;
/** Those that a picture and the player have in common. */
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
  for (const name of allowed) {
    const text = texts.get(name);
    if (text !== undefined) parameters[name] = PARAMETERS[name].parse(text, name);
  }
  return parameters;
}

function unknownParameter(name: string, allowed: readonly string[]): PanalError {
  const cause = Object.hasOwn(PARAMETERS, name)
    ? `The parameter ${name} does not apply to this answer.`
    : `Unknown parameter ${quoted(name)}. Did you mean ${nearest(name, allowed, 1)}?`;
  return new PanalError('unknown-parameter', `${cause} Here you can use ${listed(allowed, 'and')}.`);
}
