import { Pattern } from '../../engine/cells/pattern.ts';
import { type Box, boxContains, type Point } from '../../engine/geometry.ts';
import { type Grid, gridBox } from '../../engine/rules/grid.ts';
import type { Stroke } from './messages.ts';

/** A pattern with a stroke on it. The part of the stroke that is off the grid draws nothing. */
export function drawnOn(pattern: Pattern, { state, cells }: Stroke, grid: Grid): Pattern {
  const boxOf = ([x, y]: Point): Box => ({ x, y, width: 1, height: 1 });
  const touched = Pattern.of(cells.filter((cell) => boxContains(gridBox(grid), boxOf(cell))));
  const erases = state === 0 || pattern.within(boxOf(cells[0])).highestState === state;
  return erases ? pattern.without(touched) : Pattern.union([pattern, touched.mapStates(() => state)]);
}
