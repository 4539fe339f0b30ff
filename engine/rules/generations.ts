// `345/2/4`: a two-state rule and a number of states. A cell that does not survive takes the other states in turn
// before it is empty again, and meanwhile neither counts as a neighbour nor can be born.

import { PanalError } from '../errors.ts';
import { quoted } from '../prose.ts';
import { asBaseRule } from './map.ts';
import { badRule } from './notation.ts';
import { hasB0, type LifeLike, MOST_STATES } from './rule.ts';

/** Each spelling has the two-state rule in `before` and `after`. A bare `/4` follows both lists, since `23/4` is no such rule. */
const SPELLINGS = [
  /^(?<before>map(?:.{6}|.{22}|.{86})(?:==)?)\/[cg]?(?<states>\d{1,4})$/is,
  /^g(?<states>\d+)(?<after>b.*)$/i,
  /^(?!map)(?<before>.+?)(?:[/_]?g|[/_]c)(?<states>\d+)(?<after>[hv]?)$/i,
  /^(?!map)(?<before>.*\/.*|b.*s.*|s.*b.*|w\d+)[/_](?<states>\d+)(?<after>[hv]?)$/i,
];

/** The spelling of the two-state rule in a Generations rule, and its number of states. */
export function splitGenerations(text: string): { base: string; states: number } | undefined {
  // In a MAP, a space stands for "+".
  const compact = /^map/i.test(text) ? text : text.replace(/\s/g, '');
  const parts = SPELLINGS.map((spelling) => spelling.exec(compact)?.groups).find(Boolean);
  if (!parts) return undefined;
  const { before = '', states, after = '' } = parts;
  return { base: before + after, states: Number(states) };
}

export function checkStateCount(states: number, text: string): void {
  if (states < 2 || states > MOST_STATES) {
    throw badRule(text, `the number of states is ${states}`, `Use 2 to ${MOST_STATES}.`);
  }
}

export function generationsWithB0(text: string): PanalError {
  return new PanalError(
    'unsupported-rule',
    `Unsupported rule ${quoted(text)}. Generations rules with B0 are not supported. Leave out the 0, or use two states.`,
  );
}

export function withGenerations(base: LifeLike, states: number, text: string): LifeLike {
  checkStateCount(states, text);
  if (states === 2) return asBaseRule(base);
  if (hasB0(base)) throw generationsWithB0(text);
  return { ...asBaseRule(base), family: 'generations', states, name: generationsName(base.name, states) };
}

/** As Golly writes it. */
function generationsName(base: string, states: number): string {
  const [, birth, survival, suffix] = /^B(.*)\/S(.*?)([HV]?)$/.exec(base) ?? [];
  if (suffix !== undefined) return `${survival}/${birth}/${states}${suffix}`;
  return base.startsWith('R1,C0') ? base.replace('C0', `C${states}`) : `${base}/${states}`;
}
