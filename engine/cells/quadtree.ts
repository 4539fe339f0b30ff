// Reading cells out of a quadtree, be it HashLife's or a macrocell file's.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { type Box, meetsSquare } from '../geometry.ts';
import type { WordVisitor } from './bits.ts';

/** A square of level n is 2^n cells a side. Square 0 is empty, at every level. */
export interface Quadtree {
  readonly leafLevel: number;
  /** Quadrants are numbered in reading order. */
  child(square: number, quadrant: number): number;
  leafRow(leaf: number, row: number): number;
}

export interface PlacedSquare {
  readonly square: number;
  readonly level: number;
  readonly x: number;
  readonly y: number;
}

/** Squares side by side, from west to east, as pairs of numbers: the square, then its x. */
export type Strip = readonly number[];

/** Visits the squares of one level that hold cells and meet a window, a strip at a time, from the top. */
export function forEachStrip(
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
    if (held * Float64Array.BYTES_PER_ELEMENT > budget.largestBuffer / 4) throw budget.outOfMemory();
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
          const child = tree.child(strip[at], 2 * row + column);
          const left = strip[at + 1] + column * side;
          if (child !== 0 && meetsSquare(window, left, top, side)) children.push(child, left);
        }
      }
      descend(children, top, level - 1, held + children.length);
    }
  };
  descend(root.square === 0 ? [] : [root.square, root.x], root.y, root.level, 0);
}

/** Visits the rows of a strip of leaves, in reading order. */
export function forEachLeafRow(tree: Quadtree, strip: Strip, y: number, visit: WordVisitor): void {
  for (let row = 0; row < 1 << tree.leafLevel; row++) {
    for (let at = 0; at < strip.length; at += 2) {
      const bits = tree.leafRow(strip[at], row);
      if (bits !== 0) visit(strip[at + 1], y + row, bits);
    }
  }
}
