// The kinds of grid that the playground offers.

import type { Size } from '../../engine/geometry.ts';
import { type Grid, isPlane, PLANE } from '../../engine/rules/grid.ts';
import { formatGrid, parseGrid } from '../../engine/rules/grid-notation.ts';

export const GRID_KINDS = {
  plane: 'Infinite plane',
  walls: 'Walls',
  torus: 'Torus',
  'shifted-torus': 'Shifted torus',
  'klein-bottle': 'Klein bottle',
  'cross-surface': 'Cross-surface',
  sphere: 'Sphere',
} as const;

export type GridKind = keyof typeof GRID_KINDS;

const USUAL_SKEWS: Partial<Record<GridKind, Grid['skew']>> = {
  'shifted-torus': { side: 'width', shift: 1 },
  'klein-bottle': { side: 'width', shift: 0 },
};

export function kindOfGrid(grid: Grid): GridKind {
  if (isPlane(grid)) return 'plane';
  return grid.topology === 'torus' && grid.skew ? 'shifted-torus' : grid.topology;
}

/** A grid after its kind or size has been edited. It keeps its twist or shift for as long as it keeps its kind. */
export function editedGrid(before: Grid, kind: GridKind, size: Size): Grid {
  if (kind === 'plane' || (size.width === 0 && size.height === 0)) return PLANE;
  const isSameKind = kind === kindOfGrid(before);
  const grid: Grid = {
    ...(kind === 'sphere' ? squared(size, before) : size),
    topology: kind === 'shifted-torus' ? 'torus' : kind,
    skew: isSameKind ? before.skew : USUAL_SKEWS[kind],
  };
  // The notation's reader knows which grids can exist, and explains the others.
  return parseGrid(formatGrid(grid).slice(1));
}

/** A square on the side that was changed, or else on the longer. */
function squared({ width, height }: Size, before: Size): Size {
  const changed = [width !== before.width && width, height !== before.height && height].filter(
    (side) => side !== false,
  );
  const side = changed.length === 1 ? changed[0] : Math.max(width, height);
  return { width: side, height: side };
}
