// Builds `dist/`. Each step is skipped while its inputs are unchanged, so every command can build first.
// `kernel` or `service` as an argument stops there, and without one it goes on to the package.

import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { readEntries } from '../precompute/catalogue-source.ts';
import { API_DESCRIPTION, writeApiDescription } from '../precompute/openapi.ts';
import { packageStep } from './package.ts';
import { fingerprint, runIfStale, type Step } from './step.ts';
import { webStep } from './web.ts';

const SERVED = ['data', 'engine', 'precompute', 'worker', 'package.json'];

const kernelStep: Step = {
  name: 'kernel',
  inputs: ['engine/kernel'],
  outputs: ['dist/kernel.wasm'],
  async run(): Promise<void> {
    const options = ['engine/kernel/index.ts', '--config', 'engine/kernel/asconfig.json', '--outFile', this.outputs[0]];
    await promisify(execFile)(process.execPath, ['node_modules/assemblyscript/bin/asc.js', ...options]);
  },
};

const catalogueStep: Step = {
  name: 'catalogue',
  inputs: ['data', 'engine', 'precompute'],
  outputs: ['dist/catalogue.json'],
  async run(): Promise<void> {
    const entries = readEntries('data/patterns');
    const analyses = JSON.parse(readFileSync('data/analyses.json', 'utf8'));
    const unanalysed = entries.find(({ name }) => !Object.hasOwn(analyses, name));
    if (unanalysed) throw new Error(`The pattern ${unanalysed.name} has no analysis yet. Run npm run precompute.`);
    writeFileSync(this.outputs[0], JSON.stringify(entries));
  },
};

const openApiStep: Step = {
  name: 'description of the API',
  inputs: ['engine', 'precompute', 'package.json'],
  outputs: [API_DESCRIPTION],
  run: writeApiDescription,
};

const versionStep: Step = {
  name: 'version',
  inputs: SERVED,
  outputs: ['dist/version.json'],
  run: async (): Promise<void> => writeFileSync('dist/version.json', JSON.stringify({ build: fingerprint(SERVED) })),
};

const service = [kernelStep, catalogueStep, openApiStep, versionStep, webStep];
const TARGETS: Record<string, readonly Step[]> = { kernel: [kernelStep], service, package: [...service, packageStep] };

for (const step of TARGETS[process.argv[2] ?? 'package']) await runIfStale(step);
