import type { Precomputed } from '../engine/answers/subject.ts';
import analyses from './analyses.json';
import bees from './bees.json';
import { CATALOGUE } from './catalogue.ts';

/** The bee table and the catalogue's analyses, which `npm run precompute` writes and verifies. */
export const PRECOMPUTED: Precomputed = {
  catalogue: CATALOGUE,
  analyses: analyses as unknown as Precomputed['analyses'],
  bees,
};
