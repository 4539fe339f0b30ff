// A number for each place in a box, such that neighbours differ by 1 across and by `width` down.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import type { Box } from '../geometry.ts';
import { MAP_ENTRY_BYTES, NumberMap } from '../number-map.ts';

export interface PlaceNumbers {
  readonly width: number;
  /** The numbers of the places and their neighbours run from 0 up to this. */
  readonly count: number;
  of(x: number, y: number): number;
}

/** Two lines that are this far apart have no neighbour in common, so a wider gap between them can be closed. */
const WIDEST_GAP = 3;

/**
 * A box with parts 10^15 apart has more places than there are exact numbers. Its empty rows and columns are then skipped.
 *
 * @param forEachPlace Visits all that will be asked for. The numbers leave room for their neighbours.
 */
export function numberPlaces(
  box: Box,
  forEachPlace: (visit: (x: number, y: number) => void) => void,
  budget: Budget,
): PlaceNumbers {
  const width = box.width + 2;
  const count = width * (box.height + 2);
  const numberOf = (x: number, y: number): number => x - box.x + 1 + (y - box.y + 1) * width;
  // Coordinates come as doubles, which are slower to index by than integers.
  if (count < 2 ** 30) return { width: width | 0, count, of: (x, y) => numberOf(x, y) | 0 };
  if (count <= Number.MAX_SAFE_INTEGER) return { width, count, of: numberOf };

  const [columns, rows] = [new NumberMap<number>(), new NumberMap<number>()];
  forEachPlace((x, y) => {
    budget.hold('lines', 2 * MAP_ENTRY_BYTES * (columns.set(x, 0).size + rows.set(y, 0).size));
  });
  const narrowed = closeGaps(columns, budget) + WIDEST_GAP;
  closeGaps(rows, budget);
  return { width: narrowed, count, of: (x, y) => (columns.get(x) as number) + (rows.get(y) as number) * narrowed };
}

/** Gives each line its new coordinate, and returns the last. */
function closeGaps(lines: NumberMap<number>, budget: Budget): number {
  budget.spend(COST.clusterSquare * lines.size);
  const sorted: number[] = [];
  lines.forEach((_, line) => {
    sorted.push(line);
  });
  sorted.sort((a, b) => a - b);
  let last = 0;
  for (const [index, line] of sorted.entries()) {
    last += Math.min(WIDEST_GAP, line - (sorted[index - 1] ?? line));
    lines.set(line, last);
  }
  return last;
}
