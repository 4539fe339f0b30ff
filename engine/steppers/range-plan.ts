// How the kernel is to count under a rule of longer range.
//
// It first sums the cells along a few directions. A neighbourhood's count is then a few of those sums, its taps: the
// differences of its weights along the same directions. A square of any size has four, at its corners.

import type { Budget } from '../budget.ts';
import { countBits } from '../cells/bits.ts';
import { COST } from '../costs.ts';
import type { Point } from '../geometry.ts';
import { Plan, ROW_SUMS_BYTES } from '../kernel/range/shared.ts';
import type { Interval } from '../rules/range/intervals.ts';
import {
  ALTERNATE_COLUMNS,
  ALTERNATE_ROWS,
  COLUMNS,
  FALLING,
  NEIGHBOURHOODS,
  RISING,
  ROWS,
  type Weights,
} from '../rules/range/neighbourhoods.ts';
import { countsDyingCells, sumsNow } from '../rules/range/step.ts';
import { type RangeRule, type Rule, ruleAfter } from '../rules/rule.ts';

export interface RangePlan {
  /** As `kernel/range/shared.ts` describes. */
  readonly words: Int32Array;
  /** With the windows that follow them. */
  readonly bytes: number;
  /** What it costs to count for two rows of a tile, in the kernel's ticks. */
  readonly rowsCost: number;
}

interface Method {
  readonly directions: readonly Point[];
  /** For each kind of cell, the x, y and factor of one tap after another. */
  readonly taps: readonly Int32Array[];
  /** How many sums are read for all kinds of cell together. */
  readonly reads: number;
}

/** Summing along one more direction takes as long as so many reads. */
const READS_PER_DIRECTION = 3;
/** Above this range, a named neighbourhood's own directions are always the best. */
const SHORT_RANGE = 8;
const PATCH_LEVELS = { least: 7, most: 10 };
const TRIED = [[], [ROWS], [COLUMNS], [ROWS, COLUMNS], [FALLING, RISING], [ALTERNATE_COLUMNS, ALTERNATE_ROWS]];

/** A rule may outlive a request, whose cost must not depend on those before it. So each budget pays once. */
const plans = new WeakMap<
  Weights,
  { byBackground: Map<string, RangePlan>; method: Method; cost: number; payers: WeakSet<Budget> }
>();

export function rangePlanOf(rule: Rule & RangeRule, budget: Budget): RangePlan {
  let known = plans.get(rule.weights);
  if (!known) {
    const choices = choicesOf(rule);
    const passes = choices.reduce((sum, directions) => sum + 2 + directions.length, 0);
    const cost = COST.planRange + COST.differenceWeight * passes * rule.weights.values.length;
    budget.spend(cost);
    const costOf = ({ reads, directions }: Method): number =>
      reads + READS_PER_DIRECTION * directions.filter(([, dy]) => dy > 0).length;
    const method = choices
      .map((directions) => methodOf(rule, directions, budget))
      .reduce((a, b) => (costOf(b) < costOf(a) ? b : a));
    known = { byBackground: new Map(), method, cost, payers: new WeakSet([budget]) };
    plans.set(rule.weights, known);
  }
  if (!known.payers.has(budget)) budget.spend(known.cost);
  known.payers.add(budget);
  const plan = known.byBackground.get(rule.background) ?? writePlan(rule, known.method);
  known.byBackground.set(rule.background, plan);
  return plan;
}

function choicesOf(rule: RangeRule): ReadonlyArray<readonly Point[]> {
  const own = rule.letter && NEIGHBOURHOODS[rule.letter].directions;
  const choices = !own ? TRIED : rule.range > SHORT_RANGE ? [own] : [own, [], [ROWS]];
  // Rows are summed by a table of bits.
  return countsDyingCells(rule) ? choices.filter((directions) => directions.every(([, dy]) => dy > 0)) : choices;
}

function methodOf(rule: RangeRule, directions: readonly Point[], budget: Budget): Method {
  const { weights, tiling, stateWeights } = rule;
  const [across, down] = weights.reach;
  const { left, right, above } = marginsOf(directions);
  const [side, width, height] = [2 * across + 1, 2 * across + 1 + left + right, 2 * down + 1 + above];
  const scale = countsDyingCells(rule) ? 1 : stateWeights[1];
  let reads = 0;
  const taps = (tiling === 'triangles' ? [false, true] : [false]).map((pointsUp) => {
    budget.hold('weights', 4 * width * height);
    const factors = new Int32Array(width * height);
    for (let row = 0; row <= 2 * down; row++) {
      const from = side * (pointsUp ? 2 * down - row : row);
      factors.set(weights.values.subarray(from, from + side), (row + above) * width + left);
    }
    // A cell is its own sum, less the sum one step back.
    for (const [dx, dy] of directions) {
      const step = dy * width + dx;
      for (let at = 0; at + step < factors.length; at++) factors[at] -= factors[at + step];
    }
    const found: number[] = [];
    for (let at = 0; at < factors.length; at++) {
      if (factors[at] === 0) continue;
      reads += countBits(Math.abs(factors[at] * scale));
      budget.hold('taps', 16 * (found.length + reads));
      found.push((at % width) - left - across, Math.floor(at / width) - above - down, factors[at] * scale);
    }
    return Int32Array.from(found);
  });
  return { directions, taps, reads };
}

/** How much further than the weights the taps may lie. */
function marginsOf(directions: readonly Point[]): Record<'left' | 'right' | 'above', number> {
  const sum = (of: (direction: Point) => number): number =>
    directions.reduce((all, each) => all + Math.max(0, of(each)), 0);
  return { left: sum(([dx]) => dx), right: sum(([dx]) => -dx), above: sum(([, dy]) => dy) };
}

function writePlan(rule: Rule & RangeRule, { directions, taps, reads }: Method): RangePlan {
  const roundUp = (value: number, step: number): number => step * Math.ceil(value / step);
  const [across, down] = rule.weights.reach;
  const margins = marginsOf(directions);
  const left = roundUp(across + margins.left, 8);
  const right = across + margins.right;
  const above = down + margins.above;
  const level = Math.max(PATCH_LEVELS.least, Math.min(PATCH_LEVELS.most, Math.ceil(Math.log2(16 * across))));
  const size = [1, 2].find((bytes) => rule.sums[1] - rule.sums[0] < 256 ** bytes) ?? 4;
  // A row has room to be written a tile too far.
  const [columns, rows] = [roundUp(left + 2 ** level + right, 16) + 64, above + 2 ** level + down];
  const pitch = columns * size;

  const words: number[] = Array(Plan.Length).fill(0);
  const append = (field: Plan, items: readonly number[]): void => {
    words[field] = 4 * words.length;
    for (const item of items) words.push(item);
  };
  const listOf = (items: readonly number[]): number[] => [items.length].concat(items);
  append(Plan.Directions, listOf(directions.flatMap(([dx, dy]) => (dy > 0 ? dy * pitch + dx * size : []))));
  for (const [kind, own] of taps.entries()) append(Plan.EvenTaps + kind, tapLists(own, pitch, size));
  const phases = [0, 1].map((phase) => sumsNow(ruleAfter(rule, phase)));
  for (const [phase, { birth, survival }] of phases.entries())
    append(
      Plan.EvenSpans + phase,
      [birth, survival].flatMap((spans) => listOf(spans.flatMap((span) => spanWords(span, size)))),
    );
  if (countsDyingCells(rule)) append(Plan.StateWeights, rule.stateWeights);

  words[Plan.ReachX] = across;
  words[Plan.ReachY] = down;
  words[Plan.Left] = left;
  words[Plan.Right] = right;
  words[Plan.Above] = above;
  words[Plan.PatchLevel] = level;
  words[Plan.SumBytes] = size;
  words[Plan.RowStride] = directions.find(([, dy]) => dy === 0)?.[0] ?? 0;
  words[Plan.RowSums] = roundUp(4 * words.length, 64);
  words[Plan.Bits] = words[Plan.RowSums] + ROW_SUMS_BYTES;
  words[Plan.BitsPitch] = columns / 8;
  // The first rows are summed from the two before them, whatever those hold.
  words[Plan.Sums] = roundUp(words[Plan.Bits] + (rows * columns) / 8 + 2 * pitch, 64);
  words[Plan.SumsPitch] = pitch;
  const spans = phases[0].birth.length + phases[0].survival.length;
  const rowsCost = Math.ceil(size * (COST.countVectors * taps.length * (1 + spans / 4) + COST.readVectors * reads));
  return { words: Int32Array.from(words), bytes: words[Plan.Sums] + rows * pitch, rowsCost };
}

/** The kernel cannot multiply bytes, so it doubles what it has between one bit of the factors and the next. */
function tapLists(taps: Int32Array, pitch: number, size: number): number[] {
  const lists: number[][] = [[], []];
  for (let at = 0; at < taps.length; at += 3) {
    for (let rest = Math.abs(taps[at + 2]), bit = 0; rest > 0; rest >>= 1, bit++) {
      if (lists.length === 2 * bit) lists.push([], []);
      if (rest & 1) lists[2 * bit + Number(taps[at + 2] > 0)].push(taps[at + 1] * pitch + taps[at] * size);
    }
  }
  return [lists.length / 2].concat(...lists.reverse().flatMap((list) => [[list.length], list]));
}

/** What to add to move a span's first sum to the least that a signed lane holds, and where its last sum then lies. */
function spanWords([from, to]: Interval, size: number): number[] {
  const least = -(256 ** size) / 2;
  const filled = (value: number): number =>
    size === 4 ? value | 0 : Math.imul(value & (256 ** size - 1), size === 1 ? 0x01010101 : 0x10001);
  return [filled(least - from), filled(least + to - from)];
}
