// Every way in which a ship, in one orientation, can meet a target.
//
// After a common period both are in the same phases again, and the ship has drifted by a fixed step. So every approach
// passes once through the rim of the places from which they could touch within such a period. From each place on that rim
// the two are followed, by their phases alone, until running them together first differs from running each alone.

import { greatestCommonDivisor, leastCommonMultiple } from '../arithmetic.ts';
import { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { type Box, boxAround, boxBetween, type Point, paddedBox } from '../geometry.ts';
import { meetingDistance, turnsOver } from '../rules/facts.ts';
import { rulePeriod } from '../rules/rule.ts';
import { openStepper } from '../steppers/open.ts';
import { readCells } from '../steppers/readout.ts';
import { contextAfter, type RunContext } from '../steppers/stepper.ts';
import type { Mover } from './mover.ts';

/** In the target's generation g, the ship is in its generation g + `lead`, and moved by `offset`. */
export interface Approach {
  readonly lead: number;
  readonly offset: Point;
}

export interface Encounter extends Approach {
  /** The last generation before they affect each other, and their cells then. */
  readonly generation: number;
  readonly cells: Pattern;
}

/** For one phase of the target: a byte for each place in a box, which is 1 where a cell could affect it. */
interface Halo {
  readonly box: Box;
  readonly isNear: Uint8Array;
}

export class Target {
  private readonly halos: Halo[];

  constructor(
    private readonly context: RunContext,
    readonly mover: Mover,
  ) {
    const distance = meetingDistance(context.rule);
    let bytes = 0;
    this.halos = mover.phases.map((cells) => {
      const box = paddedBox(cells.bounds as Box, distance);
      bytes += box.width * box.height;
      context.budget.hold('halos', bytes);
      context.budget.spend(COST.visitCell * cells.population * (2 * distance + 1));
      const isNear = new Uint8Array(box.width * box.height);
      cells.at(0, 0).forEachCell((x, y) => {
        for (let row = y; row <= y + 2 * distance; row++)
          isNear.fill(1, row * box.width + x, row * box.width + x + 2 * distance + 1);
      });
      return { box, isNear };
    });
  }

  /** There are no encounters if the ship and the target have the same velocity. */
  *encountersWith(ship: Mover): Generator<Encounter> {
    const { mover, context } = this;
    const period = leastCommonMultiple(mover.period, ship.period);
    const [dx, dy] = ([0, 1] as const).map((axis) => ship.shiftAt(period, axis) - mover.shiftAt(period, axis));
    if (dx === 0 && dy === 0) return;
    // Any other lead is one of these, some periods of the target later. Both objects must be on one background.
    for (let lead = 0; lead < greatestCommonDivisor(mover.period, ship.period); lead += rulePeriod(context.rule)) {
      const { x: left, y: top, width, height } = this.offsetsThatMayTouch(ship, lead, period);
      const mayTouch = (x: number, y: number): boolean => x >= left && x < left + width && y >= top && y < top + height;
      context.budget.spend(COST.tryOffset * width * height);
      for (let y = top; y < top + height; y++) {
        for (let x = left; x < left + width; x++) {
          if (mayTouch(x - dx, y - dy) || turnsOver(context.rule, x, y)) continue;
          let laps = 1;
          while (mayTouch(x + laps * dx, y + laps * dy)) laps++;
          const encounter = this.firstEncounter(ship, { lead, offset: [x, y] }, laps * period);
          if (encounter) yield encounter;
        }
      }
    }
  }

  private offsetsThatMayTouch(ship: Mover, lead: number, generations: number): Box {
    this.context.budget.spend(COST.comparePlaces * generations);
    let offsets: Box | null = null;
    for (let generation = 0; generation < generations; generation++) {
      const halo = paddedBox(this.mover.cellsAt(generation).bounds as Box, meetingDistance(this.context.rule));
      const { x, y, width, height } = ship.cellsAt(generation + lead).bounds as Box;
      const [right, bottom] = [halo.x + halo.width - 1 - x, halo.y + halo.height - 1 - y];
      offsets = boxAround(offsets, boxBetween(halo.x - (x + width - 1), halo.y - (y + height - 1), right, bottom));
    }
    return offsets as Box;
  }

  private firstEncounter(ship: Mover, approach: Approach, generations: number): Encounter | undefined {
    const { context } = this;
    const { lead, offset } = approach;
    const together = (generation: number): Pattern =>
      Pattern.union([this.mover.cellsAt(generation), ship.cellsAt(generation + lead, offset)], context.budget);
    for (let generation = 0; generation < generations; generation++) {
      if (!this.isNear(ship, approach, generation)) continue;
      const cells = together(generation);
      context.budget.spend(COST.tryStep + COST.listWord * 4 * cells.wordCount);
      const stepper = openStepper(contextAfter(context, generation), cells);
      stepper.advance(1, Number.POSITIVE_INFINITY);
      if (!readCells(stepper, context.budget).equals(together(generation + 1)))
        return { lead, offset, generation, cells };
    }
    return undefined;
  }

  /** Have a cell of the ship and one of the target a neighbour in common? */
  isNear(ship: Mover, { lead, offset }: Approach, generation: number): boolean {
    const { mover } = this;
    const { box, isNear } = this.halos[mover.phaseAt(generation)];
    const cells = ship.phases[ship.phaseAt(generation + lead)];
    const dx = offset[0] + ship.shiftAt(generation + lead, 0) - mover.shiftAt(generation, 0) - box.x;
    const dy = offset[1] + ship.shiftAt(generation + lead, 1) - mover.shiftAt(generation, 1) - box.y;
    const { x: left, y: top, width, height } = cells.bounds as Box;
    const meetsBox = left + dx < box.width && left + dx + width > 0 && top + dy < box.height && top + dy + height > 0;
    this.context.budget.spend(COST.comparePlaces + (meetsBox ? (COST.visitCell * cells.population) / 2 : 0));
    if (!meetsBox) return false;
    let found = false;
    cells.forEachCell((x, y) => {
      found ||= x + dx >= 0 && x + dx < box.width && isNear[(y + dy) * box.width + x + dx] === 1;
    });
    return found;
  }
}
