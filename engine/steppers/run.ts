// A start on its way through time. The service, the library and the player each hold one. It alone decides whether a
// generation is looked up or computed, and whether History's marks are run with the live cells.

import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { hasMarks } from '../rules/facts.ts';
import { baseRule } from '../rules/history.ts';
import { hasBoundary, liveCells } from '../rules/live-cells.ts';
import { type Rule, ruleAfter } from '../rules/rule.ts';
import { type Kernel, WORK_PER_CALL } from './kernel.ts';
import { LiveUniverse } from './live-universe.ts';
import { openUniverse } from './open.ts';
import type { RunContext } from './stepper.ts';
import type { Universe } from './universe.ts';

/** Cells, and the rule and background under which they go on. */
export interface Snapshot<Kind extends Cells = Cells> {
  /** A tree if it came from a macrocell file, or is very large. `toPattern` lists either kind. */
  readonly pattern: Kind;
  readonly rule: Rule;
}

/** A universe that needs no computing up to the generation `last`, if there is one. */
export type LookUp = (last: number) => Universe | undefined;

export class Run<Start extends Snapshot = Snapshot> {
  /** False for as long as everything asked has been looked up. */
  hasComputed = false;
  #liveStart: Cells | undefined;
  #counted: Universe | undefined;
  #marked: Universe | undefined;

  constructor(
    readonly start: Start,
    private readonly kernel: Kernel,
    readonly budget: Budget,
    private readonly lookUp?: LookUp,
  ) {}

  /** The start's cells as they are counted. */
  get liveStart(): Cells {
    this.#liveStart ??= liveCells(this.start.pattern, this.start.rule, this.budget);
    if (this.#liveStart !== this.start.pattern) this.budget.hold('live cells', this.#liveStart.bytes, Infinity);
    return this.#liveStart;
  }

  /** The start as counts and the analysis run it: the live cells under the base rule, unless a boundary acts on them. */
  withoutIdleMarks(): Snapshot {
    // An answer counts the live start in any case, and an analysis may leave no work for that.
    const { start, liveStart } = this;
    return hasBoundary(start.pattern, start.rule, this.budget)
      ? start
      : { pattern: liveStart, rule: baseRule(start.rule) };
  }

  /** For running other cells than the start's. That closes any universe that is open. */
  context(): RunContext {
    this.hasComputed = true;
    this.#counted = undefined;
    return { kernel: this.kernel, rule: this.start.rule, budget: this.budget };
  }

  /** All the cells at generation 0, to be advanced no further than `last`. It closes any universe opened before. */
  open(last = Infinity): Universe {
    return this.lookUp?.(last) ?? openUniverse(this.context(), this.start.pattern);
  }

  /** As `open`, with only the cells that counts and lists show. */
  openCounted(last = Infinity): Universe {
    if (!hasMarks(this.start.rule)) return this.open(last);
    const { pattern, rule } = this.withoutIdleMarks();
    const context = { ...this.context(), rule };
    const universe = openUniverse(context, pattern);
    return hasMarks(rule) ? new LiveUniverse(context, universe) : universe;
  }

  /** The counted cells, which stay open from one call to the next and only go forward. */
  get counted(): Universe {
    this.#counted ??= this.openCounted();
    return this.#counted;
  }

  /**
   * All the cells, which also only go forward. Marks are run apart from `counted`, on a second kernel, since that is
   * far quicker than picking the live cells out from among them.
   *
   * @param caller The budget of a call that needs the marks, which pays for them too.
   */
  allAt(generation: number, caller?: Budget): Universe {
    const { start, budget } = this;
    if (!hasMarks(start.rule)) return this.counted.advanceTo(generation);
    const marked = this.#marked ?? openUniverse({ kernel: this.kernel.twin, rule: start.rule, budget }, start.pattern);
    // A refusal leaves a universe in no defined state.
    this.#marked = undefined;
    while (marked.generation !== generation) {
      const before = budget.spent;
      marked.advanceTowards(generation, WORK_PER_CALL);
      caller?.spend(budget.spent - before);
    }
    this.#marked = marked;
    return marked;
  }

  /** @param mostListed With more cells than this, the snapshot is a tree, which does not list them. */
  snapshotAt(generation: number, mostListed: number, caller?: Budget): Snapshot {
    const all = this.allAt(generation, caller);
    const pattern = all.population() > mostListed ? all.tree() : all.cells();
    return { pattern, rule: ruleAfter(this.start.rule, generation) };
  }
}
