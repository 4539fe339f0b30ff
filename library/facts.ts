// The answers that the engine gives as values.

import type { Analysis } from '../engine/analysis/analysis.ts';
import { listPatterns } from '../engine/answers/listing.ts';
import { parseParameters } from '../engine/answers/parameters.ts';
import type { ListedPattern } from '../engine/answers/schemas.ts';
import { Subject } from '../engine/answers/subject.ts';
import { parseRange } from '../engine/formats/values.ts';
import { countPopulations } from '../engine/steppers/series.ts';
import { PRECOMPUTED } from './host.ts';
import type { Options, SeriesOptions } from './options.ts';
import { withResources } from './request.ts';
import { startRequest } from './source.ts';
import type { StartSource } from './types.ts';
import { pairsOf, rangeOf, splitBudget } from './values.ts';

function withSubject<Result>(source: StartSource, options: Options, task: (subject: Subject) => Result): Result {
  const [budget, { rules, ...parameters }] = splitBudget(options);
  const request = startRequest(source, parameters, budget);
  return withResources(rules, budget, (resources) => task(new Subject(request, resources, budget)));
}

/**
 * What a pattern is, and what becomes of it.
 *
 * @example analyse('bo-2bo-3o').speed // 'c/4 diagonal'
 */
export function analyse(source: StartSource, options: Options = {}): Analysis {
  return structuredClone(withSubject(source, options, (subject) => subject.analysis()));
}

/** @example populations('bees', { to: 3 }) // [6n, 10n, 12n, 26n] */
export function populations(source: StartSource, options: SeriesOptions): bigint[] {
  const { from, to, step: given, ...others } = { ...options };
  const { step = 1 } = parseParameters(pairsOf({ step: given }), ['step']);
  const series = { ...parseRange(rangeOf(from, to), 'The range'), step };
  return withSubject(source, others, (subject) => countPopulations(subject, series));
}

/**
 * The catalogue.
 *
 * @example patterns({ kind: 'gun' })
 */
export function patterns(filter: Pick<Options, 'kind' | 'q'> = {}): ListedPattern[] {
  return structuredClone(listPatterns(PRECOMPUTED, parseParameters(pairsOf(filter), ['kind', 'q'])));
}
