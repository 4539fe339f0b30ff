import type { Budget } from '../budget.ts';
import type { Pattern } from '../cells/pattern.ts';
import { SQUARE_TRANSFORMS, type Tiling, type Transform } from '../cells/transform.ts';
import { COST } from '../costs.ts';
import type { Box } from '../geometry.ts';
import type { SYMMETRIES } from '../starts/symmetries.ts';

type SymmetryName = (typeof SYMMETRIES)[number];

/** Catagolue's name for the turns and mirror images that leave a shape of square cells as it is. */
export function findSymmetry(pattern: Pattern, budget: Budget): SymmetryName {
  const kept = SQUARE_TRANSFORMS.slice(1).filter((transform) => keepsShape(transform, pattern, budget));
  const { width, height } = pattern.bounds as Box;
  // How many cells touch the centre, across and down.
  const [across, down] = [2 - (width % 2), 2 - (height % 2)];
  const mirror = kept.find(([a, b, c, d]) => a * d - b * c < 0);
  const order = kept.length + 1;
  if (!mirror) return (order === 1 ? 'C1' : `C${order}_${across * down}`) as SymmetryName;
  if (order === 8) return `D8_${across * down}` as SymmetryName;
  if (order === 4) return `D4_${mirror[0] === 0 ? 'x' : '+'}${across * down}` as SymmetryName;
  return (mirror[0] === 0 ? 'D2_x' : `D2_+${mirror[0] < 0 ? across : down}`) as SymmetryName;
}

function keepsShape(transform: Transform, pattern: Pattern, budget: Budget): boolean {
  const bounds = pattern.bounds as Box;
  // The top row must land on a side with as many cells, which rules out most shapes at little cost.
  const [, b, , d] = transform;
  const side =
    b === 0
      ? { ...bounds, y: d > 0 ? bounds.y : bounds.y + bounds.height - 1, height: 1 }
      : { ...bounds, x: b > 0 ? bounds.x : bounds.x + bounds.width - 1, width: 1 };
  if (b !== 0 && bounds.width !== bounds.height) return false;
  budget.spend(COST.listWord * pattern.wordCount);
  if (pattern.within(side).population !== pattern.within({ ...bounds, height: 1 }).population) return false;
  return isImage(pattern, transform, pattern, budget);
}

/** Is a pattern another one, transformed and moved? */
export function isImage(
  image: Pattern,
  transform: Transform,
  original: Pattern,
  budget: Budget,
  tiling: Tiling = 'squares',
): boolean {
  if (image.population !== original.population) return false;
  budget.spend(COST.orientation + COST.moveCell * original.population);
  return original
    .near(0, 0, tiling)
    .transformed(transform, tiling)
    .near(0, 0, tiling)
    .equals(image.near(0, 0, tiling));
}
