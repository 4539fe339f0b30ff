import { analyse } from '../analysis/analyse.ts';
import type { Analysis } from '../analysis/analysis.ts';
import { namerOf } from '../analysis/names.ts';
import { report } from '../analysis/report.ts';
import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { baseRule } from '../rules/history.ts';
import { hasBoundary, liveCells } from '../rules/live-cells.ts';
import type { Catalogue } from '../starts/catalogue.ts';
import { resolveStart } from '../starts/resolve.ts';
import { isAsCatalogued, type Start, type StartRequest, type StartSources } from '../starts/start.ts';
import type { Kernel } from '../steppers/kernel.ts';
import { openLiveCells } from '../steppers/live-universe.ts';
import { openUniverse } from '../steppers/open.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { Universe } from '../steppers/universe.ts';
import { type BeeTable, BeeTableUniverse, TABLED_START } from './bee-table.ts';
import type { AnswerSource } from './schemas.ts';

/** What was worked out at build time. */
export interface Precomputed {
  readonly catalogue: Catalogue;
  /** By catalogue name. */
  readonly analyses: Readonly<Record<string, Analysis>>;
  readonly bees?: BeeTable;
}

/** What a host gives the engine to answer with. */
export interface Resources extends Precomputed, Pick<StartSources, 'findRuleTable'> {
  readonly kernel: Kernel;
}

/**
 * The start that a question is about. This is the one place that picks a precomputed answer or the engine,
 * and that leaves out History's marks.
 */
export class Subject {
  readonly start: Start;
  /** `table` for as long as everything asked has been looked up. */
  source: AnswerSource;
  private readonly catalogued: string | undefined;
  private live: Cells | undefined;

  constructor(
    request: StartRequest,
    private readonly resources: Resources,
    readonly budget: Budget,
  ) {
    // A character may take two bytes.
    budget.hold('file', 2 * (request.file?.length ?? 0), Infinity);
    this.start = budget.borrow(() =>
      resolveStart(request, resources.catalogue, budget, resources.kernel, resources.findRuleTable),
    );
    const { pattern, rule } = this.start;
    budget.hold('start', pattern.bytes + (rule.family === 'table' ? rule.decisionTree.nodes.byteLength : 0), Infinity);
    this.catalogued = isAsCatalogued(this.start, resources.catalogue) ? this.start.entry?.name : undefined;
    this.source = this.catalogued ? 'table' : 'live';
  }

  get title(): string {
    return this.start.entry?.title ?? 'Pattern';
  }

  /** The start's cells as they are counted. */
  get liveStart(): Cells {
    this.live ??= liveCells(this.start.pattern, this.start.rule, this.budget);
    if (this.live !== this.start.pattern) this.budget.hold('live cells', this.live.bytes, Infinity);
    return this.live;
  }

  get hasBoundary(): boolean {
    return hasBoundary(this.start.pattern, this.start.rule, this.budget);
  }

  /** Generation 0, to be advanced no further than `last`. It closes any universe opened before. */
  open(last: number): Universe {
    // A host may load the bee table only when it is looked at.
    const bees = this.catalogued === TABLED_START ? this.resources.bees : undefined;
    const isTabled = bees && last < bees.generations.length;
    return isTabled ? new BeeTableUniverse(bees, this.budget) : openUniverse(this.goLive(), this.start.pattern);
  }

  /** As `open`, for counts and lists. */
  openCounted(last: number): Universe {
    return this.start.rule.family === 'history' ? openLiveCells(this.goLive(), this.start.pattern) : this.open(last);
  }

  /** @param work The most to spend on it. */
  analysis(work?: number): Analysis {
    const { analyses, catalogue } = this.resources;
    if (this.catalogued) return analyses[this.catalogued];
    // The answer counts the live start, and an analysis may leave no work for that.
    const { start, liveStart, hasBoundary } = this;
    const [rule, cells] = hasBoundary ? [start.rule, start.pattern] : [baseRule(start.rule), liveStart];
    return report(analyse({ ...this.goLive(), rule }, cells, work), rule, namerOf(catalogue, analyses, rule));
  }

  goLive(): RunContext {
    this.source = 'live';
    return { kernel: this.resources.kernel, rule: this.start.rule, budget: this.budget };
  }
}
