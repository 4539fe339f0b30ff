// Everything that can be asked about a start. The routes, the command and OpenAPI all read this.

import { suffixesFor } from '../formats/formats.ts';
import { encodeMatrices, encodeMatrix, encodeText } from './boards.ts';
import { encodeCells, encodeCellsInRange } from './cells.ts';
import { encodeCollisions } from './collisions.ts';
import { encodeAnalysis, encodeDescription, encodeFile, encodePopulation, encodePopulations } from './facts.ts';
import { COLOUR_PARAMETERS, PICTURE_PARAMETERS } from './parameters.ts';
import { encodeChart, encodeFilmstrip, encodeGenerations, encodeLoop } from './pictures.ts';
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
    name: 'thumbnail',
    summary: 'A picture of generation 0',
    formats: ['png'],
    parameters: PICTURE_PARAMETERS,
    encode: encodeGenerations,
  },
  {
    name: 'start',
    summary: 'Generation 0, as a file',
    formats: suffixesFor('file'),
    parameters: ['view'],
    encode: encodeFile,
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
    name: 'matrix',
    summary: 'A generation as rows of states',
    when: 'generation',
    view: 'matrix',
    formats: ['txt', 'csv', 'json'],
    parameters: ['view'],
    encode: encodeMatrix,
  },
  {
    name: 'drawing',
    summary: 'A generation, drawn for a terminal',
    when: 'generation',
    view: 'text',
    formats: ['txt'],
    parameters: ['view'],
    encode: encodeText,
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
    name: 'generations',
    summary: 'The live cells of each generation in a range',
    when: 'range',
    view: 'cells',
    formats: ['json', 'csv'],
    parameters: ['step', 'view'],
    encode: encodeCellsInRange,
  },
  {
    name: 'matrices',
    summary: 'Each generation of a range as rows of states, all of one view',
    when: 'range',
    view: 'matrix',
    formats: ['txt', 'json'],
    parameters: ['step', 'view'],
    encode: encodeMatrices,
  },
  {
    name: 'drawings',
    summary: 'Each generation of a range, drawn for a terminal',
    when: 'range',
    view: 'text',
    formats: ['txt'],
    parameters: ['step', 'view'],
    encode: encodeText,
  },
  {
    name: 'strip',
    summary: 'A range of generations side by side, numbered',
    when: 'range',
    view: 'strip',
    formats: ['svg', 'png'],
    parameters: [...PICTURE_PARAMETERS, 'step'],
    encode: encodeFilmstrip,
  },
  {
    name: 'chart',
    summary: 'Population against generation',
    when: 'range',
    view: 'chart',
    formats: ['svg', 'png'],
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
  {
    name: 'collisions',
    summary: 'Every distinct collision with a spaceship, and what each leaves',
    view: 'collisions',
    formats: ['json', 'txt', 'csv'],
    parameters: ['with', 'makes'],
    encode: encodeCollisions,
  },
  {
    name: 'sheet',
    summary: 'A picture of those collisions, each beside what it leaves',
    view: 'collisions',
    formats: ['svg', 'png'],
    parameters: ['with', 'makes', ...COLOUR_PARAMETERS],
    encode: encodeCollisions,
  },
  {
    name: 'check',
    summary: 'Whether the boards or the counts that a program printed are right, and what its mistake is',
    view: 'check',
    formats: ['json', 'txt'],
    parameters: [],
  },
  {
    name: 'mistake',
    summary: 'A picture of the first wrong step among the boards that a program printed',
    view: 'check',
    formats: ['svg', 'png'],
    parameters: [...COLOUR_PARAMETERS, 'width'],
  },
];
