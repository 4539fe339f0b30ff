// The list of notations, and a whole rule as text: a name or a notation, and perhaps a grid after a colon.

import { PanalError } from '../errors.ts';
import { didYouMean, quoted } from '../prose.ts';
import { readBirthSurvival } from './birth-survival.ts';
import { isNineBits } from './facts.ts';
import { splitGenerations, withGenerations } from './generations.ts';
import { type Grid, isPlainTorus, PLANE } from './grid.ts';
import { formatGrid, parseGrid } from './grid-notation.ts';
import { withHistory } from './history.ts';
import { asBaseRule, readMap } from './map.ts';
import { NAMED_RULES, ruleNamed } from './names.ts';
import { badRule, LONGEST_RULE, type Notation } from './notation.ts';
import { LONGEST_RANGE_RULE, readRangeRule } from './range/notation.ts';
import { asRangeOne } from './range/range-one.ts';
import {
  type LifeLike,
  type RangeRule,
  type Rule,
  type RuleDefinition,
  type RuleTable,
  usualBackground,
} from './rule.ts';
import { builtInTable } from './tables/built-in.ts';
import { readWolfram } from './wolfram.ts';

const NOTATIONS: readonly Notation[] = [readMap, readWolfram, readBirthSurvival];

/** A rule that cannot be read is refused by its family's name, if it looks like one of these. */
const UNSUPPORTED_FAMILIES: ReadonlyArray<readonly [RegExp, string]> = [
  [/^[^|]+\|[^|]+$/, 'Alternating rules'],
  [/^2pca4,/, 'Partitioned (PCA) rules'],
  [/^r\d+,c\d+,s[\d,-]*\d[a-z]|^(g\d+)?r2i?b\d.*s.*[a-y]|^r2,?i/, 'Isotropic rules of range 2'],
  [/^(g\d+)?r\d+b[\da-f]+s[\da-fz]+/, "Catagolue's spellings in hex of HROT rules"],
  [
    /^(b[\dxyz]*\/?s[\dxyz]*|[\dxyz]*\/[\dxyz]*)(\/[cg]?\d+)?l[a-df-uw-z]$/,
    'Triangular neighbourhoods besides L, LE and LV',
  ],
  [/^m\d+(,\d+){15}$/, 'Margolus rules'],
  [/investigator$/, 'Investigator rules'],
];

const REMEDY = 'Use a rule such as B3/S23, B234/S23H, B3/S2-i34q, W30, 345/2/4, R2,C2,S6-9,B7-8 or wireworld.';

/** Golly's History and Super rules draw in extra states on top of a two-state rule. */
const MARKING_SUFFIX = /(?:history|super)(?=\s*(:|$))/i;

/** Reading a rule takes longer than a few steps of a small board. */
const recentRules = new Map<string, Rule>();
const MOST_RECENT_RULES = 64;

export function markingOf(text: string): 'History' | 'Super' | undefined {
  const suffix = MARKING_SUFFIX.exec(text)?.[0];
  return suffix === undefined ? undefined : /^h/i.test(suffix) ? 'History' : 'Super';
}

/**
 * Reads a rule in any of its usual spellings.
 *
 * @param table What the name stands for, if it is a user's table.
 * @example parseRule('23/36'), parseRule('b3s2-i34q'), parseRule('life:K40*,30'), parseRule('345/2/4')
 */
export function parseRule(text: string, table?: RuleTable): Rule {
  if (table || text.length > LONGEST_RULE) return readRule(text, table);
  const known = recentRules.get(text);
  if (known) return known;
  // A copy, since V8 keeps a whole file in memory for as long as any piece that was cut from it.
  const key = [...text].join('');
  const rule = readRule(key);
  // What a request is charged for a table or a longer range must not depend on the requests before it.
  if (isNineBits(rule)) {
    if (recentRules.size === MOST_RECENT_RULES) recentRules.clear();
    recentRules.set(key, rule);
  }
  return rule;
}

function readRule(text: string, table?: RuleTable): Rule {
  if (text.length > (/^\s*r\d+,/i.test(text) ? LONGEST_RANGE_RULE : LONGEST_RULE)) {
    throw (
      unsupportedFamily(text.slice(0, LONGEST_RULE), quoted(text)) ??
      new PanalError('bad-rule', `The rule ${quoted(text)} is too long to be one. ${REMEDY}`)
    );
  }
  const [name, ...grids] = text.split(':');
  const [definition, namedGrid] = table ? [table] : parseNamed(name, quoted(text.trim()));
  const gridText = grids.length > 0 ? grids.join(':') : namedGrid;
  const grid = gridText === undefined ? PLANE : parseGrid(gridText);
  if (definition.family === 'range') requireSuitableGrid(definition, grid);
  return { ...definition, grid, update: 'together', background: usualBackground(definition) };
}

function requireSuitableGrid({ name, tiling }: RangeRule, grid: Grid): void {
  const cause = `The rule ${quoted(name)} cannot run on the grid ${formatGrid(grid)}.`;
  if (grid.topology !== 'walls' && !isPlainTorus(grid))
    throw new PanalError(
      'unsupported-rule',
      `${cause} Use the plane, a torus such as :T40,30, or walls such as :P40,30.`,
    );
  if (tiling === 'triangles' && grid.topology === 'torus' && (grid.width | grid.height) & 1)
    throw new PanalError('bad-rule', `${cause} Triangles only fit together round a torus whose sides are even.`);
}

/** A name may stand for a grid as well. */
function parseNamed(text: string, shown: string): [RuleDefinition, grid?: string] {
  const name = text.replace(MARKING_SUFFIX, '');
  const [spelling, grid] = (ruleNamed(name) ?? name).split(':');
  const definition = builtInTable(spelling) ?? parseSpelling(spelling.trim(), shown);
  if (name === text) return [definition, grid];
  if (definition.family !== 'two-state') {
    throw new PanalError(
      'bad-rule',
      `In the rule ${shown}, only a two-state rule of range 1 can take History or Super. Leave it out.`,
    );
  }
  // A Super rule is run by its live cells.
  return [markingOf(text) === 'History' ? withHistory(definition) : asBaseRule(definition), grid];
}

function parseSpelling(spelling: string, shown: string): LifeLike | RangeRule {
  try {
    const ranged = readRangeRule(spelling);
    const near = ranged && asRangeOne(ranged);
    if (ranged && !near) return ranged;
    if (ranged && near) return withGenerations({ ...near, family: 'two-state', states: 2 }, ranged.states, spelling);
    if (spelling.length > LONGEST_RULE) throw unknownRule(spelling, shown);
    const generations = splitGenerations(spelling);
    for (const read of NOTATIONS) {
      const transitions = read(generations?.base ?? spelling);
      if (!transitions) continue;
      const twoState: LifeLike = { ...transitions, family: 'two-state', states: 2 };
      return generations ? withGenerations(twoState, generations.states, spelling) : twoState;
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
  const family = UNSUPPORTED_FAMILIES.find(([form]) => form.test(compacted(spelling.slice(0, LONGEST_RULE))))?.[1];
  if (!family) return undefined;
  return new PanalError('unsupported-rule', `Unsupported rule ${shown}. ${family} are not supported. ${REMEDY}`);
}

function unknownRule(spelling: string, shown: string): PanalError {
  if (/^r\d+,/i.test(spelling))
    return badRule(
      spelling,
      'the parts are not in a known order',
      'Write it like R2,C2,S6-9,B7-8 or R5,C0,M1,S34..58,B34..45,NM.',
    );
  if (/^(jvn-?29|nobili-?32|hutton-?32)$/i.test(spelling)) {
    const cause = `The rule ${shown} is built into Golly, and Panal runs it from its table, which is in Golly's Rule Table Repository.`;
    return new PanalError('unsupported-rule', cause, {
      api: 'Put the text of that .rule file after the pattern, or give the panal command --rules FOLDER.',
      page: 'Give the text of that .rule file too.',
    });
  }
  const guess = didYouMean(compacted(spelling), Object.keys(NAMED_RULES));
  return new PanalError(
    'bad-rule',
    `Unknown rule ${shown}: it is neither B/S notation nor a known name.${guess} Write it like B36/S23, or use a name such as highlife.`,
    {
      api: 'If it is a rule table, put its whole @RULE text after the pattern in the file, or give the panal command --rules FOLDER.',
      page: 'If it is a rule table, give the text of its .rule file too.',
    },
  );
}

/** The canonical spelling, as Golly writes it. */
export function formatRule({ name, grid }: Rule): string {
  return name + formatGrid(grid);
}

/** Equal for two rules only if they run every pattern alike: for comparing them, and for keys. */
export function ruleId(rule: Rule): string {
  const digest = rule.source ? ` ${rule.source.digest}` : '';
  return `${formatRule(rule)} ${rule.update} ${rule.background}${digest}`;
}
