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
import { readWeighted } from './weighted.ts';
import { readWolfram } from './wolfram.ts';

const NOTATIONS: readonly Notation[] = [readMap, readWolfram, readWeighted, readBirthSurvival];

/** A rule that cannot be read is refused by its family's name, if it looks like one of these. */
const UNSUPPORTED_FAMILIES: ReadonlyArray<readonly [RegExp, string]> = [
  [/^[^|]+\|[^|]+$/, 'Alternating rules'],
  [/^2pca4,/, 'Partitioned (PCA) rules'],
  [/^(?!r1,c[012],s.*,nw(\w{9}){1,2}h?$)r\d+,|^\d+(,\d+){4}$|^r\d+b\d+t\d+/, 'Larger than Life rules'],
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
    throw (
      unsupportedFamily(text.slice(0, LONGEST_RULE), quoted(text)) ??
      new PanalError('bad-rule', `The rule ${quoted(text)} is too long to be one. ${REMEDY}`)
    );
  }
  const [name, ...grids] = text.replace(HISTORY_SUFFIX, '').split(':');
  const [spelling, namedGrid] = (ruleNamed(name) ?? name).split(':');
  const gridText = grids.length > 0 ? grids.join(':') : namedGrid;
  const transitions = parseTransitions(spelling.trim(), quoted(text.trim()));
  const grid = gridText === undefined ? PLANE : parseGrid(gridText);
  return { ...transitions, grid, update: 'together', background: usualBackground(transitions) };
}

function parseTransitions(spelling: string, shown: string): Transitions {
  try {
    for (const read of NOTATIONS) {
      const transitions = read(spelling);
      if (transitions) return transitions;
    }
    throw unknownRule(spelling, shown);
  } catch (refusal) {
    throw unsupportedFamily(spelling, shown) ?? refusal;
  }
}

function compacted(spelling: string): string {
  return spelling.replace(/\s/g, '').toLowerCase();
}

function unsupportedFamily(spelling: string, shown: string): PanalError | undefined {
  const family = UNSUPPORTED_FAMILIES.find(([form]) => form.test(compacted(spelling)))?.[1];
  if (!family) return undefined;
  return new PanalError('unsupported-rule', `Unsupported rule ${shown}. ${family} are not supported. ${REMEDY}`);
}

function unknownRule(spelling: string, shown: string): PanalError {
  const names = listed(nearest(compacted(spelling), Object.keys(NAMED_RULES), 3), 'or');
  return new PanalError(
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
