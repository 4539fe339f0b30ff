import { cpSync, mkdirSync } from 'node:fs';
import type { Step } from './step.ts';

/** The worker's static assets. */
export const webStep: Step = {
  name: 'pages',
  inputs: ['dist/kernel.wasm', 'dist/catalogue.json', 'dist/analyses.json', 'engine'],
  outputs: ['dist/public'],
  async run(): Promise<void> {
    mkdirSync('dist/public', { recursive: true });
    for (const file of ['kernel.wasm', 'catalogue.json', 'analyses.json'])
      cpSync(`dist/${file}`, `dist/public/${file}`);
  },
};
