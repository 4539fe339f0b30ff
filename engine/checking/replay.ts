// Goes through a printed run as a program would have computed it. Each step is judged from the program's own board
// before it, so one mistake does not make everything after it wrong.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import type { Point } from '../geometry.ts';
import { SELF } from '../rules/neighbourhood.ts';
import { type Edges, isOnAny, isWithin } from './edges.ts';
import { type ArrayLayout, offsetsAt } from './layouts.ts';
import type { PrintedRun } from './run.ts';
import type { Timing } from './timings.ts';

/** How a program finds a cell's surroundings. */
export interface Mechanics {
  readonly layout: ArrayLayout;
  readonly timing: Timing;
  readonly edges: Edges;
}

/** Above the nine bits of its surroundings, a case has the cell's state one board earlier, and whether there was none. */
export const WAS_ALIVE = 1 << 9;
export const IS_FIRST_STEP = 1 << 10;
export const CASES = 1 << 11;

/** Is told what a cell saw and what it became. It returns false to stop. */
export type CaseVisitor = (seen: number, got: number, step: number, column: number, row: number) => boolean;

/** The edges only matter to cells this near to one. */
const RIM = 2;
const SKIPPED = -1;

const offsets = new WeakMap<ArrayLayout, Point[][]>();

/** For even and odd columns, of even and then of odd rows. */
function offsetsOf(layout: ArrayLayout): Point[][] {
  const known = offsets.get(layout) ?? [0, 1, 2, 3].map((parity) => offsetsAt(layout, parity, parity >> 1));
  offsets.set(layout, known);
  return known;
}

/** Visits cells step by step in reading order, and returns whether it reached the end. */
export function replay(
  run: PrintedRun,
  mechanics: Mechanics,
  part: 'inside' | 'rim' | 'all',
  budget: Budget,
  visit: CaseVisitor,
): boolean {
  const { boards, stride, width, height } = run;
  const { layout, timing, edges } = mechanics;
  const { skipped, depth = 1 } = edges;
  const around = offsetsOf(layout);
  const shifts = around.map((nine) => nine.map(([dx, dy]) => dy * stride + dx));
  budget.spend(COST.judgeRun);
  for (let step = 0; step + 1 < boards.length; step++) {
    budget.spend(COST.judgeRun);
    const [older, after] = [boards[step - 1], boards[step + 1]];
    const sources = around.map((nine) => nine.map((offset) => boards[step + timing.boardOf(step, offset)]));
    for (let row = 0; row < height; row++) {
      const rowsToEdge = Math.min(row, height - 1 - row);
      const isRimRow = rowsToEdge < RIM || width <= 2 * RIM;
      let cost = COST.judgeRimCell;
      for (let column = 0; column < width; column++) {
        const toEdge = Math.min(rowsToEdge, column, width - 1 - column);
        if (part === (toEdge < RIM ? 'inside' : 'rim')) {
          column = isRimRow ? width : toEdge < RIM ? column : width - RIM - 1;
          continue;
        }
        const at = row * stride + column;
        const x = timing.transposes ? row : column;
        const y = timing.transposes ? column : row;
        let seen = older ? older[at] * WAS_ALIVE : IS_FIRST_STEP;
        cost += toEdge < depth ? COST.judgeRimCell : COST.judgeCell;
        if (toEdge >= depth) {
          const from = sources[(x & 1) | ((y & 1) << 1)];
          const shift = shifts[(x & 1) | ((y & 1) << 1)];
          for (let bit = 0; bit < 9; bit++) seen |= from[bit][y * stride + x + shift[bit]] << bit;
        } else if (skipped && isOnAny(skipped.sides, column, row, run)) seen = SKIPPED;
        else seen |= surroundingsAtEdge(run, mechanics, around[(x & 1) | ((y & 1) << 1)], step, x, y);
        if (seen !== SKIPPED && timing.transposes === 'neighbours') seen = (seen & ~SELF) | (boards[step][at] * SELF);
        const goesOn =
          seen === SKIPPED
            ? after[at] === (skipped?.isCleared ? 0 : boards[step][at])
            : visit(seen, after[at], step, column, row);
        if (goesOn) continue;
        budget.spend(cost);
        return false;
      }
      budget.spend(cost);
    }
  }
  return true;
}

function surroundingsAtEdge(
  run: PrintedRun,
  { timing, edges }: Mechanics,
  nine: readonly Point[],
  step: number,
  column: number,
  row: number,
): number {
  let seen = 0;
  for (let bit = 0; bit < 9; bit++) {
    const x = column + nine[bit][0];
    const y = row + nine[bit][1];
    const source = 1 << bit === SELF || (!edges.depth && isWithin(x, y, run)) ? [x, y] : edges.source(x, y, run, step);
    if (typeof source === 'number') seen |= source << bit;
    else {
      const board = run.boards[step + timing.boardOf(step, [source[0] - column, source[1] - row])];
      seen |= board[source[1] * run.stride + source[0]] << bit;
    }
  }
  return seen;
}
