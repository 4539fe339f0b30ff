// What a program makes of a cell's surroundings, and the ways in which that goes wrong.

import { countBits } from '../cells/bits.ts';
import type { Point } from '../geometry.ts';
import { PLANE } from '../rules/grid.ts';
import { ALL_ALIVE, bitsAt, NEIGHBOURS, SELF } from '../rules/neighbourhood.ts';
import { type Counts, writtenCountsOf } from '../rules/properties.ts';
import { type LifeLikeRule, outcomesOf, usualBackground } from '../rules/rule.ts';
import { NINE } from './layouts.ts';
import type { Mistake } from './mistake.ts';
import { IS_FIRST_STEP, WAS_ALIVE } from './replay.ts';

/** The cases that a run has shown, as `replay` gives them, and what each led to. */
export interface Cases {
  readonly seen: readonly number[];
  readonly outcomes: ArrayLike<number>;
}

export interface Fit {
  readonly mistakes: readonly Mistake[];
  /** What the program does, if the engine can run that. */
  rule?(): LifeLikeRule;
}

/** Undefined unless it accounts for every case. */
export type Law = (cases: Cases) => Fit | undefined;

/** Which cells go into the count, as bits of the surroundings. */
export interface Tally {
  readonly once: number;
  readonly twice?: number;
  /** 1 if the cell counts itself, and −1 if it is subtracted without having been counted. */
  readonly self?: number;
}

const EIGHT = ALL_ALIVE - SELF;

export function neighbourBits({ neighbourhood }: LifeLikeRule): number {
  return bitsAt(NEIGHBOURS[neighbourhood]);
}

/** The rule itself comes first. */
export function lawsUnder(rule: LifeLikeRule, offsets: readonly Point[]): Law[] {
  const exactly =
    (outcomeOf: (seen: number) => number, fit: Fit): Law =>
    ({ seen, outcomes }) =>
      seen.every((each) => outcomeOf(each) === outcomes[each]) ? fit : undefined;
  const next = (seen: number): number => rule.outcomes[seen & ALL_ALIVE];
  const own = neighbourBits(rule);
  const counts = writtenCountsOf(rule);

  // Two arrays take turns, and a cell that is not written keeps what its array held.
  const unwritten: Array<(seen: number) => boolean> = [
    (seen) => next(seen) === 0,
    (seen) => next(seen) === 0 && !(seen & SELF),
    (seen) => next(seen) === 1 && Boolean(seen & SELF),
    (seen) => next(seen) === Number(Boolean(seen & SELF)),
    (seen) => next(seen | SELF) === 1 && next(seen & ~SELF) === 0,
  ];
  const stale = unwritten.flatMap((isUnwritten) =>
    [0, SELF].map((atFirst) =>
      exactly(
        (seen) =>
          isUnwritten(seen) ? Number(Boolean(seen & (seen & IS_FIRST_STEP ? atFirst : WAS_ALIVE))) : next(seen),
        {
          mistakes: [{ code: 'stale', describe: (say) => say.leftOver }],
        },
      ),
    ),
  );
  const counting = talliesOf(own).map((tally): Law => {
    const miscount = tally.once === own && !tally.twice && !tally.self ? [] : [miscounting(tally, own, offsets)];
    return (cases) => {
      const shown = countsShown(cases, tally, counts);
      const isOwn = shown?.birth === counts?.birth && shown?.survival === counts?.survival;
      // Counting the cell itself and another rule are the same as a third rule alone.
      if (!shown || (isOwn ? miscount.length === 0 : tally.self)) return undefined;
      const mistakes = isOwn ? miscount : [...miscount, otherRule(shown, rule)];
      return { mistakes, rule: () => countingRule(rule, tally, shown) };
    };
  });
  return [exactly(next, { mistakes: [], rule: () => rule }), ...stale, ...counting];
}

/** Any choice among the eight cells around, and any one neighbour counted twice, perhaps in place of another. */
function talliesOf(own: number): Tally[] {
  const choices = Array.from({ length: ALL_ALIVE }, (_, less) => ALL_ALIVE - less).filter((bits) => !(bits & SELF));
  const singles = choices.filter((bits) => bits & own && countBits(bits) === 1);
  return [
    ...choices.flatMap((once) => [0, 1].map((self) => ({ once, self }))),
    { once: own, self: -1 },
    ...singles.flatMap((twice) =>
      [0, ...singles].flatMap((missed) => (missed === twice ? [] : { once: own - missed, twice })),
    ),
  ];
}

function countOf({ once, twice = 0, self = 0 }: Tally, cells: number): number {
  return Math.max(0, countBits(cells & once) + countBits(cells & twice) + (cells & SELF ? self : 0));
}

/** The counts that give birth and survival, if the count decides. Those that never occur are taken to be as expected. */
function countsShown({ seen, outcomes }: Cases, tally: Tally, expected?: Counts): Counts | undefined {
  // For a dead cell and for a live one, the counts that were seen to give each outcome.
  const found = [0, 0, 0, 0];
  for (const cells of seen) {
    const [at, bit] = [(cells & SELF ? 2 : 0) + outcomes[cells], 1 << countOf(tally, cells)];
    if (found[at ^ 1] & bit) return undefined;
    found[at] |= bit;
  }
  const [noBirth, birth, death, survival] = found;
  return {
    birth: birth | ((expected?.birth ?? 0) & ~noBirth),
    survival: survival | ((expected?.survival ?? 0) & ~death),
  };
}

/** @param offsets Where the program keeps each of the nine cells. */
export function miscounting(
  { once, twice = 0, self = 0 }: Tally,
  own: number,
  offsets: readonly Point[] = NINE,
): Mistake {
  const placesOf = (bits: number): Point[] => offsets.filter((_, bit) => bits & (1 << bit));
  const isSquare = once === EIGHT && own !== EIGHT;
  const [missed, extra] = [placesOf(own & ~once), isSquare ? [] : placesOf(once & ~own)];
  return {
    code: 'neighbours',
    describe: (say) => say.miscounted({ missed, extra, twice: placesOf(twice), self, isSquare }),
    size: countBits(once ^ own) + countBits(twice) + Math.abs(self),
  };
}

export function otherRule(counts: Counts, rule: LifeLikeRule): Mistake {
  const own = writtenCountsOf(rule) ?? counts;
  const digits = (bits: number): number[] => [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].filter((count) => bits & (1 << count));
  const suffix = { moore: '', hexagonal: 'H', 'von-neumann': 'V' }[rule.neighbourhood];
  const name = `B${digits(counts.birth).join('')}/S${digits(counts.survival).join('')}${suffix}`;
  const changes = {
    born: digits(counts.birth & ~own.birth),
    unborn: digits(own.birth & ~counts.birth),
    survive: digits(counts.survival & ~own.survival),
    die: digits(own.survival & ~counts.survival),
  };
  return {
    code: 'rule',
    describe: (say) => say.otherRule(name, rule.name, changes),
    size: Object.values(changes).flat().length,
  };
}

/** The rule that a program runs which counts so. */
export function countingRule(rule: LifeLikeRule, tally: Tally, { birth, survival }: Counts): LifeLikeRule {
  const outcomes = outcomesOf((cells) => ((cells & SELF ? survival : birth) & (1 << countOf(tally, cells))) !== 0);
  const definition = { ...rule, name: outcomes.join(''), neighbourhood: 'moore', outcomes } as const;
  return { ...definition, background: usualBackground(definition) };
}

export function onPlane(rule: LifeLikeRule): LifeLikeRule {
  return { ...rule, grid: PLANE };
}
