import type { Budget } from '../budget.ts';
import { type Pattern, PatternBuilder, SMALLEST_PATTERN_BYTES } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { NumberMap } from '../number-map.ts';
import type { Grid } from '../rules/grid.ts';
import { NEIGHBOURS } from '../rules/neighbourhood.ts';
import { numberPlaces } from './places.ts';

const BYTES_PER_SQUARE = 256;

/**
 * Splits a pattern where it has wide gaps. Cells up to `gap` apart stay together, and so may some up
 * to twice that. Nothing is split along a finite axis, whose two ends may touch.
 *
 * @param trace The pattern, with any other cells that link its own.
 */
export function findClusters(pattern: Pattern, gap: number, grid: Grid, budget: Budget, trace = pattern): Pattern[] {
  const { bounds } = trace;
  if (!bounds) return [];
  budget.spend(COST.clusterCell * trace.population);

  // The plane is cut into numbered squares.
  const columnOf = (x: number): number => (grid.width ? 0 : Math.floor((x - bounds.x) / gap));
  const rowOf = (y: number): number => (grid.height ? 0 : Math.floor((y - bounds.y) / gap));
  const squares = numberPlaces(
    { x: 0, y: 0, width: Math.ceil(bounds.width / gap), height: Math.ceil(bounds.height / gap) },
    (visit) => trace.forEachCell((x, y) => visit(columnOf(x), rowOf(y))),
    budget,
  );
  const squareOf = (x: number, y: number): number => squares.of(columnOf(x), rowOf(y));

  const owners = new NumberMap<PatternBuilder | null>();
  trace.forEachCell((x, y) => {
    const square = squareOf(x, y);
    if (owners.get(square) !== null)
      budget.hold('squares of clusters', owners.set(square, null).size * BYTES_PER_SQUARE);
  });
  budget.spend(COST.clusterSquare * owners.size);

  const builders: PatternBuilder[] = [];
  owners.forEach((owner, first) => {
    if (owner) return;
    budget.hold('clusters', pattern.bytes + builders.length * SMALLEST_PATTERN_BYTES, Number.POSITIVE_INFINITY);
    const builder = new PatternBuilder();
    builders.push(builder);
    owners.set(first, builder);
    const reached = [first];
    for (const square of reached) {
      for (const [dx, dy] of NEIGHBOURS.moore) {
        const beside = square + dx + dy * squares.width;
        if (owners.get(beside) !== null) continue;
        owners.set(beside, builder);
        reached.push(beside);
      }
    }
  });
  pattern.forEachCell((x, y, state) => owners.get(squareOf(x, y))?.addWord(x, y, 1, state));
  return builders.map((builder) => builder.build());
}
