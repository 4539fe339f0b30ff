import type { Analysis } from '../analysis/analysis.ts';
import type { CatalogueEntry } from '../starts/catalogue.ts';
import type { Parameters } from './parameters.ts';
import type { Tables } from './subject.ts';

export type ListedPattern = Omit<CatalogueEntry, 'rle'> & Pick<Analysis, 'kind' | 'period' | 'speed' | 'apgcode'>;

export const LISTING_PARAMETERS = ['kind', 'q', 'v'] as const;

/** The catalogue, with each pattern's computed facts. */
export function listPatterns({ catalogue, analyses }: Tables, filter: Pick<Parameters, 'kind' | 'q'>): ListedPattern[] {
  return catalogue
    .search(filter.q ?? '')
    .map(({ rle: _, ...entry }) => {
      const { kind, period, speed, apgcode } = analyses[entry.name];
      return { ...entry, kind, period, speed, apgcode };
    })
    .filter(({ kind }) => kind === (filter.kind ?? kind));
}
