// The answers that are files and pictures. Each is `ask` with a path.

import { readMatrix } from '../engine/answers/boards.ts';
import { Subject } from '../engine/answers/subject.ts';
import { MATRICES } from '../engine/cells/pattern.ts';
import { PanalError } from '../engine/errors.ts';
import { WRITERS } from '../engine/formats/formats.ts';
import { oneOf } from '../engine/formats/values.ts';
import { PICTURE_FORMATS } from '../engine/pictures/encode.ts';
import type { ColourOptions, DrawOptions, GenerationOptions, LookOptions, Options, SeriesOptions } from './options.ts';
import { localAnswer, localQuery, withResources } from './request.ts';
import type { FileFormat, Format, Output, PictureFormat, StartSource } from './types.ts';
import { generationOf, rangeOf, splitBudget } from './values.ts';

/**
 * Any answer that the service gives, just as it gives it.
 *
 * @param path What follows the start in a URL.
 * @example ask('bees', '0-150/cells', 'csv')
 */
export function ask<Chosen extends Format>(
  source: StartSource,
  path: string | number,
  format: Chosen,
  options: Options = {},
): Output<Chosen> {
  const [budget, { rules, ...parameters }] = splitBudget(options);
  const query = localQuery(source, String(path), { format: format && String(format) }, parameters, budget);
  return localAnswer(query, budget, rules) as Output<Chosen>;
}

/**
 * A pattern as a file.
 *
 * @example write('gosper-gun', 'rle', { generation: 30 })
 */
export function write(
  source: StartSource,
  format: FileFormat,
  { generation = 0, ...options }: GenerationOptions = {},
): string {
  const suffix = oneOf(...(Object.keys(WRITERS) as FileFormat[]))(String(format), 'The format');
  return ask(
    source,
    `${generationOf(generation)}${WRITERS[suffix].route === 'cells' ? '/cells' : ''}`,
    suffix,
    options,
  );
}

/**
 * Rows of states: for exactly `view`, else the whole finite grid, else the bounds.
 *
 * @example matrix('glider') // [[0, 1, 0], [0, 0, 1], [1, 1, 1]]
 */
export function matrix(source: StartSource, { generation = 0, ...options }: GenerationOptions = {}): number[][] {
  const [budget, { rules, ...parameters }] = splitBudget(options);
  const query = localQuery(source, `${generationOf(generation)}/matrix`, {}, parameters, budget);
  const { rows } = withResources(rules, budget, (resources) =>
    readMatrix(new Subject(query, resources, budget), query),
  );
  MATRICES.add(rows);
  return rows;
}

/**
 * A still of `generation`, or an animation of `from` to `to`. With neither, an SVG or a GIF is a loop that picks its own
 * range, and a PNG is generation 0.
 *
 * @example draw('bees', 'png', { generation: 42, theme: 'dark' })
 */
export function draw<Chosen extends PictureFormat>(
  source: StartSource,
  format: Chosen,
  { generation, from, to, ...options }: DrawOptions = {},
): Output<Chosen> {
  const isRange = from !== undefined || to !== undefined;
  if (isRange && generation !== undefined) {
    throw new PanalError('bad-parameter', 'Give generation for a still, or from and to for an animation, not both.');
  }
  const still = generation === undefined ? '' : generationOf(generation);
  return ask(source, isRange ? rangeOf(from, to) : still, pictureFormat(format), options);
}

/**
 * Generations side by side, numbered.
 *
 * @example drawStrip('glider', 'svg', { to: 4 })
 */
export function drawStrip<Chosen extends 'svg' | 'png'>(
  source: StartSource,
  format: Chosen,
  options: SeriesOptions & LookOptions,
): Output<Chosen> {
  return drawSeries('strip', source, format, options);
}

/**
 * Population against generation.
 *
 * @example drawChart('bees', 'svg', { to: 150 })
 */
export function drawChart<Chosen extends 'svg' | 'png'>(
  source: StartSource,
  format: Chosen,
  options: SeriesOptions & ColourOptions,
): Output<Chosen> {
  return drawSeries('chart', source, format, options);
}

function drawSeries<Chosen extends PictureFormat>(
  view: string,
  source: StartSource,
  format: Chosen,
  options: SeriesOptions,
): Output<Chosen> {
  const { from, to, ...others } = { ...options };
  return ask(source, `${rangeOf(from, to)}/${view}`, pictureFormat(format), others);
}

function pictureFormat<Chosen extends PictureFormat>(format: Chosen): Chosen {
  return oneOf(...PICTURE_FORMATS)(String(format), 'The format') as Chosen;
}
