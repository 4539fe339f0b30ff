import type { Budget } from '../budget.ts';
import { PanalError } from '../errors.ts';
import { type Reading, tooFarOut } from '../formats/reading.ts';
import { type Box, boxContains, type Point } from '../geometry.ts';
import type { Pattern } from '../pattern.ts';
import { centredStart, type Grid, gridBox, isPlane, wrapped } from '../rule.ts';

/** Puts what was read on its grid, where Golly would or where `at` says. No cell is ever dropped. */
export function placeStart(reading: Reading, grid: Grid, budget: Budget, at?: Point): Pattern {
  const pattern = at ? reading.pattern.at(...at) : atDefaultPlace(reading, grid);
  const { bounds } = pattern;
  if (!bounds) return pattern;
  const [right, bottom] = [bounds.x + bounds.width - 1, bounds.y + bounds.height - 1];
  if (Math.max(-bounds.x, -bounds.y, right, bottom) > budget.limits.coordinate) throw tooFarOut(budget);

  const area = gridBox(grid);
  if (boxContains(area, bounds)) return pattern;
  if (bounds.width > area.width || bounds.height > area.height) {
    throw new PanalError(
      'outside-grid',
      `The ${bounds.width}x${bounds.height} pattern does not fit the ${grid.width || '∞'}x${grid.height || '∞'} grid. Give a rule with a larger grid or with none, such as rule=life.`,
    );
  }
  if (!grid.wraps) {
    throw new PanalError(
      'outside-grid',
      `The pattern spans ${span(bounds, grid)}, but the walled grid spans ${span(area, grid)}. Move it with at=x,y, or use a larger grid.`,
    );
  }
  budget.spend(8 * pattern.population);
  return pattern.mapped((x, y) => [wrapped(x, grid.width), wrapped(y, grid.height)]);
}

function atDefaultPlace({ pattern, absolute, frame }: Reading, grid: Grid): Pattern {
  const { bounds } = pattern;
  if (absolute || !bounds || isPlane(grid)) return pattern;
  const fitsGrid = frame && frame.width <= gridBox(grid).width && frame.height <= gridBox(grid).height;
  return fitsGrid && boxContains({ x: 0, y: 0, ...frame }, bounds)
    ? pattern.moved(centredStart(frame.width), centredStart(frame.height))
    : pattern.at(centredStart(bounds.width), centredStart(bounds.height));
}

/** A box's reach along the grid's finite axes. */
function span({ x, y, width, height }: Box, grid: Grid): string {
  const columns = grid.width ? [`x = ${x}…${x + width - 1}`] : [];
  const rows = grid.height ? [`y = ${y}…${y + height - 1}`] : [];
  return [...columns, ...rows].join(', ');
}
