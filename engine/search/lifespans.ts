// The longest-lived soups. A search only knows by when each had settled, so the few that may be among them are analysed.

import { measureLifespan } from '../analysis/ending.ts';
import { RunRecord } from '../analysis/run-record.ts';
import type { Pattern } from '../cells/pattern.ts';
import { patternAfter } from '../steppers/open.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { keepLongest, type LongLived, lifespanToBeat } from './soup-census.ts';

export interface Candidate {
  readonly soup: number;
  readonly settledBy: number;
}

/** A soup is mostly seen to have settled within so many generations. */
const USUAL_DELAY = 768;

/** Enough for all but a soup whose oscillators' common period is vast. */
const WORK = { least: 2_000_000, perGeneration: 2000 };

/** @param toBeat Soups that live no longer than this may be left out. */
export function findLongestLived(
  context: RunContext,
  candidates: readonly Candidate[],
  patternOf: (soup: number) => Pattern,
  toBeat: number,
): LongLived[] {
  let longest: LongLived[] = [];
  for (const { soup, settledBy } of candidates.toSorted((a, b) => b.settledBy - a.settledBy)) {
    // Of two soups that live as long, the earlier soup is kept, and it may come later here.
    const tooShort = Math.max(toBeat, lifespanToBeat(longest) - 1);
    if (settledBy <= tooShort) break;
    const lifespan = findLifespan(context, patternOf(soup), tooShort, settledBy);
    if (lifespan !== undefined) longest = keepLongest([...longest, { soup, lifespan }]);
  }
  return longest;
}

/** Analyses only the end of a soup's life, unless that proves too late. Undefined if it is too short. */
export function findLifespan(
  context: RunContext,
  soup: Pattern,
  tooShort: number,
  settledBy: number,
): number | undefined {
  for (let delay = USUAL_DELAY; ; delay *= 2) {
    // An even generation, which has the background of generation 0.
    const from = Math.max(0, tooShort, settledBy - delay) & ~1;
    const rest = context.budget.trial(WORK.least + WORK.perGeneration * settledBy, () => {
      const cells = patternAfter(context, soup, from);
      return cells.population && measureLifespan(new RunRecord(context, cells), Math.max(2, (settledBy - from) & ~1));
    });
    if (rest === undefined) return undefined;
    if (rest > 0 || from === 0) return from + rest;
    if (from <= tooShort) return undefined;
  }
}
