// Life 1.05: blocks of drawn rows, each placed by a `#P x y` line.

import { badLine, findLine, isComment, type Line, linesOf } from './lines.ts';
import { addRow } from './plaintext.ts';
import type { Collector, Reading } from './reading.ts';

/** As in Golly, a `#P` with no position means nothing, and neither does an empty line. */
const BLOCK_LINE = /^#P\s*[^\sa-z]/i;
/** XLife's named parts and its inclusions, without which the cells would be another pattern. */
const STRUCTURE_LINE = /^#[BEI](\s|$)/;

export function isLife105(text: string): boolean {
  return findLine(text, (line) => BLOCK_LINE.test(line.text) || /^#Life 1\.05/i.test(line.text)) !== undefined;
}

export function readLife105(text: string, firstRow: Line, collector: Collector): Reading {
  collector.findRuleIn(text);
  let [x, y] = [0, 0];
  for (const line of linesOf(text)) {
    if (STRUCTURE_LINE.test(line.text)) {
      throw badLine(line, 'builds the pattern from XLife parts, which are not supported', 'Save it as RLE.');
    }
    if (BLOCK_LINE.test(line.text)) [x, y] = positionOf(line);
    else if (line.number >= firstRow.number && line.text !== '' && !isComment(line)) addRow(line, x, y++, collector);
  }
  return collector.finish(true);
}

function positionOf(line: Line): [number, number] {
  const match = /^#P\s*([+-]?\d+)[\s,]+([+-]?\d+)$/i.exec(line.text);
  if (!match) throw badLine(line, 'has a position that cannot be read', 'Write it like #P -3 12.');
  return [Number(match[1]), Number(match[2])];
}
