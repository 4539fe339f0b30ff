import type { Budget } from '../budget.ts';
import { lowestBit, type WordVisitor } from '../cells/bits.ts';
import type { Pattern } from '../cells/pattern.ts';
import { forEachLeafRow, forEachStrip, type PlacedSquare, type Quadtree } from '../cells/quadtree.ts';
import { COST } from '../costs.ts';
import { type Box, boxBetween } from '../geometry.ts';
import { LEAF_LEVEL, UNKNOWN_SQUARE } from '../kernel/shared.ts';
import type { Kernel, KernelExports } from './kernel.ts';
import type { Grain, RunContext } from './stepper.ts';

const LEAF_SIDE = 1 << LEAF_LEVEL;
/** The kernel's single-precision populations are exact below this. */
const EXACT_FLOAT = 2 ** 24;

/** A square at a column of squares, in a row that is sorted from west to east. */
type Row = Array<{ readonly column: number; readonly square: number }>;

/** HashLife's quadtree in the kernel: building one, and asking about one without expanding it. */
export class NodeTree implements Quadtree {
  readonly leafLevel: number = LEAF_LEVEL;
  private readonly kernel: Kernel;
  private readonly budget: Budget;

  constructor({ kernel, rule, budget }: RunContext) {
    this.kernel = kernel;
    this.budget = budget;
    kernel.lease(this, rule, budget);
    this.wasm.openNodes();
  }

  get wasm(): KernelExports {
    return this.kernel.exportsFor(this);
  }

  child(square: number, quadrant: number): number {
    return this.kernel.wordsFor(this)[(square >> 2) + quadrant];
  }

  leafRow(leaf: number, row: number): number {
    return (this.kernel.wordsFor(this)[(leaf >> 2) + (row >> 1)] >>> (16 * (row & 1))) & 0xffff;
  }

  join(nw: number, ne: number, sw: number, se: number): number {
    return this.made(this.wasm.join(nw, ne, sw, se));
  }

  private made(square: number): number {
    if (square === UNKNOWN_SQUARE) throw this.budget.outOfMemory();
    return square;
  }

  /** Builds the tree from the leaves up, by pairing rows of squares until one square is left. */
  build(pattern: Pattern): PlacedSquare {
    this.budget.spend(COST.loadWordIntoTree * pattern.wordCount);
    let rows = this.leafRows(pattern.at(0, 0));
    let level = LEAF_LEVEL;
    const { x, y, width, height } = pattern.bounds ?? { x: 0, y: 0, width: 0, height: 0 };
    for (; 2 ** level < Math.max(width, height, 4 * LEAF_SIDE); level++) {
      const parents = new Map<number, Row>();
      for (const index of rows.keys()) {
        const parent = Math.floor(index / 2);
        if (parents.has(parent)) continue;
        parents.set(parent, this.joinRows(rows.get(2 * parent) ?? [], rows.get(2 * parent + 1) ?? []));
      }
      rows = parents;
    }
    return { square: rows.get(0)?.[0].square ?? 0, level, x, y };
  }

  private leafRows(pattern: Pattern): Map<number, Row> {
    const rows = new Map<number, Row>();
    const band = new Map<number, number[]>();
    let bandIndex = 0;
    const finishBand = (): void => {
      const row = [...band].map(([column, bits]) => ({ column, square: this.made(this.wasm.leafOf(...bits)) }));
      if (row.length > 0)
        rows.set(
          bandIndex,
          row.sort((a, b) => a.column - b.column),
        );
      band.clear();
    };
    const add = (column: number, y: number, bits: number): void => {
      if (bits === 0) return;
      const leaf = band.get(column) ?? [0, 0, 0, 0, 0, 0, 0, 0];
      leaf[(y & 15) >> 1] |= bits << (16 * (y & 1));
      band.set(column, leaf);
    };
    pattern.forEachWord((x, y, bits) => {
      if (Math.floor(y / LEAF_SIDE) !== bandIndex) finishBand();
      bandIndex = Math.floor(y / LEAF_SIDE);
      const column = Math.floor(x / LEAF_SIDE);
      const offset = x & 15;
      const rest = bits >>> (16 - offset);
      add(column, y, (bits << offset) & 0xffff);
      add(column + 1, y, rest & 0xffff);
      add(column + 2, y, rest >>> 16);
    });
    finishBand();
    return rows;
  }

  private joinRows(north: Row, south: Row): Row {
    this.budget.spend(COST.joinSquare * (north.length + south.length));
    const joined: Row = [];
    let n = 0;
    let s = 0;
    const fromNorth = (column: number): number => (north[n]?.column === column ? north[n++].square : 0);
    const fromSouth = (column: number): number => (south[s]?.column === column ? south[s++].square : 0);
    while (n < north.length || s < south.length) {
      const column = Math.floor(Math.min(north[n]?.column ?? Infinity, south[s]?.column ?? Infinity) / 2);
      const west = 2 * column;
      const square = this.join(fromNorth(west), fromNorth(west + 1), fromSouth(west), fromSouth(west + 1));
      joined.push({ column, square });
    }
    return joined;
  }

  population(root: PlacedSquare): bigint {
    const known = new Map<number, bigint>();
    const count = (square: number, level: number): bigint => {
      const estimate = this.wasm.nodePopulation(square, level);
      if (estimate < EXACT_FLOAT) return BigInt(estimate);
      let sum = known.get(square);
      if (sum === undefined) {
        sum = 0n;
        for (let quadrant = 0; quadrant < 4; quadrant++) sum += count(this.child(square, quadrant), level - 1);
        known.set(square, sum);
      }
      return sum;
    };
    const population = count(root.square, root.level);
    this.budget.spend(COST.countLargeSquare * known.size + this.wasm.drainWork());
    return population;
  }

  bounds(root: PlacedSquare): Box | null {
    if (root.square === 0) return null;
    const last = 2 ** root.level - 1;
    const leafColumns = (leaf: number): number => this.foldRows(leaf, (bits) => bits);
    const leafRows = (leaf: number): number => this.foldRows(leaf, (bits, row) => (bits ? 1 << row : 0));
    const fromEnd = (mask: number): number => Math.clz32(mask) - LEAF_SIDE;
    return boxBetween(
      root.x + this.margin(root, [0, 2], [1, 3], (leaf) => lowestBit(leafColumns(leaf))),
      root.y + this.margin(root, [0, 1], [2, 3], (leaf) => lowestBit(leafRows(leaf))),
      root.x + (last - this.margin(root, [1, 3], [0, 2], (leaf) => fromEnd(leafColumns(leaf)))),
      root.y + (last - this.margin(root, [2, 3], [0, 1], (leaf) => fromEnd(leafRows(leaf)))),
    );
  }

  private foldRows(leaf: number, mask: (bits: number, row: number) => number): number {
    let folded = 0;
    for (let row = 0; row < LEAF_SIDE; row++) folded |= mask(this.leafRow(leaf, row), row);
    return folded;
  }

  /** The empty margin along one side, found by following only the distinct squares nearest to it. */
  private margin(root: PlacedSquare, near: number[], far: number[], inLeaf: (leaf: number) => number): number {
    const children = (squares: Set<number>, quadrants: number[]): Set<number> => {
      this.budget.spend(COST.measureLevel + COST.measureSquare * squares.size);
      const found = new Set<number>();
      for (const square of squares) for (const quadrant of quadrants) found.add(this.child(square, quadrant));
      found.delete(0);
      return found;
    };
    let margin = 0;
    let outermost = new Set([root.square]);
    for (let level = root.level; level > LEAF_LEVEL; level--) {
      const nearer = children(outermost, near);
      if (nearer.size === 0) margin += 2 ** (level - 1);
      outermost = nearer.size > 0 ? nearer : children(outermost, far);
    }
    return margin + [...outermost].reduce((least, leaf) => Math.min(least, inLeaf(leaf)), LEAF_SIDE);
  }

  scan(root: PlacedSquare, window: Box, visit: WordVisitor, grain?: Grain): void {
    if (grain && grain.level >= LEAF_LEVEL) {
      const level = Math.min(grain.level, root.level);
      const visitSquares = (strip: readonly number[], y: number): void => {
        for (let at = 0; at < strip.length; at += 2) {
          grain.visitSquare(strip[at + 1], y, this.wasm.nodePopulation(strip[at], level));
        }
      };
      forEachStrip(this, root, window, level, this.budget, visitSquares);
      this.budget.spend(this.wasm.drainWork());
    } else {
      const visitRows = (strip: readonly number[], y: number): void => {
        this.budget.spend(COST.scanSquare * strip.length);
        forEachLeafRow(this, strip, y, visit);
      };
      forEachStrip(this, root, window, LEAF_LEVEL, this.budget, visitRows);
    }
  }
}
