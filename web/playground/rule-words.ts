// What a rule does, in a line for a newcomer.

import { listed } from '../../engine/prose.ts';
import { goesByLiveCells, hasDyingCells } from '../../engine/rules/facts.ts';
import { writtenCountsOf } from '../../engine/rules/properties.ts';
import type { Rule } from '../../engine/rules/rule.ts';

const NEIGHBOURHOODS = { moore: '', hexagonal: ', on a honeycomb', 'von-neumann': ', counting no diagonals' };

export function ruleInWords(rule: Rule): string {
  if (!goesByLiveCells(rule)) return `A table says how each of ${rule.states} states changes.`;
  const counts = writtenCountsOf(rule);
  if (!counts) return 'It matters which neighbours are alive, not only how many.';
  const born = counts.birth ? `Born with ${rangesOf(counts.birth)} neighbours` : 'Never born';
  const survives = counts.survival ? `survives with ${rangesOf(counts.survival)}` : 'never survives';
  const fades = hasDyingCells(rule) ? ' A cell that dies fades slowly.' : '';
  return `${born}, ${survives}${NEIGHBOURHOODS[rule.neighbourhood]}.${fades}`;
}

/** "2–4 or 6", from a bit for each count. */
function rangesOf(counts: number): string {
  const runs = [...[...counts.toString(2)].reverse().join('').matchAll(/1+/g)];
  return listed(
    runs.map(({ index, 0: { length } }) => (length > 1 ? `${index}–${index + length - 1}` : String(index))),
    'or',
  );
}
