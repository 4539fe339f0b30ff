// A scene's parts, changed, placed and united.

import { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import { tooFarOut } from '../formats/collector.ts';
import { pastLimit } from '../limits.ts';
import { grouped, quoted } from '../prose.ts';
import { hasMarks, pointsUp, roleOf, turnsOver } from '../rules/facts.ts';
import { PLANE } from '../rules/grid.ts';
import { baseRule } from '../rules/history.ts';
import { anchorOf } from '../rules/live-cells.ts';
import { formatRule } from '../rules/notations.ts';
import { type Rule, ruleAfter, tilingOf } from '../rules/rule.ts';
import { findOwnCycle, runToPhase } from '../steppers/cycle.ts';
import { patternAfter } from '../steppers/open.ts';
import type { Snapshot } from '../steppers/run.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { anchoredAt, isWithinReach } from './place.ts';
import { type Change, formatChange, formatScene, parsePart, type ScenePart } from './scene-notation.ts';

/** A turn may give every cell a word of its own, in an array that has grown fourfold. */
const TRANSFORMED_CELL_BYTES = 128;

/** @param rule The scene's, which the first part decides. */
export type PartReader = (start: string, rule?: Rule) => Snapshot<Pattern> & { readonly spelling: string };

/** @param parts As they were written. */
export function buildScene(
  parts: readonly string[],
  read: PartReader,
  { kernel, budget }: Omit<RunContext, 'rule'>,
): Snapshot<Pattern> & { readonly spelling: string } {
  const patterns: Pattern[] = [];
  const canonical: ScenePart[] = [];
  let [givenRule, finalRule]: Array<Rule | undefined> = [];
  let [population, bytes] = [0, 0];
  for (const [index, text] of parts.entries()) {
    explaining(`Part ${index + 1} of the scene is ${quoted(text)}.`, () => {
      budget.spend(COST.scenePart);
      const part = parsePart(text);
      const given = read(part.start, givenRule);
      const { pattern, rule } = part.changes.reduce<Snapshot<Pattern>>(
        (snapshot, change) =>
          explaining(`It fails at ${formatChange(change)}.`, () => changed(snapshot, change, { kernel, budget })),
        given,
      );
      const timed = explaining(`It fails at :g${part.timing}.`, () =>
        after({ pattern, rule }, part.timing, { kernel, budget }),
      );
      givenRule ??= given.rule;
      finalRule ??= timed.rule;
      if (timed.rule.background !== finalRule.background) throw mixedBackgrounds(rule);

      const anchor = anchorOf(pattern, rule, budget);
      const [x, y] = part.place;
      // A part's triangles must go on pointing the way that they do.
      const aside = anchor && pointsUp(rule, x, y) !== turnsOver(rule, anchor.x, anchor.y) ? 1 : 0;
      const placed = anchoredAt({ pattern: timed.pattern, anchor }, [x + aside, y]).toPattern(budget);
      if (placed.bounds && !isWithinReach(placed.bounds, budget.limits)) throw tooFarOut(budget);
      population += placed.population;
      if (population > budget.limits.startCells) {
        const cause = `The parts so far have ${grouped(population)} cells`;
        throw pastLimit(budget.limits, 'startCells', cause, 'Use fewer or smaller parts.');
      }
      patterns.push(placed);
      bytes += placed.bytes;
      budget.hold('parts of a scene', bytes, Infinity);
      canonical.push({ ...part, start: given.spelling });
    });
  }
  const rule = finalRule as Rule;
  // Where parts overlap the later one gives the state, except that History's marks never hide a live cell.
  const ifAlive = (state: number): number => (roleOf(rule, state) === 'alive' ? state : 0);
  const onTop = hasMarks(rule) ? patterns.map((part) => part.mapStates(ifAlive, budget)) : [];
  return { pattern: Pattern.union([...patterns, ...onTop], budget), rule, spelling: formatScene(canonical) };
}

function changed(
  { pattern, rule }: Snapshot<Pattern>,
  change: Change,
  { kernel, budget }: Omit<RunContext, 'rule'>,
): Snapshot<Pattern> {
  if (change.kind === 'g') return after({ pattern, rule }, change.value, { kernel, budget });
  budget.spend(COST.orientation + COST.transformCell * pattern.population);
  budget.borrow(() =>
    budget.hold('turned part', TRANSFORMED_CELL_BYTES * pattern.population, budget.limits.memoryBytes),
  );
  const tiling = tilingOf(rule);
  return {
    pattern: change.kind === 'r' ? pattern.turned(change.value, tiling) : pattern.flipped(change.value, tiling),
    rule,
  };
}

/** A part, run alone on the plane. With a negative number, as it was that long ago. */
function after(
  { pattern, rule }: Snapshot<Pattern>,
  generations: number,
  host: Omit<RunContext, 'rule'>,
): Snapshot<Pattern> {
  const alone: RunContext = { ...host, rule: { ...rule, grid: PLANE, update: 'together' } };
  return {
    pattern: generations >= 0 ? patternAfter(alone, pattern, generations) : woundBack(alone, pattern, generations),
    rule: ruleAfter(rule, generations),
  };
}

function woundBack(context: RunContext, pattern: Pattern, generations: number): Pattern {
  if (pattern.population === 0) return pattern;
  // History's marks never come back, so only a part without any has a past.
  const unmarked = pattern.highestState === 1 ? { ...context, rule: baseRule(context.rule) } : context;
  const cycle = findOwnCycle(unmarked, pattern);
  if (cycle) return runToPhase(unmarked, cycle, generations);
  const cause =
    'Only a still life, an oscillator or a spaceship can be wound back, and this part was not seen to repeat.';
  throw new PanalError('bad-parameter', `${cause} Run the other parts forward instead.`);
}

function mixedBackgrounds(rule: Rule): PanalError {
  const cause = `Under ${formatRule(rule)} the background is dead and alive by turns, and this part's differs from the first's.`;
  return new PanalError(
    'bad-parameter',
    `${cause} Run every part for an even number of generations, or every part for an odd number.`,
  );
}

/** Says where a refusal arose. */
function explaining<T>(where: string, task: () => T): T {
  try {
    return task();
  } catch (error) {
    throw error instanceof PanalError ? error.within(where) : error;
  }
}
