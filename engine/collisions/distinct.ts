// The distinct collisions of two objects, each as a scene.

import { Pattern } from '../cells/pattern.ts';
import { TILINGS } from '../cells/transform.ts';
import { COST } from '../costs.ts';
import type { Box } from '../geometry.ts';
import { symmetriesOf } from '../rules/properties.ts';
import { ruleAfter, rulePeriod, tilingOf } from '../rules/rule.ts';
import { type Change, formatScene } from '../starts/scene-notation.ts';
import { type Cycle, findCycle, shapeKeyOf } from '../steppers/cycle.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { type Encounter, Target } from './encounters.ts';
import { Mover } from './mover.ts';

/** An object, and the start by which a scene calls it. */
export interface Party {
  readonly cycle: Cycle;
  readonly spelling: string;
}

export interface Collision {
  readonly scene: string;
  readonly cells: Pattern;
}

/** A scene begins at least so many generations before its objects affect each other. */
const RUN_UP = 4;
/** For its census and its text in the answer. */
const BYTES_PER_ROW = 2000;

/** Two collisions are one if, just before their objects first affect each other, one is the other moved, turned or mirrored. */
export function distinctCollisions(context: RunContext, first: Party, second: Party): Collision[] {
  const { budget, rule } = context;
  const target = new Target(context, new Mover(context, first.cycle, 'target'));
  const collisions: Collision[] = [];
  const seen = new Set<string>();
  let bytes = 0;
  for (const { changes, ship } of orientationsOf(context, second.cycle)) {
    for (const encounter of target.encountersWith(ship)) {
      const { background } = ruleAfter(rule, encounter.generation);
      if (seen.has(background + shapeKeyOf(encounter.cells, rule))) continue;
      const keys = imageKeys(context, encounter.cells).map((key) => background + key);
      for (const key of keys) seen.add(key);
      bytes += keys.length * keys[0].length + encounter.cells.bytes + BYTES_PER_ROW;
      budget.hold('collisions', bytes, Number.POSITIVE_INFINITY);

      const generation = openingOf(target, ship, encounter);
      const back = ([0, 1] as const).map((axis) => encounter.offset[axis] - target.mover.shiftAt(generation, axis));
      const cells = ship.cellsAt(generation + encounter.lead, [back[0], back[1]]);
      const phase = ship.phaseAt(generation + encounter.lead);
      const placed = (start: string, { bounds }: Pattern, own: readonly Change[]) =>
        ({ start, changes: own, place: [(bounds as Box).x, (bounds as Box).y], timing: 0 }) as const;
      const scene = formatScene([
        placed(first.spelling, first.cycle.pattern, []),
        placed(second.spelling, cells, phase > 0 ? [...changes, { kind: 'g', value: phase }] : changes),
      ]);
      collisions.push({ scene, cells: Pattern.union([first.cycle.pattern, cells], budget) });
    }
  }
  return collisions;
}

/** The generation at which the scene begins: the target is in its first phase, and the ship is clear of it. */
function openingOf(target: Target, ship: Mover, encounter: Encounter): number {
  const { period } = target.mover;
  let generation = period * Math.floor((encounter.generation - RUN_UP) / period);
  while (target.isNear(ship, encounter, generation)) generation -= period;
  return generation;
}

/** The shape of some cells, in each orientation that the rule treats alike. */
function imageKeys({ rule, budget }: RunContext, cells: Pattern): string[] {
  const [symmetries, tiling] = [symmetriesOf(rule), tilingOf(rule)];
  budget.spend(symmetries.length * (2 * COST.orientation + COST.moveCell * cells.population));
  return symmetries.map((symmetry) => shapeKeyOf(cells.near(0, 0, tiling).transformed(symmetry, tiling), rule));
}

/** The ship in each orientation that the rule allows, but for those that are only another phase of an earlier one. */
function* orientationsOf(
  context: RunContext,
  { pattern, period }: Cycle,
): Generator<{ changes: Change[]; ship: Mover }> {
  const { rule } = context;
  const tiling = tilingOf(rule);
  const remaining = new Set(imageKeys(context, pattern));
  for (const flips of [[], [{ kind: 'f', value: 'x' }]] satisfies Change[][]) {
    for (let degrees = 0; degrees < 360; degrees += TILINGS[tiling].degrees) {
      const turned = (flips.length > 0 ? pattern.flipped('x', tiling) : pattern).turned(degrees, tiling);
      if (!remaining.has(shapeKeyOf(turned, rule))) continue;
      const ship = new Mover(context, findCycle(context, turned, period) as Cycle, 'ship');
      for (let phase = 0; phase < period; phase += rulePeriod(rule))
        remaining.delete(shapeKeyOf(ship.phases[phase], rule));
      yield { changes: degrees > 0 ? [...flips, { kind: 'r', value: degrees }] : flips, ship };
    }
  }
}
