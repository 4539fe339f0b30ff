// A puffer's front is the furthest thing from the start that is not a mere object. How far it has
// come gives its velocity roughly, and so where to look for it in each later generation.

import { type Box, middleOf, movedBox, type Point, paddedBox } from '../geometry.ts';
import type { Pattern } from '../pattern.ts';
import { openStepper } from '../steppers/open.ts';
import { cellsOf } from '../steppers/readout.ts';
import { clustersOf } from './clusters.ts';
import { type Core, cutOut } from './core.ts';
import { cycleFinder, findCycle, tick } from './cycle.ts';
import type { History } from './history.ts';
import { Sought } from './sought.ts';

/** Anything that takes longer to repeat is a candidate for the front. */
const LONGEST_OBJECT_PERIOD = 30;
const WIDEST_SEARCH = 12;
const WIDEST_WAKE = 1024;

export function findPuffer(history: History): Core | undefined {
  const { setting, generation, present, startBounds } = history;
  const { budget, rule } = setting;
  const front = frontOf(history);
  if (!front) return undefined;

  const size = Math.max(startBounds.width, startBounds.height);
  const travelled = journeyTo(history, front);
  const distance = Math.max(...travelled.map(Math.abs));
  if (distance < size) return undefined;
  // A quarter of the way back is clear of the start's own debris, and of ships at other velocities.
  const windowAt = (when: number): Box =>
    paddedBox(
      { x: front[0], y: front[1], width: 1, height: 1 },
      Math.ceil(Math.min(size + WIDEST_WAKE, (distance * when) / generation / 4)),
    );
  const window = windowAt(generation);
  const cells = present.within(window);

  const sought = new Sought(cells, budget);
  const stepper = openStepper(setting, present);
  for (let period = 1; period <= generation / 2; period++) {
    tick(stepper, setting);
    const slack = Math.min(WIDEST_SEARCH, 1 + Math.ceil((period * (size + 64)) / generation));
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
        if ((dx === 0 && dy === 0) || !sought.livesIn(stepper, dx, dy)) continue;
        if (!cellsOf(stepper, budget, movedBox(window, dx, dy)).equals(cells.moved(dx, dy))) continue;
        // The head of a stream of large ships recurs too, but leaves nothing behind.
        const isShip = findCycle(setting, cutOut(present, window), period) !== undefined;
        return isShip ? undefined : { period, displacement: [dx, dy], windowAt };
      }
    }
  }
  return undefined;
}

/** From the middle of the start to a cell, along the infinite axes. */
function journeyTo({ startBounds, setting }: History, [x, y]: Point): Point {
  const { grid } = setting.rule;
  const [fromX, fromY] = middleOf(startBounds);
  return [grid.width ? 0 : x - fromX, grid.height ? 0 : y - fromY];
}

function frontOf(history: History): Point | undefined {
  const { setting, present } = history;
  const tipOf = (cluster: Pattern): { cluster: Pattern; cell: Point; distance: number } => {
    const tip = { cluster, cell: [0, 0] as Point, distance: -1 };
    cluster.forEachCell((x, y) => {
      const [dx, dy] = journeyTo(history, [x, y]);
      if (dx * dx + dy * dy > tip.distance) Object.assign(tip, { cell: [x, y], distance: dx * dx + dy * dy });
    });
    return tip;
  };
  const cycleOf = cycleFinder(setting, LONGEST_OBJECT_PERIOD);
  setting.budget.spend(present.population);
  return clustersOf(present, 4, setting.rule.grid, setting.budget)
    .map(tipOf)
    .sort((a, b) => b.distance - a.distance)
    .find(({ cluster }) => !cycleOf(cluster))?.cell;
}
