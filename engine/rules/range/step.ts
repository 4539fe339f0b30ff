// What follows from a rule of longer range: its step against the background, and its symmetries.

import { TILINGS, type Transform, transformCell } from '../../cells/transform.ts';
import type { RangeRule, Rule } from '../rule.ts';
import { clipped, complement, type Interval, includes } from './intervals.ts';
import { NEIGHBOURHOODS, type Weights, weigh, weightAt } from './neighbourhoods.ts';

/** A named neighbourhood has the same symmetries at every range from this one on. */
const TYPICAL_RANGE = 3;

export function countsDyingCells({ stateWeights }: RangeRule): boolean {
  return stateWeights.slice(2).some(Boolean);
}

/** The sums, over the cells that differ from the background, at which a cell will differ from the next one. */
export function sumsNow(rule: RangeRule & Pick<Rule, 'background'>): Record<'birth' | 'survival', Interval[]> {
  const { birth, survival, sums, total, stateWeights } = rule;
  const full = total * stateWeights[1];
  const fromFull = (intervals: readonly Interval[]): Interval[] =>
    intervals.map(([from, to]): Interval => [full - to, full - from]).reverse();
  const [same, other] = rule.background === 'alive' ? [survival, birth].map(fromFull) : [birth, survival];
  const differing = includes(same, 0) ? complement : clipped;
  return { birth: differing(same, sums), survival: differing(other, sums) };
}

/** How much the cell at (x, y) counts for one at (0, 0), which on triangles may point up. */
export function weightFor(weights: Weights, pointsUp: boolean, x: number, y: number): number {
  return weightAt(weights, x, pointsUp ? -y : y);
}

export function symmetriesOfRange({ letter, range, tiling, weights: own }: RangeRule): Transform[] {
  const weights = letter ? weigh(NEIGHBOURHOODS[letter], Math.min(range, TYPICAL_RANGE)) : own;
  const [across, down] = weights.reach;
  const keepsWeights = (transform: Transform, middle: number): boolean => {
    const [left, top] = transformCell(transform, tiling, middle, 0);
    const pointsUp = tiling === 'triangles' && ((left + top) & 1) === 1;
    for (let y = -down; y <= down; y++) {
      for (let x = -across; x <= across; x++) {
        const weight = weightFor(weights, middle === 1, x, y);
        const [movedX, movedY] = transformCell(transform, tiling, middle + x, y);
        if (weight !== 0 && weight !== weightFor(weights, pointsUp, movedX - left, movedY - top)) return false;
      }
    }
    return true;
  };
  const middles = tiling === 'triangles' ? [0, 1] : [0];
  return TILINGS[tiling].transforms.filter((transform) => middles.every((middle) => keepsWeights(transform, middle)));
}
