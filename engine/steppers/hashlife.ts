import type { Budget } from '../budget.ts';
import type { WordVisitor } from '../cells/bits.ts';
import type { Cells, Grain } from '../cells/cells.ts';
import { countCells, countStates, measureBounds, type PlacedSquare, scanSquares } from '../cells/quadtree.ts';
import { fitsInCentre, surrounded } from '../cells/quadtree-building.ts';
import { copySquares } from '../cells/quadtree-copying.ts';
import { addCells, type Tree, TreeBuilder } from '../cells/tree.ts';
import { COST } from '../costs.ts';
import type { Box } from '../geometry.ts';
import { UNKNOWN_SQUARE } from '../kernel/shared.ts';
import { rulePeriod } from '../rules/rule.ts';
import { slowdownByDecisionTree } from './cache-misses.ts';
import { WORK_PER_CALL } from './kernel.ts';
import { KernelQuadtree } from './kernel-quadtree.ts';
import type { RunContext, Stepper } from './stepper.ts';

/** If collecting garbage frees less than the rest, the store is as good as full. */
const FULLEST_STORE = 0.8;

/** The kernel's HashLife, on the infinite plane. */
export class HashLife implements Stepper {
  private readonly nodes: KernelQuadtree;
  private readonly budget: Budget;
  private root: PlacedSquare;
  /** Steps start short and lengthen as they succeed, so a run that is cut short keeps most of its progress. */
  private longestStep = 64;
  /** Has nothing been achieved since a step was last thrown away? */
  private stalled = false;
  /** Where the present generation lies in the rule's own period. */
  private phase = 0;
  private readonly rulePeriod: number;
  private readonly ruleSlowdown: number;

  constructor(context: RunContext, cells: Cells) {
    this.budget = context.budget;
    this.rulePeriod = rulePeriod(context.rule);
    this.ruleSlowdown = slowdownByDecisionTree(context.rule);
    this.nodes = new KernelQuadtree(context);
    this.root = addCells(this.nodes, cells, this.budget);
  }

  /** For a pattern that repeats itself in space, where each short step would visit all of it again and gain little. */
  beginWithLongSteps(): void {
    this.longestStep = 4096;
  }

  /** How far the next step goes, of so many generations. What is left over goes first, while steps are short and cheap. */
  nextStep(generations: number): number {
    return this.phase === 0 ? generations % this.longestStep || this.longestStep : 1;
  }

  advance(generations: number, work: number): number {
    if (this.root.square === 0) return generations;
    const { nodes } = this;
    const { wasm } = nodes;
    const step = this.nextStep(generations);
    if (!nodes.reserve()) {
      this.makeRoom(step);
      return this.paidFor(0);
    }

    // Cells move at most one place a generation, so a quarter of the root is margin enough.
    while (2 ** this.root.level < 4 * step || !fitsInCentre(nodes, this.root)) this.root = surrounded(nodes, this.root);
    const outer = surrounded(nodes, this.root);
    const square = wasm.stepSquare(outer.square, outer.level, step, this.phase, Math.min(work, WORK_PER_CALL));
    this.budget.spend(COST.callHashLife + wasm.drainWork() * this.ruleSlowdown);
    if (square === UNKNOWN_SQUARE) return 0;

    this.root = { ...this.root, square };
    this.phase = (this.phase + step) % this.rulePeriod;
    this.stalled = false;
    if (2 * step >= this.longestStep) this.longestStep *= 2;
    return step;
  }

  /** If the unfinished step alone fills the store, it is thrown away, and the next must be shorter. */
  private makeRoom(step: number): void {
    if (this.collect(true)) return;
    if (!this.collect(false) || (this.stalled && step === 1)) throw this.budget.outOfMemory();
    this.stalled = true;
    while (this.longestStep > Math.max(1, step / 4)) this.longestStep /= 2;
  }

  /** False if that leaves too little room to be worth going on. */
  private collect(keepsProgress: boolean): boolean {
    const { wasm } = this.nodes;
    this.root = { ...this.root, square: wasm.collect(this.root.square, keepsProgress) };
    return wasm.storeFullness() <= FULLEST_STORE && this.nodes.reserve();
  }

  population(): bigint {
    return this.paidFor(countCells(this.nodes, this.root, this.budget));
  }

  stateCounts(): bigint[] {
    return this.paidFor(countStates(this.nodes, this.root, this.budget));
  }

  bounds(): Box | null {
    return measureBounds(this.nodes, this.root, this.budget);
  }

  scan(window: Box, visit: WordVisitor, grain?: Grain): void {
    this.paidFor(scanSquares(this.nodes, this.root, this.budget, window, visit, grain));
  }

  tree(): Tree {
    const builder = new TreeBuilder(this.budget, this.nodes.leaves);
    return builder.build(copySquares(this.nodes, this.root, builder, this.budget));
  }

  private paidFor<Result>(result: Result): Result {
    this.budget.spend(this.nodes.wasm.drainWork());
    return result;
  }
}
