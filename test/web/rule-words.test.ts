import { expect, test } from 'vitest';
import { parseRule } from '../../engine/rules/notations.ts';
import { ruleInWords } from '../../web/playground/rule-words.ts';

test.each([
  ['B3/S23', 'Born with 3 neighbours, survives with 2–3.'],
  ['B3678/S34678', 'Born with 3 or 6–8 neighbours, survives with 3–4 or 6–8.'],
  ['B234/S23H', 'Born with 2–4 neighbours, survives with 2–3, on a honeycomb.'],
  ['B01/S', 'Born with 0–1 neighbours, never survives.'],
  ['/2/3', 'Born with 2 neighbours, never survives. A cell that dies fades slowly.'],
  ['B3/S2-i34q', 'It matters which neighbours are alive, not only how many.'],
  ['wireworld', 'A table says how each of 4 states changes.'],
])('%s in words', (rule, words) => {
  expect(ruleInWords(parseRule(rule))).toBe(words);
});
