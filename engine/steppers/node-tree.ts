import type { Budget } from '../budget.ts';
import type { Quadtree } from '../cells/quadtree.ts';
import { UNKNOWN_SQUARE } from '../kernel/shared.ts';
import type { Kernel, KernelExports } from './kernel.ts';
import type { RunContext } from './stepper.ts';

/** HashLife's squares in the kernel. Opening them closes whatever else was open there. */
export class NodeTree implements Quadtree {
  private readonly kernel: Kernel;
  private readonly budget: Budget;

  constructor({ kernel, rule, budget }: RunContext) {
    this.kernel = kernel;
    this.budget = budget;
    kernel.lease(this, rule, budget);
    this.wasm.openNodes();
  }

  get wasm(): KernelExports {
    return this.kernel.exportsFor(this);
  }

  part(square: number, index: number): number {
    return this.kernel.wordsFor(this)[(square >> 2) + index];
  }

  populationOf(square: number, level: number): number {
    return this.wasm.nodePopulation(square, level);
  }

  leaf(parts: ArrayLike<number>): number {
    return this.made(this.wasm.leafOf(parts[0], parts[1], parts[2], parts[3], parts[4], parts[5], parts[6], parts[7]));
  }

  join(nw: number, ne: number, sw: number, se: number): number {
    return this.made(this.wasm.join(nw, ne, sw, se));
  }

  private made(square: number): number {
    if (square === UNKNOWN_SQUARE) throw this.budget.outOfMemory();
    return square;
  }
}
