// The fast way to a soup's census, under a rule of range 1. What it finds is proved, and whatever it cannot prove it leaves to the analysis.
//
// A ship that lies far out and heads away is taken off the tiles, but its flight is still followed. Should anything
// ever come near it, the soup is run again with that ship left in. Once the rest seems to repeat, it is traced through
// a period and split into clusters whose traces do not touch. If each comes back when alone, nothing can happen again.

import type { Species } from '../analysis/analysis.ts';
import type { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import type { Range } from '../formats/values.ts';
import { EVERYTHING, TRACE_REACH } from '../kernel/search/shared.ts';
import { rangeOf } from '../rules/facts.ts';
import type { Soup } from '../starts/hash-soup.ts';
import { openStepper } from '../steppers/open.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { type Flight, flightFrom, isClearOf, mayMeet } from './flight.ts';
import { LONGEST_PERIOD, type Shapes } from './shapes.ts';
import { SoupTiles } from './soup-tiles.ts';

export interface Settled {
  readonly objects: readonly Species[];
  /** The pattern's lifespan is no more than this. */
  readonly settledBy: number;
  /** Whether that is its lifespan. */
  readonly isExact?: boolean;
}

export type SoupOutcome = Settled | 'exploded' | 'unproved';

/** Generations between two surveys of a soup: a multiple of the commonest periods, and of a B0 rule's. */
const STRIDE = 24;
/** Generations between two tests for an explosion or a longer period. */
const LONG_STRIDE = 5 * STRIDE;
/** A ship's cells may lie so far apart, and it may have this many. */
const SHIP = { gap: 4, cells: 200 };
/** Quadratic growth passes this population soon. Methuselahs do not, and nor do guns and puffers. */
const EXPLOSION = { cells: 10_000, perGeneration: 8 };
const WORK_FOR_SOUP = 2_000_000;

/** A ship that has been taken out, and when. */
interface Escape {
  readonly flight: Flight;
  readonly generation: number;
}

export function runSoup(context: RunContext, shapes: Shapes, soup: Soup | Pattern): SoupOutcome {
  const shipsStayIn: Range[] = [];
  for (let work = WORK_FOR_SOUP; ; ) {
    const run = new SoupRun(new SoupTiles(context, soup), shapes, shipsStayIn);
    const outcome = run.finish(work);
    if (!run.mistake) return outcome;
    shipsStayIn.push({ from: run.mistake.generation, to: run.tiles.generation });
    work -= run.work;
  }
}

/** For a rule of longer range or more states, whose patterns are left to the analysis: is one not worth that? */
export function explodes(context: RunContext, soup: Pattern): boolean {
  const stepper = openStepper(context, soup);
  for (let generation = 0; generation < 10 * LONG_STRIDE; ) {
    generation += stepper.advance(STRIDE, Infinity);
    const population = stepper.population();
    if (population === 0n) return false;
    if (population > EXPLOSION.cells * rangeOf(context.rule) + EXPLOSION.perGeneration * generation) return true;
  }
  return false;
}

class SoupRun {
  /** A ship that should not have been taken out. The run then counts for nothing. */
  mistake: Escape | undefined;
  private readonly escapes: Escape[] = [];
  private readonly objects: Species[] = [];
  private shipTests = 0;

  /** @param shipsStayIn Generations in which no ship is taken out, because an earlier run found that a mistake. */
  constructor(
    readonly tiles: SoupTiles,
    private readonly shapes: Shapes,
    private readonly shipsStayIn: readonly Range[],
  ) {}

  /** A test for ships costs the same whether or not its shape was known, so no outcome depends on earlier soups. */
  get work(): number {
    return this.tiles.work + COST.testForShips * this.shipTests;
  }

  finish(work: number): SoupOutcome {
    const { tiles } = this;
    const digests: number[] = [];
    while (this.work < work) {
      tiles.advance(STRIDE);
      if (!this.isTraceable()) break;
      for (let side = 0; side < 4; side++) if (tiles.hasOutliers(side) && this.takeOutShips(side)) digests.length = 0;
      if (!this.areEscapesClear()) break;
      if (tiles.isAsleep) return this.countAsh(2, tiles.generation);

      if (tiles.generation % LONG_STRIDE !== 0) continue;
      if (tiles.population() > EXPLOSION.cells + EXPLOSION.perGeneration * tiles.generation) return 'exploded';
      const digest = tiles.digest();
      const seen = digests.lastIndexOf(digest);
      const period = LONG_STRIDE * (digests.length - seen);
      if (seen >= 0) return this.countAsh(period, tiles.generation - period);
      digests.push(digest);
      if (LONG_STRIDE * digests.length > LONGEST_PERIOD) digests.shift();
    }
    return 'unproved';
  }

  /** Will every cell stay where it can be traced, until the next survey? */
  private isTraceable(): boolean {
    const { reach } = this.tiles;
    return Math.max(reach[0], reach[1], reach[2], reach[3]) + STRIDE < TRACE_REACH;
  }

  /** Could nothing on the tiles, at the greatest speed, reach a ship that was taken out before the next survey? */
  private areEscapesClear(): boolean {
    const { reach, generation } = this.tiles;
    for (const ship of this.escapes) if (!isClearOf(ship.flight, reach, STRIDE, generation)) this.mistake ??= ship;
    return !this.mistake;
  }

  /** Takes out a side's outliers, if all are ships that head away and will not meet each other. */
  private takeOutShips(side: number): boolean {
    const { tiles, escapes } = this;
    const { generation } = tiles;
    if (this.shipsStayIn.some(({ from, to }) => from <= generation && generation <= to)) return false;
    this.shipTests++;
    tiles.beginTrace(side);
    const clusters = tiles.listClusters(SHIP.gap);
    if (!clusters) return false;

    const leaving: Escape[] = [];
    const objects: Species[] = [];
    for (const { x, y, shape } of clusters) {
      // A shape's text has two characters for each cell.
      const ships = shape.length < 2 * SHIP.cells && this.shapes.shipsOf(shape);
      if (!ships || ships.flight.speed[side] <= 0) return false;
      const flight = flightFrom(ships.flight, x, y, generation);
      const isInTheWay = (other: Escape): boolean => mayMeet(flight, other.flight, generation);
      if (leaving.some(isInTheWay)) return false;
      this.mistake ??= escapes.find(isInTheWay);
      leaving.push({ flight, generation });
      objects.push(...ships.objects);
    }
    escapes.push(...leaving);
    this.objects.push(...objects);
    tiles.clearOutliers(side);
    return true;
  }

  /** @param period In which the tiles seem to repeat: 2 if they are asleep, and else whole strides. */
  private countAsh(period: number, settledBy: number): SoupOutcome {
    const { tiles, objects } = this;
    tiles.beginTrace(EVERYTHING);
    tiles.extendTrace();
    for (let traced = 2; traced <= period && !tiles.isAsleep; traced += 2) {
      tiles.advance(2);
      if (!this.isTraceable() || !this.areEscapesClear()) return 'unproved';
      tiles.extendTrace();
    }
    // Cells that are further apart share no neighbour.
    const clusters = tiles.listClusters(2);
    if (!clusters) return 'unproved';
    for (const { shape } of clusters) {
      const ash = this.shapes.ashOf(shape);
      if (!ash || ash.period > period) return 'unproved';
      objects.push(...ash.objects);
    }
    return { objects, settledBy };
  }
}
