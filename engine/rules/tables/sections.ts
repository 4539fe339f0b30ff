// A rule file is sections, each from a line such as `@TABLE` to the next that begins with `@`.

import type { Budget } from '../../budget.ts';
import { COST } from '../../costs.ts';
import { PanalError } from '../../errors.ts';
import { quoted } from '../../prose.ts';
import { MOST_STATES } from '../rule.ts';

export interface RuleLine {
  readonly number: number;
  /** Without its comment and the white space around it. Never empty. */
  readonly text: string;
}

export interface Section {
  /** In capitals, without its `@`. */
  readonly kind: string;
  readonly heading: RuleLine;
  /** The lines after the heading, one at a time. */
  lines(): Generator<RuleLine>;
}

/** @param firstLine The number of the text's first line in the file that it came from. */
export function* sectionsOf(text: string, firstLine: number, budget: Budget): Generator<Section> {
  function* linesFrom(start: number, first: number): Generator<RuleLine & { end: number }> {
    for (let at = start, number = first; at < text.length; number++) {
      const end = text.indexOf('\n', at) + 1 || text.length;
      budget.spend(COST.ruleLine + COST.ruleCharacter * (end - at));
      const content = text.slice(at, end).split('#', 1)[0].trim();
      if (content) yield { number, text: content, end };
      at = end;
    }
  }
  for (const heading of linesFrom(0, firstLine)) {
    const kind = /^@(\S*)/.exec(heading.text)?.[1].toUpperCase();
    if (kind === undefined) continue;
    yield {
      kind,
      heading,
      *lines() {
        for (const line of linesFrom(heading.end, heading.number + 1)) {
          if (line.text.startsWith('@')) return;
          yield line;
        }
      },
    };
  }
}

export function badRuleLine({ number, text }: RuleLine, cause: string, remedy: string): PanalError {
  return new PanalError('bad-rule', `Line ${number}, ${quoted(text)}, ${cause}. ${remedy}`);
}

export function readStateCount(value: string, line: RuleLine): number {
  // As in Golly, words may follow the number.
  const states = Number(/^\d+(?=$|[\s;]|\/\/)/.exec(value)?.[0] ?? 0);
  if (states < 2 || states > MOST_STATES) throw badRuleLine(line, 'is no number of states', `Use 2 to ${MOST_STATES}.`);
  return states;
}
