// A shell with pipes and POSIX quoting, which is the same on every system.

import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { execute } from '@yarnpkg/shell';
import { COMMAND } from './command.ts';

/** `panal` is the built command. Throws unless the exit status is 0. */
export async function shell(line, { cwd = process.cwd(), env = process.env } = {}) {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const outputs = Promise.all([buffer(stdout), buffer(stderr)]);
  const status = await execute(line.replace(/(?<=^|\| |&& )panal\b/g, '"$PANAL_NODE" "$PANAL_COMMAND"'), [], {
    // It spells a Windows path as `/C:/…`.
    cwd: cwd.replace(/^[A-Z]:.*/i, (path) => `/${path.replaceAll('\\', '/')}`),
    env: { ...env, PANAL_NODE: process.execPath, PANAL_COMMAND: COMMAND },
    stdin: null,
    stdout,
    stderr,
  });
  stdout.end();
  stderr.end();
  const [output, errors] = (await outputs).map(String);
  if (status !== 0) throw new Error(`${line} ended with status ${status}:\n${errors}`);
  return { stdout: output, stderr: errors };
}
