// The CPU time of whole processes, with their start-up and loading.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SAMPLING_MS } from './report.ts';

export const folder = mkdtempSync(join(tmpdir(), 'panal-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** Golly can take hours when it is short of memory. It is then counted as having finished in this CPU time. */
const PATIENCE_SECONDS = 20;
const KILLED = 137;

function timeProcess(command) {
  const script = `(ulimit -t ${PATIENCE_SECONDS}; exec "$@"); status=$?; times >&2; exit $status`;
  // Node takes 40 ms to read a system's certificates.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script, '-', ...command.map(String)], {
    encoding: 'utf8',
    env,
  });
  if (status !== 0 && status !== KILLED) throw new Error(`${command.join(' ')}\n${stderr}`);
  const [user, system] = [...stderr.matchAll(/0m([\d.]+)s/g)].slice(-2).map((match) => Number(match[1]));
  return {
    ms: 1000 * (user + system),
    isCutShort: status === KILLED,
    population: /(?:^|: )([\d,]+)\s*$/.exec(stdout)?.[1].replaceAll(',', ''),
  };
}

/** A short process is repeated, and its least time taken. */
export function bestProcess(...command) {
  const end = performance.now() + SAMPLING_MS;
  const runs = [timeProcess(command)];
  while (performance.now() < end) runs.push(timeProcess(command));
  return runs.reduce((best, run) => (run.ms < best.ms ? run : best));
}

export const gollyProcess = (...words) => bestProcess(process.env.BGOLLY ?? 'bgolly', ...words);
export const panalProcess = (...words) => bestProcess(process.execPath, 'dist/node/cli.js', ...words);
