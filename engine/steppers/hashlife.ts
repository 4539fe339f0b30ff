import type { Budget } from '../budget.ts';
import type { WordVisitor } from '../cells/bits.ts';
import type { Pattern } from '../cells/pattern.ts';
import type { PlacedSquare } from '../cells/quadtree.ts';
import { COST } from '../costs.ts';
import type { Box } from '../geometry.ts';
import { OUT_OF_MEMORY, UNKNOWN_SQUARE } from '../kernel/shared.ts';
import { rulePeriod } from '../rules/rule.ts';
import { WORK_PER_CALL } from './kernel.ts';
import { NodeTree } from './node-tree.ts';
import type { Grain, RunContext, Stepper } from './stepper.ts';

/** If collecting garbage frees less than the rest, the store is as good as full. */
const FULLEST_STORE = 0.8;

/** The kernel's HashLife, on the infinite plane. */
export class HashLife implements Stepper {
  private readonly tree: NodeTree;
  private readonly budget: Budget;
  private root: PlacedSquare;
  /** Steps start short and lengthen as they succeed, so a run that is cut short keeps most of its progress. */
  private longestStep = 64;
  /** Has nothing been achieved since garbage was last collected? */
  private stalled = false;
  /** Where the present generation lies in the rule's own period. */
  private phase = 0;
  private readonly rulePeriod: number;

  constructor(context: RunContext, pattern: Pattern) {
    this.budget = context.budget;
    this.rulePeriod = rulePeriod(context.rule);
    this.tree = new NodeTree(context);
    this.root = this.tree.build(pattern);
  }

  advance(generations: number, work: number): number {
    if (this.root.square === 0) return generations;
    const step = this.phase === 0 ? Math.min(generations, this.longestStep) : 1;

    // Cells move at most one place a generation, so a quarter of the root is margin enough.
    while (2 ** this.root.level < 4 * step || !this.fitsInCentre()) this.root = this.surrounded();
    const outer = this.surrounded();
    const { wasm } = this.tree;
    const square = wasm.stepSquare(outer.square, outer.level, step, this.phase, Math.min(work, WORK_PER_CALL));
    this.budget.spend(COST.callHashLife + wasm.drainWork());

    if (square === UNKNOWN_SQUARE) {
      if (wasm.interruption() === OUT_OF_MEMORY) this.makeRoom(step);
      return 0;
    }
    this.root = { ...this.root, square };
    this.phase = (this.phase + step) % this.rulePeriod;
    this.stalled = false;
    if (step === this.longestStep) this.longestStep *= 2;
    return step;
  }

  /** Collecting throws away the unfinished step, so the next must be shorter. */
  private makeRoom(failedStep: number): void {
    const inUse = this.tree.wasm.collect(this.root.square, this.root.level);
    if (inUse > FULLEST_STORE || (this.stalled && failedStep === 1)) throw this.budget.outOfMemory();
    this.stalled = true;
    while (this.longestStep > Math.max(1, failedStep / 4)) this.longestStep /= 2;
  }

  private fitsInCentre(): boolean {
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = this.tree.child(this.root.square, quadrant);
      for (let part = 0; part < 4; part++) {
        if (part !== 3 - quadrant && this.tree.child(child, part) !== 0) return false;
      }
    }
    return true;
  }

  /** The root, as the centre of a square twice as wide. */
  private surrounded(): PlacedSquare {
    const { tree } = this;
    const { square, level, x, y } = this.root;
    const margin = 2 ** (level - 1);
    return {
      square: tree.join(
        tree.join(0, 0, 0, tree.child(square, 0)),
        tree.join(0, 0, tree.child(square, 1), 0),
        tree.join(0, tree.child(square, 2), 0, 0),
        tree.join(tree.child(square, 3), 0, 0, 0),
      ),
      level: level + 1,
      x: x - margin,
      y: y - margin,
    };
  }

  population(): bigint {
    return this.tree.population(this.root);
  }

  bounds(): Box | null {
    return this.tree.bounds(this.root);
  }

  scan(window: Box, visit: WordVisitor, grain?: Grain): void {
    this.tree.scan(this.root, window, visit, grain);
  }
}
