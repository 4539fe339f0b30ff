import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { MIB } from '../limits.ts';
import { PLANE } from '../rules/grid.ts';
import { ALL_ALIVE, NEIGHBOURS } from '../rules/neighbourhood.ts';
import { countsOf } from '../rules/properties.ts';
import { type LifeLikeRule, next, outcomesOf, type Rule, ruleAfter, rulePeriod } from '../rules/rule.ts';
import { decisionTreeOf } from '../rules/step.ts';
import { rangePlanOf } from './range-plan.ts';

/** What `engine/kernel` exports, where each is documented. Wasm's booleans are 0 and 1. */
export interface KernelExports {
  readonly memory: { readonly buffer: ArrayBuffer };
  resetMemory(bytes: number, ruleBytes: number): number;
  setDecisionTree(root: number, cells: number, isMiddleFirst: boolean, listWords: number, states: number): void;
  setCountingRule(phase: number, birth: number, survival: number, neighbours: number): void;
  outcomesAddress(): number;
  setLookupRule(phase: number): void;
  prepareRowSums(): void;
  useRange(isUsed: boolean, rowsCost: number, flips: boolean): void;
  limitRangeWork(ticks: number): void;
  drainWork(): number;
  peakBytes(): number;

  openTiles(width: number, height: number, edges: number, layout: number, states: number): void;
  joinSide(side: number, x: number, y: number, dx: number, dy: number): void;
  addCells(x: number, y: number, bits: number, state: number): 0 | 1;
  advanceTiles(generations: number, work: number): number;
  tilePopulation(): number;
  tileDigest(): number;
  sampleNovelty(isFirst: boolean): number;
  tileStateAt(x: number, y: number): number;
  measureBounds(): number;
  tileSlots(): number;
  tileCellsAt(index: number): number;
  tileStatesAt(index: number, row: number): number;
  countTileStates(): number;
  tileColumn(index: number): number;
  tileRow(index: number): number;

  openNodes(leafLevel: number): void;
  leaf(...rowPairs: number[]): number;
  node(nw: number, ne: number, sw: number, se: number, level: number): number;
  stepSquare(square: number, level: number, generations: number, phase: number, work: number): number;
  hasRoom(): 0 | 1;
  collect(root: number, keepsProgress: boolean): number;
  storeFullness(): number;
  nodePopulation(square: number, level: number): number;
}

/** Calls stay this short so that V8 can swap in optimised code, and a budget can stop a run. */
export const WORK_PER_CALL = 20_000;
const KEPT_BYTES = 16 * MIB;

/** Finds the cells that are near a change, for tiles of bytes. */
const NEAR_ANY: LifeLikeRule = {
  family: 'two-state',
  states: 2,
  name: 'B12345678/S012345678',
  neighbourhood: 'moore',
  outcomes: new Uint8Array(ALL_ALIVE + 1).fill(1, 1),
  grid: PLANE,
  update: 'together',
  background: 'dead',
};

/**
 * An instance of the Wasm kernel. It holds one universe at a time and reuses its memory for the
 * next, so however many requests a worker serves, the engine never outgrows one memory limit.
 */
export class Kernel {
  #wasm: KernelExports | undefined;
  #tenant: object | undefined;
  /** The rule that is set. An analysis opens thousands of universes under one. */
  #rule: Rule | undefined;
  #words = new Int32Array();
  #twin: Kernel | undefined;

  /** @param module `kernel.wasm`, compiled by the host. It is not started until it is needed. */
  constructor(private readonly module: WebAssembly.Module) {}

  /** A second instance, for a universe that must stay open beside this one's. */
  get twin(): Kernel {
    this.#twin ??= new Kernel(this.module);
    return this.#twin;
  }

  /**
   * Hands the kernel to a new tenant, and evicts the last.
   *
   * @param hasBytes Whether each cell is a byte, stepped by the rule's decision tree. Under a table it always is.
   * @param flips Whether the triangle at the kernel's (0, 0) points up.
   */
  lease(tenant: object, rule: Rule, budget: Budget, hasBytes = false, flips = false): void {
    const isByTree = hasBytes || rule.family === 'table';
    const decisionTree = isByTree && rule.family !== 'range' ? decisionTreeOf(rule, budget) : undefined;
    const plan = rule.family === 'range' ? rangePlanOf(rule, budget) : undefined;
    const ruleBytes = plan?.bytes ?? decisionTree?.nodes.byteLength ?? 0;
    this.#wasm ??= new WebAssembly.Instance(this.module).exports as unknown as KernelExports;
    this.#tenant = tenant;
    const address = this.#wasm.resetMemory(budget.roomForKernel, ruleBytes);
    if (ruleBytes > 0 && address === 0) throw budget.outOfMemory();
    this.#wasm.useRange(plan !== undefined, plan?.rowsCost ?? 0, flips);
    if (decisionTree) {
      budget.spend(COST.loadTreeEntry * decisionTree.nodes.length);
      this.wordsFor(tenant).set(decisionTree.nodes, address >> 2);
      this.#wasm.setDecisionTree(
        decisionTree.root,
        decisionTree.cells,
        decisionTree.isMiddleFirst,
        decisionTree.listWords ?? 0,
        decisionTree.states,
      );
    }
    const forBits = isByTree ? NEAR_ANY : rule;
    if (forBits.name === this.#rule?.name && forBits.background === this.#rule.background) return;
    this.#rule = forBits;
    if (plan) {
      this.wordsFor(tenant).set(plan.words, address >> 2);
      this.#wasm.prepareRowSums();
    } else setRule(this.#wasm, forBits as LifeLikeRule);
  }

  /**
   * Runs a request's work, with this kernel in its account of memory. Wasm's memory cannot shrink, so a kernel that has grown
   * large is then let go, and every request finds the same room.
   */
  serve<Result>(budget: Budget, task: () => Result): Result {
    budget.kernel = this;
    try {
      return task();
    } finally {
      if (this.bytes > KEPT_BYTES) {
        this.#wasm = this.#tenant = this.#rule = undefined;
        this.#words = new Int32Array();
      }
    }
  }

  /** Never less than is kept between requests, so that it does not depend on those before. */
  get bytes(): number {
    return Math.max(KEPT_BYTES, this.#wasm?.memory.buffer.byteLength ?? 0);
  }

  exportsFor(tenant: object): KernelExports {
    if (!this.#wasm || tenant !== this.#tenant) {
      throw new Error('This universe was closed when another was opened on the same Kernel.');
    }
    return this.#wasm;
  }

  /** The kernel's memory, until it next grows. */
  wordsFor(tenant: object): Int32Array<ArrayBuffer> {
    const wasm = this.exportsFor(tenant);
    // Growing detaches the old buffer, which leaves its views empty.
    if (this.#words.length === 0) this.#words = new Int32Array(wasm.memory.buffer);
    return this.#words;
  }

  /** The most memory that the open universe has held. */
  get peakBytes(): number {
    return this.#wasm?.peakBytes() ?? 0;
  }
}

/** A rule that only counts its neighbours gets a circuit, and any other a look-up table. */
function setRule(wasm: KernelExports, rule: LifeLikeRule): void {
  for (let phase = 0; phase < rulePeriod(rule); phase++) {
    const present = ruleAfter(rule, phase);
    const counts = countsOf(present);
    if (counts) {
      wasm.setCountingRule(phase, counts.birth, counts.survival, NEIGHBOURS[rule.neighbourhood].length);
    } else {
      new Uint8Array(wasm.memory.buffer).set(
        outcomesOf((cells) => next(present, cells)),
        wasm.outcomesAddress(),
      );
      wasm.setLookupRule(phase);
    }
  }
}
