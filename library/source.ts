// From whatever a program gives as a start to what the engine reads: a name or a scene, and perhaps a file.

import { CATALOGUE } from '../data/catalogue.ts';
import { parseParameters, START_PARAMETERS } from '../engine/answers/parameters.ts';
import type { Budget } from '../engine/budget.ts';
import { Pattern } from '../engine/cells/pattern.ts';
import { PanalError } from '../engine/errors.ts';
import { decodeFile } from '../engine/formats/decode.ts';
import { writeRuns } from '../engine/formats/rle-runs.ts';
import { updateComment } from '../engine/formats/run-state.ts';
import { pastLimit } from '../engine/limits.ts';
import { resolveStart } from '../engine/starts/resolve.ts';
import type { Start, StartRequest } from '../engine/starts/start.ts';
import type { Kernel } from '../engine/steppers/kernel.ts';
import { LIMITS } from './host.ts';
import type { Options } from './options.ts';
import { ruleTableFinder } from './rule-tables.ts';
import type { PatternWithRule, StartSource } from './types.ts';
import { OpenUniverse } from './universe.ts';
import { localBudget, pairsOf } from './values.ts';

export function readSource(source: StartSource): Pick<StartRequest, 'start' | 'file'> {
  if (typeof source === 'string') return { start: source };
  if (source instanceof OpenUniverse) return { start: 'custom', file: source.toFile() };
  if (source instanceof Pattern) return readSource({ pattern: source });
  const { pattern, file, scene = 'custom' } = Object(source);
  if (pattern instanceof Pattern) return { start: 'custom', file: fileOf(source as PatternWithRule) };
  if (typeof file === 'string') return { start: String(scene), file };
  if (file instanceof Uint8Array || file instanceof ArrayBuffer) {
    return { start: String(scene), file: textOf(new Uint8Array(file)) };
  }
  throw new PanalError(
    'bad-parameter',
    "A start is a string, a Pattern, a universe, { pattern, rule }, or { file } with a file's text or bytes.",
  );
}

/** Its rule is the file's own, so that options overrule it just as they do any file's. */
function fileOf({ pattern, rule, table = '', update, background }: PatternWithRule): string {
  const { boardSize, bounds } = pattern;
  const { x = 0, y = 0 } = bounds ?? {};
  const { width = 0, height = 0 } = boardSize ?? {};
  return [
    `#CXRLE${boardSize ? '' : ` Pos=${x},${y}`}${background === 'alive' ? ' Gen=1' : ''}`,
    `${updateComment({ update }, '#C ')}x = ${width}, y = ${height}${rule === undefined ? '' : `, rule = ${rule}`}`,
    writeRuns(pattern, localBudget(undefined)),
    table,
  ].join('\n');
}

export function textOf(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  return decodeFile(bytes, localBudget(undefined));
}

export function checkFileSize(bytes: number): void {
  if (bytes <= LIMITS.bodyBytes) return;
  const remedy = 'If it is a pattern, save it as macrocell (.mc), which is far smaller.';
  throw pastLimit(LIMITS, 'bodyBytes', 'The file is too large', remedy);
}

export function startRequest(source: StartSource, parameters: object): StartRequest {
  return { ...readSource(source), parameters: parseParameters(pairsOf(parameters), START_PARAMETERS) };
}

/** Generation 0, by way of nothing that would bring the analysis or the precomputed tables into a bundle. */
export function resolveSource(
  source: StartSource,
  { rules, ...parameters }: Pick<Options, 'rules'>,
  budget: Budget,
  kernel: Kernel,
): Start {
  return resolveStart(startRequest(source, parameters), CATALOGUE, budget, kernel, ruleTableFinder(rules));
}
