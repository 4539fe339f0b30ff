// What stays of a pattern, once the ships that have escaped are left out. This only chooses what to
// look at, so it need not prove that a ship will never meet another.

import { findClusters } from '../analysis/clusters.ts';
import { Pattern } from '../cells/pattern.ts';
import { type Box, boxAround, boxContains } from '../geometry.ts';
import { hasMarks, meetingDistance } from '../rules/facts.ts';
import { baseRule } from '../rules/history.ts';
import type { Start } from '../starts/start.ts';
import { type Cycle, cycleFinder, isMoving } from '../steppers/cycle.ts';
import type { RunContext } from '../steppers/stepper.ts';

/** Anything larger or slower to repeat is taken to stay. */
const SHIP = { population: 128, period: 48 };

/** A function from a generation's counted cells to their core. It runs the ships alone, on the context's kernel. */
export function coreFinder(context: RunContext): (pattern: Pattern) => Pattern {
  const { rule, budget } = context;
  const cycleOf = cycleFinder({ ...context, rule: baseRule(rule) }, SHIP.period);
  return (pattern) => {
    const clusters = findClusters(pattern, meetingDistance(rule), rule.grid, budget);
    if (clusters.length < 2) return pattern;

    // The largest go first, so that most of the others lie among them and need not be run.
    let staying: Box | null = null;
    const ships: Cycle[] = [];
    for (const cluster of clusters.sort((a, b) => b.population - a.population)) {
      if (staying && boxContains(staying, cluster.bounds as Box)) continue;
      const cycle = cluster.population <= SHIP.population ? cycleOf(cluster) : undefined;
      if (cycle && isMoving(cycle)) ships.push(cycle);
      else staying = boxAround(staying, cluster.bounds);
    }
    const escaped = new Set(ships.filter((ship) => staying && hasLeft(ship, staying)).map((ship) => ship.pattern));
    const kept = clusters.filter((cluster) => !escaped.has(cluster));
    return escaped.size === 0 ? pattern : Pattern.union(kept, budget);
  };
}

/** What is framed beside any core: under History the start, whose marks were put there to be seen. */
export function markedBox({ pattern, rule }: Pick<Start, 'pattern' | 'rule'>): Box | null {
  return hasMarks(rule) ? pattern.bounds : null;
}

/** Is a ship beyond a side of the box, and heading on that way? */
function hasLeft({ pattern, displacement: [dx, dy] }: Cycle, box: Box): boolean {
  const { x, y, width, height } = pattern.bounds as Box;
  return (
    (dx > 0 && x >= box.x + box.width) ||
    (dx < 0 && x + width <= box.x) ||
    (dy > 0 && y >= box.y + box.height) ||
    (dy < 0 && y + height <= box.y)
  );
}
