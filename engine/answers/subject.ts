import { analyse } from '../analysis/analyse.ts';
import type { Analysis } from '../analysis/analysis.ts';
import { namerOf } from '../analysis/names.ts';
import { report } from '../analysis/report.ts';
import type { Budget } from '../budget.ts';
import { bytesOfRule } from '../rules/facts.ts';
import type { Catalogue } from '../starts/catalogue.ts';
import { resolveStart } from '../starts/resolve.ts';
import { isAsCatalogued, type Start, type StartRequest, type StartSources } from '../starts/start.ts';
import type { Kernel } from '../steppers/kernel.ts';
import { type LookUp, Run } from '../steppers/run.ts';
import { type BeeTable, lookUpBees, TABLED_START } from './bee-table.ts';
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

/** The start that a question is about, and what was precomputed for it. */
export class Subject extends Run<Start> {
  /** The start's name in the catalogue, if it is in its own rule and place. */
  private readonly catalogued: string | undefined;

  constructor(
    request: StartRequest,
    readonly resources: Resources,
    budget: Budget,
  ) {
    const { catalogue, kernel, findRuleTable } = resources;
    // A character may take two bytes.
    budget.hold('file', 2 * (request.file?.length ?? 0), Infinity);
    const start = budget.borrow(() => resolveStart(request, catalogue, budget, kernel, findRuleTable));
    budget.hold('start', start.pattern.bytes + bytesOfRule(start.rule), Infinity);
    const catalogued = isAsCatalogued(start, catalogue) ? start.entry?.name : undefined;
    // The bee colony is looked up in the verified table, as far as that goes. Anything else runs live.
    const lookUp: LookUp = (last) => lookUpBees(resources.bees, last, budget);
    super(start, kernel, budget, catalogued === TABLED_START ? lookUp : undefined);
    this.catalogued = catalogued;
  }

  get source(): AnswerSource {
    return this.catalogued && !this.hasComputed ? 'table' : 'live';
  }

  get title(): string {
    return this.start.entry?.title ?? 'Pattern';
  }

  /** @param work The most to spend on it. */
  analysis(work?: number): Analysis {
    const { analyses, catalogue } = this.resources;
    if (this.catalogued) return analyses[this.catalogued];
    const start = this.withoutIdleMarks();
    const findings = analyse({ ...this.context(), rule: start.rule }, start.pattern, work);
    return report(findings, start, catalogue, namerOf(catalogue, analyses, start.rule));
  }
}
