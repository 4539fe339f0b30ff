// What the lines around a pattern say of its rule.

import { countLineBreaks, isComment, type Line, linesOf } from './lines.ts';

/** `B36/S23`, `S23/B36` and `b36s23`, perhaps with a grid. */
export const RULE_NOTATION =
  /\b(?:B\d?[\w-]{0,99}\/S[\w/-]{0,99}(?<=[\dS][\w/-]{0,99})|S\d{0,9}\/B\d{1,9}|B\d{1,9}S\d{1,9})(?::[A-Z][\d,*+-]{1,30})?(?![\w/])/i;
/** A quick search for the lines that are worth a closer look. */
const WORTH_A_LOOK = /rule|#r\s|\/[bs]|b\d+s\d|birth|born|surviv/gi;
/** `#r 23/36`, `#R B3/S23`, `#RULE 23/3` and `!Rule: B36/S23`. XLife's `#R 3 -4` is a position. */
const IN_COMMENT = /^(?:#r\s(?!\s*-?\d+\s+-?\d+$)|[#!][cd]?\s*rules?(?:\s?string)?\s*[:=]|#rule\s)(.*)/i;
/** At the start of a clause, or after one word, as in `const rule =`. */
const IN_WORDS = /(?:^|[,;(!])\W{0,9}(?:\w+\s+)?(?:rules?(?:[\s_]?string)?["']?\s*[:=]|rules?\s+(?=\S*\d\S*$))(.*)/i;
const MENTION = /\brules?\s*[:=]|\b(?:birth|born|surviv\w*)\w*["']?\s*[:=]\W{0,9}\d/i;
const JUDGED_LENGTH = 1000;

export interface RuleRemark {
  readonly line: Line;
  /** Set if the line gives the rule. Otherwise it only speaks of one. */
  readonly stated?: string;
  readonly mentioned?: string;
}

/** A comment that merely mentions a rule is only a comment. */
export function* ruleRemarksIn(text: string): Generator<RuleRemark> {
  const search = new RegExp(WORTH_A_LOOK);
  let place = { offset: 0, number: 1 };
  for (let match = search.exec(text); match; match = search.exec(text)) {
    const offset = text.lastIndexOf('\n', match.index) + 1;
    place = { offset, number: place.number + countLineBreaks(text.slice(place.offset, offset)) };
    search.lastIndex = text.indexOf('\n', match.index) + 1 || text.length;
    const [line] = linesOf(text, place);
    if (line.text.startsWith('[M2]')) continue;
    const words = line.text.slice(0, JUDGED_LENGTH);
    const mentioned = RULE_NOTATION.exec(words)?.[0];
    const isAlone = mentioned !== undefined && /^(?:#[cd]\s)?\W*$/i.test(words.replace(mentioned, ''));
    const stated = (isComment(line) ? IN_COMMENT : IN_WORDS).exec(words)?.[1] ?? (isAlone ? mentioned : undefined);
    if (stated !== undefined) yield { line, stated: isComment(line) ? stated : withoutPunctuation(stated) };
    else if (!isComment(line) && (mentioned || MENTION.test(words))) yield { line, mentioned };
  }
}

/** In source code a rule is quoted, and a sentence ends after it. */
function withoutPunctuation(rule: string): string {
  return /^\s*(["'])(.*?)\1/.exec(rule)?.[2] ?? rule.trim().replace(/[.,;)]$/, '');
}
