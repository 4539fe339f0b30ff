// The first, coarse step of a census: a body's clusters that never affect each other, tallied by shape.

import type { Budget } from '../budget.ts';
import { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { type Box, boxContains, movedBox } from '../geometry.ts';
import { meetingDistance } from '../rules/facts.ts';
import { type Grid, gridBox, isPlainTorus, isPlane, landing, PLANE } from '../rules/grid.ts';
import { type Rule, tilingOf } from '../rules/rule.ts';
import { type Cycle, isMoving, phasesOf, populationOf, shapeKeyOf, stepAndCount } from '../steppers/cycle.ts';
import { openStepper } from '../steppers/open.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { findClusters } from './clusters.ts';

/** A shape, and how many clusters have it. */
interface ShapeCount {
  readonly cycle: Cycle;
  /** The bounds of each copy. */
  readonly copies: Box[];
}

/** Undefined unless every pattern repeats when it is alone. */
function tallyShapes(
  patterns: readonly Pattern[],
  cycleOf: (pattern: Pattern) => Cycle | undefined,
  rule: Rule,
): ShapeCount[] | undefined {
  const tallies = new Map<string, ShapeCount>();
  for (const pattern of patterns) {
    const cycle = cycleOf(pattern);
    if (!cycle) return undefined;
    const key = shapeKeyOf(pattern, rule);
    if (!tallies.has(key)) tallies.set(key, { cycle, copies: [] });
    tallies.get(key)?.copies.push(pattern.bounds as Box);
  }
  return [...tallies.values()];
}

/**
 * Splits at the narrowest gap where the pieces, each run alone on the plane, add up to the body in every phase.
 *
 * @param cycleOf Runs a piece on the plane.
 */
export function independentClusters(
  context: RunContext,
  body: Cycle,
  cycleOf: (pattern: Pattern) => Cycle | undefined,
): ShapeCount[] | undefined {
  const { budget, rule } = context;
  const { grid } = rule;
  const plane = { ...context, rule: { ...rule, grid: PLANE } };
  const { width, height } = body.pattern.bounds as Box;
  const leastGap = meetingDistance(rule);
  for (let gap = leastGap; gap <= 4 * Math.max(width, height, leastGap); gap *= 2) {
    const pieces = unwrappedClusters(body.pattern, gap, grid, budget);
    const tallies = tallyShapes(pieces, cycleOf, rule);
    if (!tallies) continue;
    budget.spend(COST.addPopulation * body.period * tallies.length);
    const total = (phase: number): number =>
      tallies.reduce((sum, { cycle, copies }) => sum + copies.length * populationOf([cycle], phase), 0);
    if (body.populations.some((population, phase) => population !== total(phase))) continue;
    const cannotMeet = body.period === 1 || pieces.length === 1;
    if (isPlane(grid) && cannotMeet) return tallies;
    const runs = runAlone(plane, pieces, tallies);
    if (!isPlane(grid) && !addUpToBody(context, runs, body)) continue;
    // Ships that go round a torus cross each other's traces without meeting.
    if (cannotMeet || (!isPlane(grid) && tallies.some(({ cycle }) => isMoving(cycle)))) return tallies;
    // Pieces that come near each other in any phase are left for `separate`, which does not depend on the phase.
    const trace = traceOf(runs, body.period, budget);
    const joined = tallyShapes(
      findClusters(Pattern.union(pieces, budget), leastGap, PLANE, budget, trace),
      cycleOf,
      rule,
    );
    if (joined) return joined;
  }
  return undefined;
}

/** A piece that runs alone. Pieces of one shape share their phases, of which the first begins beside (0, 0). */
interface LoneRun {
  readonly cycle: Cycle;
  readonly phases: readonly Pattern[];
  readonly corner: Box;
}

function runAlone(plane: RunContext, pieces: readonly Pattern[], tallies: readonly ShapeCount[]): LoneRun[] {
  const shapes = new Map<string, Omit<LoneRun, 'corner'>>();
  let held = 0;
  for (const { cycle } of tallies) {
    const ofEarlierShapes = held;
    const phases = phasesOf(plane, cycle.pattern.near(0, 0, tilingOf(plane.rule)), cycle.period, (bytes) => {
      held = ofEarlierShapes + bytes;
      plane.budget.hold('phases of pieces', held, Number.POSITIVE_INFINITY);
    });
    shapes.set(shapeKeyOf(cycle.pattern, plane.rule), { cycle, phases });
  }
  return pieces.map((piece) => {
    const shape = shapes.get(shapeKeyOf(piece, plane.rule)) as LoneRun;
    return { ...shape, corner: movedBox(piece.bounds as Box, -(shape.phases[0].bounds as Box).x, 0) };
  });
}

function cellsAt({ cycle: { period, displacement }, phases, corner }: LoneRun, generation: number): Pattern {
  const laps = Math.floor(generation / period);
  return phases[generation % period].moved(corner.x + laps * displacement[0], corner.y + laps * displacement[1]);
}

/** A grid's edge may change what a piece does and leave its population as it was, so there the cells must agree. */
function addUpToBody(context: RunContext, runs: readonly LoneRun[], body: Cycle): boolean {
  const { budget, rule } = context;
  const stepper = openStepper(context, body.pattern);
  let agrees = true;
  const compare = (x: number, y: number, state: number): void => {
    const place = landing(rule.grid, x, y);
    agrees &&= place !== undefined && stepper.stateAt(place[0], place[1]) === state;
  };
  for (let generation = 1; agrees && generation <= body.period; generation++) {
    budget.spend(2 * COST.matchCell * stepAndCount(stepper, context));
    for (const run of runs) cellsAt(run, generation).forEachCell(compare);
  }
  return agrees;
}

/** Every cell that the pieces have in a common period. */
function traceOf(runs: readonly LoneRun[], period: number, budget: Budget): Pattern {
  const traces = new Map<Cycle, Pattern>();
  const placed = runs.map((run) => {
    const { cycle, corner } = run;
    function* phases(): Generator<Pattern> {
      const last = isMoving(cycle) ? period : cycle.period - 1;
      for (let generation = 0; generation <= last; generation++)
        yield cellsAt(run, generation).moved(-corner.x, -corner.y);
    }
    if (!traces.has(cycle)) traces.set(cycle, Pattern.union(phases(), budget));
    return (traces.get(cycle) as Pattern).moved(corner.x, corner.y);
  });
  return Pattern.union(placed, budget);
}

/** A torus is laid out among copies of itself, where a cluster that lay across a seam is whole. */
function unwrappedClusters(pattern: Pattern, gap: number, grid: Grid, budget: Budget): Pattern[] {
  const shifts = (size: number): number[] => (isPlainTorus(grid) && size > 0 ? [-size, 0, size] : [0]);
  const copies = shifts(grid.height).flatMap((dy) => shifts(grid.width).map((dx) => pattern.moved(dx, dy)));
  return findClusters(Pattern.union(copies, budget), gap, PLANE, budget).filter(({ bounds }) =>
    boxContains(gridBox(grid), { ...(bounds as Box), width: 1, height: 1 }),
  );
}
