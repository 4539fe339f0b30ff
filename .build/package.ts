import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import type { Step } from './step.ts';

/** The command and the library, for Node. */
export const packageStep: Step = {
  name: 'command',
  inputs: ['cli', 'data', 'engine', 'library', 'worker', 'dist/version.json'],
  outputs: ['dist/node', 'dist/types'],
  async run(): Promise<void> {
    for (const output of this.outputs) rmSync(output, { recursive: true, force: true });
    await build({
      entryPoints: { cli: 'cli/main.ts', 'census-thread': 'cli/census-thread.ts', library: 'library/index.ts' },
      outdir: 'dist/node',
      bundle: true,
      splitting: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      target: 'node20',
    });
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', '.build/tsconfig.types.json'], {
      encoding: 'utf8',
    });
  },
};
