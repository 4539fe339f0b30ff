// From whatever a program gives as a start to what the engine reads: a name or a scene, and perhaps a file or cells.

import { CATALOGUE } from '../data/catalogue.ts';
import { parseParameters, START_PARAMETERS } from '../engine/answers/parameters.ts';
import type { Budget } from '../engine/budget.ts';
import { Pattern } from '../engine/cells/pattern.ts';
import { PanalError } from '../engine/errors.ts';
import { decodeFile } from '../engine/formats/decode.ts';
import { pastLimit } from '../engine/limits.ts';
import { resolveStart } from '../engine/starts/resolve.ts';
import type { Start, StartRequest } from '../engine/starts/start.ts';
import type { Kernel } from '../engine/steppers/kernel.ts';
import { LIMITS } from './host.ts';
import type { Options } from './options.ts';
import { ruleTableFinder } from './rule-tables.ts';
import type { StartSource } from './types.ts';
import { OpenUniverse } from './universe.ts';
import { localBudget, pairsOf } from './values.ts';

/** @param budget Pays for whatever a universe must still compute, to be handed on. */
export function readSource(source: StartSource, budget?: Budget): Omit<StartRequest, 'parameters'> {
  if (typeof source === 'string') return { start: source };
  if (source instanceof OpenUniverse) return { start: 'custom', cells: source.snapshot(budget) };
  if (source instanceof Pattern) return { start: 'custom', cells: { pattern: source } };
  const { pattern, rule, table, update, background, file, scene = 'custom' } = Object(source);
  if (pattern instanceof Pattern) {
    // These settings are the pattern's own, so options overrule them just as they do a file's.
    const own = parseParameters(pairsOf({ rule, table, update, background }), START_PARAMETERS);
    return { start: 'custom', cells: { pattern, ...own } };
  }
  if (typeof file === 'string') return { start: String(scene), file };
  if (file instanceof Uint8Array || file instanceof ArrayBuffer) {
    return { start: String(scene), file: textOf(new Uint8Array(file)) };
  }
  throw new PanalError(
    'bad-parameter',
    "A start is a string, a Pattern, a universe, { pattern, rule }, or { file } with a file's text or bytes.",
  );
}

export function textOf(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  return decodeFile(bytes, localBudget());
}

export function checkFileSize(bytes: number): void {
  if (bytes <= LIMITS.bodyBytes) return;
  const remedy = 'If it is a pattern, save it as macrocell (.mc), which is far smaller.';
  throw pastLimit(LIMITS, 'bodyBytes', 'The file is too large', remedy);
}

export function startRequest(source: StartSource, options: object, budget: Budget): StartRequest {
  const parameters = parseParameters(pairsOf(options), START_PARAMETERS);
  const { start, file, cells } = readSource(source, budget);
  return { start, file, cells, parameters };
}

/** Generation 0, by way of nothing that would bring the analysis or the precomputed tables into a bundle. */
export function resolveSource(
  source: StartSource,
  { rules, ...parameters }: Pick<Options, 'rules'>,
  budget: Budget,
  kernel: Kernel,
): Start {
  return resolveStart(startRequest(source, parameters, budget), CATALOGUE, budget, kernel, ruleTableFinder(rules));
}
