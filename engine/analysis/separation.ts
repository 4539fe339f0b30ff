// Tells apart objects that lie close together. Every cell carries the label of a group. Where a
// cell's fate is not what it would be with each group alone in the world, those groups become one.
// So two blocks side by side stay two, and the two halves of a beacon do not.

import type { Budget } from '../budget.ts';
import { type Box, type Point, paddedBox } from '../geometry.ts';
import { type Pattern, PatternBuilder } from '../pattern.ts';
import { livesNext, NEIGHBOURS, type Rule } from '../rule.ts';
import type { Cycle } from './cycle.ts';

const COST_PER_CELL = 40;
const BYTES_PER_CELL = 512;

/** From a live cell's place, which is its number in reading order, to its label. */
type Labelling = Map<number, number>;

/** The group of a dead cell. */
const NONE = -1;

class Groups {
  private readonly parents: number[];

  constructor(public count: number) {
    this.parents = Array.from({ length: count }, (_, label) => label);
  }

  of(label: number | undefined): number {
    if (label === undefined) return NONE;
    const { parents } = this;
    let root = label;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  }

  merge(labels: readonly number[]): void {
    for (const label of labels) {
      if (this.of(label) === this.of(labels[0])) continue;
      this.parents[this.of(label)] = this.of(labels[0]);
      this.count--;
    }
  }
}

/** The independent objects of a cycle on the plane. */
export function separate({ pattern, period, displacement }: Cycle, rule: Rule, budget: Budget): Pattern[] {
  const { x: left, y: top, width, height } = paddedBox(pattern.bounds as Box, period + 1);
  if (width * height > Number.MAX_SAFE_INTEGER || pattern.population * BYTES_PER_CELL > budget.largestBuffer) {
    throw budget.outOfMemory();
  }
  const offsetOf = ([dx, dy]: Point): number => dx + dy * width;
  const offsets = NEIGHBOURS[rule.neighbourhood].map(offsetOf);

  const start: Labelling = new Map();
  pattern.forEachCell((x, y) => start.set(offsetOf([x - left, y - top]), start.size));
  const groups = new Groups(start.size);
  for (const [place, label] of start)
    groups.merge([label, ...offsets.map((offset) => start.get(place + offset) ?? label)]);

  // A merger can bring about others, so the period is run until one passes without any.
  for (let before = Number.POSITIVE_INFINITY; groups.count > 1 && groups.count < before; ) {
    before = groups.count;
    let cells = start;
    for (let done = 0; done < period; done++) {
      budget.spend(COST_PER_CELL * cells.size);
      cells = step(cells, groups, offsets, rule);
    }
    // What comes to stand in a group's place belongs with it, like the gliders of one loop.
    for (const [place, label] of start) groups.merge([label, cells.get(place + offsetOf(displacement)) ?? label]);
  }

  const builders = new Map<number, PatternBuilder>();
  for (const [place, label] of start) {
    const builder = builders.get(groups.of(label)) ?? new PatternBuilder();
    builder.addWord(left + (place % width), top + Math.floor(place / width), 1);
    builders.set(groups.of(label), builder);
  }
  return [...builders.values()].map((builder) => builder.build());
}

function step(cells: Labelling, groups: Groups, offsets: readonly number[], rule: Rule): Labelling {
  const places = new Set(cells.keys());
  for (const place of cells.keys()) for (const offset of offsets) places.add(place + offset);

  const next: Labelling = new Map();
  for (const place of places) {
    const own = groups.of(cells.get(place));
    const around: number[] = [];
    for (const offset of offsets) {
      const group = groups.of(cells.get(place + offset));
      if (group !== NONE) around.push(group);
    }
    const lives = livesNext(rule, own !== NONE, around.length);
    let parent = own === NONE ? around[0] : own;
    if (around.some((group) => group !== parent)) {
      const present = [...new Set([parent, ...around])];
      const claimants = present.filter((group) =>
        livesNext(rule, group === own, around.filter((other) => other === group).length),
      );
      if (claimants.length !== Number(lives)) groups.merge(present);
      parent = claimants[0] ?? parent;
    }
    if (lives) next.set(place, parent);
  }
  return next;
}
