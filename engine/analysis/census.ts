import type { Pattern } from '../cells/pattern.ts';
import { type Box, boxContains, movedBox, paddedBox } from '../geometry.ts';
import { pointsUp, rangeOf } from '../rules/facts.ts';
import { gridBox, isPlainTorus, landing, PLANE } from '../rules/grid.ts';
import type { Rule } from '../rules/rule.ts';
import { type Cycle, cycleFinder, runToPhase, shapeKeyOf } from '../steppers/cycle.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { Census, CensusRow, Species } from './analysis.ts';
import { independentClusters } from './independent-clusters.ts';
import { separate } from './separation.ts';
import { identifySpecies } from './species.ts';

const MOST_PLACES = 10;

/**
 * Counts the objects in some bodies, the commonest first. Undefined if one of them is no object of
 * the open plane: it leans on a wall, reaches around a torus, or lies at a twisted or shifted edge.
 *
 * @param placedAt Asks for the objects' places, so many generations later or earlier.
 */
export function takeCensus(context: RunContext, bodies: readonly Cycle[], placedAt?: number): Census | undefined {
  const { rule } = context;
  if (rule.update === 'inplace') return undefined;
  // The pieces are run on the plane, where the same triangles must point the same way.
  if (pointsUp(rule, 0, 0)) return undefined;
  const plane = { ...context, rule: { ...rule, grid: PLANE } };
  const rows = new Map<string, Species & { count: number; places: Box[] }>();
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
    for (const { cycle, copies } of clusters) {
      const ways = separate(plane, cycle).map((parts) =>
        parts.map((part) => cycleOf(part) as Cycle).map((own) => ({ own, ...speciesOf(own) })),
      );
      for (const { own, ...species } of firstByCodes(ways)) {
        const row = rows.get(codeOf(species)) ?? { ...species, count: 0, places: [] };
        rows.set(codeOf(species), row);
        row.count += copies.length;
        if (placedAt === undefined || row.places.length === MOST_PLACES) continue;
        const box = runToPhase(plane, own, placedAt).bounds as Box;
        const { x, y } = cycle.pattern.bounds as Box;
        for (const copy of copies.slice(0, MOST_PLACES - row.places.length))
          row.places.push(onGrid(movedBox(box, copy.x - x, copy.y - y), rule));
      }
    }
  }
  for (const { places } of rows.values()) places.sort((a, b) => a.y - b.y || a.x - b.x);
  return [...rows.values()].sort(commonestFirst);
}

/** A box whose top-left has gone round a torus is brought back. It may then reach over the far edge. */
function onGrid(box: Box, { grid }: Rule): Box {
  const [x, y] = (isPlainTorus(grid) && landing(grid, box.x, box.y)) || [box.x, box.y];
  return { ...box, x, y };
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
export function firstByCodes<Part extends Species>(ways: readonly Part[][]): Part[] {
  const codesOf = (way: readonly Species[]): string => way.map(codeOf).sort().join();
  return ways.reduce((first, way) => (codesOf(way) < codesOf(first) ? way : first));
}

function touchesSkewedEdge({ bounds }: Pattern, rule: Rule): boolean {
  const { grid } = rule;
  if (grid.topology === 'walls' || isPlainTorus(grid)) return false;
  return !boxContains(paddedBox(gridBox(grid), -rangeOf(rule)), bounds as Box);
}
