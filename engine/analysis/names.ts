import { goesByLiveCells, isRangeOne } from '../rules/facts.ts';
import { PLANE } from '../rules/grid.ts';
import { ruleId } from '../rules/notations.ts';
import type { Rule } from '../rules/rule.ts';
import type { Catalogue, CatalogueEntry } from '../starts/catalogue.ts';
import type { CensusRow, Kind } from './analysis.ts';
import { codeOf } from './census.ts';

type Coded = Pick<CensusRow, 'apgcode' | 'rle' | 'count'>;

/** The catalogue's entry for an object, if it has one. */
export type Namer = (object: Coded) => CatalogueEntry | undefined;

const OBJECT_KINDS: readonly Kind[] = ['still-life', 'oscillator', 'spaceship'];

/**
 * An entry names an object if its own analysis found that one object, and nothing else. A rule table's states mean
 * nothing under any other rule, and under a longer range the same cells are another object.
 */
export function namerOf(
  catalogue: Catalogue,
  analyses: Readonly<Record<string, { readonly kind: Kind; readonly census?: readonly Coded[] | null }>>,
  rule: Rule,
): Namer {
  const isComparable = (other: Rule): boolean =>
    [rule, other].every((each) => goesByLiveCells(each) && isRangeOne(each)) ||
    ruleId({ ...rule, grid: PLANE }) === ruleId(other);
  return (object) => {
    const code = codeOf(object);
    if (code.startsWith('ov_')) return undefined;
    return catalogue.entries.find((entry) => {
      const { kind, census } = analyses[entry.name];
      const isOneObject = OBJECT_KINDS.includes(kind) && census?.length === 1 && census[0].count === 1;
      return isOneObject && codeOf(census[0]) === code && isComparable(catalogue.read(entry).rule);
    });
  };
}

export function namedRow(row: Coded, nameOf: Namer): CensusRow {
  return { apgcode: row.apgcode, name: nameOf(row)?.name ?? null, count: row.count, ...(row.rle && { rle: row.rle }) };
}
