// How a scene is written: `glider+glider:r180:g2@12,9`. Parts are joined by `+`, and a part is any start, then
// changes in order, then a place, and perhaps a `:g` that keeps its movement: `glider@12,9:g-43`.

import { PanalError } from '../errors.ts';
import { parseGeneration, parsePoint } from '../formats/values.ts';
import type { Point } from '../geometry.ts';
import { quoted } from '../prose.ts';

export type Change =
  | { readonly kind: 'r'; readonly value: number }
  | { readonly kind: 'f'; readonly value: 'x' | 'y' }
  | { readonly kind: 'g'; readonly value: number };

export interface ScenePart {
  readonly start: string;
  readonly changes: readonly Change[];
  readonly place: Point;
  /** The generations that it is run for, or wound back, once it is placed. */
  readonly timing: number;
}

export function hasSceneSymbols(text: string): boolean {
  return /[+:@]/.test(text);
}

/** What a part is made from, without its changes and its place. */
export function startOfPart(part: string): string {
  return part.split(/[:@]/, 1)[0].trim();
}

/**
 * A `+` arrives from a query or a fragment as a space, but a name may have spaces too.
 *
 * @param isName Says which spaces belong to a name.
 */
export function splitScene(text: string, isName: (words: string) => boolean = () => false): string[] {
  return text.split('+').flatMap((written) => {
    const part = written.trim().replace(/,\s+/g, ',');
    const start = startOfPart(part);
    return !/\s/.test(part.slice(start.length)) && isName(start) ? [part] : part.split(/\s+/);
  });
}

export function parsePart(text: string): ScenePart {
  const start = startOfPart(text);
  if (!start) throw new PanalError('bad-parameter', 'It names no pattern. Write a scene as glider+block@10,0.');
  const [changes, ...places] = text.slice(start.length).split('@');
  const [place, ...timings] = places.join('@').split(':');
  return {
    start,
    changes: changes.split(':').slice(1).map(parseChange),
    place: places.length > 0 ? parsePoint(place, 'The place after @') : [0, 0],
    timing: parseTiming(timings),
  };
}

function parseTiming(changes: readonly string[]): number {
  if (changes.length === 0) return 0;
  const [, minus, generations] = /^g(-?)([^:]*)$/i.exec(changes.join(':')) ?? [];
  if (generations === undefined) {
    const cause = `${quoted(`:${changes.join(':')}`)} follows the place, where only one :g can stand.`;
    throw new PanalError('bad-parameter', `${cause} Put turns and flips before the @.`);
  }
  return (minus ? -1 : 1) * parseGeneration(generations.toLowerCase(), 'The number after :g') || 0;
}

function parseChange(text: string): Change {
  const [kind, value] = [text.slice(0, 1).toLowerCase(), text.slice(1).toLowerCase()];
  if (kind === 'r' && /^-?\d{1,4}$/.test(value)) return { kind, value: Number(value) };
  if (kind === 'f' && (value === 'x' || value === 'y')) return { kind, value };
  if (kind === 'g' && value.startsWith('-')) {
    throw new PanalError('bad-parameter', `Only a :g after the place can wind back. Write it like glider@12,9:g-43.`);
  }
  if (kind === 'g') return { kind, value: parseGeneration(value, 'The number after :g') };
  const remedy = 'Use :r90 to turn, :fx or :fy to flip, or :g12 to run for 12 generations.';
  throw new PanalError('bad-parameter', `${quoted(`:${text}`)} is not a change. ${remedy}`);
}

export function formatChange({ kind, value }: Change): string {
  return `:${kind}${value}`;
}

/** A lone part with no changes keeps its place, or it would be no scene, and a finite grid would centre it. */
export function formatScene(parts: readonly ScenePart[]): string {
  const text = parts.map(formatPart).join('+');
  return hasSceneSymbols(text) ? text : `${text}@0,0`;
}

function formatPart({ start, changes, place, timing }: ScenePart): string {
  const placed = place[0] || place[1] || timing ? `@${place}` : '';
  return `${start}${changes.map(formatChange).join('')}${placed}${timing ? `:g${timing}` : ''}`;
}
