// Asking about a quadtree without expanding it, be it a `Tree` or HashLife's in the kernel.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { type Box, boxBetween, meetsSquare } from '../geometry.ts';
import { MAP_ENTRY_BYTES } from '../number-map.ts';
import { lowestBit, type WordVisitor } from './bits.ts';
import type { Grain } from './cells.ts';
import { BIT_LEAVES, forEachInRow, type LeafKind, leafRow } from './leaves.ts';

export const QUADRANTS = [0, 1, 2, 3] as const;

/** A store of squares, in which equal ones are one. A square of level n is 2^n cells a side. Square 0 is empty. */
export interface Quadtree {
  readonly leaves: LeafKind;
  /** If the squares are numbered one after another, how many there are. */
  readonly size?: number;
  /** A node's parts are its four quadrants, in reading order. A leaf's are its rows. */
  part(square: number, index: number): number;
  /** The cells that are not in state 0. Exact below `EXACT_POPULATION`, and close above. */
  populationOf(square: number, level: number): number;
  leaf(parts: ArrayLike<number>): number;
  /** The node whose quadrants are these four squares of one level. */
  join(nw: number, ne: number, sw: number, se: number, quadrantLevel: number): number;
}

/** The kernel counts in single precision. */
const EXACT_POPULATION = 2 ** 24;

export interface PlacedSquare {
  readonly square: number;
  readonly level: number;
  readonly x: number;
  readonly y: number;
}

export function countCells(tree: Quadtree, root: PlacedSquare, budget?: Budget): bigint {
  const known = new Map<number, bigint>();
  const count = (square: number, level: number): bigint => {
    const estimate = tree.populationOf(square, level);
    if (estimate < EXACT_POPULATION) return BigInt(estimate);
    let sum = known.get(square);
    if (sum === undefined) {
      sum = 0n;
      for (const quadrant of QUADRANTS) sum += count(tree.part(square, quadrant), level - 1);
      known.set(square, sum);
    }
    return sum;
  };
  const population = count(root.square, root.level);
  budget?.spend(COST.countLargeSquare * known.size);
  return population;
}

/** How many cells are in each state, up to the highest that any is in. Entry 0 is 0. */
export function countStates(tree: Quadtree, root: PlacedSquare, budget: Budget): bigint[] {
  if (root.square === 0) return [0n];
  if (tree.leaves === BIT_LEAVES) return [0n, countCells(tree, root, budget)];
  /** The distinct squares of one level, and how often each occurs. */
  let copies = new Map([[root.square, 1n]]);
  for (let level = root.level; level > tree.leaves.level; level--) {
    const quadrants = new Map<number, bigint>();
    for (const [square, count] of copies) {
      for (const quadrant of QUADRANTS) {
        const part = tree.part(square, quadrant);
        if (part !== 0) quadrants.set(part, (quadrants.get(part) ?? 0n) + count);
      }
    }
    budget.spend(COST.measureLevel + COST.countStatesInSquare * quadrants.size);
    copies = quadrants;
  }
  const counts = [0n];
  for (const [leaf, count] of copies) {
    const add = (_: number, state: number): void => {
      while (counts.length <= state) counts.push(0n);
      counts[state] += count;
    };
    for (let row = 0; row < tree.leaves.side; row++) forEachInRow(tree, leaf, row, add);
  }
  return counts;
}

export function measureBounds(tree: Quadtree, root: PlacedSquare, budget: Budget): Box | null {
  if (root.square === 0) return null;
  const { side, cellBits } = tree.leaves;
  const foldRows = (leaf: number, mask: (bits: number, row: number) => number): number => {
    let folded = 0;
    for (let row = 0; row < side; row++) folded |= mask(leafRow(tree, leaf, row), row);
    return folded;
  };
  const columnsOf = (leaf: number): number => foldRows(leaf, (bits) => bits);
  const rowsOf = (leaf: number): number => foldRows(leaf, (bits, row) => (bits ? 1 << (row * cellBits) : 0));
  const fromStart = (mask: number): number => Math.floor(lowestBit(mask) / cellBits);
  const fromEnd = (mask: number): number => side - 1 - Math.floor((31 - Math.clz32(mask)) / cellBits);

  const children = (squares: Set<number>, quadrants: number[]): Set<number> => {
    budget.spend(COST.measureLevel + COST.measureSquare * squares.size);
    const found = new Set<number>();
    for (const square of squares) for (const quadrant of quadrants) found.add(tree.part(square, quadrant));
    found.delete(0);
    return found;
  };
  /** The empty margin along one side, found by following only the distinct squares nearest to it. */
  const margin = (near: number[], far: number[], inLeaf: (leaf: number) => number): number => {
    let empty = 0;
    let outermost = new Set([root.square]);
    for (let level = root.level; level > tree.leaves.level; level--) {
      const nearer = children(outermost, near);
      if (nearer.size === 0) empty += 2 ** (level - 1);
      outermost = nearer.size > 0 ? nearer : children(outermost, far);
    }
    return empty + [...outermost].reduce((least, leaf) => Math.min(least, inLeaf(leaf)), side);
  };

  const last = 2 ** root.level - 1;
  return boxBetween(
    root.x + margin([0, 2], [1, 3], (leaf) => fromStart(columnsOf(leaf))),
    root.y + margin([0, 1], [2, 3], (leaf) => fromStart(rowsOf(leaf))),
    root.x + (last - margin([1, 3], [0, 2], (leaf) => fromEnd(columnsOf(leaf)))),
    root.y + (last - margin([2, 3], [0, 1], (leaf) => fromEnd(rowsOf(leaf)))),
  );
}

/** Visits, in reading order, the rows of the leaves that meet a window, or with a coarse grain its whole squares. */
export function scanSquares(
  tree: Quadtree,
  root: PlacedSquare,
  budget: Budget,
  window: Box,
  visit: WordVisitor,
  grain?: Grain,
): void {
  const { leaves } = tree;
  if (grain && grain.level >= leaves.level) {
    const level = Math.min(grain.level, root.level);
    const stateOf = grain.isAlive && stateSampler(tree, grain.isAlive, budget);
    forEachStrip(tree, root, window, level, budget, (strip, y) => {
      for (let at = 0; at < strip.length; at += 2) {
        grain.visitSquare(strip[at + 1], y, tree.populationOf(strip[at], level), stateOf?.(strip[at], level) ?? 1);
      }
    });
    return;
  }
  forEachStrip(tree, root, window, leaves.level, budget, (strip, y) => {
    budget.spend(COST.scanSquare * strip.length);
    for (let row = 0; row < leaves.side; row++) {
      for (let at = 0; at < strip.length; at += 2) {
        const bits = leafRow(tree, strip[at], row);
        if (bits === 0) continue;
        if (leaves === BIT_LEAVES) visit(strip[at + 1], y + row, bits, 1);
        else visitBytes(strip[at + 1], y + row, bits, visit);
      }
    }
  });
}

/** A function from a square to the state of its first live cell, or else of its first. */
function stateSampler(
  tree: Quadtree,
  isAlive: (state: number) => boolean,
  budget: Budget,
): (square: number, level: number) => number {
  const known = new Map([[0, 0]]);
  const stateOf = (square: number, level: number): number => {
    if (known.has(square)) return known.get(square) as number;
    budget.spend(COST.sampleSquare);
    let found = 0;
    const consider = (_: number, state: number): void => {
      if (found === 0 || (isAlive(state) && !isAlive(found))) found = state;
    };
    const isLeaf = level === tree.leaves.level;
    for (let part = 0; part < (isLeaf ? tree.leaves.side : QUADRANTS.length) && !isAlive(found); part++) {
      if (isLeaf) forEachInRow(tree, square, part, consider);
      else consider(part, stateOf(tree.part(square, part), level - 1));
    }
    budget.hold('samples', MAP_ENTRY_BYTES * known.set(square, found).size);
    return found;
  };
  return stateOf;
}

function visitBytes(x: number, y: number, bytes: number, visit: WordVisitor): void {
  for (let rest = bytes, cell = 1; rest !== 0; rest >>>= 8, cell <<= 1) if (rest & 255) visit(x, y, cell, rest & 255);
}

/** Squares side by side, from west to east, as pairs of numbers: the square, then its x. */
type Strip = readonly number[];

/** Visits the squares of one level that hold cells and meet a window, a strip at a time, from the top. */
function forEachStrip(
  tree: Quadtree,
  root: PlacedSquare,
  window: Box,
  stopLevel: number,
  budget: Budget,
  visit: (strip: Strip, y: number) => void,
): void {
  /** @param held The length of this strip and of all those above it, which are still in memory. */
  const descend = (strip: Strip, y: number, level: number, held: number): void => {
    if (strip.length === 0) return;
    budget.hold('strips', held * Float64Array.BYTES_PER_ELEMENT, budget.largestBuffer / 4);
    budget.spend(COST.scanStrip + COST.scanSquare * strip.length);
    if (level <= stopLevel) {
      visit(strip, y);
      return;
    }
    const side = 2 ** (level - 1);
    for (let row = 0; row < 2; row++) {
      const top = y + row * side;
      const children: number[] = [];
      for (let at = 0; at < strip.length; at += 2) {
        for (let column = 0; column < 2; column++) {
          const child = tree.part(strip[at], 2 * row + column);
          const left = strip[at + 1] + column * side;
          if (child !== 0 && meetsSquare(window, left, top, side)) children.push(child, left);
        }
      }
      descend(children, top, level - 1, held + children.length);
    }
  };
  descend(root.square === 0 ? [] : [root.square, root.x], root.y, root.level, 0);
}

/** How many squares of a level have cells, and how many distinct squares of that level or above stand for them. */
export function countCovered(
  tree: Quadtree & { readonly size: number },
  root: PlacedSquare,
  leastLevel: number,
  budget: Budget,
): { covered: number; distinct: number } {
  budget.checkRoom(tree.size * Float32Array.BYTES_PER_ELEMENT);
  const known = new Float32Array(tree.size);
  let distinct = 0;
  const count = (square: number, level: number): number => {
    if (square === 0 || known[square] > 0) return known[square];
    distinct++;
    let sum = level <= leastLevel ? 1 : 0;
    for (let quadrant = 0; quadrant < 4 && level > leastLevel; quadrant++)
      sum += count(tree.part(square, quadrant), level - 1);
    known[square] = sum;
    return sum;
  };
  const covered = count(root.square, root.level);
  budget.spend(COST.measureSquare * distinct);
  return { covered, distinct };
}
