// Netpbm's plain bitmap: `P1`, a width and a height, then a 0 or a 1 for each cell, wrapped anywhere.

import { grouped } from '../prose.ts';
import { type Row, readBoard } from './board.ts';
import type { Collector, ParsedPattern } from './collector.ts';
import type { PatternFormat } from './format.ts';
import { badLine, type Line, repeatsOf } from './lines.ts';

const MAGIC = /^P1(\s|$)/;
const REMEDY = 'Write P1, the width and the height, and then a 0 or a 1 for each cell.';

export const pbm = {
  name: 'PBM',
  takesMarks: true,
  beginsAt: (line) => MAGIC.test(line.text) && /^P1[\s\d]*(#|$)/.test(line.text),
  laterPatterns: (text) => repeatsOf(text, MAGIC),
  read: readPbm,
} as const satisfies PatternFormat;

function readPbm(text: string, first: Line, collector: Collector): ParsedPattern {
  collector.choice.findOwnRuleIn(text);
  const bitmap = text.slice(first.offset).replace(/#.*/g, '');
  const header = /^\s*P1\s+(\d+)\s+(\d+)\s/.exec(bitmap);
  if (!header || /[^01\s]/.test(bitmap.slice(header[0].length))) {
    throw badLine(first, 'begins a PBM bitmap that cannot be read', REMEDY);
  }
  const [width, height] = [Number(header[1]), Number(header[2])];
  // A part at a time, since replacing millions of matches at once takes a hundred megabytes.
  const cells = bitmap.slice(header[0].length).replace(/.{1,65536}/gs, (part) => part.split(/\s/).join(''));
  if (cells.length !== width * height) {
    throw badLine(first, `begins a ${width}x${height} PBM bitmap that has ${grouped(cells.length)} cells`, REMEDY);
  }
  function* rows(): Generator<Row> {
    for (let at = 0; at < cells.length; at += width) yield { where: 'The bitmap', cells: cells.slice(at, at + width) };
  }
  return readBoard({ rows }, collector);
}
