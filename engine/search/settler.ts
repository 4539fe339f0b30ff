// What becomes of one small pattern after another: by the fast way where that proves its census, and else by a bounded
// analysis. Soups and collisions both go through this.

import { analyse } from '../analysis/analyse.ts';
import type { Findings, Species } from '../analysis/analysis.ts';
import { Pattern } from '../cells/pattern.ts';
import { isNineBits } from '../rules/facts.ts';
import { patternOfSoup, type Soup } from '../starts/hash-soup.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { Shapes } from './shapes.ts';
import { explodes, runSoup, type Settled } from './soup-run.ts';

export interface Unsettled {
  /** Absent if it grew so fast that it was not analysed. */
  readonly findings?: Findings;
}

const WORK_FOR_ANALYSIS = 10_000_000;

export class Settler {
  /** The pattern stays on a kernel of its own, while its objects are run alone on the other. */
  private readonly tilesContext: RunContext;
  private readonly shapes: Shapes;

  constructor(private readonly context: RunContext) {
    this.tilesContext = { ...context, kernel: context.kernel.twin };
    this.shapes = new Shapes(context);
  }

  follow(start: Soup | Pattern): Settled | Unsettled {
    const { context } = this;
    const patternOf = (): Pattern => (start instanceof Pattern ? start : patternOfSoup(start));
    const outcome = isNineBits(context.rule)
      ? runSoup(this.tilesContext, this.shapes, start)
      : explodes(context, patternOf())
        ? 'exploded'
        : 'unproved';
    if (outcome === 'exploded') return {};
    if (outcome !== 'unproved') return outcome;

    const findings = context.budget.trial(WORK_FOR_ANALYSIS, () => analyse(context, patternOf()));
    if (!findings?.census) return { findings: findings ?? { kind: 'unknown', certainty: 'observed' } };
    const objects = findings.census.flatMap((row) => Array<Species>(row.count).fill(row));
    return { objects, settledBy: findings.lifespan as number, isExact: true };
  }
}
