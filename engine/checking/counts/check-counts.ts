// The verdict on the counts that a program printed for a start.

import { countBits } from '../../cells/bits.ts';
import { isNineBits } from '../../rules/facts.ts';
import { isFiniteGrid, isPlainTorus, PLANE } from '../../rules/grid.ts';
import { ALL_ALIVE, SELF } from '../../rules/neighbourhood.ts';
import { formatRule } from '../../rules/notations.ts';
import { writtenCountsOf } from '../../rules/properties.ts';
import { hasB0, type LifeLikeRule } from '../../rules/rule.ts';
import type { Run } from '../../steppers/run.ts';
import { countingRule, miscounting, neighbourBits, otherRule, type Tally } from '../laws.ts';
import { causesIn, type Mistake, worded } from '../mistake.ts';
import type { Phrases } from '../phrases.ts';
import type { Verdict } from '../schemas.ts';
import { findOtherStart } from './other-start.ts';
import type { PrintedCounts } from './read.ts';
import { isReproduced, type Suspect } from './suspect.ts';
import { findSmallArray } from './too-small.ts';

/** Fewer counts than this suit too many mistakes. */
const ENOUGH_COUNTS = 6;
/** What each search for causes may take: a share of what is left, and some seconds at most. */
const SEARCH = { share: 1 / 2, work: 100_000_000 };
const LIFE_COUNTS = { birth: 0b1000, survival: 0b1100 };

export function checkCounts(counts: PrintedCounts, run: Run, say: Phrases): Verdict {
  const last = counts[counts.length - 1].generation;
  const universe = run.openCounted(last);
  const wrong = counts.find(({ generation, count }) => universe.advanceTo(generation, last).population() !== count);
  const rule = formatRule(run.start.rule);
  const about = { rule, counts: counts.length, edges: null };
  if (!wrong) {
    const summary = say.rightCounts(counts.length, counts[0].generation, last, rule);
    return { right: true, ...about, firstWrong: null, causes: [], summary };
  }

  const { generation, count } = wrong;
  const expected = universe.population();
  const isTelling = counts.length >= ENOUGH_COUNTS;
  const mistakes = isTelling ? findMistakes(counts, generation, run) : [];
  const causes = worded(
    mistakes.map((mistake) => [mistake]),
    say,
  );
  const sentences = [
    say.wrongCount(generation, expected, count),
    isTelling && causes ? say.explanations(causes, true) : say.tooFewCounts,
    causes?.length === 0 && (generation === 0 ? say.checkStart : say.printBoards),
  ];
  const exact = (value: bigint): number | string => (value <= Number.MAX_SAFE_INTEGER ? Number(value) : String(value));
  const firstWrong = { generation, expected: exact(expected), got: exact(count) };
  return {
    right: false,
    ...about,
    firstWrong,
    causes: causesIn(causes ?? []),
    summary: sentences.filter(Boolean).join(' '),
  };
}

/** The dearer searches are only made if the cheaper ones find nothing. */
function findMistakes(counts: PrintedCounts, wrongFrom: number, run: Run): Mistake[] {
  const { budget } = run;
  const searches: Array<() => Mistake[] | Mistake | undefined> = [() => shifts(counts, run)];
  const { pattern: cells, rule } = run.withoutIdleMarks();
  if (isNineBits(rule) && !hasB0(rule)) {
    const suspect = (): Suspect => ({ ...run.context(), rule, counts, pattern: cells.toPattern(budget) });
    searches.push(
      () => {
        const own = suspect();
        return otherRules(rule).flatMap(([mistake, other]) => (isReproduced({ ...own, rule: other }) ? mistake : []));
      },
      () => (wrongFrom > ENOUGH_COUNTS ? undefined : findOtherStart(suspect())),
      () => findSmallArray(suspect(), wrongFrom),
    );
  }
  for (const search of searches) {
    const found = [budget.attempt(Math.min(SEARCH.work, SEARCH.share * budget.remaining), search) ?? []].flat();
    if (found.length > 0) return found;
  }
  return [];
}

/** A program that takes one step too few has nothing to leave out at generation 0. */
function shifts(counts: PrintedCounts, run: Run): Mistake[] {
  return [1, -1].flatMap((shift): Mistake[] => {
    const last = counts[counts.length - 1].generation + shift;
    const universe = run.openCounted(last);
    const fits = counts.every(
      ({ generation, count }) =>
        generation + shift < 0 || universe.advanceTo(generation + shift, last).population() === count,
    );
    return fits ? [{ code: 'generation', describe: (say) => say.shifted(shift > 0) }] : [];
  });
}

/** Each single mistake that comes to running another rule, with that rule. */
function otherRules(rule: LifeLikeRule): Array<[Mistake, LifeLikeRule]> {
  const counts = writtenCountsOf(rule);
  if (!counts) return otherGrids(rule);
  const own = neighbourBits(rule);
  const { birth, survival } = counts;
  const toggles = Array.from({ length: countBits(own) + 1 }, (_, count) => 1 << count);
  const otherCounts = [
    ...toggles.slice(1).map((bit) => ({ birth: birth ^ bit, survival })),
    ...toggles.map((bit) => ({ birth, survival: survival ^ bit })),
    { birth: survival & ~1, survival: birth },
    { birth: survival & ~1, survival },
    { birth, survival: toggles.reduce((all, bit) => all | bit) },
    LIFE_COUNTS,
  ];
  const neighbours = Array.from({ length: 9 }, (_, place) => 1 << place).filter((bit) => bit & own);
  const tallies: Tally[] = [
    { once: ALL_ALIVE - SELF },
    { once: 0b010_101_010 },
    { once: own, self: 1 },
    ...neighbours.flatMap((bit) => [{ once: own - bit }, { once: own, twice: bit }]),
  ];
  return [
    ...otherCounts.map((other): [Mistake, LifeLikeRule] => [
      otherRule(other, rule),
      countingRule(rule, { once: own }, other),
    ]),
    ...tallies.map((tally): [Mistake, LifeLikeRule] => [miscounting(tally, own), countingRule(rule, tally, counts)]),
    ...otherGrids(rule),
  ];
}

function otherGrids(rule: LifeLikeRule): Array<[Mistake, LifeLikeRule]> {
  const { grid } = rule;
  if (!isFiniteGrid(grid)) return [];
  const wraps = !isPlainTorus(grid);
  const { width, height } = grid;
  return [
    [
      { code: 'edges', describe: (say) => say.otherEdges(wraps) },
      { ...rule, grid: { width, height, topology: wraps ? 'torus' : 'walls' } },
    ],
    [
      { code: 'edges', describe: (say) => say.noEdges },
      { ...rule, grid: PLANE, update: 'together' },
    ],
    [
      { code: 'in-place', describe: (say) => say.inPlace('rows') },
      { ...rule, update: 'inplace' },
    ],
  ];
}
