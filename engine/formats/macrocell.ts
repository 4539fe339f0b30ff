// Golly's macrocell: a quadtree, a node a line, in which a node names earlier lines as its quadrants.
// A leaf is 8×8 cells drawn with `.`, `*` and `$`, or, in a multi-state file, four states.

import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { BIT_LEAVES, BYTE_LEAVES } from '../cells/leaves.ts';
import { isTwoState } from '../rules/facts.ts';
import { formatRule } from '../rules/notations.ts';
import type { Rule } from '../rules/rule.ts';
import { writeRuleTable } from './carried-table.ts';
import { type PatternFormat, PLAIN_TEXT } from './format.ts';
import { repeatsOf } from './lines.ts';
import { writeNodes } from './macrocell-nodes.ts';
import { readMacrocell } from './macrocell-reader.ts';
import { isOddGeneration, updateComment } from './run-state.ts';

const HEADER = /^\[M2\]/;

export const macrocell = {
  name: 'macrocell',
  beginsAt: (line) => HEADER.test(line.text),
  laterPatterns: (text) => (text.includes('[M2]', text.indexOf('[M2]') + 1) ? repeatsOf(text, HEADER) : []),
  read: readMacrocell,
  writer: {
    suffix: 'mc',
    mediaType: PLAIN_TEXT,
    route: 'file',
    writesTrees: true,
    holdsStates: true,
    write: writeMacrocell,
  },
} as const satisfies PatternFormat;

function writeMacrocell(cells: Cells, rule: Rule, budget: Budget): string {
  const generation = isOddGeneration(rule) ? '#G 1\n' : '';
  // Golly reads drawn leaves only in the algorithms that run plain two-state rules.
  const nodes = writeNodes(cells, isTwoState(rule) ? BIT_LEAVES : BYTE_LEAVES, budget);
  return `[M2] (panal)\n#R ${formatRule(rule)}\n${generation}${updateComment(rule, '#C ')}${nodes}${writeRuleTable(rule, budget, '#')}`;
}
