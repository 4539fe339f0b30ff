// Tells apart objects that lie close together, as Catagolue does: into as many parts as can each run
// alone and together give the whole. So two blocks side by side stay two, and the halves of a beacon do not.
//
// Every live cell of every phase starts in a group with the cells that it touches, and with the cells
// that it comes from where only one group is near. `partition.ts` settles the places that several reach.

import { type Pattern, PatternBuilder, SMALLEST_PATTERN_BYTES } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { type Box, paddedBox } from '../geometry.ts';
import { NumberMap } from '../number-map.ts';
import { isRangeOne } from '../rules/facts.ts';
import { bitAt, NEIGHBOURS } from '../rules/neighbourhood.ts';
import { type RangeOneRule, ruleAfter } from '../rules/rule.ts';
import { openStepper } from '../steppers/open.ts';
import { readCells } from '../steppers/readout.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { type Cycle, stepAndCount } from './cycle.ts';
import { finestPartitions, type Site } from './partition.ts';
import { separateByTrial } from './range-separation.ts';
import { UnionFind } from './union-find.ts';

const BYTES_PER_CELL = 512;
const BYTES_PER_SITE = 256;
/** In place of a group. */
const SEVERAL = -1;

/** From a live cell's place, which is its number in reading order, to its member of `UnionFind`. */
type Phase = NumberMap<number>;

/** Each way to split a cycle on the plane into the most objects. There is seldom more than one. */
export function separate(context: RunContext, cycle: Cycle): Pattern[][] {
  const { rule, budget } = context;
  if (!isRangeOne(rule)) return [separateByTrial(context, rule, cycle)];
  const { pattern, period, displacement, populations } = cycle;
  const area = paddedBox(pattern.bounds as Box, period + 1);
  if (area.width * area.height > Number.MAX_SAFE_INTEGER) throw budget.outOfMemory();
  budget.spend(COST.separateCell * populations.reduce((sum, population) => sum + population));

  const grouping = new Grouping({ ...context, rule }, area);
  const first = grouping.addPhase(pattern);
  const stepper = period > 1 ? openStepper(context, pattern) : undefined;
  let phase = first;
  for (let generation = 1; stepper && generation < period; generation++) {
    stepAndCount(stepper, context);
    const next = grouping.addPhase(readCells(stepper, budget));
    grouping.addStep(phase, next, 0, ruleAfter(rule, generation - 1));
    phase = next;
  }
  grouping.addStep(phase, first, displacement[0] + displacement[1] * area.width, ruleAfter(rule, period - 1));
  const ways = finestPartitions(grouping.contested, grouping.groups, budget);
  budget.spend(COST.splitCell * ways.length * pattern.population);
  budget.hold('parts', ways.length * ways[0].count * SMALLEST_PATTERN_BYTES, Number.POSITIVE_INFINITY);
  return ways.map((parts) => grouping.split(first, parts));
}

/** The cells of a cycle's phases, grouped as far as they must be without any choice. */
class Grouping {
  readonly groups = new UnionFind();
  /** The places that several groups reach. */
  readonly contested: Site[] = [];
  /** Of each member of the groups. */
  private readonly states: number[] = [];
  /** From a place to each of its surroundings, itself included, and their bits. */
  private readonly offsets: number[];
  private readonly bits: number[];

  constructor(
    private readonly context: RunContext & { readonly rule: RangeOneRule },
    private readonly area: Box,
  ) {
    const surroundings = [[0, 0] as const, ...NEIGHBOURS[context.rule.neighbourhood]];
    this.offsets = surroundings.map(([dx, dy]) => dx + dy * area.width);
    this.bits = surroundings.map(bitAt);
  }

  addPhase(cells: Pattern): Phase {
    const {
      area,
      groups,
      offsets,
      context: { budget },
    } = this;
    budget.hold('cells to separate', cells.population * BYTES_PER_CELL);
    const phase: Phase = new NumberMap();
    cells.forEachCell((x, y, state) => {
      const place = x - area.x + (y - area.y) * area.width;
      const cell = groups.add();
      this.states.push(state);
      for (const offset of offsets) if (offset < 0) groups.join(cell, phase.get(place + offset));
      phase.set(place, cell);
    });
    return phase;
  }

  /** @param shift How far the cells of `next` really lie from their places. */
  addStep(phase: Phase, next: Phase, shift: number, rule: RangeOneRule): void {
    this.findParents(phase).forEach((parent, place) => {
      const child = next.get(place - shift);
      if (parent === SEVERAL) this.contested.push(this.siteAt(place, phase, child, rule));
      else this.groups.join(parent, child);
    });
    this.context.budget.hold('contested sites', this.contested.length * BYTES_PER_SITE);
  }

  /** For each place that a phase reaches, the one group that does, or SEVERAL. */
  private findParents(phase: Phase): NumberMap<number> {
    const parents = new NumberMap<number>();
    phase.forEach((cell, place) => {
      const group = this.groups.of(cell);
      for (const offset of this.offsets) {
        const other = parents.get(place + offset);
        if (other !== group) parents.set(place + offset, other === undefined ? group : SEVERAL);
      }
    });
    return parents;
  }

  private siteAt(place: number, phase: Phase, next: number | undefined, rule: RangeOneRule): Site {
    const cells: number[] = [];
    const bits: number[] = [];
    for (let index = 0; index < this.offsets.length; index++) {
      const cell = phase.get(place + this.offsets[index]);
      if (cell === undefined) continue;
      cells.push(cell);
      bits.push(this.bits[index]);
    }
    return { rule, cells, bits, next, states: this.states };
  }

  split(phase: Phase, parts: UnionFind): Pattern[] {
    const { x, y, width } = this.area;
    const builders = new Map<number, PatternBuilder>();
    phase.forEach((cell, place) => {
      const builder = builders.get(parts.of(cell)) ?? new PatternBuilder();
      builder.addWord(x + (place % width), y + Math.floor(place / width), 1, this.states[cell]);
      builders.set(parts.of(cell), builder);
    });
    return [...builders.values()].map((builder) => builder.build());
  }
}
