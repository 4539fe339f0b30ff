import type { Range } from '../formats/values.ts';
import type { StartRequest } from '../starts/start.ts';
import type { ParameterName, Parameters } from './parameters.ts';
import type { Subject } from './subject.ts';

export const MEDIA_TYPES = {
  json: 'application/json',
  txt: 'text/plain; charset=utf-8',
  csv: 'text/csv; charset=utf-8',
  rle: 'text/plain; charset=utf-8',
  cells: 'text/plain; charset=utf-8',
  svg: 'image/svg+xml; charset=utf-8',
  png: 'image/png',
  gif: 'image/gif',
} as const;

export type Format = keyof typeof MEDIA_TYPES;

export type Body = string | Uint8Array<ArrayBuffer>;

/** Something that can be asked about any start. */
export interface Question {
  readonly name: string;
  readonly summary: string;
  /** What follows the start in the path: first a generation or a range, then a view. */
  readonly when?: 'generation' | 'range';
  readonly view?: 'cells' | 'chart' | 'analysis';
  readonly formats: readonly Format[];
  /** Besides those of every start. */
  readonly parameters: readonly ParameterName[];
  encode(subject: Subject, query: Query): Body;
}

/** A request that has been read, and is valid as far as can be told without running it. */
export interface Query extends StartRequest {
  readonly question: Question;
  /** One generation is a range of one. */
  readonly range: Range;
  readonly format: Format;
  readonly parameters: Parameters;
  /** Where the service is, for links. */
  readonly origin: string;
}
