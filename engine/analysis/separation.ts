// Tells apart objects that lie close together. Every cell carries the label of a group. Where a
// cell's fate is not what it would be with each group alone in the world, those groups become one.
// So two blocks side by side stay two, and the two halves of a beacon do not.

import type { Budget } from '../budget.ts';
import { paddedBox } from '../geometry.ts';
import { type Pattern, PatternBuilder } from '../pattern.ts';
import { livesNext, NEIGHBOURS, type Rule } from '../rule.ts';

const COST_PER_CELL = 60;
const BYTES_PER_CELL = 1024;

/** From a live cell's place, which is its number in reading order, to its label. */
type Labelling = Map<number, number>;

class Groups {
  private readonly parents: number[];

  constructor(public count: number) {
    this.parents = Array.from({ length: count }, (_, label) => label);
  }

  of(label: number): number {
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

/** The independent objects of a pattern on the plane that has the given period, in some phase. */
export function separate(pattern: Pattern, period: number, rule: Rule, budget: Budget): Pattern[] {
  if (!pattern.bounds) return [];
  // One period shows who touches whom, and a second what follows from that.
  const generations = 2 * period + 4;
  const { x: left, y: top, width, height } = paddedBox(pattern.bounds, generations + 1);
  if (width * height > Number.MAX_SAFE_INTEGER || pattern.population * BYTES_PER_CELL > budget.largestBuffer) {
    throw budget.outOfMemory();
  }
  const offsets = NEIGHBOURS[rule.neighbourhood].map(([dx, dy]) => dx + dy * width);

  let cells: Labelling = new Map();
  pattern.forEachCell((x, y) => cells.set(x - left + (y - top) * width, cells.size));
  const groups = new Groups(cells.size);
  for (const [place, label] of cells)
    groups.merge(offsets.map((offset) => cells.get(place + offset) ?? label).concat(label));

  for (let done = 0; done < generations; done++) {
    if (groups.count === 1) return [pattern];
    budget.spend(COST_PER_CELL * cells.size);
    cells = step(cells, groups, offsets, rule);
  }

  const builders = new Map<number, PatternBuilder>();
  for (const [place, label] of cells) {
    const builder = builders.get(groups.of(label)) ?? new PatternBuilder();
    builder.addWord(left + (place % width), top + Math.floor(place / width), 1);
    builders.set(groups.of(label), builder);
  }
  return [...builders.values()].map((builder) => builder.build());
}

function step(cells: Labelling, groups: Groups, offsets: readonly number[], rule: Rule): Labelling {
  const surroundings = new Map<number, number[]>([...cells.keys()].map((place) => [place, []]));
  for (const [place, label] of cells) {
    for (const offset of offsets) {
      const around = surroundings.get(place + offset);
      if (around) around.push(label);
      else surroundings.set(place + offset, [label]);
    }
  }

  const next: Labelling = new Map();
  for (const [place, labels] of surroundings) {
    const label = cells.get(place);
    const own = label === undefined ? undefined : groups.of(label);
    const around = labels.map((other) => groups.of(other));
    const present = own === undefined ? around : [own, ...around];
    const lives = livesNext(rule, own !== undefined, around.length);
    const claimants = present.filter(
      (group, index) =>
        present.indexOf(group) === index &&
        livesNext(rule, group === own, around.filter((other) => other === group).length),
    );
    if (claimants.length !== Number(lives)) groups.merge(present);
    if (lives) next.set(place, claimants[0] ?? present[0]);
  }
  return next;
}
