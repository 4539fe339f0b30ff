// A line of the 5S collection of spaceships: the least population, the rule, dx, dy, the period and RLE, as in
// `5, B3/S23, 1, 1, 4, 2o$obo$o!`.

import type { Collector, ParsedPattern } from './collector.ts';
import type { PatternFormat } from './format.ts';
import { badLine, contentLines, type Line, repeatsOf } from './lines.ts';
import { passOver } from './remarks.ts';
import { readRleCells } from './rle-runs.ts';

const FIELDS = /^\d+\s*,\s*([^\s,]{1,999})(?:\s*,\s*-?\d+){3}\s*,\s*(?=[\dbo$.A-X]+!?$)(?=.*[oA-X])/;

export const fiveS = {
  name: '5S',
  beginsAt: (line) => FIELDS.test(line.text),
  laterPatterns: (text) => repeatsOf(text, FIELDS),
  read: readFiveS,
} as const satisfies PatternFormat;

function readFiveS(text: string, line: Line, collector: Collector): ParsedPattern {
  const [fields, rule] = FIELDS.exec(line.text) as RegExpExecArray;
  if (!line.text.endsWith('!')) throw badLine(line, 'is a 5S line with no "!" at its end', 'Send the whole line.');
  collector.choice.setOwnRule(rule, line);
  collector.choice.findOwnRuleIn(text);
  const [, next] = contentLines(text, line);
  if (next) passOver(text, next);
  return readRleCells(text, line.offset + line.indent + fields.length, collector);
}
