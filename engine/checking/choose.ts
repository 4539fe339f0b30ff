// Which reading of a printout is meant, and under which rule: the one that is right, else the one that the fewest
// mistakes explain, else the usual one.

import type { Budget } from '../budget.ts';
import { PanalError } from '../errors.ts';
import { isFiniteGrid } from '../rules/grid.ts';
import type { LifeLikeRule } from '../rules/rule.ts';
import type { Kernel } from '../steppers/kernel.ts';
import { type Explained, explain, MOST_MISTAKES, type Trial } from './explain.ts';
import {
  followedAtIntervals,
  isVaried,
  looksFinite,
  type Standard,
  standardFollowed,
  windowFollowed,
} from './judge.ts';
import type { Phrases } from './phrases.ts';
import { type Reading, rowsOf } from './run.ts';

export interface Checker {
  readonly kernel: Kernel;
  readonly budget: Budget;
  readonly say: Phrases;
}

interface JudgedReading extends Trial {
  readonly reading: Reading;
}

export interface Choice extends JudgedReading {
  /** What the run follows, if it is right. */
  readonly standard?: Standard;
  /** Whether it is only right with live cells that were not printed. */
  readonly isPartial?: boolean;
  readonly explanations?: readonly Explained[];
}

/** The search for causes may take this share of the budget, and must leave enough to say what is wrong. */
const SEARCH = { share: 1 / 2, work: 20_000_000 };
/** Lower boards are all edge, and take long to rule out. */
const LEAST_GUESSED_HEIGHT = 5;

/**
 * @param rules Those that the run may be meant to follow, the likeliest first.
 * @param isWindow Whether the printout says that it is Panal's own, and so may show only a part of its world.
 */
export function choose(
  readings: readonly Reading[],
  rules: readonly LifeLikeRule[],
  checker: Checker,
  isWindow = false,
): Choice {
  const { kernel, budget, say } = checker;
  const candidates = rules.flatMap((rule) =>
    readings.flatMap((reading) =>
      reading.runs
        .filter(
          ({ width, height }) => !isFiniteGrid(rule.grid) || (width === rule.grid.width && height === rule.grid.height),
        )
        // One board that is cut in two may follow the rule by chance.
        .filter((run) => !reading.isGuess || run.boards.length > 2 || isVaried(run, budget))
        .map((run) => ({ run, rule, reading, kernel, budget })),
    ),
  );
  const plain = candidates.filter(({ reading }) => !reading.isGuess);
  if (candidates.length === 0 && readings.some(({ isGuess }) => !isGuess))
    throw new PanalError('outside-grid', say.refusals.otherSize(readings[0].runs[0], rules[0].grid));

  const right = firstFollowing(candidates, standardFollowed);
  if (right) return right;
  if (plain[0] && skipsGenerations(plain[0].reading)) {
    const spaced = firstFollowing(plain, (trial) => followedAtIntervals(trial, trial.reading.numbers ?? []));
    if (spaced) return spaced;
    throw new PanalError('unsupported-pattern', say.refusals.skipsGenerations);
  }

  const asPrinted = plain.filter(({ run, reading }) => run === reading.runs[0]);
  const explained = isWindow ? [] : bestExplained(candidates, budget);
  const partial = explained.length === 0 && firstFollowing(asPrinted, windowFollowed);
  const hasEdges = (trial: Choice, standard: Standard): boolean =>
    looksFinite(trial, standard) || (!isVaried(trial.run, budget) && explain(trial, 1).length > 0);
  if (partial && (isWindow || !hasEdges(partial, partial.standard))) return { ...partial, isPartial: true };
  if (isWindow) return choose(readings, rules, checker);

  const tied: readonly Choice[] = explained.length > 0 ? explained : plain;
  if (tied.length === 0) throw new PanalError('bad-pattern', say.refusals.oneBoard);
  const [first] = tied;
  const inverse = tied.find(({ reading, rule }) => rule === first.rule && reading.marks !== first.reading.marks);
  if (!inverse || first.reading.isUsual) return first;
  // Marks that have no usual meaning are told apart by which leaves less to explain, and live cells are the fewer.
  const [likelier, other] = [first, inverse].sort((a, b) => sizeOf(a) - sizeOf(b));
  if (sizeOf(likelier) < sizeOf(other) && liveShare(likelier) < 0.6) return likelier;
  const sparse = [first, inverse].find((choice) => liveShare(choice) < 0.2);
  if (sparse) return sparse;
  throw new PanalError('bad-pattern', say.refusals.whichAlive(first.reading.marks));
}

function firstFollowing(
  candidates: readonly JudgedReading[],
  find: (trial: JudgedReading) => Standard | undefined,
): (Choice & { readonly standard: Standard }) | undefined {
  for (const candidate of candidates) {
    const standard = find(candidate);
    if (standard) return { ...candidate, standard };
  }
  return undefined;
}

function skipsGenerations({ numbers = [] }: Reading): boolean {
  const steps = numbers.slice(1).map((number, board) => number - numbers[board]);
  return steps.every((step) => step > 0) && steps.some((step) => step > 1);
}

/** The candidates with the fewest mistakes, among the runs that show enough. */
function bestExplained(candidates: readonly JudgedReading[], budget: Budget): Choice[] {
  let best: Choice[] = [];
  budget.attempt(Math.min(SEARCH.work, SEARCH.share * budget.remaining), () => {
    const dull = new Set<Reading>();
    for (const candidate of candidates) {
      const { reading, run } = candidate;
      const fewest = best[0]?.explanations?.[0].mistakes.length ?? MOST_MISTAKES;
      const isRival = best.length === 0 || (!best[0].reading.isUsual && reading !== best[0].reading);
      const most = isRival ? fewest : fewest - 1;
      if (most === 0 || dull.has(reading) || (reading.isGuess && run.height < LEAST_GUESSED_HEIGHT)) continue;
      if (!isVaried(run, budget)) dull.add(reading);
      const explanations = dull.has(reading) ? [] : explain(candidate, most);
      if (explanations.length === 0) continue;
      best = [...(explanations[0].mistakes.length < fewest ? [] : best), { ...candidate, explanations }];
    }
  });
  return best;
}

function sizeOf({ explanations = [] }: Choice): number {
  const sizes = explanations.map(({ mistakes }) => mistakes.reduce((sum, { size = 0 }) => sum + size, 0));
  return sizes.reduce((least, size) => Math.min(least, size), Infinity);
}

function liveShare({ run }: Choice): number {
  const alive = rowsOf(run, 0).reduce((sum, row) => row.reduce((more, cell) => more + cell, sum), 0);
  return alive / (run.width * run.height);
}
