// Small pieces of the sentences that Panal writes.

import { escapeUTF8 } from 'entities/escape';
import { distance } from 'fastest-levenshtein';

const LONGEST_QUOTATION = 60;

/** Someone's text, cut to fit a message, with control characters made visible. */
export function quoted(text: string): string {
  // The cut must not leave half of a surrogate pair.
  const cut =
    text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION).replace(/[\ud800-\udbff]$/, '')}…` : text;
  // JSON escapes only the control characters that come before the space.
  return JSON.stringify(cut).replace(/\p{Cc}/gu, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);
}

/** 1234567 as "1,234,567". `Intl` would cost a worker's first request several milliseconds. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "1 cell", "2 cells". */
export function counted(count: number | bigint, noun: string): string {
  return `${grouped(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

/** "a, b or c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/**
 * " Did you mean a or b?", or nothing if no known name is close: within a slip for every four letters.
 * A name that contains the misspelt one, or has its letters in another order, is one slip away.
 *
 * @param known Names, or pairs of an alias and the name to offer for it.
 */
export function didYouMean(name: string, known: ReadonlyArray<string | readonly [string, string]>): string {
  const wanted = name.slice(0, LONGEST_QUOTATION).toLowerCase();
  const letters = (word: string): string => [...word].sort().join('');
  const slipsTo = (other: string): number =>
    (wanted.length > 2 && other.includes(wanted)) || letters(other) === letters(wanted) ? 1 : distance(wanted, other);
  const close = known
    .map((entry) => (typeof entry === 'string' ? [entry, entry] : entry))
    .map(([spelling, offered]) => ({ offered, slips: slipsTo(spelling) }))
    .filter(({ slips }) => slips <= Math.max(1, wanted.length / 4))
    .sort((a, b) => a.slips - b.slips);
  const guesses = [...new Set(close.map(({ offered }) => offered))].slice(0, 3);
  return guesses.length > 0 ? ` Did you mean ${listed(guesses, 'or')}?` : '';
}

/** Text that stays text in HTML and XML. Characters that XML cannot hold at all become U+FFFD. */
export function escapeMarkup(text: string): string {
  return escapeUTF8(text.replace(/[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/gu, '\ufffd'));
}
