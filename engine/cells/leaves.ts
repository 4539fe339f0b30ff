// The two kinds of leaf that a quadtree may have, and reading and making either.

import { LEAF_LEVEL } from '../kernel/shared.ts';

/** A leaf's rows fill its parts in order, with the west cell in the lowest bits. Parts left over are 0. */
export interface LeafKind {
  readonly level: number;
  readonly side: number;
  readonly cellBits: number;
}

/** What a quadtree offers for reading and making its leaves. */
interface LeafStore {
  readonly leaves: LeafKind;
  part(leaf: number, index: number): number;
  leaf(parts: Int32Array): number;
}

/** For two states: 16×16 bits, two rows to a part. */
export const BIT_LEAVES: LeafKind = { level: LEAF_LEVEL, side: 16, cellBits: 1 };
/** For more: 4×4 bytes, a row to a part. */
export const BYTE_LEAVES: LeafKind = { level: 2, side: 4, cellBits: 8 };
export const LEAF_PARTS = 8;

export function leavesFor(highestState: number): LeafKind {
  return highestState > 1 ? BYTE_LEAVES : BIT_LEAVES;
}

export function leafRow(tree: LeafStore, leaf: number, row: number): number {
  if (tree.leaves === BYTE_LEAVES) return tree.part(leaf, row);
  return (tree.part(leaf, row >> 1) >>> (16 * (row & 1))) & 0xffff;
}

const leafParts = new Int32Array(LEAF_PARTS);

export function leafOfRows(tree: LeafStore, rowAt: (row: number) => number): number {
  for (let part = 0; part < LEAF_PARTS; part++) {
    if (tree.leaves === BYTE_LEAVES) leafParts[part] = part < 4 ? rowAt(part) : 0;
    else leafParts[part] = (rowAt(2 * part) & 0xffff) | (rowAt(2 * part + 1) << 16);
  }
  return tree.leaf(leafParts);
}

/** Visits the cells of one row of a leaf that are not in state 0. */
export function forEachInRow(
  tree: LeafStore,
  leaf: number,
  row: number,
  visit: (column: number, state: number) => void,
): void {
  const { cellBits } = tree.leaves;
  for (let rest = leafRow(tree, leaf, row), column = 0; rest !== 0; rest >>>= cellBits, column++) {
    const state = rest & ((1 << cellBits) - 1);
    if (state > 0) visit(column, state);
  }
}
