import type { Catalogue, CatalogueEntry } from '../starts/catalogue.ts';
import type { CensusRow, Kind } from './analysis.ts';
import { codeOf } from './census.ts';

type Coded = Pick<CensusRow, 'apgcode' | 'rle' | 'count'>;

/** The catalogue's entry for an object, if it has one. */
export type Namer = (object: Coded) => CatalogueEntry | undefined;

const OBJECT_KINDS: readonly Kind[] = ['still-life', 'oscillator', 'spaceship'];

/** An entry names an object if its own analysis found that one object, and nothing else. */
export function namerOf(
  catalogue: Catalogue,
  analyses: Readonly<Record<string, { readonly kind: Kind; readonly census?: readonly Coded[] | null }>>,
): Namer {
  return (object) => {
    const code = codeOf(object);
    if (code.startsWith('ov_')) return undefined;
    return catalogue.entries.find(({ name }) => {
      const { kind, census } = analyses[name];
      return OBJECT_KINDS.includes(kind) && census?.length === 1 && census[0].count === 1 && codeOf(census[0]) === code;
    });
  };
}

export function namedRow(row: Coded, nameOf: Namer): CensusRow {
  return { apgcode: row.apgcode, name: nameOf(row)?.name ?? null, count: row.count, ...(row.rle && { rle: row.rle }) };
}
