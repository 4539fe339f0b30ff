import type { WordVisitor } from '../cells/bits.ts';
import type { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { type Box, boxBetween, movedBox } from '../geometry.ts';
import { pastLimit } from '../limits.ts';
import { isNineBits, transitionWordsOf } from '../rules/facts.ts';
import { gridBox, landing } from '../rules/grid.ts';
import { next, type RangeOneRule, ruleAfter } from '../rules/rule.ts';
import { nextState } from '../rules/step.ts';
import { type PlainStepper, type RunContext, stateCountsOf } from './stepper.ts';

/**
 * `update=inplace`, on a finite grid: each cell changes as soon as it has counted, so the cells
 * after it see its future. That makes it sequential, and no work for the kernel.
 */
export class InPlace implements PlainStepper {
  private readonly box: Box;
  /** A byte for each cell, in reading order. */
  private readonly cells: Uint8Array;
  private readonly nine = new Uint8Array(9);
  /** For the next step. */
  private rule: RangeOneRule;

  constructor(
    private readonly context: RunContext,
    pattern: Pattern,
  ) {
    const box = gridBox(context.rule.grid);
    const { limits, largestBuffer } = context.budget;
    if (box.width * box.height > largestBuffer) {
      const side = Math.floor(Math.sqrt(largestBuffer));
      throw pastLimit(
        limits,
        'memoryBytes',
        'Updating this grid in place needs more memory',
        `Use one up to ${side}x${side}.`,
      );
    }
    context.budget.hold('grid', box.width * box.height);
    this.rule = context.rule as RangeOneRule;
    this.box = box;
    this.cells = new Uint8Array(box.width * box.height);
    pattern.forEachCell((x, y, state) => {
      this.cells[(y - box.y) * box.width + x - box.x] = state;
    });
  }

  advance(): number {
    const { cells, rule } = this;
    const { width, height } = this.box;
    const cellCost = isNineBits(rule)
      ? COST.cellInPlace
      : COST.cellOfStatesInPlace + COST.compareListItem * transitionWordsOf(rule);
    this.context.budget.spend(COST.stepInPlace + cellCost * cells.length + COST.edgeCellInPlace * 2 * (width + height));
    for (let row = 0, at = 0; row < height; row++) {
      for (let column = 0; column < width; column++, at++) {
        const isInside = row > 0 && row < height - 1 && column > 0 && column < width - 1;
        if (isInside && isNineBits(rule)) {
          const around = this.threeAt(at - width) | (this.threeAt(at) << 3) | (this.threeAt(at + width) << 6);
          cells[at] = Number(next(rule, around));
        } else cells[at] = nextState(rule, this.surroundings(column, row));
      }
    }
    this.rule = ruleAfter(rule, 1);
    return 1;
  }

  /** A cell of two states and those on either side of it, as bits. */
  private threeAt(at: number): number {
    return this.cells[at - 1] | (this.cells[at] << 1) | (this.cells[at + 1] << 2);
  }

  private surroundings(column: number, row: number): Uint8Array {
    const { box, nine } = this;
    for (let at = 0; at < 9; at++)
      nine[at] = this.stateAt(box.x + column + (at % 3) - 1, box.y + row + Math.floor(at / 3) - 1);
    return nine;
  }

  stateAt(x: number, y: number): number {
    const { box } = this;
    const [column, row] = [x - box.x, y - box.y];
    if (column >= 0 && column < box.width && row >= 0 && row < box.height) return this.cells[row * box.width + column];
    const place = landing(this.rule.grid, x, y);
    return place ? this.stateAt(...place) : 0;
  }

  private forEachCell(visit: (column: number, row: number, state: number) => void): void {
    const { cells } = this;
    this.context.budget.spend(COST.scanCellInPlace * cells.length);
    for (let at = 0; at < cells.length; at++) {
      if (cells[at] !== 0) visit(at % this.box.width, Math.floor(at / this.box.width), cells[at]);
    }
  }

  stateCounts(): bigint[] {
    const counts = new Uint32Array(this.rule.states);
    this.forEachCell((_column, _row, state) => counts[state]++);
    return stateCountsOf(counts);
  }

  population(): bigint {
    let population = 0;
    this.forEachCell(() => population++);
    return BigInt(population);
  }

  digest(): number {
    let digest = 0;
    this.forEachCell((column, row, state) => {
      digest = Math.imul(digest ^ (digest >>> 15) ^ (column + 1) ^ (row << 17), 0x9e3779b1) + state - 1;
    });
    return digest;
  }

  bounds(): Box | null {
    let [left, top, right, bottom] = [this.box.width, this.box.height, -1, -1];
    this.forEachCell((column, row) => {
      left = Math.min(left, column);
      right = Math.max(right, column);
      top = Math.min(top, row);
      bottom = row;
    });
    return right < 0 ? null : movedBox(boxBetween(left, top, right, bottom), this.box.x, this.box.y);
  }

  scan(_window: Box, visit: WordVisitor): void {
    this.forEachCell((column, row, state) => visit(this.box.x + column, this.box.y + row, 1, state));
  }
}
