// Builds `dist/`. Each step is skipped while its inputs are unchanged, so every command can build first.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { writeCatalogue } from '../precompute/catalogue.ts';
import { packageStep } from './package.ts';
import { fingerprint, runIfStale, type Step } from './step.ts';
import { webStep } from './web.ts';

const SERVED = ['data', 'engine', 'precompute', 'worker', 'package.json'];

function wasmStep(name: string, entry: string): Step {
  const output = `dist/${name}.wasm`;
  return {
    name,
    inputs: ['engine/kernel'],
    outputs: [output],
    async run(): Promise<void> {
      const options = [entry, '--config', 'engine/kernel/asconfig.json', '--outFile', output];
      execFileSync(process.execPath, ['node_modules/assemblyscript/bin/asc.js', ...options], {
        stdio: 'pipe',
        encoding: 'utf8',
      });
    },
  };
}

const STEPS: readonly Step[] = [
  wasmStep('kernel', 'engine/kernel/index.ts'),
  wasmStep('search', 'engine/kernel/search/index.ts'),
  {
    name: 'catalogue',
    inputs: ['data/patterns', 'engine', 'precompute'],
    outputs: ['dist/catalogue.json', 'dist/analyses.json'],
    run: writeCatalogue,
  },
  {
    name: 'version',
    inputs: SERVED,
    outputs: ['dist/version.json'],
    run: async (): Promise<void> => writeFileSync('dist/version.json', JSON.stringify({ build: fingerprint(SERVED) })),
  },
  webStep,
  packageStep,
];

for (const step of STEPS) await runIfStale(step);
