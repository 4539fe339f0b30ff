// The figures that describe a still life, an oscillator or a ship, from one walk through its phases.

import { type Pattern, PatternBuilder } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { type Box, boxAround, boxContains, paddedBox } from '../geometry.ts';
import { pointsUp, rangeOf } from '../rules/facts.ts';
import { gridBox } from '../rules/grid.ts';
import { symmetriesOf } from '../rules/properties.ts';
import { MOST_STATES, tilingOf } from '../rules/rule.ts';
import { type Cycle, isMoving, isSamePhase, stepAndCount } from '../steppers/cycle.ts';
import { openStepper } from '../steppers/open.ts';
import { readCells } from '../steppers/readout.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { Findings } from './analysis.ts';
import { NOTHING, PlaceMap } from './place-map.ts';
import { numberPlaces } from './places.ts';
import { type Changes, findRuleRange, totalPopulation } from './rule-range.ts';
import { isImage } from './symmetry.ts';

const BYTES_PER_ROTOR_CELL = 256;

type Infobox = Pick<
  Findings,
  'mod' | 'heat' | 'rotor' | 'stator' | 'volatility' | 'strictVolatility' | 'box' | 'rules'
>;

/** What a walk through one period saw. */
interface Phases {
  /** For each generation, the cells that change in the step from it, as `changesBetween` gives them. */
  readonly changes: readonly Changes[];
  readonly bounds: readonly Box[];
  readonly mod: number;
}

export function measureCycle(context: RunContext, cycle: Cycle): Infobox {
  const { rule, budget } = context;
  const { changes, bounds, mod } = walkPhases(context, cycle);
  const area = bounds.reduce((all, box) => boxAround(all, box));
  const heat = totalPopulation(changes) / cycle.period;
  const activity = { heat, ...(!isMoving(cycle) && measureRotor(context, cycle, changes, area)) };

  if (rule.update === 'inplace' || !isClearOfEdges(context, area)) return activity;
  const greatest = (side: 'width' | 'height'): number =>
    isMoving(cycle) ? bounds.reduce((most, box) => Math.max(most, box[side]), 0) : area[side];
  return {
    ...activity,
    mod,
    box: { width: greatest('width'), height: greatest('height') },
    // From the mod on, the phases are only earlier ones turned or mirrored.
    rules: budget.attempt(budget.remaining, () =>
      findRuleRange(context, [[cycle.pattern], ...changes.slice(0, mod - 1)], area),
    ),
  };
}

/** Cells that keep clear of a grid's edges are as they would be on the plane. */
export function isClearOfEdges({ rule }: RunContext, area: Box): boolean {
  return boxContains(gridBox(rule.grid), paddedBox(area, rangeOf(rule)));
}

function walkPhases(context: RunContext, { pattern, period }: Cycle): Phases {
  const { rule, budget } = context;
  const stepper = openStepper(context, pattern);
  const changes: Changes[] = [];
  const bounds: Box[] = [];
  const upright = (cells: Pattern): Pattern => (pointsUp(rule, 0, 0) ? cells.moved(1, 0) : cells);
  let mod = period;
  let bytes = 0;
  for (let generation = 1, cells = pattern; generation <= period; generation++) {
    stepAndCount(stepper, context);
    const next = readCells(stepper, budget);
    budget.spend(COST.comparePhases + COST.visitCell * (cells.population + next.population));
    changes.push(changesBetween(cells, next, context));
    for (const part of changes[generation - 1]) bytes += part.bytes;
    budget.hold('phases', bytes, Number.POSITIVE_INFINITY);
    bounds.push(cells.bounds as Box);
    // The mod divides the period.
    const mayBeMod = generation < mod && period % generation === 0 && isSamePhase(context, generation);
    if (
      mayBeMod &&
      symmetriesOf(rule).some((symmetry) => isImage(upright(next), symmetry, upright(pattern), budget, tilingOf(rule)))
    )
      mod = generation;
    cells = next;
  }
  return { changes, bounds, mod };
}

/** The cells that differ, each in the exclusive or of its two states: those that die, are born, or change otherwise. */
function changesBetween(before: Pattern, after: Pattern, { rule, budget }: RunContext): Changes {
  const [died, born] = [before.without(after), after.without(before)];
  if (rule.states === 2) return [died, born];
  budget.spend(4 * COST.visitCell * before.population);
  const oldStates: number[] = [];
  before.without(died).forEachCell((_x, _y, state) => oldStates.push(state));
  const changed = new PatternBuilder(budget);
  let at = 0;
  after.without(born).forEachCell((x, y, state) => {
    const change = state ^ oldStates[at++];
    if (change !== 0) changed.addWord(x, y, 1, change);
  });
  return [died, born, changed.build()];
}

function measureRotor(
  { budget }: RunContext,
  { pattern, period }: Cycle,
  changes: readonly Changes[],
  area: Box,
): Infobox {
  const places = numberPlaces(
    area,
    (visit) => [pattern, ...changes.flat()].map((cells) => cells.forEachCell(visit)),
    budget,
  );
  const rotorCells = new PlaceMap(places.count, totalPopulation(changes));
  const changesByCell: number[][] = [];
  for (const [generation, parts] of changes.entries()) {
    for (const changed of parts) {
      budget.spend(COST.rotorCell * rotorCells.slowdown * changed.population);
      budget.hold('rotor', (changesByCell.length + changed.population) * BYTES_PER_ROTOR_CELL, Infinity);
      changed.forEachCell((x, y, change) => {
        const place = places.of(x, y);
        if (rotorCells.get(place) === NOTHING) rotorCells.set(place, changesByCell.push([]) - 1);
        changesByCell[rotorCells.get(place)].push(generation * MOST_STATES + change);
      });
    }
  }
  const rotor = changesByCell.length;
  let stator = 0;
  pattern.forEachCell((x, y) => rotorCells.get(places.of(x, y)) === NOTHING && stator++);
  const strict = changesByCell.filter((own) => !repeatsSooner(own, period)).length;
  return {
    rotor,
    stator,
    volatility: rotor / (rotor + stator),
    strictVolatility: period > 1 ? strict / (rotor + stator) : null,
  };
}

/**
 * Has a cell a shorter period of its own? In that its changes would cancel out, and then come again.
 *
 * @param changes Each is its generation times `MOST_STATES`, plus the exclusive or of the two states.
 */
function repeatsSooner(changes: readonly number[], period: number): boolean {
  for (let count = 1, sum = 0; count < changes.length; count++) {
    sum ^= changes[count - 1] % MOST_STATES;
    if (sum !== 0 || changes.length % count !== 0) continue;
    const shorter = (MOST_STATES * period * count) / changes.length;
    const isWhole = shorter % MOST_STATES === 0;
    if (isWhole && changes.every((change, at) => at < count || change - changes[at - count] === shorter)) return true;
  }
  return false;
}
