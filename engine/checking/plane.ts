// Boards that are a window on the infinite plane. Either the first board is all that lives, and the engine then says what
// lies beyond each later one, or there are cells that were never printed.

import type { Budget } from '../budget.ts';
import { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { type Box, boxAround, type Point } from '../geometry.ts';
import { ALL_ALIVE } from '../rules/neighbourhood.ts';
import { openUniverse } from '../steppers/open.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { Universe } from '../steppers/universe.ts';
import { type Edges, isWithin, WALLS } from './edges.ts';
import { type ArrayLayout, offsetsAt } from './layouts.ts';
import { replay } from './replay.ts';
import { type PrintedRun, rowsOf } from './run.ts';
import { TOGETHER } from './timings.ts';

export function patternOf(run: PrintedRun, board: number, layout: ArrayLayout, budget: Budget): Pattern {
  budget.spend(COST.visitCell * run.width * run.height);
  const cells = Pattern.fromRows(rowsOf(run, board));
  budget.spend(COST.moveCell * cells.population);
  return cells.mapped(layout.cellAt);
}

/** Holds the places of a run's boards, and those around them. */
export function boxOf({ width, height }: PrintedRun, { cellAt }: ArrayLayout): Box {
  const corners = [-1, width].flatMap((column) => [-1, height].map((row) => cellAt(column, row)));
  return corners.map(([x, y]) => ({ x, y, width: 1, height: 1 })).reduce((a, b) => boxAround(a, b));
}

/** These edges hold the kernel, and serve for one pass through the run. */
export function planeEdges(run: PrintedRun, layout: ArrayLayout, context: RunContext): Edges {
  const { budget } = context;
  let universe: Universe | undefined;
  const beyond = new Set<number>();
  const keyOf = (column: number, row: number): number => (row + 1) * (run.width + 2) + column + 1;
  const source: Edges['source'] = (column, row, size, step) => {
    if (isWithin(column, row, size)) return [column, row];
    if (step > (universe?.generation ?? 0)) {
      universe ??= openUniverse(context, patternOf(run, 0, layout, budget));
      const cells = universe.advanceTo(step).cells(boxOf(run, layout));
      budget.spend(COST.visitCell * cells.population);
      beyond.clear();
      cells.forEachCell((x, y) => {
        const [across, down] = layout.placeOf(x, y);
        if (across >= -1 && across <= run.width && !isWithin(across, down, run)) beyond.add(keyOf(across, down));
      });
    }
    return beyond.has(keyOf(column, row)) ? 1 : 0;
  };
  return { name: 'plane', source };
}

/** A corner cell sees this many of the places around the board, which lie one after another. */
const MOST_BEYOND = 5;

/**
 * Could unprinted cells around the boards account for each step? This walks round the ring of those cells, and keeps
 * the ways to fill its last few that suit the cells passed so far.
 */
export function couldBeWindow(
  run: PrintedRun,
  layout: ArrayLayout,
  outcomesAt: (step: number) => Uint8Array,
  budget: Budget,
): boolean {
  const { width, height } = run;
  if (width < 3 || height < 3) return false;
  const ring = ringAround(run);
  const indexOf = new Map(ring.map((place, index) => [String(place), index]));
  const demands = new Map<number, (beyond: number) => boolean>();
  const isRingPossible = (): boolean => {
    let fillings = Array.from({ length: 2 ** MOST_BEYOND }, (_, filling) => filling);
    for (let index = 0; index < ring.length + MOST_BEYOND && fillings.length > 0; index++) {
      const longer = new Set(
        fillings.flatMap((filling) => [0, 1].map((cell) => (2 * filling + cell) % 2 ** MOST_BEYOND)),
      );
      fillings = [...longer].filter(demands.get(index % ring.length) ?? (() => true));
    }
    return fillings.length > 0;
  };
  return replay(run, { layout, timing: TOGETHER, edges: WALLS }, 'all', budget, (seen, got, step, column, row) => {
    const outcomes = outcomesAt(step);
    if (column > 0 && row > 0 && column < width - 1 && row < height - 1) return outcomes[seen & ALL_ALIVE] === got;
    budget.spend(3 * COST.judgeRun);
    const outside = offsetsAt(layout, column, row).flatMap(([dx, dy], bit) => {
      const index = indexOf.get(String([column + dx, row + dy]));
      return index === undefined ? [] : [{ bit, index }];
    });
    const last = outside.find(({ index }) => !outside.some((other) => other.index === (index + 1) % ring.length));
    const ageOf = (index: number): number => ((last?.index ?? 0) - index + ring.length) % ring.length;
    demands.set(last?.index ?? 0, (filling) => {
      const cells = outside.reduce((bits, { bit, index }) => bits | (((filling >> ageOf(index)) & 1) << bit), seen);
      return outcomes[cells & ALL_ALIVE] === got;
    });
    return column < width - 1 || row < height - 1 || isRingPossible();
  });
}

/** Clockwise from the top-left. */
function ringAround({ width, height }: PrintedRun): Point[] {
  const side = (length: number, place: (at: number) => Point): Point[] =>
    Array.from({ length: length + 1 }, (_, at) => place(at));
  return [
    ...side(width, (at) => [at - 1, -1]),
    ...side(height, (at) => [width, at - 1]),
    ...side(width, (at) => [width - at, height]),
    ...side(height, (at) => [-1, height - at]),
  ];
}
