// The rules in which a cycle evolves the same. It depends only on the surroundings that occur in it: the least
// rule lets no other give a live cell, and the greatest lets them all.

import type { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import type { Box } from '../geometry.ts';
import { arrangementsOf } from '../rules/arrangements.ts';
import { readBirthSurvival } from '../rules/birth-survival.ts';
import { isNineBits } from '../rules/facts.ts';
import { ALL_ALIVE, bitAt, NEIGHBOURS, SELF } from '../rules/neighbourhood.ts';
import { alternates, ruleAfter, type Transitions } from '../rules/rule.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { RuleRange } from './analysis.ts';
import { PlaceMap } from './place-map.ts';
import { numberPlaces } from './places.ts';

const BYTES_PER_PLACE = 64;

/** The cells that change in one step, in parts that do not overlap. */
export type Changes = readonly Pattern[];

/**
 * Null if no isotropic two-state rule will do.
 *
 * @param changes Generation 0, and then the cells that change to give each later phase.
 * @param area Around them all.
 */
export function findRuleRange(context: RunContext, changes: readonly Changes[], area: Box): RuleRange | null {
  if (!isNineBits(context.rule)) return null;
  const { outcomes, neighbourhood } = context.rule;
  // Von Neumann rules have no letters, so theirs are written for all eight neighbours.
  const [arrangements, suffix] =
    neighbourhood === 'hexagonal' ? [arrangementsOf(neighbourhood), 'H'] : [arrangementsOf('moore'), ''];
  const transitionOf = (cells: number): string => (cells & SELF ? 'S' : 'B') + arrangements[cells];

  const needed = new Map<string, number>();
  for (const cells of findSurroundings(context, changes, area)) {
    if (needed.get(transitionOf(cells)) === 1 - outcomes[cells]) return null;
    needed.set(transitionOf(cells), outcomes[cells]);
  }
  const transitions = [...new Set(arrangements.map((_, cells) => transitionOf(cells)))];
  const ruleWhere = (unneeded: number): string => {
    const chosen = transitions.filter((transition) => needed.get(transition) ?? unneeded);
    const list = (letter: string): string =>
      chosen.map((transition) => (transition[0] === letter ? transition.slice(1) : '')).join('');
    return (readBirthSurvival(`B${list('B')}/S${list('S')}${suffix}`) as Transitions).name;
  };
  return { min: ruleWhere(0), max: ruleWhere(1) };
}

/**
 * The 3×3 squares that occur, as live and dead cells whatever the background. Empty space always counts, since B0 decides
 * the background.
 */
function findSurroundings({ rule, budget }: RunContext, changes: readonly Changes[], area: Box): number[] {
  const places = numberPlaces(area, (visit) => changes.flat().map((changed) => changed.forEachCell(visit)), budget);
  const reach = [[0, 0] as const, ...NEIGHBOURS.moore];
  const offsets = reach.map(([dx, dy]) => dx + dy * places.width);
  const bits = reach.map(([dx, dy]) => bitAt([-dx, -dy]));
  const surroundings = new PlaceMap(places.count, totalPopulation(changes));
  const occurs = new Uint8Array(ALL_ALIVE + 1).fill(1, 0, 1);
  let changedBefore: number[] = [];
  changes.forEach((parts, phase) => {
    budget.spend(COST.surroundCell * surroundings.slowdown * totalPopulation([parts]));
    const changedNow: number[] = [];
    for (const changed of parts) changed.forEachCell((x, y) => changedNow.push(places.of(x, y)));
    for (const place of changedNow) {
      for (let at = 0; at < offsets.length; at++)
        surroundings.set(place + offsets[at], Math.max(0, surroundings.get(place + offsets[at])) ^ bits[at]);
      if (surroundings.slowdown > 1) budget.hold('surroundings', surroundings.places.length * BYTES_PER_PLACE);
    }
    const background = ruleAfter(rule, phase).background === 'alive' ? ALL_ALIVE : 0;
    occurs[background] = 1;
    // What changed a phase ago may now lie on the other background.
    for (const place of alternates(rule) ? [...changedNow, ...changedBefore] : changedNow) {
      for (const offset of offsets) occurs[surroundings.get(place + offset) ^ background] = 1;
    }
    changedBefore = changedNow;
  });
  return [...occurs.keys()].filter((cells) => occurs[cells]);
}

export function totalPopulation(changes: readonly Changes[]): number {
  let total = 0;
  for (const parts of changes) for (const { population } of parts) total += population;
  return total;
}
