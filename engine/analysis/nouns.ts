// Catalogue titles as parts of a sentence: "the loafer", "a beehive", "3 loaves", "2 copies of Kok's galaxy".

import { counted, grouped, listed } from '../prose.ts';
import type { Census } from './analysis.ts';
import type { Namer } from './names.ts';

/** Titles that take no article. */
const NAME = /^((?!Brian's Brain .)\S+'s |Sir |Bosco$|Lidka$|Max$|A for |Why not$|Extremely |\d+P|x\d)| (\d+|II)$/;
/** First words that keep their capital, besides a single letter and those with a second capital. */
const PROPER =
  /^(Brian|Canada|Cheshire|Coe|Day|Fredkin|French|Gosper|Gray|Herschel|Hertz|Just|Mickey|Orion|Schick|Simkin|Snark|Star Wars)\b/;
/** Titles that an ending would not make plural. */
const PHRASE = / (and|by|in|on|siamese|with) |s$/;
/** A long census names so many of its commonest objects. */
const MOST_NAMED = 3;
const KIND_NOUNS = { 'still-life': 'still life', oscillator: 'oscillator', spaceship: 'spaceship' };

function nounOf(title: string): string {
  return PROPER.test(title) ? title : title.replace(/^[A-Z](?=[a-z]+\b)/, (initial) => initial.toLowerCase());
}

export function withThe(title: string): string {
  return NAME.test(title) ? title : `the ${nounOf(title)}`;
}

function soMany(count: number, title: string): string {
  const noun = nounOf(title);
  if (count === 1) return NAME.test(title) ? title : `${/^([aeio]|O)/.test(noun) ? 'an' : 'a'} ${noun}`;
  if (NAME.test(title) || PHRASE.test(title)) return `${grouped(count)} copies of ${withThe(title)}`;
  const plural = `${noun}s`
    .replace(/fs$/, 'ves')
    .replace(/(?<=[^aeiou])ys$/, 'ies')
    .replace(/(?<=x|sh|ch)s$/, 'es');
  return `${grouped(count)} ${plural}`;
}

/** "2 blocks and a glider", if every object has a name and there are few kinds. Empty if there are none. */
export function describeObjects(census: Census, nameOf: Namer): string {
  const named = census.flatMap((row) => {
    const title = nameOf(row)?.title;
    return title ? [soMany(row.count, title)] : [];
  });
  if (named.length === census.length && named.length <= MOST_NAMED) return listed(named, 'and');
  const kinds = Object.entries(KIND_NOUNS).flatMap(([kind, noun]) => {
    const count = census.reduce((sum, row) => sum + (row.kind === kind ? row.count : 0), 0);
    return count > 0 ? [counted(count, noun)] : [];
  });
  const among = named.length > 0 ? `, among them ${listed(named.slice(0, MOST_NAMED), 'and')}` : '';
  return listed(kinds, 'and') + among;
}
