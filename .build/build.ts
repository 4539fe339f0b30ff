// Builds `dist/`. Each step is skipped while its inputs are unchanged, so every command can build first.

import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { writeCatalogue } from '../precompute/catalogue.ts';
import { API_DESCRIPTION, writeApiDescription } from '../precompute/openapi.ts';
import { DRAWN_PICTURES, writePictures } from '../precompute/pictures.ts';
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
      await promisify(execFile)(process.execPath, ['node_modules/assemblyscript/bin/asc.js', ...options]);
    },
  };
}

const catalogueStep: Step = {
  name: 'catalogue',
  inputs: ['data/patterns', 'engine', 'precompute'],
  outputs: ['dist/catalogue.json', 'dist/analyses.json'],
  run: writeCatalogue,
};

const picturesStep: Step = {
  name: 'pictures',
  inputs: ['data', 'engine', 'precompute'],
  outputs: [DRAWN_PICTURES],
  run: writePictures,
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

// The catalogue needs only the kernel, so the search compiles meanwhile, on another core.
await Promise.all([
  runIfStale(wasmStep('kernel', 'engine/kernel/index.ts')).then(() => runIfStale(catalogueStep)),
  runIfStale(wasmStep('search', 'engine/kernel/search/index.ts')),
]);
for (const step of [picturesStep, openApiStep, versionStep, webStep, packageStep]) await runIfStale(step);
