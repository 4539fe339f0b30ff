import type { Box } from '../geometry.ts';
import type { Universe } from '../steppers/universe.ts';

const MOST_STRIPS = 128;

/**
 * From the first live cell to the last in each band of rows, give or take half a band's height. On
 * a honeycomb the bounds lean and overstate a pattern, and these outline it without listing its cells.
 */
export function findStrips(universe: Universe, bounds: Box): Box[] {
  const level = Math.max(0, Math.ceil(Math.log2(Math.max(bounds.width, bounds.height) / MOST_STRIPS)));
  const side = 2 ** level;
  const { width, height, shares } = universe.density(bounds, level);
  const strips: Box[] = [];
  for (let row = 0; row < height; row++) {
    const band = shares.subarray(row * width, (row + 1) * width);
    const first = band.findIndex(Boolean);
    if (first < 0) continue;
    const squares = band.findLastIndex(Boolean) - first + 1;
    strips.push({ x: bounds.x + first * side, y: bounds.y + row * side, width: squares * side, height: side });
  }
  return strips;
}
