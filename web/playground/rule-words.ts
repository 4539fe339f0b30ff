// What a rule does, in a line for a newcomer.

import { listed } from '../../engine/prose.ts';
import { goesByLiveCells, hasDyingCells, isRangeOne } from '../../engine/rules/facts.ts';
import { countedSums } from '../../engine/rules/properties.ts';
import type { Interval } from '../../engine/rules/range/intervals.ts';
import { type Rule, tilingOf } from '../../engine/rules/rule.ts';

const TILINGS = { squares: '', hexagons: ', on a honeycomb', triangles: ', on triangles' };

export function ruleInWords(rule: Rule): string {
  if (!goesByLiveCells(rule)) return `A table says how each of ${rule.states} states changes.`;
  const counts = countedSums(rule);
  if (!counts) return 'It matters which neighbours are alive, not only how many.';
  const born = counts.birth.length > 0 ? `Born with ${inWords(counts.birth)} neighbours` : 'Never born';
  const survives = counts.survival.length > 0 ? `survives with ${inWords(counts.survival)}` : 'never survives';
  const nearby = rule.neighbourhood === 'von-neumann' ? ', counting no diagonals' : '';
  const reach = isRangeOne(rule) ? nearby : rule.range > 1 ? `, up to ${rule.range} cells away` : '';
  const fades = hasDyingCells(rule) ? ' A cell that dies fades slowly.' : '';
  return `${born}, ${survives}${reach}${TILINGS[tilingOf(rule)]}.${fades}`;
}

/** "2–4 or 6". */
function inWords(spans: readonly Interval[]): string {
  return listed(
    spans.map(([from, to]) => (to > from ? `${from}–${to}` : String(from))),
    'or',
  );
}
