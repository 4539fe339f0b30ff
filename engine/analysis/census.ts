import type { Budget } from '../budget.ts';
import { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { type Box, boxContains, paddedBox } from '../geometry.ts';
import { type Grid, gridBox, isPlainTorus, PLANE } from '../rules/grid.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { Census, CensusRow, Species } from './analysis.ts';
import { findClusters } from './clusters.ts';
import { type Cycle, cycleFinder, populationOf } from './cycle.ts';
import { separate } from './separation.ts';
import { identifySpecies } from './species.ts';

/** So many of one shape. */
interface Tally {
  readonly cycle: Cycle;
  readonly count: number;
}

/**
 * Counts the objects in some bodies, the commonest first. Undefined if one of them is no object of
 * the open plane: it leans on a wall, reaches around a torus, or lies at a twisted or shifted edge.
 */
export function takeCensus(context: RunContext, bodies: readonly Cycle[]): Census | undefined {
  const { rule, budget } = context;
  if (rule.update === 'inplace') return undefined;
  const plane = { ...context, rule: { ...rule, grid: PLANE } };
  const rows = new Map<string, Species & { count: number }>();
  const known = new Map<string, Species>();
  const speciesOf = (cycle: Cycle): Species => {
    const key = cycle.pattern.shapeKey();
    if (!known.has(key)) known.set(key, identifySpecies(plane, cycle));
    return known.get(key) as Species;
  };
  for (const body of bodies) {
    if (touchesSkewedEdge(body.pattern, rule.grid)) return undefined;
    const cycleOf = cycleFinder(plane, 4 * body.period);
    const clusters = independentClusters(body, cycleOf, rule.grid, budget);
    if (!clusters) return undefined;
    const identifyObjects = (cluster: Cycle): Species[] =>
      firstByCodes(separate(plane, cluster).map((parts) => parts.map((part) => speciesOf(cycleOf(part) as Cycle))));
    for (const { cycle, count } of clusters) {
      for (const species of identifyObjects(cycle)) {
        rows.set(codeOf(species), { ...species, count: count + (rows.get(codeOf(species))?.count ?? 0) });
      }
    }
  }
  return [...rows.values()].sort(commonestFirst);
}

export function commonestFirst(a: Omit<CensusRow, 'name'>, b: Omit<CensusRow, 'name'>): number {
  return b.count - a.count || (codeOf(a) < codeOf(b) ? -1 : 1);
}

export function codeOf({ apgcode, rle }: Pick<Species, 'apgcode' | 'rle'>): string {
  return apgcode ?? rle ?? '';
}

/** Of several ways to split a cluster, one that does not depend on its phase or orientation. */
export function firstByCodes(ways: readonly Species[][]): Species[] {
  const codesOf = (way: readonly Species[]): string => way.map(codeOf).sort().join();
  return ways.reduce((first, way) => (codesOf(way) < codesOf(first) ? way : first));
}

/** Undefined unless every pattern repeats when it is alone. */
function tallyShapes(
  patterns: readonly Pattern[],
  cycleOf: (pattern: Pattern) => Cycle | undefined,
): Tally[] | undefined {
  const tallies = new Map<string, Tally>();
  for (const pattern of patterns) {
    const cycle = cycleOf(pattern);
    if (!cycle) return undefined;
    const key = pattern.shapeKey();
    tallies.set(key, { cycle, count: 1 + (tallies.get(key)?.count ?? 0) });
  }
  return [...tallies.values()];
}

/** Splits at the narrowest gap where the pieces, each run alone, add up to the body in every phase. */
function independentClusters(
  body: Cycle,
  cycleOf: (pattern: Pattern) => Cycle | undefined,
  grid: Grid,
  budget: Budget,
): Tally[] | undefined {
  const { width, height } = body.pattern.bounds as Box;
  for (let gap = 2; gap <= 4 * Math.max(width, height); gap *= 2) {
    const tallies = tallyShapes(unwrappedClusters(body.pattern, gap, grid, budget), cycleOf);
    if (!tallies) continue;
    budget.spend(COST.addPopulation * body.period * tallies.length);
    const total = (phase: number): number =>
      tallies.reduce((sum, { cycle, count }) => sum + count * populationOf([cycle], phase), 0);
    if (body.populations.every((population, phase) => population === total(phase))) return tallies;
  }
  return undefined;
}

function touchesSkewedEdge({ bounds }: Pattern, grid: Grid): boolean {
  if (grid.topology === 'walls' || isPlainTorus(grid)) return false;
  return !boxContains(paddedBox(gridBox(grid), -1), bounds as Box);
}

/** A torus is laid out among copies of itself, where a cluster that lay across a seam is whole. */
function unwrappedClusters(pattern: Pattern, gap: number, grid: Grid, budget: Budget): Pattern[] {
  const shifts = (size: number): number[] => (isPlainTorus(grid) && size > 0 ? [-size, 0, size] : [0]);
  const copies = shifts(grid.height).flatMap((dy) => shifts(grid.width).map((dx) => pattern.moved(dx, dy)));
  return findClusters(Pattern.union(copies, budget), gap, PLANE, budget).filter(({ bounds }) =>
    boxContains(gridBox(grid), { ...(bounds as Box), width: 1, height: 1 }),
  );
}
