// A start that a program already holds as cells. It is taken as a file of those cells would be, with no text in between.

import type { Cells } from '../cells/cells.ts';
import { Pattern } from '../cells/pattern.ts';
import type { Collector, ParsedPattern } from '../formats/collector.ts';
import { isOddGeneration, type RunState } from '../formats/run-state.ts';
import { formatRule } from '../rules/notations.ts';
import type { Snapshot } from '../steppers/run.ts';

/** Cells with their rule as a user spells it, or with none. */
export interface SpeltCells extends RunState {
  readonly pattern: Cells;
  readonly rule?: string;
  readonly table?: string;
}

export type GivenCells = Snapshot | SpeltCells;

export function takeCells(given: GivenCells, collector: Collector): ParsedPattern {
  const { choice, sources, budget } = collector;
  const { pattern } = given;
  const frame = pattern instanceof Pattern ? pattern.boardSize : undefined;
  if (pattern instanceof Pattern) collector.expect(pattern.population);
  if (isSnapshot(given) && !choice.isOverridden && sources.table === undefined) return { ...given, absolute: true };

  const { rule, table, update, background } = isSnapshot(given) ? spelt(given) : given;
  if (table) choice.offerTables([{ text: table, firstLine: 1 }]);
  if (rule !== undefined) choice.setOwnRule(rule);
  // Under another rule the states must be checked, and marks perhaps dropped.
  const isPlain = pattern instanceof Pattern && pattern.highestState <= 1;
  const cells = isPlain
    ? pattern
    : pattern.mapStates((state) => collector.states.read(state, () => 'The pattern'), budget);
  return { pattern: cells, rule: choice.rule, absolute: !frame, frame, update, background };
}

function isSnapshot(given: GivenCells): given is Snapshot {
  return typeof given.rule === 'object';
}

function spelt({ pattern, rule }: Snapshot): SpeltCells {
  const background = isOddGeneration(rule) ? rule.background : undefined;
  return { pattern, rule: formatRule(rule), table: rule.source?.text, update: rule.update, background };
}
