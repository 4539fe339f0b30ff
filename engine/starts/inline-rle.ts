// RLE as it is written in a URL or a shell: `bo-2bo-3o`, with `-` for `$`.
//
// Letters for states could spell a name, and `B` and `O` are also `b` and `o` in capitals. So RLE with states follows
// `rle_`, as in `rle_bA-2B`, unless a `$` or a `!` shows what it is.

import type { Budget } from '../budget.ts';
import type { Pattern } from '../cells/pattern.ts';
import type { Tiling } from '../cells/transform.ts';
import { COST } from '../costs.ts';
import { Collector, type ParsedPattern } from '../formats/collector.ts';
import { readRleCells, writeRuns } from '../formats/rle-runs.ts';
import type { RuleSources } from '../formats/rule-choice.ts';

export const STATES_PREFIX = 'rle_';
const TWO_STATES = /^[\dbo$-]*!?$/i;
const WITH_STATES = /^[\d.bo-yA-X$-]+!?$/;

export function isInlineRle(text: string): boolean {
  if (TWO_STATES.test(text)) return /[bo!]/i.test(text);
  return (text.startsWith(STATES_PREFIX) && /^[^!\s]*!?$/.test(text)) || (WITH_STATES.test(text) && /[$!]/.test(text));
}

export function readInlineRle(text: string, budget: Budget, options?: RuleSources): ParsedPattern<Pattern> {
  const collector = new Collector(budget, options);
  const isAnyCase =
    collector.states.areLiveOrDead && TWO_STATES.test(text) && (collector.states.count === 2 || /o/i.test(text));
  return readRuns(isAnyCase ? text.toLowerCase() : text.replace(STATES_PREFIX, ''), collector, 'The start');
}

/** @param name What refusals call them. */
export function readRuns(runs: string, collector: Collector, name: string): ParsedPattern<Pattern> {
  collector.budget.spend(COST.inlineRleCharacter * runs.length);
  return readRleCells(runs.replaceAll('-', '$'), 0, collector, undefined, name);
}

/** No cells are written as one dead cell, since a URL cannot have an empty segment. A dot there would begin a format. */
export function writeInlineRle(pattern: Pattern, budget: Budget, tiling: Tiling = 'squares'): string {
  const { x = 0, y = 0 } = pattern.bounds ?? {};
  const cells = writeRuns(pattern, budget, undefined, undefined, tiling === 'triangles' ? (x ^ y) & 1 : 0);
  const runs = cells.slice(0, -1).replaceAll('$', '-');
  return pattern.highestState > 1 ? STATES_PREFIX + runs.replaceAll('.', 'b') : runs || 'b';
}
