// Builds `dist/`. Each step is skipped while its inputs are unchanged, so every command can build first.

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { writeCatalogue } from '../precompute/catalogue.ts';
import { packageStep } from './package.ts';
import { fingerprint, runIfStale, type Step } from './step.ts';
import { webStep } from './web.ts';

const SERVED = ['data', 'engine', 'precompute', 'worker', 'package.json'];

const STEPS: readonly Step[] = [
  {
    name: 'kernel',
    inputs: ['engine/kernel'],
    outputs: ['dist/kernel.wasm'],
    async run(): Promise<void> {
      const options = ['--config', 'engine/kernel/asconfig.json', '--outFile', 'dist/kernel.wasm'];
      execFileSync(process.execPath, ['node_modules/assemblyscript/bin/asc.js', ...options], {
        stdio: 'pipe',
        encoding: 'utf8',
      });
    },
  },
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
