import { CATALOGUE } from '../data/catalogue.ts';
import { PARSERS } from '../engine/answers/parameters.ts';
import type { Body, Query } from '../engine/answers/query.ts';
import { PanalError } from '../engine/errors.ts';
import { isCatagolueLink } from '../engine/formats/apgcode.ts';
import { parseGeneration } from '../engine/formats/values.ts';
import { quoted } from '../engine/prose.ts';
import { startOfPart } from '../engine/starts/scene-notation.ts';
import { freshSeed, kindOfStart, needsSeed } from '../engine/starts/start.ts';
import type { Value } from '../library/options.ts';
import { localAnswer, localQuery } from '../library/request.ts';
import { textOf } from '../library/source.ts';
import type { StartSource } from '../library/types.ts';
import { localBudget } from '../library/values.ts';
import { existsAsFile, readBytes, STANDARD_INPUT } from './input.ts';
import { checkOutput, formatOf, isToFile, write } from './output.ts';
import { Progress } from './progress.ts';

export interface RunOptions extends Record<string, Value | undefined> {
  readonly format?: string;
  readonly output?: string;
  readonly rules?: string;
}

/** The puzzle: a generation in, the number of bees out. Several numbers get an answer each. */
export async function solvePuzzle(options: RunOptions): Promise<void> {
  const numbers = textOf(await readBytes(STANDARD_INPUT))
    .trim()
    .split(/\s+/);
  if (numbers[0] === '') {
    throw new PanalError('bad-parameter', 'Nothing came on standard input. Try: echo 42 | panal, or see panal --help.');
  }
  if (!/^-?\d/.test(numbers[0])) {
    throw new PanalError(
      'bad-parameter',
      `Standard input begins with ${quoted(numbers[0])}, not a generation. To run a pattern from it, use: panal - 100`,
    );
  }
  for (const number of numbers) parseGeneration(number, 'The generation');
  checkOutput(options);
  const bodies = numbers.map((number) => compute(parseArguments('bees', [number], options), options));
  await write(Buffer.concat(bodies.map((body) => Buffer.from(body))), options);
}

export async function run(start: string, path: readonly string[], options: RunOptions): Promise<void> {
  // `panal 42` is the puzzle too.
  if (isGenerations(start)) return run('bees', [start, ...path], options);
  const source = await sourceOf(start);
  if (process.stdout.isTTY && !isToFile(options.output) && /\d-.*[/]text$/i.test(path.join('/'))) {
    const { DEFAULT_FPS, play } = await import('./play.ts');
    const { fps = DEFAULT_FPS, ...others } = options;
    const speed = PARSERS.fps(String(fps), 'fps');
    return play(String(compute(parseArguments(source, path, others), options)), speed, process.stdout);
  }
  const query = parseArguments(source, path, options);
  checkOutput(options);
  await write(compute(query, options), options);
}

function isGenerations(start: string): boolean {
  return /^\d[\d.e+^-]*$/i.test(start) && !CATALOGUE.find(start);
}

/** A file may be one of a scene's parts, and may be used there more than once. */
async function sourceOf(start: string): Promise<StartSource> {
  if (kindOfStart(start) !== 'scene' || existsAsFile(start))
    return isFile(start) ? { file: await readBytes(start) } : start;
  const parts = start.split('+').map((part) => ({ part, path: startOfPart(part) }));
  const [file, other] = new Set(parts.map(({ path }) => path).filter(isFile));
  if (other !== undefined) {
    const remedy = `Write one as RLE in the scene, as "link" gives it in: panal ${other} -f json`;
    throw new PanalError(
      'bad-parameter',
      `A scene can hold one file, not both ${quoted(file)} and ${quoted(other)}. ${remedy}`,
    );
  }
  if (file === undefined) return start;
  const scene = parts.map(({ part, path }) => (path === file ? part.replace(file, 'custom') : part)).join('+');
  return { file: await readBytes(file), scene };
}

/** `random`, `soup` and the catalogue's names are never files, so that a command means the same in every folder. */
export function isFile(start: string): boolean {
  const kind = kindOfStart(start);
  if (start === STANDARD_INPUT || kind === 'custom') return true;
  if (kind === 'random' || kind === 'soup' || isCatagolueLink(start) || CATALOGUE.find(start)) return false;
  const looksLikePath = /[./\\]/.test(start) && !(kind === 'rle' && /[$!]/.test(start));
  return looksLikePath || existsAsFile(start);
}

export function parseArguments(source: StartSource, path: readonly string[], options: RunOptions): Query {
  const { format, output, work: _work, memory: _memory, rules: _rules, ...parameters } = options;
  const formats = { format: formatOf({ format, output }), preferredFormat: 'txt' } as const;
  const query = localQuery(source, path.join('/'), formats, parameters);
  if (['png', 'gif'].includes(query.format) && !output && process.stdout.isTTY) {
    throw new PanalError('bad-parameter', `A terminal cannot show a ${query.format}. Add -o picture.${query.format}.`);
  }
  if (!needsSeed(query)) return query;
  const seed = freshSeed();
  console.error(`Using --seed ${seed}`);
  return { ...query, parameters: { ...query.parameters, seed } };
}

function compute(query: Query, { work, memory, rules }: RunOptions): Body {
  const progress = new Progress(process.stderr, query.range.to);
  const budget = localBudget({ work, memory }, () => progress.report(budget.generation));
  try {
    return localAnswer(query, budget, rules);
  } finally {
    progress.clear();
  }
}
