import { parseParameters } from '../engine/answers/parameters.ts';
import { RuleChoice } from '../engine/formats/rule-choice.ts';
import { goesByLiveCells } from '../engine/rules/facts.ts';
import { isPlane } from '../engine/rules/grid.ts';
import { NEIGHBOURS } from '../engine/rules/neighbourhood.ts';
import { formatRule } from '../engine/rules/notations.ts';
import { writtenCountsOf } from '../engine/rules/properties.ts';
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
  const rule = new RuleChoice(localBudget(undefined), sources).rule as EngineRule;
  const { family, states, neighbourhood, grid } = rule;
  return {
    name: formatRule(rule),
    family,
    states,
    neighbourhood,
    grid: isPlane(grid) ? null : structuredClone(grid),
    ...neighbourCounts(rule),
  };
}

function neighbourCounts(rule: EngineRule): Pick<Rule, 'birth' | 'survival'> {
  const counts = goesByLiveCells(rule) ? writtenCountsOf(rule) : undefined;
  const all = [...Array(NEIGHBOURS[rule.neighbourhood].length + 1).keys()];
  const listOf = (bits: number): number[] => all.filter((count) => (bits >> count) & 1);
  return counts ? { birth: listOf(counts.birth), survival: listOf(counts.survival) } : { birth: null, survival: null };
}
