// The API's description, made from the same declarations that validate requests. Making it takes longer than the free
// plan allows a request, so the build does it.

import { writeFileSync } from 'node:fs';
import type {
  OpenAPIObject,
  OperationObject,
  ParameterObject,
  PathItemObject,
  ReferenceObject,
  RequestBodyObject,
  ResponsesObject,
  SchemaObject,
} from 'openapi3-ts/oas31';
import * as z from 'zod/mini';
import { parametersOf, pathOf } from '../engine/answers/ask.ts';
import { CENSUS_FORMATS, CENSUS_PARAMETERS, type CensusFormat } from '../engine/answers/census.ts';
import { BOARD_PARAMETERS } from '../engine/answers/check.ts';
import { LISTING_PARAMETERS } from '../engine/answers/listing.ts';
import { PARAMETER_HELP } from '../engine/answers/parameter-help.ts';
import { PARSERS, type ParameterName } from '../engine/answers/parameters.ts';
import { type Format, MEDIA_TYPES, type Question } from '../engine/answers/query.ts';
import { QUESTIONS } from '../engine/answers/questions.ts';
import { ANSWER_SCHEMAS } from '../engine/answers/schemas.ts';
import { FORMAT_NAMES } from '../engine/formats/formats.ts';
import type { Parser } from '../engine/formats/values.ts';
import { LIMIT_TABLE } from '../engine/limits.ts';
import { grouped } from '../engine/prose.ts';
import { FILE_PARAMETERS, SOUP_PARAMETERS } from '../engine/starts/start.ts';
import { version } from '../package.json';

export const API_DESCRIPTION = 'dist/openapi.json';

const STRING: SchemaObject = { type: 'string' };
const BYTES: SchemaObject = { type: 'string', format: 'binary' };
const INTEGER: SchemaObject = { type: 'integer' };
const NUMBER_OR_TEXT: SchemaObject = { oneOf: [INTEGER, STRING] };
const listOf = (items: SchemaObject): SchemaObject => ({ type: 'array', items });
const ROWS = listOf(listOf(INTEGER));

const PATH_PARAMETERS = {
  start: {
    description:
      'A catalogue name, RLE with - for $ (bo-2bo-3o, or with states rle_2A-2B), an apgcode (xq4_153), random, soup, or a scene (glider+block:r90@9,4)',
    example: 'bees',
  },
  n: { description: 'A generation: a whole number, also written 1e9 or 2^20', example: '42' },
  from: { description: 'The first generation', example: '0' },
  to: { description: 'The last generation', example: '30' },
};

const PATTERN_BODY: RequestBodyObject = {
  required: true,
  description: `${FORMAT_NAMES}, perhaps gzipped or in a zip, whatever the Content-Type`,
  content: {
    'text/plain': { schema: STRING, example: 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n' },
    'application/json': {
      schema: {
        anyOf: [
          { ...STRING, description: "A file's text" },
          { type: 'object', properties: { rule: STRING, cells: ROWS }, required: ['cells'] },
          { type: 'object', properties: { rule: STRING, rows: ROWS }, required: ['rows'] },
          { ...ROWS, description: 'Cells, or the rows of a board' },
        ],
      },
      example: {
        cells: [
          [0, 0],
          [1, 0],
          [2, 0],
        ],
        rule: 'B3/S23',
      },
    },
    'application/octet-stream': { schema: BYTES },
  },
};

const PRINTED = {
  boards: { example: '...\nOOO\n...\n\n.O.\n.O.\n.O.\n', asJson: listOf(ROWS) },
  counts: { example: '6\n10\n12\n26\n', asJson: listOf(INTEGER) },
};
type Printed = (typeof PRINTED)[keyof typeof PRINTED];

function printout({ example, asJson }: Printed): RequestBodyObject {
  const content = {
    'text/plain': { schema: STRING, example },
    'application/json': { schema: { anyOf: [STRING, asJson] } },
  };
  return { required: true, description: 'What the program printed', content };
}

function jsonSchemas(): Record<string, SchemaObject> {
  return Object.fromEntries(
    Object.entries(ANSWER_SCHEMAS).map(([name, fields]) => {
      const { $schema: _, ...schema } = z.toJSONSchema(fields);
      return [name, schema as SchemaObject];
    }),
  );
}

function schemaNamed(name: string): ReferenceObject {
  return { $ref: `#/components/schemas/${name}` };
}

function pathParameters(template: string, format: Format): ParameterObject[] {
  return Object.entries(PATH_PARAMETERS)
    .filter(([name]) => template.includes(`{${name}}`))
    .map(([name, about]) => ({
      name,
      in: 'path',
      required: true,
      schema: name === 'start' ? STRING : NUMBER_OR_TEXT,
      ...about,
      // The bees never repeat, and cannot be written as MCell, which has no honeycomb.
      ...(name === 'start' && (format === 'mcl' || template.includes('collisions')) && { example: 'glider' }),
    }));
}

/** An `example` would be filled in and sent by the reference page, so it goes in the description. */
function queryParameter(name: ParameterName): ParameterObject {
  const parse: Parser<unknown> = PARSERS[name];
  const { about, example } = PARAMETER_HELP[name];
  const description = `${about[0].toUpperCase()}${about.slice(1)}. Example: \`${example}\``;
  const usual = ['seed', 'size', 'generation', 'v'].includes(name) ? NUMBER_OR_TEXT : STRING;
  return { name, in: 'query', description, schema: { ...(parse.schema ?? usual) } };
}

function responsesOf(name: string, format: Format): ResponsesObject {
  const mediaType = MEDIA_TYPES[format].split(';')[0];
  const schema = format === 'json' ? schemaNamed(name) : ['png', 'gif'].includes(format) ? BYTES : STRING;
  return {
    200: {
      description: 'The answer',
      content: { [mediaType]: { schema } },
    },
    default: {
      description: 'A refusal, with its cause and the remedy',
      content: { 'application/problem+json': { schema: schemaNamed('problem') } },
    },
  };
}

function pathsOf(question: Question, format: Format): Array<[string, PathItemObject]> {
  const isDefault = QUESTIONS.find((other) => pathOf(other) === pathOf(question))?.formats[0] === format;
  const path = `/v1/${pathOf(question)}${isDefault ? '' : `.${format}`}`;
  const postPath = path.replace('{start}', 'custom');
  const operation = (verb: string, template: string, names: readonly ParameterName[]): OperationObject => ({
    operationId: `${verb}-${question.name}-${format}`,
    summary: question.summary,
    parameters: [...pathParameters(template, format), ...names.map(queryParameter)],
    responses: responsesOf(question.name, format),
  });

  const names = parametersOf(question);
  const getNames = names.filter((name) => FILE_PARAMETERS.every((forFile) => forFile !== name));
  const postNames = names.filter((name) => SOUP_PARAMETERS.every((soup) => soup !== name));
  if (question.view === 'check') {
    const post = (template: string, id: string, own: ParameterName[], printed: Printed): [string, PathItemObject] => [
      template,
      { post: { tags: ['Your own program'], ...operation(id, template, own), requestBody: printout(printed) } },
    ];
    const boards = post(postPath, 'post-boards', [...BOARD_PARAMETERS, ...question.parameters], PRINTED.boards);
    return question.name === 'check' ? [boards, post(path, 'post-counts', getNames, PRINTED.counts)] : [boards];
  }
  const tag = MEDIA_TYPES[format].startsWith('image/') ? 'Pictures' : 'Facts';
  return [
    [path, { get: { tags: [tag], ...operation('get', path, getNames) } }],
    [
      postPath,
      { post: { tags: ['Your own file'], ...operation('post', postPath, postNames), requestBody: PATTERN_BODY } },
    ],
  ];
}

function lookupPath(
  name: string,
  summary: string,
  parameters: readonly ParameterName[],
  description?: string,
): PathItemObject {
  const responses = responsesOf(name, 'json');
  return {
    get: {
      tags: ['Lookups'],
      operationId: `get-${name}`,
      summary,
      description,
      parameters: parameters.map(queryParameter),
      responses,
    },
  };
}

function censusPath(format: CensusFormat): [string, PathItemObject] {
  const get = {
    tags: ['Census'],
    operationId: `get-census-${format}`,
    summary: "What a range of Catagolue's soups leaves behind",
    parameters: CENSUS_PARAMETERS.map(queryParameter),
    responses: responsesOf('census', format),
  };
  return [format === 'json' ? '/v1/census' : `/v1/census.${format}`, { get }];
}

function describeLimits(): string {
  const limits = Object.values(LIMIT_TABLE).map(({ value, of }) => `- ${grouped(value)} ${of}`);
  return `By default they are:\n\n${limits.join('\n')}`;
}

function describeApi(): OpenAPIObject {
  return {
    openapi: '3.1.0',
    info: {
      title: 'Panal',
      version,
      description: 'Life-like cellular automata behind a URL. An answer is exact or refused.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    tags: ['Facts', 'Pictures', 'Census', 'Lookups', 'Your own file', 'Your own program'].map((name) => ({ name })),
    paths: {
      ...Object.fromEntries(
        QUESTIONS.flatMap((question) => question.formats.flatMap((format) => pathsOf(question, format))),
      ),
      ...Object.fromEntries(CENSUS_FORMATS.map(censusPath)),
      '/v1/patterns': lookupPath('patterns', 'The catalogue', LISTING_PARAMETERS),
      '/v1/limits': lookupPath('limits', 'The limits in force', [], describeLimits()),
    },
    components: { schemas: jsonSchemas() },
  };
}

/** Without `servers`, which the worker adds. It is one string, so that the worker need not parse it. */
export async function writeApiDescription(): Promise<void> {
  writeFileSync(API_DESCRIPTION, JSON.stringify({ text: JSON.stringify(describeApi()) }));
}
