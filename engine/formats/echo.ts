// A file's title, comments and table go back out in some answers. Escaping can make them six times as long.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { pastLimit } from '../limits.ts';

/** A text is in memory as it is escaped, as part of the answer, and as bytes. */
const COPIES = 4;

/**
 * Pays for writing some texts out, as JSON or as lines, and refuses if they are too long.
 *
 * @param what Such as "The rule's table".
 */
export function payToEcho(texts: readonly string[], what: string, budget: Budget): void {
  let [bytes, lines] = [0, texts.length];
  for (const text of texts) {
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === 0x0a) lines++;
      bytes += escapedLength(code);
    }
  }
  const { limits } = budget;
  if (bytes + 3 * lines > limits.echoedBytes) {
    const remedy = 'Shorten its comments, ask for a count or a picture, or use the panal command.';
    throw pastLimit(limits, 'echoedBytes', `${what} would be too long to send back`, remedy);
  }
  budget.spend(COST.echoByte * bytes + COST.echoLine * lines);
  budget.hold(what, COPIES * bytes, Number.POSITIVE_INFINITY);
}

/** The most bytes that a UTF-16 code unit takes in JSON. A line break is counted apart. */
function escapedLength(code: number): number {
  if (code < 0x20) return code === 0x0a ? 0 : code === 0x09 ? 2 : 6;
  if (code < 0x80) return code === 0x22 || code === 0x5c ? 2 : 1;
  return code >= 0xd800 && code < 0xe000 ? 6 : 3;
}
