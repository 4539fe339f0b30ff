// What a file says to its reader: a title, an author and comments.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import type { ReadOptions } from './collector.ts';
import { findPattern } from './find-pattern.ts';
import { isComment, linesOf, tidied } from './lines.ts';
import { rle } from './rle.ts';

export interface Notes {
  readonly title: string | null;
  readonly author: string | null;
  /** A line each. */
  readonly comments: readonly string[];
}

const FIELDS = {
  title: /^(?:#N\s|(?:#[CD]?|!)\s*Name:)(.+)/i,
  author: /^(?:#O\s|(?:#[CD]?|!)\s*Author:)(.+)/i,
};
/** `#C`, `#D`, `!`, or a bare `#` before words. Any other letter after a `#` begins a field for programs. */
const COMMENT = /^(?:#[CDNO](?:\s|$)|!|#+\s(?=.*\p{L}{2}))(.*)/iu;
const BYTES_PER_COMMENT = 100;
const FOR_PROGRAMS = /^\s*(?:Rule\s*[:=]|Position: -?\d+,|Update: inplace|Background: alive)/i;

/** A pattern's own title, found without reading the rest of it. */
export function findTitle(text: string): string | undefined {
  for (const line of linesOf(tidied(text))) {
    const title = FIELDS.title.exec(line.text)?.[1].trim();
    if (title) return title;
  }
  return undefined;
}

export function readNotes(file: string, budget: Budget, options: Pick<ReadOptions, 'pick' | 'marks'>): Notes {
  const { text, format, first } = findPattern(file, budget, options);
  budget.spend(COST.writeByte * text.length);
  const fields: { title?: string; author?: string } = {};
  const comments: string[] = [];
  // All that follows the "!" at the end of an RLE is comment.
  let hasEnded = false;
  for (const line of linesOf(text)) {
    budget.checkRoom(BYTES_PER_COMMENT * comments.length);
    const name = (['title', 'author'] as const).find((field) => !fields[field] && FIELDS[field].test(line.text));
    const endsRle: boolean =
      format === rle &&
      !hasEnded &&
      line.number >= first.number &&
      line.text.includes('!') &&
      !line.text.startsWith('#');
    hasEnded ||= endsRle;
    if (name) fields[name] = FIELDS[name].exec(line.text)?.[1].trim();
    else if (endsRle) comments.push(line.text.slice(line.text.indexOf('!') + 1).trim());
    else if (hasEnded && !isComment(line)) comments.push(line.text);
    else comments.push(...(COMMENT.exec(line.text)?.slice(1) ?? []));
  }
  const kept = comments.filter((comment) => comment.trim() !== '' && !FOR_PROGRAMS.test(comment));
  return { title: fields.title ?? null, author: fields.author ?? null, comments: kept.map((line) => line.trim()) };
}
