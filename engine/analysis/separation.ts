// Tells apart objects that lie close together, as Catagolue does: into as many parts as can each run
// alone and together give the whole. So two blocks side by side stay two, and the halves of a beacon do not.
//
// Every live cell of every phase starts in a group with the cells that it touches, and with the cells
// that it comes from where only one group is near. `partition.ts` settles the places that several reach.

import { type Pattern, PatternBuilder } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { type Box, type Point, paddedBox } from '../geometry.ts';
import { NEIGHBOURS } from '../rules/neighbourhood.ts';
import { type Rule, ruleAfter } from '../rules/rule.ts';
import { openUniverse } from '../steppers/open.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { Cycle } from './cycle.ts';
import { finestPartitions, type Site } from './partition.ts';
import { UnionFind } from './union-find.ts';

const BYTES_PER_CELL = 512;
const BYTES_PER_SITE = 256;
/** In place of a group. */
const SEVERAL = -1;

/** From a live cell's place, which is its number in reading order, to its member of `UnionFind`. */
type Phase = Map<number, number>;

/** Each way to split a cycle on the plane into the most objects. There is seldom more than one. */
export function separate(context: RunContext, { pattern, period, displacement, populations }: Cycle): Pattern[][] {
  const { rule, budget } = context;
  const area = paddedBox(pattern.bounds as Box, period + 1);
  if (area.width * area.height > Number.MAX_SAFE_INTEGER) throw budget.outOfMemory();
  const offsetOf = ([dx, dy]: Point): number => dx + dy * area.width;
  const offsets = NEIGHBOURS[rule.neighbourhood].map(offsetOf);
  const earlier = offsets.filter((offset) => offset < 0);
  budget.spend(COST.separateCell * populations.reduce((sum, population) => sum + population));

  const groups = new UnionFind();
  const phaseOf = (cells: Pattern): Phase => {
    if (cells.population * BYTES_PER_CELL > budget.largestBuffer) throw budget.outOfMemory();
    const phase: Phase = new Map();
    cells.forEachCell((x, y) => phase.set(offsetOf([x - area.x, y - area.y]), groups.add()));
    for (const [place, cell] of phase) for (const offset of earlier) groups.join(cell, phase.get(place + offset));
    return phase;
  };

  const first = phaseOf(pattern);
  const firstAgain: Phase = new Map([...first].map(([place, cell]) => [place + offsetOf(displacement), cell]));
  const universe = openUniverse(context, pattern);
  const contested: Site[] = [];
  for (let generation = 1, phase = first; generation <= period; generation++) {
    const next = generation === period ? firstAgain : phaseOf(universe.advanceTo(generation).cells());
    for (const [place, parent] of findParents(phase, offsets, groups)) {
      if (parent === SEVERAL) contested.push(siteAt(place, phase, next, offsets, ruleAfter(rule, generation - 1)));
      else groups.join(parent, next.get(place));
    }
    if (contested.length * BYTES_PER_SITE > budget.largestBuffer) throw budget.outOfMemory();
    phase = next;
  }

  return finestPartitions(contested, groups, budget).map((partOf) => {
    const builders = new Map<number, PatternBuilder>();
    for (const [place, cell] of first) {
      const builder = builders.get(partOf(cell)) ?? new PatternBuilder();
      builder.addWord(area.x + (place % area.width), area.y + Math.floor(place / area.width), 1);
      builders.set(partOf(cell), builder);
    }
    return [...builders.values()].map((builder) => builder.build());
  });
}

/** For each place that a phase reaches, the one group that does, or SEVERAL. What lives there next is that group's. */
function findParents(phase: Phase, offsets: readonly number[], groups: UnionFind): Map<number, number> {
  const parents = new Map<number, number>();
  const reach = [0, ...offsets];
  phase.forEach((cell, place) => {
    const group = groups.of(cell);
    for (const offset of reach) {
      const other = parents.get(place + offset);
      if (other !== group) parents.set(place + offset, other === undefined ? group : SEVERAL);
    }
  });
  return parents;
}

function siteAt(place: number, phase: Phase, next: Phase, offsets: readonly number[], rule: Rule): Site {
  const around = offsets.map((offset) => phase.get(place + offset));
  return { rule, own: phase.get(place), around, next: next.get(place) };
}
