import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { COST } from '../costs.ts';
import { PanalError, type Remedy } from '../errors.ts';
import { type ParsedPattern, tooFarOut } from '../formats/collector.ts';
import { type Box, boxContains, movedBox, type Point, type Size } from '../geometry.ts';
import type { Limits } from '../limits.ts';
import { pointsUp, turnsOver } from '../rules/facts.ts';
import { centredStart, type Grid, gridBox, isPlane, landing } from '../rules/grid.ts';
import { NEIGHBOURS } from '../rules/neighbourhood.ts';
import type { Rule } from '../rules/rule.ts';

const LARGER_GRID = 'Choose a larger grid, or none.';

interface Unplaced extends ParsedPattern {
  /** The box by which it is placed, if that is not its bounds. */
  readonly anchor?: Box | null;
}

/** The cells, with the top-left of their anchor at a point. */
export function anchoredAt(
  { pattern, anchor = pattern.bounds }: Pick<Unplaced, 'pattern' | 'anchor'>,
  [x, y]: Point,
): Cells {
  return anchor ? pattern.moved(x - anchor.x, y - anchor.y) : pattern;
}

/** Puts what was read on its grid, where Golly would or where `at` says. No cell is ever dropped. */
export function placeStart(parsed: Unplaced, rule: Rule, budget: Budget, at?: Point): Cells {
  const { grid } = rule;
  const pattern = at ? anchoredAt(parsed, at) : atDefaultPlace(parsed, rule);
  const { bounds } = pattern;
  if (!bounds) return pattern;
  if (!isWithinReach(bounds, budget.limits)) throw tooFarToStart(bounds, budget);

  const area = gridBox(grid);
  if (boxContains(area, bounds)) return pattern;
  requireFit(bounds, grid, {
    api: 'Give a rule with a larger grid or with none, such as rule=life.',
    page: LARGER_GRID,
  });
  if (grid.topology !== 'torus') {
    throw new PanalError(
      'outside-grid',
      `The pattern spans ${span(bounds, grid)}, but the ${grid.topology === 'walls' ? 'walled ' : ''}grid spans ${span(area, grid)}.`,
      { api: 'Move it with at=x,y, or use a larger grid.', page: LARGER_GRID },
    );
  }
  budget.spend(COST.moveCell * pattern.population);
  return pattern.toPattern(budget).mapped((x, y) => landing(grid, x, y) as Point);
}

/** A start that is centred on a grid keeps its triangles pointing as they do on the plane. */
export function atDefaultPlace(parsed: Unplaced, rule: Rule): Cells {
  const [before, placed] = [parsed.pattern.bounds, centred(parsed, rule.grid)];
  const after = placed.bounds;
  if (parsed.absolute || !before || !after || pointsUp(rule, after.x, after.y) === turnsOver(rule, before.x, before.y))
    return placed;
  const fits = ([dx, dy]: Point): boolean => boxContains(gridBox(rule.grid), movedBox(after, dx, dy));
  return placed.moved(...(NEIGHBOURS['von-neumann'].findLast(fits) ?? [1, 0]));
}

function centred(parsed: Unplaced, grid: Grid): Cells {
  const { pattern, absolute, frame } = parsed;
  const { bounds } = pattern;
  if (absolute || !bounds || isPlane(grid)) return pattern;
  if (frame) {
    // Golly centres the header's rectangle. If that is empty or too large, it starts at the grid's top-left.
    const { width, height } = frame.width > 0 && frame.height > 0 && fitsGrid(frame, grid) ? frame : grid;
    const [dx, dy] = [centredStart(width), centredStart(height)];
    if (boxContains(gridBox(grid), movedBox(bounds, dx, dy))) return pattern.moved(dx, dy);
  }
  const { width, height } = parsed.anchor ?? bounds;
  return anchoredAt(parsed, [centredStart(width), centredStart(height)]);
}

export function fitsGrid({ width, height }: Size, grid: Grid): boolean {
  return width <= gridBox(grid).width && height <= gridBox(grid).height;
}

export function requireFit(size: Size, grid: Grid, remedy: Remedy): void {
  if (fitsGrid(size, grid)) return;
  const cause = `The ${size.width}x${size.height} pattern does not fit the ${grid.width || '∞'}x${grid.height || '∞'} grid.`;
  throw new PanalError('outside-grid', cause, remedy);
}

/** Could a start lie here? */
export function isWithinReach({ x, y, width, height }: Box, { coordinate }: Limits): boolean {
  return Math.max(-x, -y, x + width - 1, y + height - 1) <= coordinate;
}

function tooFarToStart(bounds: Box, budget: Budget): PanalError {
  const centred = { ...bounds, x: centredStart(bounds.width), y: centredStart(bounds.height) };
  const wouldFit = isWithinReach(centred, budget.limits);
  return tooFarOut(
    budget,
    wouldFit ? `Move the pattern nearer to (0, 0) with at=${centred.x},${centred.y}.` : undefined,
  );
}

/** A box's reach along the grid's finite axes. */
function span({ x, y, width, height }: Box, grid: Grid): string {
  const columns = grid.width ? [`x = ${x}…${x + width - 1}`] : [];
  const rows = grid.height ? [`y = ${y}…${y + height - 1}`] : [];
  return [...columns, ...rows].join(', ');
}
