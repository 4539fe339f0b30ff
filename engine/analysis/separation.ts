// Tells apart objects that lie close together. Every live cell of every phase belongs to a group,
// with the cells that it touches and the cells that it comes from. Where a cell's fate is not what
// it would be with each group alone in the world, those groups become one. So two blocks side by
// side stay two, and the two halves of a beacon do not.
//
// Every judgement of a round is made before any is acted on, so the result does not depend on the
// phase or the orientation in which the pattern came.

import { type Box, type Point, paddedBox } from '../geometry.ts';
import { type Pattern, PatternBuilder } from '../pattern.ts';
import { livesNext, NEIGHBOURS, type Rule } from '../rule.ts';
import { openUniverse } from '../steppers/open.ts';
import type { Setting } from '../steppers/stepper.ts';
import type { Cycle } from './cycle.ts';
import { Groups } from './groups.ts';

const COST_PER_CELL = 40;
const COST_PER_SITE = 20;
const BYTES_PER_CELL = 512;
const BYTES_PER_SITE = 256;

/** From a live cell's place, which is its number in reading order, to its member of `Groups`. */
type Phase = Map<number, number>;

/** One place in one phase: the cell there, the cells around it, and the cell there in the next phase. */
interface Site {
  readonly own: number | undefined;
  readonly around: readonly number[];
  readonly next: number | undefined;
}

/** The independent objects of a cycle on the plane. */
export function separate(setting: Setting, { pattern, period, displacement, populations }: Cycle): Pattern[] {
  const { rule, budget } = setting;
  const area = paddedBox(pattern.bounds as Box, period + 1);
  if (area.width * area.height > Number.MAX_SAFE_INTEGER) throw budget.outOfMemory();
  const offsetOf = ([dx, dy]: Point): number => dx + dy * area.width;
  const offsets = NEIGHBOURS[rule.neighbourhood].map(offsetOf);
  budget.spend(COST_PER_CELL * populations.reduce((sum, population) => sum + population));

  const groups = new Groups();
  const phaseOf = (cells: Pattern): Phase => {
    if (cells.population * BYTES_PER_CELL > budget.largestBuffer) throw budget.outOfMemory();
    const phase: Phase = new Map();
    cells.forEachCell((x, y) => phase.set(offsetOf([x - area.x, y - area.y]), groups.add()));
    for (const [place, cell] of phase) groups.merge([cell, ...offsets.map((offset) => phase.get(place + offset))]);
    return phase;
  };

  const first = phaseOf(pattern);
  const firstAgain: Phase = new Map([...first].map(([place, cell]) => [place + offsetOf(displacement), cell]));
  const universe = openUniverse(setting, pattern);
  let contested: Site[] = [];
  for (let generation = 1, phase = first; generation <= period; generation++) {
    const next = generation === period ? firstAgain : phaseOf(universe.advanceTo(generation).cells());
    for (const site of sitesOf(phase, next, offsets)) if (!inherit(site, groups)) contested.push(site);
    if (contested.length * BYTES_PER_SITE > budget.largestBuffer) throw budget.outOfMemory();
    phase = next;
  }
  do {
    budget.spend(COST_PER_SITE * contested.length);
    const before = groups.count;
    contested = contested.filter((site) => !inherit(site, groups));
    if (groups.count === before && !arbitrate(contested, groups, rule)) break;
  } while (contested.length > 0);

  const builders = new Map<number, PatternBuilder>();
  for (const [place, cell] of first) {
    const builder = builders.get(groups.of(cell)) ?? new PatternBuilder();
    builder.addWord(area.x + (place % area.width), area.y + Math.floor(place / area.width), 1);
    builders.set(groups.of(cell), builder);
  }
  return [...builders.values()].map((builder) => builder.build());
}

function* sitesOf(phase: Phase, next: Phase, offsets: readonly number[]): Generator<Site> {
  const places = new Set(phase.keys());
  for (const place of phase.keys()) for (const offset of offsets) places.add(place + offset);
  for (const place of places) {
    const around: number[] = [];
    for (const offset of offsets) {
      const cell = phase.get(place + offset);
      if (cell !== undefined) around.push(cell);
    }
    yield { own: phase.get(place), around, next: next.get(place) };
  }
}

/** Where only one group is present, what lives next is that group's. False if there are several. */
function inherit({ own, around, next }: Site, groups: Groups): boolean {
  const parent = own ?? around[0];
  if (around.some((cell) => groups.of(cell) !== groups.of(parent))) return false;
  groups.merge([parent, next]);
  return true;
}

/**
 * Judges dead places that several groups touch; a live cell is in the group of all that it touches.
 * Births that one group would bring about alone go first, as they may end a contest. False if nothing merged.
 */
function arbitrate(sites: readonly Site[], groups: Groups, rule: Rule): boolean {
  const births: Array<Array<number | undefined>> = [];
  const clashes: Array<Array<number | undefined>> = [];
  for (const { around, next } of sites) {
    const present = around.map((cell) => groups.of(cell));
    const parents = [...new Set(present)].filter((group) =>
      livesNext(rule, false, present.filter((other) => other === group).length),
    );
    if (parents.length !== (next === undefined ? 0 : 1)) clashes.push([...present, next]);
    else if (next !== undefined) births.push([parents[0], next]);
  }
  const before = groups.count;
  return [births, clashes].some((mergers) => {
    for (const cells of mergers) groups.merge(cells);
    return groups.count < before;
  });
}
