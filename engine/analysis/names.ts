import { Budget } from '../budget.ts';
import type { Transform } from '../cells/transform.ts';
import { goesByLiveCells, isRangeOne } from '../rules/facts.ts';
import { PLANE } from '../rules/grid.ts';
import { ruleId } from '../rules/notations.ts';
import { symmetriesOf } from '../rules/properties.ts';
import { type Rule, tilingOf } from '../rules/rule.ts';
import type { Catalogue, CatalogueEntry } from '../starts/catalogue.ts';
import type { Snapshot } from '../steppers/run.ts';
import type { CensusRow, Findings, Kind } from './analysis.ts';
import { codeOf, onlyObjectOf } from './census.ts';
import { isImage } from './symmetry.ts';

type Coded = Pick<CensusRow, 'apgcode' | 'rle' | 'count'>;

/** The catalogue's entry for an object, if it has one. */
export type Namer = (object: Pick<CensusRow, 'apgcode' | 'rle'>) => CatalogueEntry | undefined;

const OBJECT_KINDS: readonly Kind[] = ['still-life', 'oscillator', 'spaceship'];

/**
 * An entry names an object if its own analysis found that one object and nothing else, or gave the whole that apgcode. A rule
 * table's states mean nothing under any other rule, and under a longer range the same cells are another object.
 */
export function namerOf(
  catalogue: Catalogue,
  analyses: Readonly<
    Record<string, Pick<Findings, 'kind' | 'apgcode'> & { readonly census?: readonly Coded[] | null }>
  >,
  rule: Rule,
): Namer {
  const isComparable = (other: Rule): boolean =>
    [rule, other].every((each) => goesByLiveCells(each) && isRangeOne(each)) || isSameOnPlane(rule, other);
  const find = (code: string): CatalogueEntry | undefined =>
    catalogue.entries.find((entry) => {
      const { kind, apgcode, census } = analyses[entry.name];
      const isIt =
        OBJECT_KINDS.includes(kind) && (apgcode ?? codeOf(onlyObjectOf(census) ?? { apgcode: null })) === code;
      return isIt && isComparable(catalogue.read(entry).rule);
    });
  const known = new Map<string, CatalogueEntry | undefined>();
  return (object) => {
    const code = codeOf(object);
    if (!known.has(code)) known.set(code, code === '' || code.startsWith('ov_') ? undefined : find(code));
    return known.get(code);
  };
}

function isSameOnPlane(rule: Rule, other: Rule): boolean {
  return ruleId({ ...rule, grid: PLANE }) === ruleId(other);
}

/** The entry for a whole pattern. What does not repeat has no phases, so its own cells must be the entry's, turned or mirrored. */
export function entryOfWhole(
  findings: Findings,
  { pattern, rule }: Snapshot,
  catalogue: Catalogue,
  nameOf: Namer,
): CatalogueEntry | undefined {
  const { kind, apgcode, census } = findings;
  if (OBJECT_KINDS.includes(kind)) {
    const only = onlyObjectOf(census);
    return apgcode ? nameOf({ apgcode }) : only?.kind === kind ? nameOf(only) : undefined;
  }
  // The entries are small, so this costs too little to be worth counting.
  const free = new Budget();
  return catalogue.entries.find((entry) => {
    if (entry.population !== pattern.population) return false;
    const own = catalogue.read(entry);
    const isTurned = (symmetry: Transform): boolean =>
      isImage(pattern.toPattern(free), symmetry, own.pattern, free, tilingOf(rule));
    return isSameOnPlane(rule, own.rule) && symmetriesOf(rule).some(isTurned);
  });
}

/** Null unless Catagolue has a code for the object, and a spelling that we know for the rule: a B/S one on eight neighbours. */
export function catagoluePage(apgcode: string | null | undefined, rule: Rule): string | null {
  const [, birth, survival] = /^B(\d[\w-]*|)\/S([\da-z-]*)$/.exec(rule.name) ?? [];
  const [, survives, born, states] = /^([\da-z-]*)\/([\da-z-]*)\/(\d+)$/.exec(rule.name) ?? [];
  const spelling = states ? `g${states}b${born}s${survives}` : birth === undefined ? null : `b${birth}s${survival}`;
  return spelling && apgcode?.startsWith('x') ? `https://catagolue.hatsya.com/object/${apgcode}/${spelling}` : null;
}

export function namedRow(row: Coded, nameOf: Namer): CensusRow {
  return { apgcode: row.apgcode, name: nameOf(row)?.name ?? null, count: row.count, ...(row.rle && { rle: row.rle }) };
}
