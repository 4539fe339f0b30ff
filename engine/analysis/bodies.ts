// A body is everything in a pattern that moves at one velocity: all the still lifes and oscillators,
// say, or all the gliders heading north-east. If each body repeats when run alone, and every two
// are already apart and parting, nothing will ever happen again. That is the proof of settling.

import { leastCommonMultiple } from '../arithmetic.ts';
import { Pattern } from '../cells/pattern.ts';
import { type Box, paddedBox } from '../geometry.ts';
import { isFiniteGrid } from '../rules/grid.ts';
import { type Cycle, cycleFinder, findCycle } from '../steppers/cycle.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { findClusters } from './clusters.ts';

/**
 * Undefined unless the whole pattern is made of bodies.
 *
 * @param gap How far apart two things must be to be tried alone.
 * @param longest The longest period that one of them may have.
 */
export function findBodies(context: RunContext, pattern: Pattern, gap: number, longest: number): Cycle[] | undefined {
  const { budget, rule } = context;
  const clusters = isFiniteGrid(rule.grid) ? [pattern] : findClusters(pattern, gap, rule.grid, budget);
  const cycleOf = cycleFinder(context, longest);
  const byVelocity = new Map<string, Cycle[]>();
  // What is still active is usually in the largest cluster, so that fails first.
  for (const cluster of clusters.sort((a, b) => b.population - a.population)) {
    const part = cycleOf(cluster);
    if (!part) return undefined;
    const velocity = String(part.displacement.map((cells) => cells / part.period));
    const parts = byVelocity.get(velocity) ?? [];
    parts.push(part);
    byVelocity.set(velocity, parts);
  }

  const bodies: Cycle[] = [];
  for (const parts of byVelocity.values()) {
    const whole = Pattern.union(
      parts.map((part) => part.pattern),
      budget,
    );
    const body = parts.length === 1 ? parts[0] : findCycle(context, whole, commonPeriod(parts));
    if (!body) return undefined;
    bodies.push(body);
  }
  return bodies;
}

export function commonPeriod(cycles: readonly Cycle[]): number {
  return cycles.reduce(
    (common, { period }) => (common > Number.MAX_SAFE_INTEGER ? common : leastCommonMultiple(common, period)),
    1,
  );
}

/** Will no two of these ever come near enough to affect each other? */
export function areParting(bodies: readonly Cycle[], range: number): boolean {
  const leads = (a: Cycle, b: Cycle): boolean => {
    const [ahead, behind] = [reachOf(a, range), reachOf(b, range)];
    const outruns = (axis: number): boolean => a.displacement[axis] * b.period > b.displacement[axis] * a.period;
    return (outruns(0) && ahead.x >= behind.x + behind.width) || (outruns(1) && ahead.y >= behind.y + behind.height);
  };
  return bodies.every((a, index) => bodies.slice(0, index).every((b) => leads(a, b) || leads(b, a)));
}

/** A box that, gliding at the body's velocity, always holds its cells and their neighbours. */
function reachOf({ pattern, period, displacement }: Cycle, range: number): Box {
  return paddedBox(pattern.bounds as Box, range * (period + 1) + Math.max(...displacement.map(Math.abs)));
}
