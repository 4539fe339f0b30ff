// How a scene is written: `glider+glider:r180:g2@12,9`. Parts are joined by `+`, and a part is any start, then
// changes in order, then a place.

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
}

export function hasSceneMarks(text: string): boolean {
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
  const place = places.join('@');
  if (place.includes(':')) {
    throw new PanalError('bad-parameter', `${quoted(`@${place}`)} has a change after the place. Put the place last.`);
  }
  return {
    start,
    changes: changes.split(':').slice(1).map(parseChange),
    place: places.length > 0 ? parsePoint(place, 'The place after @') : [0, 0],
  };
}

function parseChange(text: string): Change {
  const [kind, value] = [text.slice(0, 1).toLowerCase(), text.slice(1).toLowerCase()];
  if (kind === 'r' && /^-?\d{1,4}$/.test(value)) return { kind, value: Number(value) };
  if (kind === 'f' && (value === 'x' || value === 'y')) return { kind, value };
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
  return hasSceneMarks(text) ? text : `${text}@0,0`;
}

function formatPart({ start, changes, place }: ScenePart): string {
  return `${start}${changes.map(formatChange).join('')}${place[0] || place[1] ? `@${place}` : ''}`;
}
