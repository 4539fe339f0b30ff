// Adds up censuses that were taken apart and saved.

import { PanalError } from '../errors.ts';
import { grouped, quoted } from '../prose.ts';
import { soupCensus } from './schemas.ts';
import { addCensus, type SoupCensus } from './soup-census.ts';

/** A census as JSON, with what to call it in a message. */
export interface SavedCensus {
  readonly name: string;
  readonly text: string;
}

/** In any order. Refuses unless they have the same settings and together make one unbroken range. */
export function mergeCensuses(saved: readonly SavedCensus[]): SoupCensus {
  const parts = saved.map(({ name, text }) => ({ name, census: readCensus(name, text) }));
  if (parts.length === 0) throw refusal('There is no census to merge. Give one or more.');
  parts.sort((a, b) => a.census.from - b.census.from);
  parts.slice(1).forEach(({ name, census }, index) => {
    const before = parts[index];
    for (const setting of ['rule', 'symmetry', 'seed'] as const) {
      if (census[setting] === before.census[setting]) continue;
      throw refusal(
        `${before.name} has the ${setting} ${quoted(before.census[setting])}, but ${name} has ${quoted(census[setting])}. Merge only censuses of the same search.`,
      );
    }
    const next = before.census.to + 1;
    if (census.from < next) {
      const last = Math.min(census.to, before.census.to);
      throw refusal(
        `${before.name} and ${name} overlap: both have soups ${grouped(census.from)} to ${grouped(last)}. Leave one out, or search again in ranges that do not overlap.`,
      );
    }
    if (census.from > next) {
      throw refusal(
        `There is a gap between ${before.name} and ${name}. Search --soups ${next}-${census.from - 1}, and merge that too.`,
      );
    }
  });
  return parts.map(({ census }) => census).reduce(addCensus);
}

function readCensus(name: string, text: string): SoupCensus {
  const notCensus = (cause: string): PanalError =>
    refusal(`${name} is not a census: ${cause}. Write it with: panal census -o census.json`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw notCensus('it is not JSON, or is cut short');
  }
  const { data, error } = soupCensus.safeParse(json);
  if (error) throw notCensus(`${quoted(error.issues[0].path.join('.') || 'a field')} is missing, unknown or wrong`);
  if (data.from > data.to) throw notCensus('its range runs backwards');
  if (data.objects !== data.census.reduce((sum, { count }) => sum + count, 0))
    throw notCensus('its counts do not add up');
  return data;
}

function refusal(message: string): PanalError {
  return new PanalError('bad-parameter', message);
}
