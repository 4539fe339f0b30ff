import type { Budget } from '../budget.ts';
import { BIT_LEAVES, BYTE_LEAVES, type LeafKind } from '../cells/leaves.ts';
import type { Quadtree } from '../cells/quadtree.ts';
import { SQUARES_IN_HAND } from '../kernel/shared.ts';
import { isTwoState } from '../rules/facts.ts';
import type { Kernel, KernelExports } from './kernel.ts';
import type { RunContext } from './stepper.ts';

/** HashLife's squares in the kernel. Opening them closes whatever else was open there. */
export class KernelQuadtree implements Quadtree {
  readonly leaves: LeafKind;
  private readonly kernel: Kernel;
  private readonly budget: Budget;
  private reserved = 0;

  constructor({ kernel, rule, budget }: RunContext) {
    this.kernel = kernel;
    this.budget = budget;
    this.leaves = isTwoState(rule) ? BIT_LEAVES : BYTE_LEAVES;
    kernel.lease(this, rule, budget, this.leaves === BYTE_LEAVES);
    this.wasm.openNodes(this.leaves.level);
  }

  get wasm(): KernelExports {
    return this.kernel.exportsFor(this);
  }

  part(square: number, index: number): number {
    return this.kernel.wordsFor(this)[(square >>> 2) + index];
  }

  populationOf(square: number, level: number): number {
    return this.wasm.nodePopulation(square, level);
  }

  leaf(parts: ArrayLike<number>): number {
    return this.withRoom().leaf(parts[0], parts[1], parts[2], parts[3], parts[4], parts[5], parts[6], parts[7]);
  }

  join(nw: number, ne: number, sw: number, se: number, quadrantLevel: number): number {
    return this.withRoom().node(nw, ne, sw, se, quadrantLevel + 1);
  }

  /** False if garbage must be collected first. Otherwise a few hundred squares can be made with no refusal. */
  reserve(): boolean {
    this.budget.spend(this.wasm.drainWork());
    this.reserved = this.wasm.hasRoom() ? SQUARES_IN_HAND : 0;
    return this.reserved > 0;
  }

  private withRoom(): KernelExports {
    if (this.reserved === 0 && !this.reserve()) throw this.budget.outOfMemory();
    this.reserved--;
    return this.wasm;
  }
}
