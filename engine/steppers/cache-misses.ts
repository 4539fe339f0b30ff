// The kernel's prices are for memory that is near at hand or read in order. These say how many times as long its steps
// take when it is neither.

import { CACHE_MISSES } from '../costs.ts';
import { bytesOfRule, isRangeOne } from '../rules/facts.ts';
import type { Rule } from '../rules/rule.ts';
import type { KernelExports } from './kernel.ts';

const SAMPLES = 32;
/** A stray is a tile that lies more tiles than this from the next in memory. */
const NEAR = 16;
/** Tiles that were made in so few passes from top to bottom are still read in order. */
const FEW_PASSES = 5;

/** Every cell walks its rule's tree, and a large one may be read all over. */
export function slowdownByDecisionTree(rule: Rule): number {
  if (!isRangeOne(rule)) return 1;
  const { treeBytes, perDoubling } = CACHE_MISSES;
  const doublings = Math.log2(bytesOfRule(rule) / treeBytes);
  return 1 + perDoubling * Math.max(0, doublings);
}

/**
 * Tiles lie in memory in the order of their making. When thousands of things grow or travel at once, that puts each tile
 * far from its neighbours, and a step must wait for them all.
 *
 * @param work What one generation costs.
 */
export function slowdownByScatter(wasm: KernelExports, work: number): number {
  const { scatter } = CACHE_MISSES;
  if (work < scatter.work || wasm.peakBytes() < scatter.bytes) return 1;
  let [strays, turns, lastRow] = [0, 0, -Infinity];
  for (let sample = 0; sample < SAMPLES; sample++) {
    const index = 1 + Math.floor((sample / SAMPLES) * (wasm.tileSlots() - 2));
    const [column, row] = [wasm.tileColumn(index), wasm.tileRow(index)];
    if (Math.hypot(wasm.tileColumn(index + 1) - column, wasm.tileRow(index + 1) - row) > NEAR) strays++;
    if (row < lastRow) turns++;
    lastRow = row;
  }
  return turns > FEW_PASSES && strays >= scatter.strays * SAMPLES ? scatter.times : 1;
}
