// Life 1.05: blocks of drawn rows, each placed by a `#P x y` line.

import { badLine, isComment, type Line, linesFrom } from './lines.ts';
import { addRow } from './plaintext.ts';
import type { Collector, Reading } from './reading.ts';

export const BLOCK_LINE = /^#P(\s|$)/;

export function readLife105(text: string, first: Line, collector: Collector): Reading {
  collector.findRuleBefore(text, text.length);
  let [x, y] = [0, 0];
  for (const line of linesFrom(text, first)) {
    if (BLOCK_LINE.test(line.text)) [x, y] = positionOf(line);
    else if (!isComment(line)) addRow(line, x, y++, collector);
  }
  return collector.finish(true);
}

function positionOf(line: Line): [number, number] {
  const match = /^#P(?:\s+([+-]?\d+)[\s,]+([+-]?\d+))?$/.exec(line.text);
  if (!match) throw badLine(line, 'has a position that cannot be read', 'Write it like #P -3 12.');
  return [Number(match[1] ?? 0), Number(match[2] ?? 0)];
}
