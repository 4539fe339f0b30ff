// Golly's `.rule` files, and the same text after a pattern: `@RULE` and a name, then `@TABLE` or `@TREE`, and perhaps
// `@COLORS`. Other sections are skipped.

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Budget, isOutOfMemory } from '../../budget.ts';
import { COST } from '../../costs.ts';
import { PanalError } from '../../errors.ts';
import { pastLimit } from '../../limits.ts';
import { quoted } from '../../prose.ts';
import { decide } from '../decision-tree.ts';
import { LONGEST_RULE } from '../notation.ts';
import type { RuleTable, StateColours } from '../rule.ts';
import { compileTable } from './compile.ts';
import { badRuleLine, type Section, sectionsOf } from './sections.ts';
import { readTableSection } from './table-section.ts';
import { readTreeSection } from './tree-section.ts';

/** A name this long still leaves room in a rule's spelling for any grid. */
const LONGEST_NAME = LONGEST_RULE - 30;

/**
 * Compiles a rule's text. For the whole rule, with a grid, give the table to `parseRule`.
 *
 * @param text What comes before its `@RULE` line is no part of it.
 * @param firstLine The number of the text's first line in the file, for messages.
 */
export function readRuleFile(text: string, budget: Budget, firstLine = 1): RuleTable {
  try {
    const table = budget.borrow(() => compile(text, budget, firstLine));
    budget.hold('rule table', table.decisionTree.nodes.byteLength);
    return table;
  } catch (error) {
    throw tooLarge(error, budget) ?? error;
  }
}

/** The budget's own refusals advise an earlier generation, which would not help. */
function tooLarge(error: unknown, { limits }: Budget): PanalError | undefined {
  const remedy = 'Use a table with fewer states or transitions. The panal command allows more than the service.';
  if (isOutOfMemory(error)) return pastLimit(limits, 'memoryBytes', 'Compiling the rule needs more memory', remedy);
  const isOutOfWork = error instanceof PanalError && error.code === 'work-limit';
  return isOutOfWork ? pastLimit(limits, 'work', 'Compiling the rule needs more computing', remedy) : undefined;
}

function compile(text: string, budget: Budget, firstLine: number): RuleTable {
  const whole = text.replace(/\r\n?/g, '\n');
  const start = whole.search(/^[^\S\n]*@RULE\b/m);
  const plain = start < 0 ? '' : `${whole.slice(start).trim()}\n`;
  const skippedLines = whole.slice(0, start).replace(/[^\n]+/g, '').length;
  const found: { title?: Section; body?: Section; colours?: Section } = {};
  for (const section of sectionsOf(plain, firstLine + skippedLines, budget)) {
    if (section.kind === 'RULE' && found.title) break;
    if (section.kind === 'RULE') found.title = section;
    // As in Golly, of a table and a tree the first counts.
    if (section.kind === 'TABLE' || section.kind === 'TREE') found.body ??= section;
    if (section.kind === 'COLORS') found.colours ??= section;
  }
  const { title, body, colours } = found;
  if (!title)
    throw new PanalError('bad-rule', 'The rule has no @RULE line. Begin it with one, such as "@RULE MyRule".');
  const name = readName(title);
  if (!body) throw badRuleLine(title.heading, 'has no @TABLE or @TREE after it', 'Copy the whole rule.');

  const { neighbourhood, decisionTree } =
    body.kind === 'TREE' ? readTreeSection(body, budget) : compileTable(() => readTableSection(body, budget), budget);
  if (decide(decisionTree, Array(9).fill(0)) !== 0) {
    throw new PanalError(
      'unsupported-rule',
      `Under the rule ${quoted(name)} all of empty space comes alive, which a table may not do. Let state 0 stay 0 among neighbours in state 0.`,
    );
  }
  return {
    family: 'table',
    name,
    states: decisionTree.states,
    neighbourhood,
    decisionTree,
    colours: colours && readColours(colours, decisionTree.states, budget),
    source: { text: plain, digest: bytesToHex(sha256(utf8ToBytes(plain))) },
  };
}

/** A colon would begin a grid, and the other characters would end the rule in an RLE header. */
function readName({ heading }: Section): string {
  const name = heading.text.split(/\s+/, 2)[1];
  if (!name || name.length > LONGEST_NAME || /[:!$\p{Cc}]|[,;]$/u.test(name)) {
    throw badRuleLine(
      heading,
      'gives no name that a rule can have',
      `Use up to ${LONGEST_NAME} characters, with no ":", "!" or "$", and no comma at the end.`,
    );
  }
  return name;
}

/** A line is a state and its colour, or the two ends of a gradient over every state but 0. As in Golly, any other is skipped. */
function readColours(section: Section, states: number, budget: Budget): StateColours {
  const colours: Array<number | undefined> = Array(states).fill(undefined);
  const packed = (channels: number[]): number => channels.reduce((rgb, channel) => (rgb << 8) | (channel & 255), 0);
  for (const { text } of section.lines()) {
    const numbers = (/^(?:\d+[\s,]+){3}(?:(?:\d+[\s,]+){2})?\d+/.exec(text)?.[0].match(/\d+/g) ?? []).map(Number);
    if (numbers.length === 4 && numbers[0] < states) colours[numbers[0]] = packed(numbers.slice(1));
    if (numbers.length !== 6) continue;
    budget.spend(COST.gradientState * states);
    for (let state = 1; state < states; state++) {
      const share = states > 2 ? (state - 1) / (states - 2) : 1;
      colours[state] = packed([0, 1, 2].map((at) => Math.round(numbers[at] + share * (numbers[at + 3] - numbers[at]))));
    }
  }
  return colours;
}
