import type { Budget } from '../budget.ts';
import { type Box, boxContains } from '../geometry.ts';
import { Pattern } from '../pattern.ts';
import { type Grid, gridBox, PLANE } from '../rule.ts';
import type { Setting } from '../steppers/stepper.ts';
import type { Census, Species } from './analysis.ts';
import { clustersOf } from './clusters.ts';
import { type Cycle, cycleFinder, populationOf } from './cycle.ts';
import { separate } from './separation.ts';
import { speciesOf } from './species.ts';

/** So many of one shape. */
interface Lot {
  readonly cycle: Cycle;
  count: number;
}

/**
 * Counts the objects in some bodies, the commonest first. Undefined if one of them is no object of
 * the open plane: it leans on a wall, or reaches around a torus.
 */
export function censusOf(setting: Setting, bodies: readonly Cycle[]): Census | undefined {
  const { rule, budget } = setting;
  if (rule.update === 'inplace') return undefined;
  const plane = { ...setting, rule: { ...rule, grid: PLANE } };
  const rows = new Map<string, Species & { count: number }>();
  for (const body of bodies) {
    const cycleOf = cycleFinder(plane, 4 * body.period);
    const clusters = independentClusters(body, cycleOf, rule.grid, budget);
    if (!clusters) return undefined;
    const objects = lotsOf(
      clusters.flatMap(({ cycle, count }) => separate(plane, cycle).map((pattern) => ({ pattern, count }))),
      cycleOf,
    );
    if (!objects) return undefined;

    for (const { cycle, count } of objects) {
      const species = speciesOf(plane, cycle);
      rows.set(codeOf(species), { ...species, count: count + (rows.get(codeOf(species))?.count ?? 0) });
    }
  }
  return [...rows.values()].sort((a, b) => b.count - a.count || (codeOf(a) < codeOf(b) ? -1 : 1));
}

export function codeOf({ apgcode, rle }: Pick<Species, 'apgcode' | 'rle'>): string {
  return apgcode ?? rle ?? '';
}

/** Undefined unless every pattern repeats when it is alone. */
function lotsOf(
  patterns: ReadonlyArray<{ pattern: Pattern; count: number }>,
  cycleOf: (pattern: Pattern) => Cycle | undefined,
): Lot[] | undefined {
  const lots = new Map<string, Lot>();
  for (const { pattern, count } of patterns) {
    const cycle = cycleOf(pattern);
    if (!cycle) return undefined;
    const key = pattern.shapeKey();
    lots.set(key, { cycle, count: count + (lots.get(key)?.count ?? 0) });
  }
  return [...lots.values()];
}

/** Splits at the narrowest gap where the pieces, each run alone, add up to the body in every phase. */
function independentClusters(
  body: Cycle,
  cycleOf: (pattern: Pattern) => Cycle | undefined,
  grid: Grid,
  budget: Budget,
): Lot[] | undefined {
  const { width, height } = body.pattern.bounds as Box;
  for (let gap = 2; gap <= 4 * Math.max(width, height); gap *= 2) {
    const lots = lotsOf(
      unwrappedClusters(body.pattern, gap, grid, budget).map((pattern) => ({ pattern, count: 1 })),
      cycleOf,
    );
    if (!lots) continue;
    budget.spend(body.period * lots.length);
    const total = (phase: number): number =>
      lots.reduce((sum, { cycle, count }) => sum + count * populationOf([cycle], phase), 0);
    if (body.populations.every((population, phase) => population === total(phase))) return lots;
  }
  return undefined;
}

/** A torus is laid out among copies of itself, where a cluster that lay across a seam is whole. */
function unwrappedClusters(pattern: Pattern, gap: number, grid: Grid, budget: Budget): Pattern[] {
  const shifts = (size: number): number[] => (grid.wraps && size > 0 ? [-size, 0, size] : [0]);
  const copies = shifts(grid.height).flatMap((dy) => shifts(grid.width).map((dx) => pattern.moved(dx, dy)));
  return clustersOf(Pattern.union(copies, budget), gap, PLANE, budget).filter(({ bounds }) =>
    boxContains(gridBox(grid), { ...(bounds as Box), width: 1, height: 1 }),
  );
}
