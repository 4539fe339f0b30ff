// RLE as it is written in a URL or a shell: `bo-2bo-3o`, with `-` for `$`.

import type { Budget } from '../budget.ts';
import type { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { Collector, type ParsedPattern } from '../formats/collector.ts';
import { readHeaderlessRle, writeRuns } from '../formats/rle.ts';

export function isInlineRle(text: string): boolean {
  return /^[\dbo$-]*!?$/i.test(text) && /[bo!]/i.test(text);
}

export function readInlineRle(text: string, budget: Budget): ParsedPattern<Pattern> {
  const rle = text.toLowerCase().replaceAll('-', '$');
  budget.spend(COST.inlineRleCharacter * rle.length);
  return readHeaderlessRle(rle, { number: 1, offset: 0, indent: 0, text: rle }, new Collector(budget));
}

/** No cells are written as one dead cell, since a URL cannot have an empty segment. */
export function writeInlineRle(pattern: Pattern, budget: Budget): string {
  return writeRuns(pattern, budget).slice(0, -1).replaceAll('$', '-') || 'b';
}
