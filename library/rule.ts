import { parseParameters } from '../engine/answers/parameters.ts';
import { RuleChoice } from '../engine/formats/rule-choice.ts';
import { rangeOf } from '../engine/rules/facts.ts';
import { isPlane } from '../engine/rules/grid.ts';
import { formatRule } from '../engine/rules/notations.ts';
import { countedSums } from '../engine/rules/properties.ts';
import type { Interval } from '../engine/rules/range/intervals.ts';
import type { Rule as EngineRule } from '../engine/rules/rule.ts';
import { readRuleFile } from '../engine/rules/tables/rule-file.ts';
import type { RuleOptions } from './options.ts';
import { ruleTableFinder } from './rule-tables.ts';
import type { Rule } from './types.ts';
import { localBudget, pairsOf } from './values.ts';

/**
 * What a rule is, from its name or any notation.
 *
 * @example parseRule('highlife').birth // [3, 6]
 */
export function parseRule(text: string, { rules, ...options }: RuleOptions = {}): Rule {
  const { table } = parseParameters(pairsOf(options), ['table']);
  const sources = { rule: String(text), table, readRuleFile, findRuleTable: ruleTableFinder(rules) };
  const rule = new RuleChoice(localBudget(), sources).rule as EngineRule;
  const { family, states, neighbourhood, grid } = rule;
  return {
    name: formatRule(rule),
    family,
    states,
    neighbourhood,
    range: rangeOf(rule),
    grid: isPlane(grid) ? null : structuredClone(grid),
    ...neighbourCounts(rule),
  };
}

function neighbourCounts(rule: EngineRule): Pick<Rule, 'birth' | 'survival'> {
  const counts = countedSums(rule);
  const listOf = (spans: readonly Interval[]): number[] =>
    spans.flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, more) => from + more));
  return counts ? { birth: listOf(counts.birth), survival: listOf(counts.survival) } : { birth: null, survival: null };
}
