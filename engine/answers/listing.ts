import type { Kind } from '../analysis/analysis.ts';
import { METHUSELAH_LIFESPAN } from '../analysis/kinds.ts';
import { isApgcode } from '../formats/apgcode.ts';
import { catalogueKey } from '../starts/catalogue.ts';
import type { Parameters } from './parameters.ts';
import type { ListedPattern } from './schemas.ts';
import type { Precomputed } from './subject.ts';

export const LISTING_PARAMETERS = ['kind', 'q', 'v'] as const;

export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  'still-life': 'Still life',
  oscillator: 'Oscillator',
  spaceship: 'Spaceship',
  dies: 'Dies out',
  settles: 'Settles',
  gun: 'Gun',
  puffer: 'Puffer',
  grows: 'Grows',
  unknown: 'Unknown',
};

/** "period 30", "period-30" or "p30". */
const PERIOD = /\bp(?:eriod[\s-]*)?(\d+)\b/gi;

/** The catalogue, with each pattern's computed facts. */
export function listPatterns(
  { catalogue, analyses }: Precomputed,
  filter: Pick<Parameters, 'kind' | 'q'>,
): ListedPattern[] {
  const isAsked = (pattern: ListedPattern): boolean =>
    pattern.kind === (filter.kind ?? pattern.kind) &&
    (!filter.q || matches(pattern, analyses[pattern.name].lifespan ?? 0, filter.q));
  return catalogue.entries
    .map(({ rle: _, bestGeneration: __, ...entry }) => {
      const { kind, period, speed, apgcode } = analyses[entry.name];
      return { ...entry, kind, period, speed, apgcode };
    })
    .filter(isAsked);
}

/** What a pattern's card says under its title: "Gun, period 30". */
export function captionOf({ kind, period, speed }: ListedPattern): string {
  if (speed) return `${KIND_NAMES[kind]}, ${speed.replace(' orthogonal', '')}`;
  return kind !== 'settles' && (period ?? 1) > 1 ? `${KIND_NAMES[kind]}, period ${period}` : KIND_NAMES[kind];
}

/**
 * Whether a pattern has every period that a query names, and mentions every other term of it, perhaps in the singular.
 * An apgcode, or a link that has one, must be its own.
 */
function matches(pattern: ListedPattern, lifespan: number, query: string): boolean {
  if (isApgcode(query.trim()))
    return pattern.apgcode !== null && query.trim().toLowerCase().split('/').includes(pattern.apgcode);
  const { name, aliases, title, description, discoverer, year, rule, kind, period, speed } = pattern;
  const isMethuselah = (kind === 'settles' || kind === 'dies') && lifespan >= METHUSELAH_LIFESPAN;
  const labels = [name, ...aliases, title, discoverer, year, rule, speed, captionOf(pattern)].join('|');
  const periodsIn = (prose: string): number[] => [...prose.matchAll(PERIOD)].map((match) => Number(match[1]));
  const periods = [kind === 'settles' ? null : period, ...periodsIn(`${labels}|${description}`)];
  // The words of a sentence stay apart, or "a corner" would mention "acorn".
  const key = catalogueKey([labels, isMethuselah ? 'methuselah' : '', ...description.split(' ')].join('|'));
  const isMentioned = (term: string): boolean =>
    key.includes(term) || key.includes(term.replace(/ives$/, 'ife').replace(/(?<=[a-z]{3})s$/, ''));
  return (
    periodsIn(query).every((wanted) => periods.includes(wanted)) &&
    query
      .replace(PERIOD, ' ')
      .split(/[\s,]+/)
      .map(catalogueKey)
      .every(isMentioned)
  );
}
