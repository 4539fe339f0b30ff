// A puffer's front is the furthest thing from the start that is not a mere object. How far it has
// come gives its velocity roughly, and so where to look for it in each later generation.

import type { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { type Box, boxOverlap, middleOf, movedBox, type Point, paddedBox } from '../geometry.ts';
import { rangeOf, turnsOver } from '../rules/facts.ts';
import { cycleFinder, findCycle, isSamePhase, stepAndCount } from '../steppers/cycle.ts';
import { Matcher } from '../steppers/matcher.ts';
import { openStepper, patternAfter } from '../steppers/open.ts';
import { readCells } from '../steppers/readout.ts';
import { findClusters } from './clusters.ts';
import type { Core } from './core.ts';
import { cutOut } from './cut-out.ts';
import type { RunRecord } from './run-record.ts';

/** Anything that takes longer to repeat is a candidate for the front. */
const LONGEST_OBJECT_PERIOD = 30;
/** A multiple of the periods of common debris. */
const COMMON_PERIOD = 60;
const WIDEST_SEARCH = 12;
const WIDEST_WAKE = 1024;

/** A cluster that is no mere object, with its cell that is furthest from the start. */
interface Reaction {
  readonly bounds: Box;
  readonly tip: Point;
}

export function findPuffer(record: RunRecord): Core | undefined {
  const { context, generation, present, startBounds } = record;
  const { budget, rule } = context;
  const reactions = findReactions(record);
  const front = reactions[0]?.tip;
  if (!front) return undefined;

  const size = Math.max(startBounds.width, startBounds.height);
  const travelled = journeyTo(record, front);
  const distance = Math.max(...travelled.map(Math.abs));
  if (distance < size) return undefined;
  // A quarter of the way back is clear of the start's own debris, and of ships at other velocities.
  const windowAt = (when: number): Box =>
    paddedBox(
      { x: front[0], y: front[1], width: 1, height: 1 },
      Math.ceil(Math.min(size + WIDEST_WAKE, (distance * when) / generation / 4)),
    );
  const window = windowAt(generation);
  // Anything else that is still at work may be the true cause of the growth: a gun, or another puffer.
  const isAlone = reactions.every(
    ({ bounds }) => boxOverlap(bounds, window) && !reachesBack(record, bounds, travelled),
  );
  const cells = present.within(window);

  const matcher = new Matcher(cells, budget);
  const stepper = openStepper(context, present);
  for (let period = 1; period <= generation / 2; period++) {
    stepAndCount(stepper, context);
    if (!isSamePhase(context, period)) continue;
    const slack = Math.min(WIDEST_SEARCH, 1 + Math.ceil((period * (size + 64 * rangeOf(rule))) / generation));
    const near = (cells: number, gridSize: number): number[] =>
      gridSize
        ? [0]
        : Array.from(
            { length: 2 * slack + 1 },
            (_, index) => Math.round((cells * period) / generation) - slack + index,
          );
    const rows = near(travelled[1], rule.grid.height);
    for (const dx of near(travelled[0], rule.grid.width)) {
      for (const dy of rows) {
        if ((dx === 0 && dy === 0) || turnsOver(rule, dx, dy) || !matcher.livesIn(stepper, dx, dy)) continue;
        if (!readCells(stepper, budget, movedBox(window, dx, dy)).equals(cells.moved(dx, dy))) continue;
        // The head of a stream of large ships recurs too, but leaves nothing behind.
        if (findCycle(context, cutOut(present, window), period)) return undefined;
        const displacement: Point = [dx, dy];
        return {
          period,
          displacement,
          periodsToGain: 1,
          windowAt,
          verdictFor: () => (isAlone ? { kind: 'puffer', period, displacement } : undefined),
        };
      }
    }
  }
  return undefined;
}

/** Has it spread the other way too, at least half as far? Then it has a second front, as a ring that widens does. */
function reachesBack(record: RunRecord, { x, y, width, height }: Box, travelled: Point): boolean {
  const distance = Math.max(...travelled.map(Math.abs));
  const ends = [journeyTo(record, [x, y]), journeyTo(record, [x + width - 1, y + height - 1])];
  const isBehind = (end: Point, axis: number): boolean => end[axis] * travelled[axis] < -(distance ** 2) / 2;
  return ends.some((end) => isBehind(end, 0) || isBehind(end, 1));
}

/** From the middle of the start to a cell, along the infinite axes. */
function journeyTo({ startBounds, context }: RunRecord, [x, y]: Point): Point {
  const { grid } = context.rule;
  const [fromX, fromY] = middleOf(startBounds);
  return [grid.width ? 0 : x - fromX, grid.height ? 0 : y - fromY];
}

/** The furthest from the start comes first. */
function findReactions(record: RunRecord): Reaction[] {
  const { context, present } = record;
  const measure = (cluster: Pattern): Reaction & { distance: number } => {
    const reaction = { bounds: cluster.bounds as Box, tip: [0, 0] as Point, distance: -1 };
    cluster.forEachCell((x, y) => {
      const distance = Math.hypot(...journeyTo(record, [x, y]));
      if (distance > reaction.distance) Object.assign(reaction, { tip: [x, y], distance });
    });
    return reaction;
  };
  const cycleOf = cycleFinder(context, LONGEST_OBJECT_PERIOD);
  // A ship that is passing some debris shares a cluster with it, which never repeats but keeps its population.
  const isPassing = (cluster: Pattern): boolean =>
    [1, 2].every((laps) => patternAfter(context, cluster, laps * COMMON_PERIOD).population === cluster.population);
  context.budget.spend(COST.visitCell * present.population);
  return findClusters(present, 4 * rangeOf(context.rule), context.rule.grid, context.budget)
    .filter((cluster) => !cycleOf(cluster) && !isPassing(cluster))
    .map(measure)
    .sort((a, b) => b.distance - a.distance);
}
