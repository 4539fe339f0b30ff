import analyses from '../dist/analyses.json';
import entries from '../dist/catalogue.json';
import type { Tables } from '../engine/answers/subject.ts';
import { Catalogue } from '../engine/starts/catalogue.ts';
import bees from './bees.json';

/** The committed bee table, and what the build makes of `patterns/`. */
export const TABLES: Tables = {
  catalogue: new Catalogue(entries),
  analyses: analyses as unknown as Tables['analyses'],
  bees,
};
