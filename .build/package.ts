import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { build } from 'esbuild';
import { dependencies } from '../package.json';
import type { Step } from './step.ts';

/** The command and the library, for Node. */
export const packageStep: Step = {
  name: 'command',
  inputs: ['cli', 'data', 'engine', 'worker', 'dist/version.json'],
  outputs: ['dist/node', 'dist/types'],
  async run(): Promise<void> {
    for (const output of this.outputs) rmSync(output, { recursive: true, force: true });
    await build({
      entryPoints: { cli: 'cli/main.ts', library: 'cli/library.ts' },
      outdir: 'dist/node',
      bundle: true,
      splitting: true,
      external: Object.keys(dependencies),
      platform: 'node',
      format: 'esm',
      target: 'node20',
    });
    // gifenc is bundled, because Node cannot import it by name.
    cpSync('node_modules/gifenc/LICENSE.md', 'dist/node/gifenc-LICENSE.md');
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', '.build/tsconfig.types.json'], {
      encoding: 'utf8',
    });
  },
};
