import type { WordVisitor } from '../bits.ts';
import { type Box, boxBetween, modulo, movedBox } from '../geometry.ts';
import { pastLimit } from '../limits.ts';
import type { Pattern } from '../pattern.ts';
import { gridBox, livesNext, NEIGHBOURS } from '../rule.ts';
import type { PlainStepper, Setting } from './stepper.ts';

const STEP_COST = 4;
/** What a cell on the edge costs beyond the one unit of any other. */
const EDGE_COST = 4;

/**
 * `update=inplace`, on a finite grid: each cell changes as soon as it has counted, so the cells
 * after it see its future. That makes it sequential, and no work for the kernel.
 */
export class InPlace implements PlainStepper {
  private readonly box: Box;
  /** A byte for each cell, in reading order. */
  private readonly cells: Uint8Array;

  constructor(
    private readonly setting: Setting,
    pattern: Pattern,
  ) {
    const box = gridBox(setting.rule.grid);
    const { limits, largestBuffer } = setting.budget;
    if (box.width * box.height > largestBuffer) {
      const side = Math.floor(Math.sqrt(largestBuffer));
      throw pastLimit(
        limits,
        'memoryBytes',
        'Updating this grid in place needs more memory',
        `Use one up to ${side}x${side}.`,
      );
    }
    this.box = box;
    this.cells = new Uint8Array(box.width * box.height);
    pattern.forEachCell((x, y) => {
      this.cells[(y - box.y) * box.width + x - box.x] = 1;
    });
  }

  advance(): number {
    const { rule, budget } = this.setting;
    const { width, height } = this.box;
    budget.spend(STEP_COST + this.cells.length + 2 * EDGE_COST * (width + height));
    const { cells } = this;
    const neighbours = NEIGHBOURS[rule.neighbourhood];
    const strides = neighbours.map(([dx, dy]) => dy * width + dx);
    for (let row = 0, at = 0; row < height; row++) {
      for (let column = 0; column < width; column++, at++) {
        const isInside = row > 0 && row < height - 1 && column > 0 && column < width - 1;
        let count = 0;
        for (let index = 0; index < strides.length; index++) {
          count += isInside
            ? cells[at + strides[index]]
            : this.cellAt(column + neighbours[index][0], row + neighbours[index][1]);
        }
        cells[at] = Number(livesNext(rule, cells[at] === 1, count));
      }
    }
    return 1;
  }

  private cellAt(column: number, row: number): number {
    const { width, height } = this.box;
    if (column >= 0 && column < width && row >= 0 && row < height) return this.cells[row * width + column];
    return this.setting.rule.grid.wraps ? this.cellAt(modulo(column, width), modulo(row, height)) : 0;
  }

  isAlive(x: number, y: number): boolean {
    return this.cellAt(x - this.box.x, y - this.box.y) === 1;
  }

  private forEachCell(visit: (column: number, row: number) => void): void {
    this.setting.budget.spend(this.cells.length / 8);
    for (let at = this.cells.indexOf(1); at >= 0; at = this.cells.indexOf(1, at + 1)) {
      visit(at % this.box.width, Math.floor(at / this.box.width));
    }
  }

  population(): bigint {
    let population = 0;
    this.forEachCell(() => population++);
    return BigInt(population);
  }

  digest(): number {
    let digest = 0;
    this.forEachCell((column, row) => {
      digest = Math.imul(digest ^ (digest >>> 15) ^ (column + 1) ^ (row << 17), 0x9e3779b1);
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
    this.forEachCell((column, row) => visit(this.box.x + column, this.box.y + row, 1));
  }
}
