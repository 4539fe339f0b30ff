import type { Pattern } from '../cells/pattern.ts';
import { type Box, boxContains, paddedBox } from '../geometry.ts';
import { pointsUp, rangeOf } from '../rules/facts.ts';
import { gridBox, isPlainTorus, PLANE } from '../rules/grid.ts';
import type { Rule } from '../rules/rule.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { Census, CensusRow, Species } from './analysis.ts';
import { type Cycle, cycleFinder, shapeKeyOf } from './cycle.ts';
import { independentClusters } from './independent-clusters.ts';
import { separate } from './separation.ts';
import { identifySpecies } from './species.ts';

/**
 * Counts the objects in some bodies, the commonest first. Undefined if one of them is no object of
 * the open plane: it leans on a wall, reaches around a torus, or lies at a twisted or shifted edge.
 */
export function takeCensus(context: RunContext, bodies: readonly Cycle[]): Census | undefined {
  const { rule } = context;
  if (rule.update === 'inplace') return undefined;
  // The pieces are run on the plane, where the same triangles must point the same way.
  if (pointsUp(rule, 0, 0)) return undefined;
  const plane = { ...context, rule: { ...rule, grid: PLANE } };
  const rows = new Map<string, Species & { count: number }>();
  const known = new Map<string, Species>();
  const speciesOf = (cycle: Cycle): Species => {
    const key = shapeKeyOf(cycle.pattern, rule);
    if (!known.has(key)) known.set(key, identifySpecies(plane, cycle));
    return known.get(key) as Species;
  };
  for (const body of bodies) {
    if (touchesSkewedEdge(body.pattern, rule)) return undefined;
    const cycleOf = cycleFinder(plane, 4 * body.period);
    const clusters = independentClusters(context, body, cycleOf);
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

/** The one object of a census, if it has no other. */
export function onlyObjectOf<Row extends { readonly count: number }>(census?: readonly Row[] | null): Row | undefined {
  return census?.length === 1 && census[0].count === 1 ? census[0] : undefined;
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

function touchesSkewedEdge({ bounds }: Pattern, rule: Rule): boolean {
  const { grid } = rule;
  if (grid.topology === 'walls' || isPlainTorus(grid)) return false;
  return !boxContains(paddedBox(gridBox(grid), -rangeOf(rule)), bounds as Box);
}
