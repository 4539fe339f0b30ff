// Whether a run follows its rule, and if not, where it first departs from it.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { gridBox, isFiniteGrid } from '../rules/grid.ts';
import { ALL_ALIVE } from '../rules/neighbourhood.ts';
import { hasB0, type LifeLikeRule, next, outcomesOf, ruleAfter, rulePeriod } from '../rules/rule.ts';
import { openUniverse } from '../steppers/open.ts';
import { type Edges, isOnAny, isWithin, SIDES, type Side, TORUS, WALLS } from './edges.ts';
import { ownTiming, rightEdges, type Trial } from './explain.ts';
import { type ArrayLayout, layoutsOf, SQUARE_LAYOUT } from './layouts.ts';
import { boxOf, couldBeWindow, patternOf, planeEdges } from './plane.ts';
import { replay } from './replay.ts';
import type { PrintedRun } from './run.ts';
import { TOGETHER } from './timings.ts';

/** One of the things that a right program may do. */
export interface Standard {
  readonly layout: ArrayLayout;
  readonly edges: Edges;
  outcomesAt(step: number): Uint8Array;
}

export interface WrongCell {
  readonly step: number;
  readonly column: number;
  readonly row: number;
  readonly seen: number;
  readonly got: number;
}

/** A run with fewer different surroundings than this, such as a lone glider's, suits too many mistakes. */
const ENOUGH_SURROUNDINGS = 80;

/** Each standard is made when it is asked for, since the one for the plane holds the kernel. */
export function* standardsOf({ run, rule, kernel, budget }: Trial): Generator<Standard> {
  // Under B0 a program prints cells as they are, but Panal prints those that differ from the background.
  const backgrounds = hasB0(rule) ? [0, 1].slice(0, rulePeriod(rule)).map((phase) => ruleAfter(rule, phase)) : [];
  for (const relative of [undefined, ...backgrounds]) {
    const tables = [0, 1].map((step) =>
      relative ? outcomesOf((cells) => next(ruleAfter(relative, step), cells)) : rule.outcomes,
    );
    const outcomesAt = (step: number): Uint8Array => tables[step % 2];
    for (const layout of layoutsOf(rule)) {
      for (const edges of rightEdges(rule)) yield { layout, edges, outcomesAt };
      if (isFiniteGrid(rule.grid) || tables[0][0] === 1 || rule.update === 'inplace') continue;
      yield { layout, outcomesAt, edges: planeEdges(run, layout, { rule: relative ?? rule, kernel, budget }) };
    }
  }
}

/** The wrong cells of the first step that has any, up to `most` of them. */
export function wrongCells({ run, rule, budget }: Trial, standard: Standard, most = Infinity): WrongCell[] {
  const wrong: WrongCell[] = [];
  replay(run, { ...standard, timing: ownTiming(rule) }, 'all', budget, (seen, got, step, column, row) => {
    if (wrong.length > 0 && step > wrong[0].step) return false;
    if (standard.outcomesAt(step)[seen & ALL_ALIVE] === got) return true;
    budget.spend(COST.visitCell);
    return wrong.push({ step, column, row, seen, got }) < most;
  });
  return wrong;
}

export function standardFollowed(trial: Trial): Standard | undefined {
  for (const standard of standardsOf(trial)) if (wrongCells(trial, standard, 1).length === 0) return standard;
  return undefined;
}

/** The standard that a run follows if live cells lie beyond its boards. */
export function windowFollowed(trial: Trial): Standard | undefined {
  if (isFiniteGrid(trial.rule.grid) || trial.rule.update === 'inplace') return undefined;
  const standard = [...standardsOf(trial)].find(
    ({ edges, layout, outcomesAt }) => edges === WALLS && couldBeWindow(trial.run, layout, outcomesAt, trial.budget),
  );
  return standard && { ...standard, edges: { ...WALLS, name: 'plane' } };
}

/**
 * Nearly any mistake at the edges could be the work of unprinted cells. But those would not make two sides behave just
 * as walls or joined edges do.
 */
export function looksFinite(trial: Trial, { layout, outcomesAt }: Standard): boolean {
  const { run, budget } = trial;
  const [walls, torus, plane = []] = [WALLS, TORUS, ...(outcomesAt(0)[0] ? [] : [planeEdges(run, layout, trial)])].map(
    (edges) => {
      const wrong = new Set<Side>();
      replay(run, { layout, timing: TOGETHER, edges }, 'rim', budget, (seen, got, step, column, row) => {
        const sides =
          outcomesAt(step)[seen & ALL_ALIVE] === got ? [] : SIDES.filter((side) => isOnAny([side], column, row, run));
        if (sides.length === 1) wrong.add(sides[0]);
        return true;
      });
      return [...wrong];
    },
  );
  return plane.filter((side) => !walls.includes(side) || !torus.includes(side)).length >= 2;
}

/** The standard that boards follow which are several generations apart. */
export function followedAtIntervals(trial: Trial, numbers: readonly number[]): Standard | undefined {
  const { run, kernel, budget } = trial;
  return [...standardsOf(trial)].find(({ edges, layout }) => {
    const { name } = edges;
    if (name !== 'plane' && layout !== layoutsOf(trial.rule)[0]) return false;
    const grid =
      name === 'walls' || name === 'torus' ? { width: run.width, height: run.height, topology: name } : trial.rule.grid;
    const rule: LifeLikeRule = { ...trial.rule, grid };
    const { x, y } = name === 'plane' ? { x: 0, y: 0 } : gridBox(grid);
    const universe = openUniverse({ rule, kernel, budget }, patternOf(run, 0, layout, budget).moved(x, y));
    const box = boxOf(run, layout);
    return numbers.every((number, board) => {
      const cells = universe.advanceTo(number - numbers[0]).cells({ ...box, x: box.x + x, y: box.y + y });
      const shown = cells.moved(-x, -y).filtered((...cell) => isWithin(...layout.placeOf(cell[0], cell[1]), run));
      return shown.equals(patternOf(run, board, layout, budget));
    });
  });
}

/** Do the boards that are stepped from show enough different surroundings to tell mistakes apart? */
export function isVaried(run: PrintedRun, budget: Budget): boolean {
  const met = new Set<number>();
  const mechanics = { layout: SQUARE_LAYOUT, timing: TOGETHER, edges: WALLS };
  return !replay(run, mechanics, 'all', budget, (seen) => met.add(seen & ALL_ALIVE).size < ENOUGH_SURROUNDINGS);
}
