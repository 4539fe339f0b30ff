import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import killTree from 'tree-kill';

/** Starts the real `wrangler dev` on a free loopback port, with an empty cache. */
export async function startWrangler(...flags) {
  const state = mkdtempSync(join(tmpdir(), 'panal-'));
  const local = ['--ip', '127.0.0.1', '--port', '0', '--inspector-port', '0', '--persist-to', state];
  const child = spawn(process.execPath, ['node_modules/wrangler/bin/wrangler.js', 'dev', ...local, ...flags], {
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(child, 'exit');
  const origin = await new Promise((resolve, reject) => {
    let log = '';
    const read = (chunk) => {
      log = (log + chunk).slice(-4000);
      const ready = /Ready on .*?(http:\/\/127\.0\.0\.1:\d+)/.exec(log);
      if (ready) resolve(ready[1]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => reject(new Error(`wrangler dev ended early:\n${log}`)));
  });
  const stop = async () => {
    // With its children, workerd and esbuild.
    await promisify(killTree)(child.pid);
    await exited;
    rmSync(state, { recursive: true, force: true, maxRetries: 5 });
  };
  return { origin, pid: child.pid, stop };
}
