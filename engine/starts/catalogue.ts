import { Budget } from '../budget.ts';
import type { Pattern } from '../cells/pattern.ts';
import { PanalError } from '../errors.ts';
import { Collector, type ParsedPattern } from '../formats/collector.ts';
import { didYouMean, quoted } from '../prose.ts';
import type { Rule } from '../rules/rule.ts';
import { readRuns, STATES_PREFIX } from './inline-rle.ts';

export interface CatalogueEntry {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly title: string;
  readonly description: string;
  readonly discoverer: string | null;
  readonly year: number | null;
  readonly rule: string;
  readonly population: number;
  /** The cells alone: `bo$2bo$3o!`. */
  readonly rle: string;
  /** For a start that is nothing to look at: a generation that shows what it is known for. */
  readonly bestGeneration?: number;
}

type ParsedEntry = ParsedPattern<Pattern> & { readonly rule: Rule };

/** A name, however it is capitalised and punctuated: "R-pentomino" and `r_pentomino` are one. */
export function catalogueKey(name: string): string {
  return name.toLowerCase().replace(/[\s_'’-]/g, '');
}

export function namesOf(entry: CatalogueEntry): string[] {
  return [entry.name, ...entry.aliases];
}

/** The well-known patterns, by name. */
export class Catalogue {
  /** By the `catalogueKey` of every name, alias and title. */
  readonly byKey = new Map<string, CatalogueEntry>();
  private readonly parsedEntries = new Map<CatalogueEntry, ParsedEntry>();

  constructor(readonly entries: readonly CatalogueEntry[]) {
    for (const entry of entries) this.byKey.set(catalogueKey(entry.title), entry);
    for (const entry of entries) for (const name of namesOf(entry)) this.byKey.set(catalogueKey(name), entry);
  }

  /** By name, alias or title. */
  find(name: string): CatalogueEntry | undefined {
    return this.byKey.get(catalogueKey(name));
  }

  get(name: string): CatalogueEntry {
    const entry = this.find(name);
    if (entry) return entry;
    const known = this.entries.flatMap((entry) => namesOf(entry).map((alias) => [alias, entry.name] as const));
    const hint = /^[\d.bp-yA-X-]*[A-X]$/.test(name) ? ` RLE with states begins with ${STATES_PREFIX}.` : '';
    throw new PanalError('unknown-name', `No pattern is named ${quoted(name)}.${didYouMean(name, known)}`, {
      api: `A start is a name from /v1/patterns, RLE such as bo-2bo-3o, an apgcode, random, soup or custom.${hint}`,
      page: `A start is a name from the catalogue, RLE such as bo-2bo-3o, an apgcode or random.${hint}`,
    });
  }

  /** Read once and never charged to a request, whose cost must not depend on those before it. */
  read(entry: CatalogueEntry): ParsedEntry {
    const parsed = this.parsedEntries.get(entry) ?? readEntry(entry, new Collector(new Budget()));
    this.parsedEntries.set(entry, parsed);
    return parsed;
  }
}

export function readEntry(entry: CatalogueEntry, collector: Collector): ParsedEntry {
  collector.choice.setOwnRule(entry.rule);
  return readRuns(entry.rle, collector, `The pattern ${entry.name}`) as ParsedEntry;
}
