import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { build, type Plugin } from 'esbuild';
import type { Step } from './step.ts';

/** Node parses a megabyte of tables several times faster as JSON than as JavaScript, and the command starts sooner. */
const tablesAsText: Plugin = {
  name: 'tables-as-text',
  setup: ({ onLoad }) =>
    onLoad({ filter: /[\\/](bees|catalogue|analyses)\.json$/ }, ({ path }) => {
      const compact = JSON.stringify(JSON.parse(readFileSync(path, 'utf8')));
      return { contents: `export default JSON.parse(${JSON.stringify(compact)})` };
    }),
};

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
      plugins: [tablesAsText],
      // The engine's own libraries are bundled: finding and loading their files took a fifth of the command's start-up.
      external: ['@hono/node-server', 'commander', 'hono', 'tinypool', 'zod'],
      mainFields: ['module', 'main'],
      platform: 'node',
      format: 'esm',
      target: 'node20',
    });
    execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', '.build/tsconfig.types.json'], {
      encoding: 'utf8',
    });
  },
};
