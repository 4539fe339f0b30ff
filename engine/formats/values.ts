// The values that parameters, options and attributes take. Each parser is given the name for its error message.

import colourNames from 'color-name';
import { PanalError } from '../errors.ts';
import type { Box, Point, Size } from '../geometry.ts';
import { LIMITS, MIB, MOST_MEMORY_BYTES, pastLimit } from '../limits.ts';
import { grouped, listed, quoted } from '../prose.ts';

/** What a parser accepts, in JSON Schema's terms. */
export interface ValueSchema {
  readonly type: 'string' | 'integer' | 'number' | 'boolean';
  readonly enum?: string[];
  readonly minimum?: number;
  readonly maximum?: number;
}

export interface Parser<T> {
  (text: string, name: string): T;
  /** A parser with no schema takes a string with a syntax of its own. */
  readonly schema?: ValueSchema;
}

export function withSchema<T>(schema: ValueSchema, parse: Parser<T>): Parser<T> {
  return Object.assign(parse, { schema });
}

export function badValue(name: string, text: string, expected: string): PanalError {
  return new PanalError('bad-parameter', `${name} is ${quoted(text)}, but must be ${expected}.`);
}

/** `1000`, `1e3`, `1.5e3` or `2^20`. Infinity if it is too large to be exact, and undefined if it is not whole. */
function wholeNumberOf(text: string): number | undefined {
  const power = /^(\d{1,16})\^(\d{1,4})$/.exec(text);
  if (power) return exactPower(power[1], power[2]);
  // A "+" in a URL's query arrives as a space.
  const match = /^(\d+)(?:(?:\.(\d+))?e[+ ]?(\d+))?$/i.exec(text);
  if (!match) return undefined;
  const [, whole, fraction = '', exponent = '0'] = match;
  if (/[^0]/.test(fraction.slice(Number(exponent)))) return undefined;
  const value = Number(`${whole}.${fraction}e${exponent}`);
  return value <= Number.MAX_SAFE_INTEGER ? value : Number.POSITIVE_INFINITY;
}

function exactPower(base: string, exponent: string): number {
  const isTooLarge = Number(base) ** Number(exponent) > Number.MAX_SAFE_INTEGER;
  return isTooLarge ? Number.POSITIVE_INFINITY : Number(BigInt(base) ** BigInt(exponent));
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): Parser<number> {
  return withSchema({ type: 'integer', minimum: least, maximum: most }, (text, name) => {
    const value = wholeNumberOf(text);
    if (value !== undefined && value >= least && value <= most) return value;
    throw badValue(name, text, `a whole number from ${grouped(least)} to ${grouped(most)}`);
  });
}

export function decimal(least: number, most: number): Parser<number> {
  return withSchema({ type: 'number', minimum: least, maximum: most }, (text, name) => {
    const value = /^(\d+(\.\d*)?|\.\d+)(e-\d+)?$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw badValue(name, text, `a number from ${least} to ${most}`);
  });
}

export function oneOf<const T extends string>(...choices: T[]): Parser<T> {
  return withSchema({ type: 'string', enum: choices }, (text, name) => {
    const choice = choices.find((candidate) => candidate === text.toLowerCase());
    if (choice === undefined) throw badValue(name, text, listed(choices, 'or'));
    return choice;
  });
}

/** On when given with no value, as in `?grid` and `<panal-life grid>`. */
export const parseSwitch: Parser<boolean> = withSchema({ type: 'boolean' }, (text, name) => {
  if (/^(1|true|)$/i.test(text)) return true;
  if (/^(0|false)$/i.test(text)) return false;
  throw badValue(name, text, '1 or 0');
});

export const parseGeneration: Parser<number> = (text, name) => {
  const value = wholeNumberOf(text);
  if (value === undefined) throw badValue(name, text, 'a whole number from 0 up, such as 42, 1e9 or 2^20');
  if (value > LIMITS.generation)
    throw pastLimit(LIMITS, 'generation', `${name} is ${quoted(text)}`, 'Ask for an earlier one.');
  return value;
};

export interface Range {
  readonly from: number;
  readonly to: number;
}

export const parseRange: Parser<Range> = (text, name) => {
  const ends = text.split('-');
  if (ends.length !== 2 || ends.includes('')) throw badValue(name, text, 'two generations, such as 0-150');
  const [from, to] = ends.map((end) => parseGeneration(end, `An end of ${name.toLowerCase()}`));
  if (from > to) throw badValue(name, text, `in ascending order: ${ends[1]}-${ends[0]}`);
  return { from, to };
};

export const parseSoups: Parser<Range> = (text, name) => {
  const [from = Number.NaN, to = Number.NaN] = /^([^-]+)-([^-]+)$/.exec(text)?.slice(1).map(wholeNumberOf) ?? [];
  if (from <= to && to < Number.MAX_SAFE_INTEGER) return { from, to };
  throw badValue(name, text, 'the first soup and the last, such as 0-999');
};

const LONGEST_SEED = 200;

/** Any text. The number that a search puts after it does not count towards its length. */
export const parseSeed: Parser<string> = (text, name) => {
  if (text.replace(/\d{0,16}$/, '').length <= LONGEST_SEED) return text;
  throw badValue(name, text, `no longer than ${LONGEST_SEED} characters`);
};

/** The state that each character of a board stands for. */
export type Marks = ReadonlyMap<string, number>;

const LONGEST_MARKS = 1000;

/** A character for each state from 0, or several in brackets: `.O`, or `.(OX)`. */
export const parseMarks: Parser<Marks> = (text, name) => {
  // An emoji may be followed by a code that only asks for colour.
  const groups = text.length > LONGEST_MARKS ? [] : (text.replaceAll('\ufe0f', '').match(/\([^)]{2,}\)|./gu) ?? []);
  const marks = groups.flatMap((group, state) =>
    [...(group.length > 2 ? group.slice(1, -1) : group)].map((mark) => [mark, state] as const),
  );
  if (groups.length >= 2 && groups.length <= 256 && new Map(marks).size === marks.length) return new Map(marks);
  throw badValue(name, text, 'a different character for each state, from 0, such as .O');
};

function integersOf(text: string, count: number): number[] | undefined {
  const numbers = text.split(',').map((part) => {
    const size = wholeNumberOf(part.trim().replace(/^[+-]/, '')) ?? Number.NaN;
    return part.trim().startsWith('-') ? 0 - size : size;
  });
  return numbers.length === count && numbers.every(Number.isSafeInteger) ? numbers : undefined;
}

export const parsePoint: Parser<Point> = (text, name) => {
  const numbers = integersOf(text, 2);
  if (!numbers) throw badValue(name, text, 'x,y in whole numbers, such as -3,12');
  return [numbers[0], numbers[1]];
};

export const parseSize: Parser<Size> = (text, name) => {
  const match = /^(\d{1,15})(?:[x×,](\d{1,15}))?$/i.exec(text);
  const [width, height] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
  if (!(width > 0 && height > 0)) throw badValue(name, text, 'a width and a height, such as 40x30');
  return { width, height };
};

export function formatSize({ width, height }: Size): string {
  return `${width}x${height}`;
}

/** Further out than any cell can get, and still exact when sizes are added. */
const FURTHEST_VIEW = 4 * LIMITS.generation;

export const parseBox: Parser<Box> = (text, name) => {
  const [x, y, width, height] = integersOf(text, 4) ?? [];
  if (!(width > 0 && height > 0 && Math.max(Math.abs(x), Math.abs(y), width, height) <= FURTHEST_VIEW)) {
    throw badValue(name, text, 'x,y,width,height in whole numbers up to 4e15, such as -10,-10,40,30');
  }
  return { x, y, width, height };
};

/** Gives `#rrggbb`, or `transparent`. */
export const parseColour: Parser<string> = (text, name) => {
  const colour = text.toLowerCase().replace(/^#/, '');
  if (colour === 'transparent') return colour;
  if (/^[\da-f]{3}$/.test(colour)) return `#${colour.replace(/./g, '$&$&')}`;
  if (/^[\da-f]{6}$/.test(colour)) return `#${colour}`;
  if (Object.hasOwn(colourNames, colour)) return formatColour(colourNames[colour as keyof typeof colourNames]);
  throw badValue(name, text, 'a CSS colour name, three or six hex digits without "#" such as ffb300, or transparent');
};

export function formatColour(channels: readonly number[]): string {
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

/** `2GiB`, `1.5G` or `512MB`, each in powers of 1,024. A number alone is MiB, as in Golly. */
export function parseMemory(text: string, name: string): number {
  const [, number, unit = 'm'] = /^(\d+(?:\.\d+)?)\s*(?:([mg])(?:i?b)?)?$/.exec(text.trim().toLowerCase()) ?? [];
  const mebibytes = Number(number) * (unit === 'g' ? 1024 : 1);
  if (!(mebibytes >= 16 && mebibytes <= 4096))
    throw badValue(name, text, 'a size from 16MiB to 4GiB, which is all that Wasm can use');
  return Math.min(Math.floor(mebibytes) * MIB, MOST_MEMORY_BYTES);
}
