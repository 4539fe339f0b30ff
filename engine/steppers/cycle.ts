import { modulo } from '../arithmetic.ts';
import type { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import type { Point } from '../geometry.ts';
import { turnsOver } from '../rules/facts.ts';
import { type Rule, rulePeriod } from '../rules/rule.ts';
import { Matcher } from './matcher.ts';
import { openStepper, patternAfter } from './open.ts';
import { readCells } from './readout.ts';
import type { PlainStepper, RunContext } from './stepper.ts';

/** Enough for a period of some tens of thousands. */
const WORK_FOR_OWN_CYCLE = 2_000_000;

/** A pattern that comes back exactly, perhaps somewhere else. */
export interface Cycle {
  readonly pattern: Pattern;
  /** The least. */
  readonly period: number;
  readonly displacement: Point;
  /** Through one period. */
  readonly populations: readonly number[];
}

export function isMoving({ displacement }: Cycle): boolean {
  return displacement[0] !== 0 || displacement[1] !== 0;
}

/** Cells only come back if they do so on the same background. */
export function isSamePhase({ rule }: RunContext, generations: number): boolean {
  return generations % rulePeriod(rule) === 0;
}

/** Equal for patterns that are one shape, and so run alike on the plane. */
export function shapeKeyOf(pattern: Pattern, rule: Rule): string {
  const { x = 0, y = 0 } = pattern.bounds ?? {};
  return turnsOver(rule, x, y) ? `up ${pattern.shapeKey()}` : pattern.shapeKey();
}

/** Steps once, and returns the population. */
export function stepAndCount(stepper: PlainStepper, { budget }: RunContext): number {
  budget.spend(COST.watchGeneration);
  stepper.advance(1, Number.POSITIVE_INFINITY);
  return Number(stepper.population());
}

/** Runs a pattern alone, to see whether it comes back within so many generations. */
export function findCycle(context: RunContext, pattern: Pattern, longest: number): Cycle | undefined {
  const matcher = new Matcher(pattern, context.budget);
  const stepper = openStepper(context, pattern);
  const populations = [pattern.population];
  for (let period = 1; period <= longest; period++) {
    const population = stepAndCount(stepper, context);
    if (population === 0) break;
    const displacement = isSamePhase(context, period) && matcher.displacementIn(stepper, population, context.rule);
    if (displacement) return { pattern, period, displacement, populations };
    populations.push(population);
  }
  return undefined;
}

/** `findCycle` for what a user says is periodic. It soon gives up on anything else. */
export function findOwnCycle(context: RunContext, pattern: Pattern): Cycle | undefined {
  return context.budget.trial(WORK_FOR_OWN_CYCLE, () => findCycle(context, pattern, Number.POSITIVE_INFINITY));
}

/** `findCycle`, which runs each shape only once. Debris has thousands of objects, but few shapes. */
export function cycleFinder(context: RunContext, longest: number): (pattern: Pattern) => Cycle | undefined {
  const { grid } = context.rule;
  const known = new Map<string, Cycle | undefined>();
  return (pattern) => {
    context.budget.spend(COST.shapeKey + COST.shapeKeyWord * pattern.wordCount);
    // Along a finite axis, where a shape lies matters too.
    const key = `${grid.width && pattern.bounds?.x} ${grid.height && pattern.bounds?.y} ${shapeKeyOf(pattern, context.rule)}`;
    if (!known.has(key)) known.set(key, findCycle(context, pattern, longest));
    const cycle = known.get(key);
    return cycle && { ...cycle, pattern };
  };
}

/** The population of cycles that leave each other alone, so many generations later or earlier. */
export function populationOf(cycles: readonly Cycle[], generations: number): number {
  return cycles.reduce((sum, { populations, period }) => sum + populations[modulo(generations, period)], 0);
}

/** The cells of a cycle, so many generations later or earlier. */
export function runToPhase(
  context: RunContext,
  { pattern, period, displacement }: Cycle,
  generations: number,
): Pattern {
  const laps = Math.floor(generations / period);
  return patternAfter(context, pattern, modulo(generations, period)).moved(
    laps * displacement[0],
    laps * displacement[1],
  );
}

/**
 * The cells of a pattern's first so many generations.
 *
 * @param hold Is told the bytes of those that have been run so far, after each.
 */
export function phasesOf(
  context: RunContext,
  pattern: Pattern,
  count: number,
  hold: (bytes: number) => void,
): Pattern[] {
  const stepper = openStepper(context, pattern);
  const phases = [pattern];
  for (let bytes = 0; phases.length < count; ) {
    stepAndCount(stepper, context);
    phases.push(readCells(stepper, context.budget));
    bytes += phases[phases.length - 1].bytes;
    hold(bytes);
  }
  return phases;
}
