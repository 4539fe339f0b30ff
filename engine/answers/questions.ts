// Everything that can be asked about a start. The routes, the command and OpenAPI all read this.

import { suffixesFor } from '../formats/formats.ts';
import {
  encodeAnalysis,
  encodeCells,
  encodeDescription,
  encodeFile,
  encodePopulation,
  encodePopulations,
} from './facts.ts';
import { COLOUR_PARAMETERS, PICTURE_PARAMETERS } from './parameters.ts';
import { encodeChart, encodeGenerations, encodeLoop } from './pictures.ts';
import type { Question } from './query.ts';

const ANIMATION_PARAMETERS = [...PICTURE_PARAMETERS, 'step', 'fps'] as const;

/** Where several share a path, the first format of the first is the path's default. */
export const QUESTIONS: readonly Question[] = [
  {
    name: 'description',
    summary: 'What was read, its canonical link, and snippets to embed it',
    formats: ['json'],
    parameters: [],
    encode: encodeDescription,
  },
  {
    name: 'loop',
    summary: 'A looping animation that picks its own range and frame',
    formats: ['svg', 'gif'],
    parameters: ANIMATION_PARAMETERS,
    encode: encodeLoop,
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
    formats: suffixesFor('file'),
    parameters: ['view'],
    encode: encodeFile,
  },
  {
    name: 'picture',
    summary: 'A picture of a generation',
    when: 'generation',
    formats: ['svg', 'png'],
    parameters: PICTURE_PARAMETERS,
    encode: encodeGenerations,
  },
  {
    name: 'cells',
    summary: 'The live cells at a generation, sorted by y and then x',
    when: 'generation',
    view: 'cells',
    formats: suffixesFor('cells'),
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
    name: 'animation',
    summary: 'An animation of a range of generations',
    when: 'range',
    formats: ['svg', 'gif'],
    parameters: ANIMATION_PARAMETERS,
    encode: encodeGenerations,
  },
  {
    name: 'chart',
    summary: 'Population against generation',
    when: 'range',
    view: 'chart',
    formats: ['svg'],
    parameters: ['step', ...COLOUR_PARAMETERS],
    encode: encodeChart,
  },
  {
    name: 'analysis',
    summary: 'What the pattern is, and what becomes of it',
    view: 'analysis',
    formats: ['json', 'txt'],
    parameters: [],
    encode: encodeAnalysis,
  },
];
