// Tells apart objects that lie close together, as Catagolue does: into as many parts as can each run
// alone and together give the whole. So two blocks side by side stay two, and the halves of a beacon do not.
//
// Every live cell of every phase starts in a group with the cells that it touches, and with the cells
// that it comes from where only one group is near. `partition.ts` settles the places that several reach.

import { type Pattern, PatternBuilder, SMALLEST_PATTERN_BYTES } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { type Box, boxAround, paddedBox } from '../geometry.ts';
import { isRangeOne } from '../rules/facts.ts';
import { bitAt, NEIGHBOURS } from '../rules/neighbourhood.ts';
import { type RangeOneRule, ruleAfter } from '../rules/rule.ts';
import { type Cycle, stepAndCount } from '../steppers/cycle.ts';
import { openStepper } from '../steppers/open.ts';
import { readCells } from '../steppers/readout.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { finestPartitions, mergeWhereForced, type Site } from './partition.ts';
import { NOTHING, PlaceMap } from './place-map.ts';
import { separateByTrial } from './range-separation.ts';
import { UnionFind } from './union-find.ts';

const BYTES_PER_CELL = 512;
const BYTES_PER_SITE = 256;
/** In place of a group. */
const SEVERAL = -2;

/** From a live cell's place, which is its number in reading order, to its member of `UnionFind`. */
type Phase = PlaceMap;

/** Each way to split a cycle on the plane into the most objects. There is seldom more than one. */
export function separate(context: RunContext, cycle: Cycle): Pattern[][] {
  const { rule, budget } = context;
  if (!isRangeOne(rule)) return [separateByTrial(context, rule, cycle)];
  const { pattern, period, displacement, populations } = cycle;
  const area = areaOf(context, cycle);
  if (area.width * area.height > Number.MAX_SAFE_INTEGER) throw budget.outOfMemory();
  const cellCount = populations.reduce((sum, population) => sum + population);
  const newPhase = (): Phase => new PlaceMap(area.width * area.height, cellCount);

  const grouping = new Grouping({ ...context, rule }, area, newPhase());
  const first = grouping.addPhase(pattern, newPhase());
  const stepper = period > 1 ? openStepper(context, pattern) : undefined;
  const later = stepper ? [newPhase(), newPhase()] : [];
  let phase = first;
  for (let generation = 1; stepper && generation < period; generation++) {
    stepAndCount(stepper, context);
    const next = grouping.addPhase(readCells(stepper, budget), later[generation % 2].clear());
    grouping.addStep(phase, next, 0, ruleAfter(rule, generation - 1));
    // Every later cell descends from these.
    if (grouping.groups.count === 1) return [[pattern]];
    phase = next;
  }
  grouping.addStep(phase, first, displacement[0] + displacement[1] * area.width, ruleAfter(rule, period - 1));
  const ways = finestPartitions(grouping.contested, grouping.groups, budget);
  budget.spend(COST.splitCell * ways.length * pattern.population);
  budget.hold('parts', ways.length * ways[0].count * SMALLEST_PATTERN_BYTES, Number.POSITIVE_INFINITY);
  return ways.map((parts) => grouping.split(first, parts));
}

/** Around every phase and its neighbours, even when those are moved back by the displacement. */
function areaOf(context: RunContext, { pattern, period, displacement }: Cycle): Box {
  let area = pattern.bounds as Box;
  const stepper = period > 1 ? openStepper(context, pattern) : undefined;
  for (let generation = 1; stepper && generation < period; generation++) {
    stepAndCount(stepper, context);
    area = boxAround(area, stepper.bounds() as Box);
  }
  return paddedBox(area, 2 + Math.max(...displacement.map(Math.abs)));
}

/** The cells of a cycle's phases, grouped as far as they must be without any choice. */
class Grouping {
  readonly groups = new UnionFind();
  /** The places that several groups reach. */
  readonly contested: Site[] = [];
  /** The state of the cells of each member of the groups. */
  private readonly states: number[] = [];
  /** From a place to each of its surroundings, itself included, and their bits. */
  private readonly offsets: number[];
  private readonly bits: number[];

  constructor(
    private readonly context: RunContext & { readonly rule: RangeOneRule },
    private readonly area: Box,
    /** For each place that a phase reaches, the one group that does, or SEVERAL. */
    private readonly parents: PlaceMap,
  ) {
    const surroundings = [[0, 0] as const, ...NEIGHBOURS[context.rule.neighbourhood]];
    this.offsets = surroundings.map(([dx, dy]) => dx + dy * area.width);
    this.bits = surroundings.map(bitAt);
  }

  /** @param phase Empty. */
  addPhase(cells: Pattern, phase: Phase): Phase {
    const { area, groups } = this;
    const { budget } = this.context;
    budget.spend(COST.separateCell * phase.slowdown * cells.population);
    budget.hold('cells to separate', cells.population * BYTES_PER_CELL);
    const earlier = this.offsets.filter((offset) => offset < 0);
    cells.forEachCell((x, y, state) => {
      const place = x - area.x + (y - area.y) * area.width;
      // A cell shares the member of a neighbour in its state, which saves most of the joining.
      let cell = NOTHING;
      for (let at = 0; at < earlier.length; at++) {
        const other = phase.get(place + earlier[at]);
        if (other === NOTHING || other === cell) continue;
        if (cell === NOTHING) cell = this.states[other] === state ? other : this.addMember(state);
        if (cell !== other) groups.join(other, cell);
      }
      if (cell === NOTHING) cell = this.addMember(state);
      phase.set(place, cell);
    });
    return phase;
  }

  private addMember(state: number): number {
    this.states.push(state);
    return this.groups.add();
  }

  /** @param shift How far the cells of `next` really lie from their places. */
  addStep(phase: Phase, next: Phase, shift: number, rule: RangeOneRule): void {
    const { parents, groups, contested } = this;
    const sites: Site[] = [];
    const largest = this.findParents(phase);
    for (const place of parents.places) {
      const child = next.get(place - shift);
      const parent = parents.get(place);
      if (parent === SEVERAL) sites.push(this.siteAt(place, phase, child === NOTHING ? undefined : child, rule));
      else if (child !== NOTHING) groups.join(parent, child);
    }
    for (const place of next.places) if (parents.get(place + shift) === NOTHING) groups.join(largest, next.get(place));
    // What is merged now is not contested in the later phases.
    mergeWhereForced(sites, groups, this.context.budget);
    for (const site of sites) contested.push(site);
    this.context.budget.hold('contested sites', contested.length * BYTES_PER_SITE);
  }

  /** Returns the largest group, and leaves out the places that it alone reaches, which are soon most of them. */
  private findParents(phase: Phase): number {
    const { offsets, groups } = this;
    const parents = this.parents.clear();
    const owners = phase.places.map((place) => groups.of(phase.get(place)));
    const largest = majorityOf(owners);
    phase.places.forEach((place, index) => {
      const group = owners[index];
      for (let at = 0; group !== largest && at < offsets.length; at++) {
        const other = parents.get(place + offsets[at]);
        if (other !== group) parents.set(place + offsets[at], other === NOTHING ? group : SEVERAL);
      }
    });
    phase.places.forEach((place, index) => {
      for (let at = 0; owners[index] === largest && at < offsets.length; at++)
        if (parents.get(place + offsets[at]) !== NOTHING) parents.set(place + offsets[at], SEVERAL);
    });
    return largest;
  }

  private siteAt(place: number, phase: Phase, next: number | undefined, rule: RangeOneRule): Site {
    const cells: number[] = [];
    const bits: number[] = [];
    for (let index = 0; index < this.offsets.length; index++) {
      const cell = phase.get(place + this.offsets[index]);
      if (cell === NOTHING) continue;
      cells.push(cell);
      bits.push(this.bits[index]);
    }
    return { rule, cells, bits, next, states: this.states };
  }

  split(phase: Phase, parts: UnionFind): Pattern[] {
    const { x, y, width } = this.area;
    const builders = new Map<number, PatternBuilder>();
    for (const place of phase.places) {
      const cell = phase.get(place);
      const builder = builders.get(parts.of(cell)) ?? new PatternBuilder();
      builder.addWord(x + (place % width), y + Math.floor(place / width), 1, this.states[cell]);
      builders.set(parts.of(cell), builder);
    }
    return [...builders.values()].map((builder) => builder.build());
  }
}

/** The value that over half of a list has, by Boyer and Moore's vote. If there is none, any of its values. */
function majorityOf(values: readonly number[]): number {
  let [leader, lead] = [values[0], 0];
  for (const value of values) {
    if (lead === 0) leader = value;
    lead += value === leader ? 1 : -1;
  }
  return leader;
}
