// A shape as text, which is quick to look up: from one of its cells, the x and y of each other, a character each.
// Equal texts are equal shapes, but one shape has many texts.

import type { Cell } from '../cells/pattern.ts';
import type { Transform } from '../cells/transform.ts';
import type { Point } from '../geometry.ts';
import { CLUSTER_BIAS } from '../kernel/search/shared.ts';

const ROW = 2 * CLUSTER_BIAS;

export function cellsOfShape(shape: string): Point[] {
  const cells: Point[] = [[0, 0]];
  for (let at = 0; at < shape.length; at += 2) {
    cells.push([shape.charCodeAt(at) - CLUSTER_BIAS, shape.charCodeAt(at + 1) - CLUSTER_BIAS]);
  }
  return cells;
}

export function shapeOfCells([[left, top], ...others]: readonly Cell[]): string {
  return others.map(([x, y]) => String.fromCharCode(CLUSTER_BIAS + x - left, CLUSTER_BIAS + y - top)).join('');
}

/** One text for a shape, whichever of some transforms it has undergone. */
export function leastShape(shape: string, transforms: readonly Transform[]): string {
  const cells = cellsOfShape(shape);
  const places = new Int32Array(cells.length);
  let least: string | undefined;
  for (const [a, b, c, d] of transforms) {
    // Sorted, the places are in reading order.
    for (let cell = 0; cell < cells.length; cell++) {
      places[cell] = (a + ROW * c) * cells[cell][0] + (b + ROW * d) * cells[cell][1];
    }
    places.sort();
    let text = '';
    for (let cell = 1; cell < cells.length; cell++) {
      const place = places[cell] - places[0] + CLUSTER_BIAS * (ROW + 1);
      text += String.fromCharCode(place % ROW, Math.floor(place / ROW));
    }
    if (least === undefined || text < least) least = text;
  }
  return least as string;
}
