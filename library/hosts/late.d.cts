import type { Precomputed } from '../../engine/answers/subject.ts';

declare const load: {
  analyses(): Precomputed['analyses'];
  bees(): Precomputed['bees'];
  fastPng(): typeof import('fast-png');
  fflate(): typeof import('fflate', { with: { 'resolution-mode': 'import' }});
  pako(): typeof import('pako');
};
export = load;
