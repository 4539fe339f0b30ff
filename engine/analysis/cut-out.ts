import type { Pattern } from '../cells/pattern.ts';
import { type Box, boxBetween } from '../geometry.ts';

/** The cells in a window, which is widened to the nearest empty rows and columns so as to cut no ship in two. */
export function cutOut(pattern: Pattern, window: Box): Pattern {
  const columns = new Set<number>();
  const rows = new Set<number>();
  pattern.forEachCell((x, y) => {
    columns.add(x);
    rows.add(y);
  });
  const firstEmpty = (lines: Set<number>, from: number, step: number): number => {
    let line = from;
    while (lines.has(line)) line += step;
    return line;
  };
  return pattern.within(
    boxBetween(
      firstEmpty(columns, window.x, -1),
      firstEmpty(rows, window.y, -1),
      firstEmpty(columns, window.x + window.width - 1, 1),
      firstEmpty(rows, window.y + window.height - 1, 1),
    ),
  );
}
