// A search of soups: each by the fast way where that proves its census, and else by a bounded analysis.

import { analyse } from '../analysis/analyse.ts';
import type { Kind, Species } from '../analysis/analysis.ts';
import { codeOf, commonestFirst } from '../analysis/census.ts';
import { type Namer, namedRow } from '../analysis/names.ts';
import type { Budget } from '../budget.ts';
import type { Pattern } from '../cells/pattern.ts';
import type { Range } from '../formats/values.ts';
import { isRangeOne } from '../rules/facts.ts';
import { formatRule } from '../rules/notations.ts';
import { hashSoup, type Soup, soupMaker } from '../starts/hash-soup.ts';
import type { Kernel } from '../steppers/kernel.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { type Candidate, findLongestLived } from './lifespans.ts';
import { Shapes } from './shapes.ts';
import { keepLongest, SAMPLES, type SearchSettings, type SoupCensus } from './soup-census.ts';
import { explodes, runSoup, type Settled } from './soup-run.ts';

export interface SearchTools {
  readonly kernel: Kernel;
  readonly nameOf: Namer;
}

/** A census, and the soups that may yet join its longest-lived. */
export interface BatchResult {
  readonly census: SoupCensus;
  readonly candidates: readonly Candidate[];
}

interface Unsettled {
  readonly kind: Kind;
  readonly exploded?: true;
}

interface SpeciesCount {
  readonly species: Species;
  count: number;
  readonly soups: number[];
}

const WORK_FOR_ANALYSIS = 10_000_000;

/** Each soup's fate depends on that soup alone, so ranges add up exactly however they are cut. */
export class Search {
  private readonly context: RunContext;
  /** A soup stays on its own kernel, while its objects are run alone on the other. */
  private readonly soupContext: RunContext;
  private readonly shapes: Shapes;
  private readonly makeSoup: (seed: string) => Soup;

  constructor(
    private readonly settings: SearchSettings,
    private readonly tools: SearchTools,
    budget: Budget,
  ) {
    this.context = { kernel: tools.kernel, rule: settings.rule, budget };
    this.soupContext = { ...this.context, kernel: tools.kernel.twin };
    this.shapes = new Shapes(this.context);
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
    const unsettled: Array<Unsettled & { soup: number }> = [];
    const candidates: Candidate[] = [];
    let soup = from;
    for (; soup <= to && budget.spent < end; soup++) {
      const fate = this.follow(soup);
      if ('kind' in fate) {
        unsettled.push({ soup, ...fate });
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

  private follow(soup: number): Settled | Unsettled {
    const { context } = this;
    const outcome = isRangeOne(context.rule)
      ? runSoup(this.soupContext, this.shapes, this.makeSoup(this.settings.seed + soup))
      : explodes(context, this.patternOf(soup))
        ? 'exploded'
        : 'unproved';
    if (outcome === 'exploded') return { kind: 'unknown', exploded: true };
    if (outcome !== 'unproved') return outcome;

    const findings = context.budget.trial(WORK_FOR_ANALYSIS, () => analyse(context, this.patternOf(soup)));
    if (!findings?.census) return { kind: findings?.certainty === 'observed' ? findings.kind : 'unknown' };
    const objects = findings.census.flatMap((row) => Array<Species>(row.count).fill(row));
    return { objects, settledBy: findings.lifespan as number };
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
