// A rule in a notation for longer ranges that sees only the eight cells around is run, and spelt, as any other such rule.

import { arrangementsOf } from '../arrangements.ts';
import { readBirthSurvival, SUFFIXES } from '../birth-survival.ts';
import { type Neighbourhood, SELF } from '../neighbourhood.ts';
import { outcomesOf, type RangeRule, type Transitions } from '../rule.ts';
import { includes } from './intervals.ts';
import { countsDyingCells } from './step.ts';

/** Undefined if the rule reaches further, has triangles, or counts dying cells. */
export function asRangeOne(rule: RangeRule): Transitions | undefined {
  const { range, tiling, weights, stateWeights, birth, survival } = rule;
  if (range > 1 || tiling === 'triangles' || countsDyingCells(rule)) return undefined;
  const outcomes = outcomesOf((cells) => {
    const sum = weights.values.reduce((all, weight, bit) => all + weight * ((cells >> bit) & 1), 0);
    return includes(cells & SELF ? survival : birth, sum * stateWeights[1]);
  });
  // The honeycomb has no neighbours to the north-east and south-west.
  const isHexagonal = tiling === 'hexagons' && weights.values[2] === 0 && weights.values[6] === 0;
  const isCross = rule.letter && [0, 2, 6, 8].every((corner) => weights.values[corner] === 0);
  const neighbourhood: Neighbourhood = isHexagonal ? 'hexagonal' : isCross ? 'von-neumann' : 'moore';
  const asWritten = { name: rule.name.replace(/^R1,C\d+/, 'R1,C0'), neighbourhood, outcomes };
  if (rule.neighbourhood === 'weighted') return asWritten;

  const arrangements = arrangementsOf(neighbourhood);
  const list = (self: number): string =>
    [...new Set(arrangements.filter((_, cells) => (cells & SELF) === self && outcomes[cells]))].join('');
  const lettered = readBirthSurvival(`B${list(0)}/S${list(SELF)}${SUFFIXES[neighbourhood]}`) as Transitions;
  return lettered.outcomes.every((outcome, cells) => outcome === outcomes[cells]) ? lettered : asWritten;
}
