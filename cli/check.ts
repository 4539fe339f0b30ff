// `panal check`.

import { check } from '../engine/answers/check.ts';
import { PanalError } from '../engine/errors.ts';
import { decimal } from '../engine/formats/values.ts';
import { quoted } from '../engine/prose.ts';
import { needsSeed } from '../engine/starts/start.ts';
import { localQuery, newResources } from '../library/request.ts';
import { localBudget } from '../library/values.ts';
import { readBytes, STANDARD_INPUT } from './input.ts';
import { checkOutput, formatOf, write } from './output.ts';
import { isFile, parseArguments, type RunOptions } from './run.ts';
import { tryProgram } from './trials.ts';

/** The puzzle asks for generations up to this one. */
const LAST_GENERATION = 150;
const DEFAULT_SECONDS = 10;
const GIVE_OUTPUT = "Give a file of your program's output, or pipe that in: ./my-life | panal check";

/** @param command The words after `--`. */
export async function runCheck(words: string[], command: string[] | undefined, all: RunOptions): Promise<void> {
  const { timeout, ...options } = all;
  const [start = 'custom', path = STANDARD_INPUT, stray] = words[0] && isFile(words[0]) ? ['custom', ...words] : words;
  if (stray !== undefined || (command && (start === 'custom' || words.length > 1 || command.length === 0))) {
    const forms = 'panal check run.txt, panal check bees counts.txt, or panal check bees -- ruby beehive.rb';
    throw new PanalError('bad-parameter', `The words after check are in none of these forms: ${forms}`);
  }
  if (timeout !== undefined && !command)
    throw new PanalError('bad-parameter', '--timeout applies only to a program after --.');
  if (!command && path === STANDARD_INPUT && process.stdin.isTTY) throw new PanalError('bad-parameter', GIVE_OUTPUT);
  const verdictOn = (file: string | Uint8Array): ReturnType<typeof check> =>
    check(parseArguments({ file, scene: start }, ['check'], options), newResources(), localBudget());
  if (start !== 'custom') {
    const { format, output, ...parameters } = options;
    if (needsSeed(localQuery(start, 'check', { format: formatOf({ format, output }) }, parameters)))
      throw new PanalError('bad-parameter', `The start ${quoted(start)} needs the --seed that the program used.`);
    // A mistake in the start or the options is refused before the program is waited for.
    verdictOn('0');
  }
  checkOutput(options);

  let printed: string | Uint8Array;
  if (command) {
    const seconds = decimal(0.01, 86_400)(String(timeout ?? DEFAULT_SECONDS), '--timeout');
    const { counts, failure } = await tryProgram(command, LAST_GENERATION, seconds);
    printed = counts.join('\n');
    if (failure) {
      const earlier = counts.length > 0 ? `\nBefore that: ${verdictOn(printed).verdict.summary}` : '';
      throw new PanalError('bad-pattern', failure + earlier);
    }
  } else printed = await readBytes(path, GIVE_OUTPUT);
  const { body, verdict } = verdictOn(printed);
  await write(body, options);
  if (!verdict.right) process.exitCode = 1;
}
