// The list of notations, and a whole rule as text: a name or a notation, and perhaps a grid after a colon.

import { PanalError } from '../errors.ts';
import { listed, nearest, quoted } from '../prose.ts';
import { readBirthSurvival } from './birth-survival.ts';
import { PLANE } from './grid.ts';
import { formatGrid, parseGrid } from './grid-notation.ts';
import { readMap } from './map.ts';
import { NAMED_RULES, ruleNamed } from './names.ts';
import type { Notation } from './notation.ts';
import { type Rule, type Transitions, usualBackground } from './rule.ts';
import { readWolfram } from './wolfram.ts';

const NOTATIONS: readonly Notation[] = [readMap, readWolfram, readBirthSurvival];

/** Tried first, because some would otherwise be refused as B/S notation with a stray letter. */
const UNSUPPORTED_FAMILIES: ReadonlyArray<readonly [RegExp, string]> = [
  [/^r\d+,|^\d+(,\d+){4}$|^r\d+b\d+t\d+/, 'Larger than Life rules'],
  [/^(?!map)[^/]*\/[^/]*\/[cg]?\d+[hv]?$|^g\d+b|^b\d*s\d*g\d+[hv]?$/, 'Generations rules'],
  [/^b\d*\/?s\d*l[a-z]?$/, 'Triangular rules'],
  [/^m\d+(,\d+){15}$/, 'Margolus rules'],
  [
    /^(wireworld|briansbrain|starwars|langton|codd|jvn|nobili|hutton|.*investigator$)/,
    'Multi-state rules and rule tables',
  ],
];

const LONGEST_RULE = 200;
const REMEDY = 'Use a two-state rule, such as B3/S23, B234/S23H, B3/S2-i34q or W30.';

/** Golly's History and Super rules draw in extra states on top of a two-state rule. */
const HISTORY_SUFFIX = /(?:history|super)(?=\s*(:|$))/i;

export function isHistoryRule(text: string): boolean {
  return HISTORY_SUFFIX.test(text);
}

/**
 * Reads a rule in any of its usual spellings.
 *
 * @example parseRule('23/36'), parseRule('b3s2-i34q'), parseRule('life:K40*,30')
 */
export function parseRule(text: string): Rule {
  if (text.length > LONGEST_RULE) {
    throw new PanalError('bad-rule', `The rule ${quoted(text)} is too long to be one. ${REMEDY}`);
  }
  const [name, ...grids] = text.replace(HISTORY_SUFFIX, '').split(':');
  const [spelling, namedGrid] = (ruleNamed(name) ?? name).split(':');
  const gridText = grids.length > 0 ? grids.join(':') : namedGrid;
  const transitions = parseTransitions(spelling.trim(), quoted(text.trim()));
  const grid = gridText === undefined ? PLANE : parseGrid(gridText);
  return { ...transitions, grid, update: 'together', background: usualBackground(transitions) };
}

function parseTransitions(spelling: string, shown: string): Transitions {
  const compact = spelling.replace(/\s/g, '').toLowerCase();
  const family = UNSUPPORTED_FAMILIES.find(([form]) => form.test(compact))?.[1];
  if (family)
    throw new PanalError('unsupported-rule', `Unsupported rule ${shown}. ${family} are not supported. ${REMEDY}`);
  for (const read of NOTATIONS) {
    const transitions = read(spelling);
    if (transitions) return transitions;
  }
  const names = listed(nearest(compact, Object.keys(NAMED_RULES), 3), 'or');
  throw new PanalError(
    'bad-rule',
    `Unknown rule ${shown}: it is neither B/S notation nor a known name, and rule tables are not supported. Write it like B36/S23, or use a name such as ${names}.`,
  );
}

/** The canonical spelling, as Golly writes it. */
export function formatRule({ name, grid }: Rule): string {
  return name + formatGrid(grid);
}

/** Equal for two rules only if they run every pattern alike: for comparing them, and for keys. */
export function ruleId(rule: Rule): string {
  return `${formatRule(rule)} ${rule.update} ${rule.background}`;
}
