// What follows from a rule's outcomes or its decision tree, however the rule was written.

import { countBits } from '../cells/bits.ts';
import type { Transform } from '../cells/transform.ts';
import { ALL_ALIVE, bitsAt, NEIGHBOURS, SELF, transformAllSurroundings, transformsOf } from './neighbourhood.ts';
import { clipped, type Interval, merged, shifted } from './range/intervals.ts';
import { symmetriesOfRange } from './range/step.ts';
import { type LifeLikeRule, next, type Rule, type RuleDefinition } from './rule.ts';
import { symmetriesOfDecisionTree } from './tables/symmetry.ts';

/** Bit n is the outcome for n live neighbours. */
export interface Counts {
  readonly birth: number;
  readonly survival: number;
}

/** What `next` comes to, if it depends only on how many neighbours live and not on which. */
export function countsOf(rule: LifeLikeRule): Counts | undefined {
  return countsFor(rule, (cells) => next(rule, cells));
}

/** The counts as the rule is written. Under B0 those of `countsOf` differ, since it goes by the background. */
export function writtenCountsOf(rule: LifeLikeRule): Counts | undefined {
  return countsFor(rule, (cells) => rule.outcomes[cells] === 1);
}

/** The numbers of live neighbours at which a cell is born and survives, if every neighbour counts as one. */
export function countedSums(rule: Rule): Record<keyof Counts, Interval[]> | undefined {
  if (rule.family === 'range') {
    const { values } = rule.weights;
    if (rule.neighbourhood === 'weighted' || rule.neighbourhood === 'gaussian') return undefined;
    const middle = values[values.length >> 1];
    const all: Interval = [0, rule.total - middle];
    return { birth: clipped(rule.birth, all), survival: clipped(shifted(rule.survival, -middle), all) };
  }
  const counts = rule.family === 'table' ? undefined : writtenCountsOf(rule);
  const spansOf = (bits: number): Interval[] =>
    merged([...Array(9).keys()].flatMap((count): Interval[] => (bits & (1 << count) ? [[count, count]] : [])));
  return counts && { birth: spansOf(counts.birth), survival: spansOf(counts.survival) };
}

function countsFor(rule: LifeLikeRule, livesNext: (cells: number) => boolean): Counts | undefined {
  const neighbours = bitsAt(NEIGHBOURS[rule.neighbourhood]);
  // For a dead cell and for a live one, the counts that were seen to give each outcome.
  const seen = [0, 0, 0, 0];
  for (let cells = 0; cells <= ALL_ALIVE; cells++) {
    seen[(cells & SELF ? 2 : 0) + Number(livesNext(cells))] |= 1 << countBits(cells & neighbours);
  }
  const [noBirth, birth, death, survival] = seen;
  return (noBirth & birth) === 0 && (death & survival) === 0 ? { birth, survival } : undefined;
}

const symmetries = new WeakMap<object, readonly Transform[]>();

/** The turns and mirror images under which any pattern has the same future, state for state. The identity is the first. */
export function symmetriesOf(rule: RuleDefinition): readonly Transform[] {
  const key = rule.family === 'table' ? rule.decisionTree : rule.family === 'range' ? rule.weights : rule.outcomes;
  const found = symmetries.get(key) ?? findSymmetries(rule);
  symmetries.set(key, found);
  return found;
}

function findSymmetries(rule: RuleDefinition): Transform[] {
  if (rule.family === 'range') return symmetriesOfRange(rule);
  const { neighbourhood } = rule;
  if (rule.family === 'table') return symmetriesOfDecisionTree(rule.decisionTree, neighbourhood);
  const { outcomes } = rule;
  return transformsOf(neighbourhood).filter((transform) =>
    transformAllSurroundings(transform, neighbourhood).every((image, cells) => outcomes[image] === outcomes[cells]),
  );
}
