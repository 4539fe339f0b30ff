// From a program's options to the engine's parameters and budget.

import { Budget } from '../engine/budget.ts';
import { PanalError } from '../engine/errors.ts';
import { parseGeneration, parseMemory, wholeNumber } from '../engine/formats/values.ts';
import { LIMITS } from './host.ts';
import type { Options } from './options.ts';

/** Work between two reports of progress, or two chances to abort: a few hundredths of a second. */
export const WORK_PER_REPORT = 1_000_000;

/** The fields of the options that are objects, in the order in which a URL has them, and what parts them there. */
const FIELDS: Readonly<Record<string, readonly [fields: readonly string[], separator: string]>> = {
  view: [['x', 'y', 'width', 'height'], ','],
  at: [['x', 'y'], ','],
  size: [['width', 'height'], 'x'],
  soups: [['from', 'to'], '-'],
};

/** Options as a URL's query would have them, so that the engine's own parsers check them. */
export function pairsOf(options: object): Array<[string, string]> {
  return Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, textOf(name, value)]);
}

function textOf(name: string, value: unknown): string {
  if (!Object.hasOwn(FIELDS, name) || typeof value !== 'object' || !value || Array.isArray(value)) return String(value);
  const [fields, separator] = FIELDS[name];
  return fields.map((field) => Reflect.get(value, field)).join(separator);
}

export function generationOf(value: unknown, name = 'The generation'): number {
  // A program may step a generation at a time, and parsing would take longer than the step.
  if (Number.isInteger(value) && Number(value) >= 0 && Number(value) <= LIMITS.generation) return Number(value);
  return parseGeneration(String(value), name);
}

/** As a URL's path would have it. */
export function rangeOf(from: unknown = 0, to: unknown): string {
  return `${generationOf(from, 'from')}-${generationOf(to, 'to')}`;
}

/** Without a limit on work, unless one is given. */
export function localBudget(
  { work, memory }: Pick<Options, 'work' | 'memory'> = {},
  watch?: (spent: number) => void,
): Budget {
  if (work === undefined && memory === undefined) return new Budget(LIMITS, watch);
  const limits = { ...LIMITS };
  if (work !== undefined) limits.work = wholeNumber(1)(String(work), 'work');
  if (memory !== undefined) limits.memoryBytes = parseMemory(String(memory), 'memory');
  return new Budget(limits, watch);
}

/** The budget that the options ask for, and the others of them. */
export function splitBudget<Given extends Pick<Options, 'work' | 'memory' | 'onProgress'>>({
  work,
  memory,
  onProgress,
  ...others
}: Given): [Budget, Omit<Given, 'work' | 'memory' | 'onProgress'>] {
  refuseSignal(others);
  let due = WORK_PER_REPORT;
  const watch = (spent: number): void => {
    if (spent < due) return;
    due = spent + WORK_PER_REPORT;
    onProgress?.({ generation: budget.generation, work: Math.round(spent) });
  };
  const budget = localBudget({ work, memory }, onProgress && watch);
  return [budget, others];
}

/** Nothing could abort it while a synchronous call holds the thread, so it would only seem to be a safeguard. */
export function refuseSignal(options: object): void {
  if (Reflect.get(Object(options), 'signal') === undefined) return;
  const remedy = 'Use advanceToAsync or censusAsync, give work, or throw from onProgress.';
  throw new PanalError('bad-parameter', `A synchronous call cannot be stopped by a signal. ${remedy}`);
}
