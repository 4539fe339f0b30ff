// Plaintext: a row a line and a mark a cell. Panal writes `.cells`, with `.` dead, `O` alive and `!` comments, and reads
// any drawing.

import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { PanalError } from '../errors.ts';
import { isPlane } from '../rules/grid.ts';
import { formatRule } from '../rules/notations.ts';
import type { Rule } from '../rules/rule.ts';
import { writeRuleTable } from './carried-table.ts';
import { readDrawing } from './drawing.ts';
import { beginsDrawing, findHiddenRow, laterDrawings } from './drawing-lines.ts';
import { type PatternFormat, PLAIN_TEXT } from './format.ts';
import { isOddGeneration, updateComment } from './run-state.ts';
import { TextBuffer } from './text-buffer.ts';

const [NEWLINE, DEAD, ALIVE] = [...'\n.O'].map((character) => character.charCodeAt(0));

export const plaintext = {
  name: 'plaintext',
  takesMarks: true,
  findHeader: findHiddenRow,
  beginsAt: beginsDrawing,
  laterPatterns: laterDrawings,
  read: readDrawing,
  writer: { suffix: 'cells', mediaType: PLAIN_TEXT, route: 'file', write: writePlaintext },
} as const satisfies PatternFormat;

/** The rule goes in a comment, which other programs skip. So does the position, where the future depends on it. */
export function writePlaintext(cells: Cells, rule: Rule, budget: Budget): string {
  const pattern = cells.toPattern(budget);
  if (pattern.highestState > 1) {
    throw new PanalError(
      'unsupported-pattern',
      `Plaintext has only live and dead cells, and here is one in state ${pattern.highestState}. Ask for .rle or .mc instead.`,
    );
  }
  const { x: left, y: top, width, height } = pattern.bounds ?? { x: 0, y: 0, width: 1, height: 1 };
  const out = new TextBuffer(budget);
  const size = (width + 1) * height;
  if (size > out.longest) {
    throw new PanalError(
      'past-limit',
      `A ${width}x${height} pattern is too large to draw as plaintext. Ask for .rle or .mc instead, or for a part with view=x,y,width,height.`,
    );
  }
  out.reserve(size);
  const padTo = (place: number): void => {
    while (out.length < place) out.put((out.length + 1) % (width + 1) === 0 ? NEWLINE : DEAD);
  };
  pattern.at(0, 0).forEachCell((x, y) => {
    padTo(y * (width + 1) + x);
    out.put(ALIVE);
  });
  padTo(size);
  const position = isSameEverywhere(rule) ? '' : `!Position: ${left},${top}\n`;
  const background = isOddGeneration(rule) ? '!Background: alive\n' : '';
  return `!Rule: ${formatRule(rule)}\n${updateComment(rule, '!')}${background}${position}${out}${writeRuleTable(rule, budget, '!')}`;
}

function isSameEverywhere({ grid, update }: Rule): boolean {
  return isPlane(grid) || (grid.topology === 'torus' && update === 'together');
}
