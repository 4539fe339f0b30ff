// A pattern is run in stages, each as long as all before it. Between stages, each theory of what it
// is gets a share of the work done so far, so that no wrong guess can starve the run.
//
// No step depends on how much of the budget is left. A smaller budget only ends the same search
// sooner, so it can turn a verdict into `unknown` and never into another verdict.

import type { Cells } from '../cells/cells.ts';
import { listedStart } from '../cells/tree.ts';
import { LIMITS } from '../limits.ts';
import { hasMarks } from '../rules/facts.ts';
import { isFiniteGrid } from '../rules/grid.ts';
import { tilingOf } from '../rules/rule.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { Findings } from './analysis.ts';
import { analyseBesideBoundary } from './boundary.ts';
import { testCore } from './core.ts';
import { death, findSettledBodies, repetition, settlement } from './ending.ts';
import { testGrowth } from './growth.ts';
import { findGun } from './gun.ts';
import { isClearOfEdges } from './infobox.ts';
import { lookAhead } from './look-ahead.ts';
import { findPuffer } from './puffer.ts';
import { RunRecord } from './run-record.ts';
import { findSymmetry } from './symmetry.ts';

const FIRST_PAUSE = 16;
/** Every population is kept, so memory sets the end. */
const LAST_PAUSE = 2 ** 21;
const LEAST_SHARE = 50_000;
const LEAST_FAR_SHARE = 2_000_000;
const WORK_FOR_SYMMETRY = 2_000_000;

/**
 * Finds out what a pattern is, or says how far it looked.
 *
 * @param cells Under History, with a boundary cell. Without one, give the live cells and the base rule.
 * @param work The most to spend. By default all that is left, or the service's limit if there is none.
 */
export function analyse(context: RunContext, cells: Cells, work?: number): Findings {
  if (cells.population === 0) return death(0, 0);
  const { budget } = context;
  const pattern = listedStart(cells, budget);
  if (!pattern) return { kind: 'unknown', certainty: 'observed', lookedTo: 0 };
  if (hasMarks(context.rule)) return analyseBesideBoundary(context, pattern, (...plain) => analyse(...plain, work));
  const record = new RunRecord(context, pattern);
  const allowance = work ?? (budget.remaining < Number.POSITIVE_INFINITY ? budget.remaining : LIMITS.work);
  let symmetry: Findings['symmetry'];
  const findings = budget.attempt(allowance, () => {
    // First, since a search that finds nothing leaves no work over.
    symmetry = budget.trial(WORK_FOR_SYMMETRY, () => symmetryOfStart(record));
    return search(record);
  });
  return { ...(findings ?? noVerdict(record)), symmetry };
}

/** Catagolue's names are for square cells, and a shape at a joined edge is not as it is listed. */
function symmetryOfStart({ context, start, startBounds }: RunRecord): Findings['symmetry'] {
  const { grid } = context.rule;
  const isAsListed = grid.topology === 'walls' || isClearOfEdges(context, startBounds);
  return tilingOf(context.rule) === 'squares' && isAsListed ? findSymmetry(start, context.budget) : null;
}

function search(record: RunRecord): Findings | undefined {
  const { budget, rule } = record.context;
  for (let pause = FIRST_PAUSE; pause <= LAST_PAUSE; pause *= 2) {
    const outcome = record.runTo(pause);
    if (outcome === 'died') return death(record.populations.length - 1, record.peak());
    if (outcome) return repetition(record, outcome);

    const share = LEAST_SHARE + record.work;
    const bodies = budget.trial(share, () => findSettledBodies(record));
    if (bodies) return settlement(record, bodies);
    if (isFiniteGrid(rule.grid) || !hasGrown(record)) continue;

    const farShare = LEAST_FAR_SHARE + 4 * share;
    const found = findSteadyGrowth(record, share, farShare) ?? lookAhead(budget, farShare, testGrowth(record));
    if (found) return found;
  }
  return undefined;
}

function hasGrown(record: RunRecord): boolean {
  const half = record.generation / 2;
  return record.peak(half) > record.peak(half / 2, half);
}

/** A gun, a puffer, or several such things together. */
function findSteadyGrowth(record: RunRecord, share: number, farShare: number): Findings | undefined {
  const { budget } = record.context;
  // The head of a gun's stream moves as a puffer does, so a puffer is sought only once a gun is ruled out.
  const core = budget.trial(share, () => findGun(record) ?? findPuffer(record));
  const hasWaited = record.generation >= record.patience;
  if (!core || core === 'unclear') return undefined;

  const confirmation = lookAhead(budget, farShare, testCore(record, core));
  if (!confirmation) return undefined;
  const { gain, lookedTo } = confirmation;
  const verdict = core.verdictFor(gain);
  if (!verdict && !hasWaited) return undefined;
  const growth = { order: 'linear', exponent: 1, rate: verdict ? gain.cells / gain.periods : null } as const;
  return { kind: 'grows', ...verdict, certainty: 'observed', growth, lookedTo };
}

function noVerdict(record: RunRecord): Findings {
  return { kind: 'unknown', certainty: 'observed', lookedTo: record.populations.length - 1, fall: record.latestFall() };
}
