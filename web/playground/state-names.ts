import { goesByLiveCells, hasMarks } from '../../engine/rules/facts.ts';
import type { Rule } from '../../engine/rules/rule.ts';

const HISTORY = ['Alive', 'Envelope', 'Marked alive', 'Marked dead', 'Start', 'Boundary'];
const ants = (ground: string): string[] => [...'↑→↓←'].map((arrow) => `Ant ${arrow} on ${ground}`);
const BUILT_IN: Readonly<Record<string, readonly string[]>> = {
  WireWorld: ['Head', 'Tail', 'Wire'],
  'Langtons-Ant': ['Filled', ...ants('empty'), ...ants('filled')],
};

/** What the states from 1 on are called, as far as that is known. */
export function stateNames(rule: Rule): readonly string[] {
  if (!goesByLiveCells(rule)) return rule.source ? [] : (BUILT_IN[rule.name] ?? []);
  return hasMarks(rule) ? HISTORY : ['Alive', 'Dying'];
}
