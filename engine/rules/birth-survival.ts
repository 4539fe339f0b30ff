// `B3/S23`: the counts of live neighbours at which a cell is born, and those at which it survives.
// Letters after a count narrow it to some arrangements of those neighbours, or with "-" to all the
// others: `B3/S2-i34q`. A last `H` or `V` chooses the hexagonal or the von Neumann neighbourhood.

import { listed } from '../prose.ts';
import { arrangementsOf, lettersFor } from './arrangements.ts';
import { NEIGHBOURS, type Neighbourhood, SELF } from './neighbourhood.ts';
import { badRule } from './notation.ts';
import { outcomesOf, type Transitions } from './rule.ts';

export const SUFFIXES: Readonly<Record<Neighbourhood, string>> = { moore: '', hexagonal: 'H', 'von-neumann': 'V' };
const ADJECTIVES: Readonly<Record<Neighbourhood, string>> = {
  moore: '',
  hexagonal: 'hexagonal ',
  'von-neumann': 'von Neumann ',
};

/** Any letter but b and s may follow a count here, so that a wrong one can be named. */
const COUNTS = String.raw`(?:\d[\dac-rt-z-]*?)?`;
const [BIRTH, SURVIVAL] = [`(?<birth>${COUNTS})`, `(?<survival>${COUNTS})`];

/** As in Golly, one of the two letters is enough, and a list that is left out is empty. */
const SPELLINGS = [
  `b${BIRTH}(?:[/_,]?s|/)${SURVIVAL}`,
  `s?${SURVIVAL}/b?${BIRTH}`,
  `s${SURVIVAL}[_,]?b${BIRTH}`,
  String.raw`b(?=\d)${BIRTH}`,
  String.raw`s(?=\d)${SURVIVAL}`,
].map((spelling) => new RegExp(`^${spelling}(?<suffix>[hv]?)$`));

export function readBirthSurvival(text: string): Transitions | undefined {
  const compact = text.replace(/\s/g, '').toLowerCase();
  const parts = SPELLINGS.map((spelling) => spelling.exec(compact)?.groups).find(Boolean);
  if (!parts) return undefined;

  const neighbourhood = parts.suffix === 'h' ? 'hexagonal' : parts.suffix === 'v' ? 'von-neumann' : 'moore';
  const [birth, survival] = [parts.birth, parts.survival].map((list = '') => readList(list, neighbourhood, text));
  const arrangements = arrangementsOf(neighbourhood);
  return {
    name: `B${formatCounts(birth, neighbourhood)}/S${formatCounts(survival, neighbourhood)}${SUFFIXES[neighbourhood]}`,
    neighbourhood,
    outcomes: outcomesOf((cells) => (cells & SELF ? survival : birth).has(arrangements[cells])),
  };
}

/** The arrangements that a list such as `2-i34q` stands for. */
function readList(list: string, neighbourhood: Neighbourhood, rule: string): Set<string> {
  const most = NEIGHBOURS[neighbourhood].length;
  const chosen = new Set<string>();
  for (const [term, digit, minus, written] of list.matchAll(/(\d)(-?)(\D*)/g)) {
    if (Number(digit) > most) {
      const cause = `count ${digit} exceeds the ${most} ${ADJECTIVES[neighbourhood]}neighbours of a cell`;
      throw badRule(rule, cause, `Use digits up to ${most}.`);
    }
    const letters = lettersFor(neighbourhood, Number(digit));
    const stray = [...written].find((letter) => !letters.includes(letter));
    const remedy = letters.length > 0 ? `After ${digit}, use ${listed(letters, 'or')}.` : `Write ${digit} alone.`;
    if (stray) {
      const hint = lettersFor('hexagonal', Math.min(6, Number(digit))).includes(stray)
        ? ' For the honeycomb, end the rule with H.'
        : '';
      throw badRule(rule, `"${stray}" cannot follow the count ${digit}`, remedy + hint);
    }
    if (minus && !written) throw badRule(rule, `"${term}" has no letter after its "-"`, remedy);
    if (minus && list.split(digit).length > 2) {
      throw badRule(rule, `the count ${digit} stands beside "${term}", which leaves some of it out`, 'Write it once.');
    }
    const kept = written ? letters.filter((letter) => written.includes(letter) !== Boolean(minus)) : letters;
    for (const letter of letters.length > 0 ? kept : ['']) chosen.add(digit + letter);
  }
  return chosen;
}

/** On squares, as Golly does, with whichever is shorter of the letters that are in and those that are out. */
function formatCounts(chosen: ReadonlySet<string>, neighbourhood: Neighbourhood): string {
  const terms = Array.from({ length: NEIGHBOURS[neighbourhood].length + 1 }, (_, count) => {
    const letters = lettersFor(neighbourhood, count);
    const kept = letters.filter((letter) => chosen.has(count + letter)).join('');
    const left = letters.filter((letter) => !kept.includes(letter)).join('');
    if (!kept) return chosen.has(String(count)) ? String(count) : '';
    if (!left) return String(count);
    return neighbourhood === 'moore' && left.length + 1 < kept.length ? `${count}-${left}` : count + kept;
  });
  return terms.join('');
}
