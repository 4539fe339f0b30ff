// Where a ship is, without running it: always inside a box that glides at its velocity.
//
// A list of four numbers here is for the west, north, east and south, and measures outwards: −x, −y, x and y.

import type { Box } from '../geometry.ts';
import { meetingDistance } from '../rules/facts.ts';
import { type Cycle, stepAndCount } from '../steppers/cycle.ts';
import { openStepper } from '../steppers/open.ts';
import type { RunContext } from '../steppers/stepper.ts';

export interface Flight {
  /** How far the box reaches at generation 0. */
  readonly reach: readonly number[];
  /** In cells a generation. */
  readonly speed: readonly number[];
  /** Anything further than this from the box shares no neighbour with the ship. */
  readonly apart: number;
}

const SIDES: readonly number[] = [0, 1, 2, 3];
const ROUNDING = 0.5;

function outwards(x: number, y: number): number[] {
  return [-x, -y, x, y];
}

export function measureFlight(context: RunContext, { pattern, period, displacement: [dx, dy] }: Cycle): Flight {
  const speed = outwards(dx / period, dy / period);
  const stepper = openStepper(context, pattern);
  let reach = SIDES.map(() => Number.NEGATIVE_INFINITY);
  for (let generation = 0; generation < period; generation++) {
    const { x, y, width, height } = stepper.bounds() as Box;
    const now = [-x, -y, x + width - 1, y + height - 1];
    reach = reach.map((most, side) => Math.max(most, now[side] - speed[side] * generation));
    stepAndCount(stepper, context);
  }
  return { reach, speed, apart: meetingDistance(context.rule) + ROUNDING };
}

/** The same flight, for a ship that has been moved by (x, y) and sets out at a later generation. */
export function flightFrom({ reach, speed, apart }: Flight, x: number, y: number, generation: number): Flight {
  const moved = outwards(x, y);
  return { reach: reach.map((far, side) => far + moved[side] - speed[side] * generation), speed, apart };
}

/** How far out on a side the ship's nearest cell may be. */
function nearEdge({ reach, speed }: Flight, side: number, generation: number): number {
  return speed[side] * generation - reach[side ^ 2];
}

/** Is a ship, from this generation on, well beyond a reach that has been widened by a margin? */
export function isClearOf(flight: Flight, reach: ArrayLike<number>, margin: number, generation: number): boolean {
  for (let side = 0; side < 4; side++) {
    if (flight.speed[side] >= 0 && nearEdge(flight, side, generation) > reach[side] + margin + flight.apart)
      return true;
  }
  return false;
}

/** Could two ships affect each other, at this generation or any later one? */
export function mayMeet(a: Flight, b: Flight, generation: number): boolean {
  let [first, last] = [generation, Number.POSITIVE_INFINITY];
  for (const side of SIDES) {
    // They are near on this side while `lead + gain × generation` is negative.
    const lead = nearEdge(a, side, 0) - b.reach[side] - a.apart;
    const gain = a.speed[side] - b.speed[side];
    if (gain > 0) last = Math.min(last, -lead / gain);
    else if (gain < 0) first = Math.max(first, -lead / gain);
    else if (lead > 0) return false;
  }
  return first <= last;
}
