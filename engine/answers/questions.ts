// Everything that can be asked about a start. The routes, the command and OpenAPI all read this.

import {
  encodeAnalysis,
  encodeCells,
  encodeDescription,
  encodeFile,
  encodePopulation,
  encodePopulations,
} from './facts.ts';
import type { Question } from './query.ts';

/** Where several share a path, the first format of the first is the path's default. */
export const QUESTIONS = [
  {
    name: 'description',
    summary: 'What was read, its canonical link, and snippets to embed it',
    formats: ['json'],
    parameters: [],
    encode: encodeDescription,
  },
  {
    name: 'population',
    summary: 'The population at a generation',
    when: 'generation',
    formats: ['json', 'txt'],
    parameters: [],
    encode: encodePopulation,
  },
  {
    name: 'file',
    summary: 'The pattern at a generation, as a file',
    when: 'generation',
    formats: ['rle', 'cells'],
    parameters: ['view'],
    encode: encodeFile,
  },
  {
    name: 'cells',
    summary: 'The live cells at a generation, sorted by y and then x',
    when: 'generation',
    view: 'cells',
    formats: ['json', 'csv'],
    parameters: ['view'],
    encode: encodeCells,
  },
  {
    name: 'populations',
    summary: 'The populations over a range of generations',
    when: 'range',
    formats: ['json', 'txt', 'csv'],
    parameters: ['step'],
    encode: encodePopulations,
  },
  {
    name: 'analysis',
    summary: 'What the pattern is, and what becomes of it',
    view: 'analysis',
    formats: ['json', 'txt'],
    parameters: [],
    encode: encodeAnalysis,
  },
] as const satisfies readonly Question[];

export type QuestionName = (typeof QUESTIONS)[number]['name'];
