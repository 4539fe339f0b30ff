// The census of a range of soups, and how those of neighbouring ranges add up.

import { codeOf, commonestFirst } from '../analysis/census.ts';
import type { Rule } from '../rules/rule.ts';
import type { TypeOf } from '../schema.ts';
import type { Symmetry } from '../starts/symmetries.ts';
import type { soupCensus } from './schemas.ts';

export type SoupCensus = TypeOf<typeof soupCensus>;
export type SoupRow = SoupCensus['census'][number];
export type LongLived = SoupCensus['longestLived'][number];

/** Which soups a search runs. Soup i has the seed followed by i. */
export interface SearchSettings {
  readonly rule: Rule;
  readonly symmetry: Symmetry;
  readonly seed: string;
}

/** How many soups are kept for each object, and for their lifespans. */
export const SAMPLES = 10;

export function keepLongest(soups: readonly LongLived[]): LongLived[] {
  return soups.toSorted((a, b) => b.lifespan - a.lifespan || a.soup - b.soup).slice(0, SAMPLES);
}

/** The lifespan that a later soup must exceed, to be among the longest-lived. */
export function lifespanToBeat(longestLived: readonly LongLived[] = []): number {
  return longestLived[SAMPLES - 1]?.lifespan ?? -1;
}

/** @param later Of the soups that follow on from the first's, with the same settings. */
export function addCensus(first: SoupCensus | undefined, later: SoupCensus): SoupCensus {
  if (!first) return later;
  const rows = new Map(first.census.map((row) => [codeOf(row), row]));
  for (const row of later.census) {
    const { count = 0, soups = [] } = rows.get(codeOf(row)) ?? {};
    rows.set(codeOf(row), { ...row, count: count + row.count, soups: [...soups, ...row.soups].slice(0, SAMPLES) });
  }
  return {
    ...first,
    to: later.to,
    objects: first.objects + later.objects,
    census: [...rows.values()].sort(commonestFirst),
    unsettled: first.unsettled.concat(later.unsettled),
    longestLived: keepLongest([...first.longestLived, ...later.longestLived]),
  };
}
