// `@TABLE`: three settings, then variables and transitions. A transition lists the states of a cell and of its
// neighbours, and then the cell's next state. The first that fits is used, and if none does the cell stays as it is.

import type { Budget } from '../../budget.ts';
import { COST } from '../../costs.ts';
import { listed, quoted } from '../../prose.ts';
import { LAYOUTS, type TableLayout, type TableSymmetry } from './layouts.ts';
import { badRuleLine, type RuleLine, readStateCount, type Section } from './sections.ts';

/** The states that fit one cell, in the order in which they were first written. */
export type StateSet = readonly number[];

export interface Transition {
  /** The middle cell, then the layout's ring. */
  readonly inputs: readonly StateSet[];
  readonly output: number;
}

interface TableHeader {
  readonly states: number;
  readonly layout: TableLayout;
  readonly symmetry: TableSymmetry;
}

export interface TableSection extends TableHeader {
  /** Read as they are asked for, since bound variables can make very many. */
  readonly transitions: Iterable<Transition>;
}

/** In characters. Golly's own limit is 4,000. */
const LONGEST_VARIABLE = 10_000;
const SETTING = /^(n_states|neighborhood|symmetries)\s*:\s*(.*)/i;

export function readTableSection(section: Section, budget: Budget): TableSection {
  const settings = readSettings(section);
  return { ...settings, transitions: readTransitions(section, settings, budget) };
}

/** As in Golly, the last value of each setting holds for the whole table. */
function readSettings(section: Section): TableHeader {
  const found = new Map<string, [value: string, line: RuleLine]>();
  for (const line of section.lines()) {
    const [, key, value] = SETTING.exec(line.text) ?? [];
    if (key) found.set(key.toLowerCase(), [value, line]);
  }
  const setting = (key: string, example: string): [string, RuleLine] => {
    const given = found.get(key);
    if (!given) throw badRuleLine(section.heading, `has no ${key} after it`, `Add a line such as "${key}:${example}".`);
    return given;
  };
  const states = readStateCount(...setting('n_states', '4'));
  const layout = choose(LAYOUTS, ...setting('neighborhood', 'Moore'));
  return { states, layout, symmetry: choose(layout.symmetries, ...setting('symmetries', 'none')) };
}

function choose<Choice>(choices: Readonly<Record<string, Choice>>, value: string, line: RuleLine): Choice {
  const names = Object.keys(choices);
  const name = names.find((other) => other.toLowerCase() === value.toLowerCase());
  if (!name) throw badRuleLine(line, 'names none that this table can have', `Use ${listed(names, 'or')}.`);
  return choices[name];
}

function* readTransitions(section: Section, { states, layout }: TableHeader, budget: Budget): Generator<Transition> {
  const single = Array.from({ length: states }, (_, state) => [state]);
  const variables = new Map<string, StateSet>();
  const setOf = (entry: string, line: RuleLine): StateSet => {
    const set = variables.get(entry) ?? (/^\d+$/.test(entry) ? single[Number(entry)] : undefined);
    if (set) return set;
    const remedy = `Use 0 to ${states - 1}, or a name from an earlier line such as "var a={0,1}".`;
    throw badRuleLine(line, `has ${quoted(entry)}, which is neither a state nor a variable`, remedy);
  };

  let declared = 0;
  const length = layout.ring.length + 2;
  for (const line of section.lines()) {
    if (SETTING.test(line.text)) continue;
    if (/^var\s/i.test(line.text)) {
      if (line.text.length > LONGEST_VARIABLE) throw badRuleLine(line, 'is too long', 'Give each state once.');
      const [, name, ...members] = line.text.match(/[^\s={,}]+/g) as string[];
      if (members.length === 0) throw badRuleLine(line, 'gives no states', 'Write it like "var a={0,1}".');
      const sets = members.map((member) => setOf(member, line));
      budget.spend(COST.variableState * sets.reduce((sum, set) => sum + set.length, 0));
      variables.set(name, [...new Set([...new Set(sets)].flat())]);
      budget.hold('variables', ++declared * 8 * (states + 16));
      continue;
    }
    // With ten states or fewer the commas may be left out. As in Golly, whatever follows the last entry is skipped.
    const hasNoCommas = states <= 10 && !line.text.includes(',') && /^\d\d/.test(line.text);
    const entries = line.text.split(hasNoCommas ? '' : /(?:[\s,;]|\/\/)+/, length).filter(Boolean);
    if (entries.length < length) {
      const remedy = `Give ${length}: the cell, its ${length - 2} neighbours and its next state.`;
      throw badRuleLine(line, 'has too few entries', remedy);
    }
    const sets = entries.map((entry) => setOf(entry, line));
    const isBound = (entry: string, at: number): boolean => sets[at].length > 1 && entries.indexOf(entry) < at;
    if (sets[length - 1].length > 1 && !isBound(entries[length - 1], length - 1)) {
      throw badRuleLine(
        line,
        'ends in a variable that none of its cells has',
        'End it with one of theirs, or a state.',
      );
    }
    yield* bindVariables(entries, sets, [...new Set(entries.filter(isBound))].sort(), single, budget);
  }
}

/**
 * A variable that a transition has twice takes each of its states in turn, the same in every place. Under a symmetry
 * their order can matter, so it is Golly's: the first variable in alphabetical order changes fastest.
 */
function* bindVariables(
  entries: readonly string[],
  sets: readonly StateSet[],
  bound: readonly string[],
  single: readonly StateSet[],
  budget: Budget,
): Generator<Transition> {
  const choices = bound.map((name) => sets[entries.indexOf(name)]);
  const count = choices.reduce((product, { length }) => product * length, 1);
  budget.spend(COST.expandTransition * count);
  const variableAt = entries.map((entry) => bound.indexOf(entry));
  for (let index = 0; index < count; index++) {
    let rest = index;
    const chosen = choices.map((choice) => {
      const state = choice[rest % choice.length];
      rest = Math.floor(rest / choice.length);
      return single[state];
    });
    const inputs = sets.map((set, at) => chosen[variableAt[at]] ?? set);
    const [output] = inputs.pop() as StateSet;
    yield { inputs, output };
  }
}
