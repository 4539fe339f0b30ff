import { greatestCommonDivisor } from '../arithmetic.ts';
import type { Tiling } from '../cells/transform.ts';
import type { Point } from '../geometry.ts';

/** `c/4 diagonal`, `2c/5 orthogonal` or `(2,1)c/6`, in lowest terms. c is one cell a generation. */
export function formatSpeed([dx, dy]: Point, period: number, tiling: Tiling): string {
  // A honeycomb has three axes, and a move is made of steps along the two that are nearest to it.
  // On triangles the steps are along their sides, each of which spans two cells.
  const steps = { squares: [dx, dy], hexagons: [dx, dy, dx - dy], triangles: [dy, (dx + dy) / 2, (dx - dy) / 2] }[
    tiling
  ];
  const [minor, major] = steps.map(Math.abs).sort((a, b) => a - b);
  const divisor = [minor, major, period].reduce(greatestCommonDivisor);
  const perPeriod = period === divisor ? 'c' : `c/${period / divisor}`;
  if (minor !== 0 && minor !== major) return `(${major / divisor},${minor / divisor})${perPeriod}`;
  return `${major === divisor ? '' : major / divisor}${perPeriod} ${minor === 0 ? 'orthogonal' : 'diagonal'}`;
}
