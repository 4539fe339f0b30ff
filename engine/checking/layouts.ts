// How a program keeps its cells in an array. Squares have one way, and a honeycomb has several that are equally right.

import { modulo } from '../arithmetic.ts';
import type { Point } from '../geometry.ts';
import { type Rule, tilingOf } from '../rules/rule.ts';

export interface ArrayLayout {
  readonly name: 'squares' | 'diagonal' | 'otherDiagonal' | 'offsetRows' | 'offsetColumns';
  /** Panal's coordinates of a place in the array. */
  cellAt(column: number, row: number): Point;
  placeOf(x: number, y: number): Point;
}

const same = (x: number, y: number): Point => [x, y];
const mirrored = (x: number, y: number): Point => [0 - x, y];

const offsetRows = (odd: number): ArrayLayout => ({
  name: 'offsetRows',
  cellAt: (column, row) => [column + ((row + odd) >> 1), row],
  placeOf: (x, y) => [x - ((y + odd) >> 1), y],
});

const offsetColumns = (odd: number): ArrayLayout => ({
  name: 'offsetColumns',
  cellAt: (column, row) => [column, row + ((column + odd) >> 1)],
  placeOf: (x, y) => [x, y - ((x + odd) >> 1)],
});

export const SQUARE_LAYOUT: ArrayLayout = { name: 'squares', cellAt: same, placeOf: same };
const HONEYCOMB_LAYOUTS: readonly ArrayLayout[] = [
  { name: 'diagonal', cellAt: same, placeOf: same },
  { name: 'otherDiagonal', cellAt: mirrored, placeOf: mirrored },
  ...[1, 0].map(offsetRows),
  ...[1, 0].map(offsetColumns),
];

/** Panal's own comes first. */
export function layoutsOf(rule: Rule): readonly ArrayLayout[] {
  return tilingOf(rule) === 'hexagons' ? HONEYCOMB_LAYOUTS : [SQUARE_LAYOUT];
}

/** The nine places of a square, in reading order. */
export const NINE: readonly Point[] = Array.from({ length: 9 }, (_, bit) => [(bit % 3) - 1, Math.floor(bit / 3) - 1]);

/**
 * Where in the array each of the nine cells of a cell's surroundings lies, from that cell. The two that are no
 * neighbours on a honeycomb stand for the two places of the square that are left over.
 */
export function offsetsAt({ cellAt, placeOf }: ArrayLayout, column: number, row: number): Point[] {
  const [left, top] = [modulo(column, 2), modulo(row, 2)];
  const [x, y] = cellAt(left, top);
  const offsets = NINE.map(([dx, dy]): Point => {
    const [across, down] = placeOf(x + dx, y + dy);
    return [across - left, down - top];
  });
  const leftOver = NINE.filter((place) => !offsets.some((offset) => String(offset) === String(place)));
  return offsets.map((offset) => (offset.every((step) => Math.abs(step) <= 1) ? offset : (leftOver.shift() as Point)));
}
