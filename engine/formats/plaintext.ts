// Plaintext: a row a line and a mark a cell. Panal writes `.cells`, with `.` dead, `O` alive and `!` comments, and reads
// any drawing.

import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import { isPlane } from '../rules/grid.ts';
import { formatRule } from '../rules/notations.ts';
import type { Rule } from '../rules/rule.ts';
import { writeRuleTable } from './carried-table.ts';
import { drawerOn } from './drawer.ts';
import { readDrawing } from './drawing.ts';
import { beginsDrawing, findHiddenRow, laterDrawings } from './drawing-lines.ts';
import { type PatternFormat, PLAIN_TEXT } from './format.ts';
import { isOddGeneration, updateComment } from './run-state.ts';

/** What a line takes in memory while it is drawn, however short it is. */
const LINE_BYTES = 64;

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
  const size = (width + 1) * height;
  if (size > budget.largestBuffer / 2 || height > budget.largestBuffer / LINE_BYTES) {
    throw new PanalError(
      'past-limit',
      `A ${width}x${height} pattern is too large to draw as plaintext. Ask for .rle or .mc instead, or for a part with view=x,y,width,height.`,
    );
  }
  budget.hold('text', 4 * size, Infinity);
  budget.spend(COST.writeByte * size + COST.writeMatrixRow * height);
  const drawing = drawerOn(Array(height).fill('.'.repeat(width)), '.O')(pattern.at(0, 0));
  const position = isSameEverywhere(rule) ? '' : `!Position: ${left},${top}\n`;
  const background = isOddGeneration(rule) ? '!Background: alive\n' : '';
  return `!Rule: ${formatRule(rule)}\n${updateComment(rule, '!')}${background}${position}${drawing}${writeRuleTable(rule, budget, '!')}`;
}

function isSameEverywhere({ grid, update }: Rule): boolean {
  return isPlane(grid) || (grid.topology === 'torus' && update === 'together');
}
