// From a program's or a command line's arguments to one of the service's answers.

import { answer, parseQuery, type RawRequest } from '../engine/answers/ask.ts';
import type { Body, Query } from '../engine/answers/query.ts';
import type { Resources } from '../engine/answers/subject.ts';
import type { Budget } from '../engine/budget.ts';
import type { Kernel } from '../engine/steppers/kernel.ts';
import { PRECOMPUTED } from './host.ts';
import type { RuleSource } from './options.ts';
import { ruleTableFinder } from './rule-tables.ts';
import { readSource } from './source.ts';
import { newKernel, offerKernel, takeKernel } from './spare-kernel.ts';
import type { StartSource } from './types.ts';
import { pairsOf } from './values.ts';

export const DEFAULT_PORT = 8787;
/** Where the links in answers point: `panal serve`, or `wrangler dev`. */
const LOCAL_ORIGIN = `http://localhost:${DEFAULT_PORT}`;

/** @param path What follows the start, such as `0-150/chart`. */
export function localQuery(
  source: StartSource,
  path: string,
  { format, preferredFormat }: Pick<RawRequest, 'format' | 'preferredFormat'>,
  options: object,
  budget?: Budget,
): Query {
  const parameters = pairsOf(options);
  const { start, file, cells } = readSource(source, budget);
  return parseQuery({
    start,
    file,
    cells,
    path: path.split('/'),
    format,
    preferredFormat,
    parameters,
    origin: LOCAL_ORIGIN,
  });
}

export function localAnswer(query: Query, budget: Budget, rules?: RuleSource): Body {
  return withResources(rules, budget, (resources) => answer(query, resources, budget).body);
}

/** For a task that leaves nothing open on the kernel. */
export function withResources<Result>(
  rules: RuleSource | undefined,
  budget: Budget,
  task: (resources: Resources) => Result,
): Result {
  const kernel = takeKernel();
  const result = kernel.serve(budget, () => task(newResources(rules, kernel)));
  offerKernel(kernel);
  return result;
}

/** Resources with a kernel of their own, so that what is opened on it disturbs nothing else. */
export function newResources(rules?: RuleSource, kernel: Kernel = newKernel()): Resources {
  // The resources inherit the precomputed tables, since copying them would load those that a host loads late.
  return Object.assign(Object.create(PRECOMPUTED), { kernel, findRuleTable: ruleTableFinder(rules) });
}
