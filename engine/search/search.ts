// A search of soups: what each leaves, added up.

import type { Species } from '../analysis/analysis.ts';
import { codeOf, commonestFirst } from '../analysis/census.ts';
import { type Namer, namedRow } from '../analysis/names.ts';
import type { Budget } from '../budget.ts';
import type { Pattern } from '../cells/pattern.ts';
import type { Range } from '../formats/values.ts';
import { formatRule } from '../rules/notations.ts';
import { hashSoup, type Soup, soupMaker } from '../starts/hash-soup.ts';
import type { Kernel } from '../steppers/kernel.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { type Candidate, findLongestLived } from './lifespans.ts';
import { Settler } from './settler.ts';
import { keepLongest, SAMPLES, type SearchSettings, type SoupCensus } from './soup-census.ts';

export interface SearchTools {
  readonly kernel: Kernel;
  readonly nameOf: Namer;
}

/** A census, and the soups that may yet join its longest-lived. */
export interface BatchResult {
  readonly census: SoupCensus;
  readonly candidates: readonly Candidate[];
}

interface SpeciesCount {
  readonly species: Species;
  count: number;
  readonly soups: number[];
}

/** Each soup's fate depends on that soup alone, so ranges add up exactly however they are cut. */
export class Search {
  private readonly context: RunContext;
  private readonly settler: Settler;
  private readonly makeSoup: (seed: string) => Soup;

  constructor(
    private readonly settings: SearchSettings,
    private readonly tools: SearchTools,
    budget: Budget,
  ) {
    this.context = { kernel: tools.kernel, rule: settings.rule, budget };
    this.settler = new Settler(this.context);
    this.makeSoup = soupMaker(settings.symmetry);
  }

  /**
   * @param toBeat From `lifespanToBeat`, for the earlier soups that this census will be added to.
   * @param work Once this is spent, the census ends with the soup at hand.
   */
  takeCensus(range: Range, toBeat: number, work: number): SoupCensus {
    return this.addLifespans(this.run(range, toBeat, work), toBeat);
  }

  /** The last step of a census. The more soups it is done for at once, the fewer lifespans it has to measure. */
  addLifespans({ census, candidates }: BatchResult, toBeat: number): SoupCensus {
    const found = findLongestLived(this.context, candidates, (soup) => this.patternOf(soup), toBeat);
    return { ...census, longestLived: keepLongest([...census.longestLived, ...found]) };
  }

  /** All of `takeCensus` but that last step. */
  run({ from, to }: Range, toBeat: number, work: number = Number.POSITIVE_INFINITY): BatchResult {
    const { rule, symmetry, seed } = this.settings;
    const { budget } = this.context;
    const end = budget.spent + work;
    const tallies = new Map<string, SpeciesCount>();
    const unsettled: Array<SoupCensus['unsettled'][number]> = [];
    const candidates: Candidate[] = [];
    let soup = from;
    for (; soup <= to && budget.spent < end; soup++) {
      const fate = this.settler.follow(this.makeSoup(seed + soup));
      if (!('objects' in fate)) {
        const { findings } = fate;
        const kind = findings?.certainty === 'observed' ? findings.kind : 'unknown';
        unsettled.push(findings ? { soup, kind } : { soup, kind, exploded: true });
        continue;
      }
      for (const species of fate.objects) count(tallies, species, soup);
      if (fate.settledBy > toBeat) candidates.push({ soup, settledBy: fate.settledBy });
    }

    const rows = [...tallies.values()].map(({ species, count, soups }) => ({
      ...namedRow({ ...species, count }, this.tools.nameOf),
      soups,
    }));
    const census = {
      rule: formatRule(rule),
      symmetry,
      seed,
      from,
      to: soup - 1,
      objects: rows.reduce((sum, row) => sum + row.count, 0),
      census: rows.sort(commonestFirst),
      unsettled,
      longestLived: [],
    };
    return { census, candidates };
  }

  private patternOf(soup: number): Pattern {
    return hashSoup(this.settings.seed + soup, this.settings.symmetry);
  }
}

function count(tallies: Map<string, SpeciesCount>, species: Species, soup: number): void {
  const tally = tallies.get(codeOf(species));
  if (!tally) {
    tallies.set(codeOf(species), { species, count: 1, soups: [soup] });
    return;
  }
  tally.count++;
  if (tally.soups.length < SAMPLES && tally.soups.at(-1) !== soup) tally.soups.push(soup);
}
