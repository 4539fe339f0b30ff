// What a pattern format is. Each has a file of its own, and a line in `formats.ts`.

import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import type { Rule } from '../rules/rule.ts';
import type { Collector, ParsedPattern } from './collector.ts';
import type { Line } from './lines.ts';
import type { Marks } from './values.ts';

export interface PatternFormat {
  /** As messages and the docs call it. */
  readonly name: string;
  /** Whether it can hold a board. No other format is tried once `marks` is given. */
  readonly takesMarks?: boolean;
  /** Finds a line that identifies the format wherever it stands, such as a header. */
  findHeader?(text: string, marks?: Marks): Line | undefined;
  /** Could a pattern begin on this line? Asked only if no format has found a header, and never of a comment. */
  beginsAt?(line: Line, text: string, marks?: Marks): boolean;
  /** Where in the text the second and later patterns begin, each with its own comments. */
  laterPatterns?(text: string, first: Line, marks?: Marks): Iterable<number>;
  /** @param first The line by which the format was recognised. */
  read(text: string, first: Line, collector: Collector): ParsedPattern;
  readonly writer?: PatternWriter;
}

export interface PatternWriter {
  readonly suffix: string;
  readonly mediaType: string;
  /** Whether it is asked for as `/{n}/cells.suffix` or as `/{n}.suffix`. */
  readonly route: 'cells' | 'file';
  /** Whether it writes a tree without listing its cells, and so is best given one. */
  readonly writesTrees?: boolean;
  /** Whether it holds every state, History's marks among them. */
  readonly holdsStates?: boolean;
  write(cells: Cells, rule: Rule, budget: Budget): string;
}

export const PLAIN_TEXT = 'text/plain; charset=utf-8';
