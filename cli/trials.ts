// Runs someone's program once for each N, with N on its standard input, as the bee puzzle's own test script does.

import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { PanalError } from '../engine/errors.ts';
import { quoted } from '../engine/prose.ts';
import { StatusLine } from './progress.ts';

export interface Trials {
  /** From N = 0, up to the first for which the program failed. */
  readonly counts: readonly string[];
  readonly failure?: string;
}

type TrialResult = { readonly count: string } | { readonly failure: string };

const MOST_OUTPUT = 10_000;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const IS_WINDOWS = process.platform === 'win32';

export async function tryProgram(command: readonly string[], last: number, seconds: number): Promise<Trials> {
  const running = new Map<number, ChildProcess>();
  const stopAbove = (least: number): void => {
    for (const [n, child] of running) if (n > least) stop(child);
  };
  // Each program has a process group of its own, which a terminal's Ctrl-C does not reach.
  const interrupt = (signal: NodeJS.Signals): void => {
    stopAbove(-1);
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);

  const status = new StatusLine(process.stderr);
  const counts: string[] = [];
  let [next, end, done] = [0, last + 1, 0];
  let failure: string | undefined;
  const work = async (): Promise<void> => {
    for (let n = next++; n < end; n = next++) {
      const child = spawn(command[0], command.slice(1), { stdio: ['pipe', 'pipe', 'ignore'], detached: !IS_WINDOWS });
      running.set(n, child);
      const outcome = await outcomeOf(child, n, seconds);
      running.delete(n);
      if ('count' in outcome) counts[n] = outcome.count;
      else if (n < end) {
        [end, failure] = [n, `For N = ${n}, the program ${outcome.failure}`];
        stopAbove(n);
      }
      done++;
      status.show(() => `Tried ${done} of ${last + 1}`);
    }
  };
  try {
    await Promise.all(Array.from({ length: availableParallelism() }, work));
    return { counts: counts.slice(0, end), failure };
  } catch (error) {
    const cause =
      (error as NodeJS.ErrnoException).code === 'ENOENT'
        ? 'there is no such program'
        : 'it is not a program that may be run';
    const remedy =
      'After --, give the program and each of its arguments as separate words, such as: -- ruby beehive.rb';
    throw new PanalError('bad-parameter', `${quoted(command[0])} could not be started: ${cause}. ${remedy}`);
  } finally {
    stopAbove(-1);
    status.clear();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}

function outcomeOf(child: ChildProcess, n: number, seconds: number): Promise<TrialResult> {
  return new Promise((resolve, reject) => {
    let output = '';
    let failure: string | undefined;
    const giveUp = (reason: string): void => {
      failure ??= reason;
      stop(child);
      child.stdout?.destroy();
    };
    const stray = (): string =>
      `printed ${output.trim() ? quoted(output.trim()) : 'nothing'}. It should print only the count, and anything else on standard error.`;
    const timer = setTimeout(
      () => giveUp(`had not finished after ${seconds} s, and was stopped. If it is only slow, raise --timeout.`),
      1000 * seconds,
    );
    child.stdout?.setEncoding('utf8').on('data', (chunk: string) => {
      output += chunk;
      if (output.length > MOST_OUTPUT) giveUp(stray());
    });
    // A program need not read its input.
    child.stdin?.on('error', () => {}).end(`${n}\n`);
    child.on('error', reject);
    // What it started in the background would keep its output open.
    child.on('exit', () => stop(child));
    child.on('close', (status, signal) => {
      clearTimeout(timer);
      if (status !== 0)
        failure ??= `crashed with ${signal ?? `exit status ${status}`}. Run it with that input to see its own message.`;
      const count = /^(\d{1,40})(\.0+)?$/.exec(output.trim())?.[1];
      resolve(failure || !count ? { failure: failure ?? stray() } : { count });
    });
  });
}

/** With everything that it has started. */
function stop({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}
