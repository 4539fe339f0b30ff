import { PLAIN_TEXT } from '../formats/format.ts';
import { type PatternSuffix, WRITERS } from '../formats/formats.ts';
import type { Range } from '../formats/values.ts';
import type { StartRequest } from '../starts/start.ts';
import type { ParameterName, Parameters } from './parameters.ts';
import type { AnswerSource } from './schemas.ts';
import type { Subject } from './subject.ts';

const OTHER_MEDIA_TYPES = {
  txt: PLAIN_TEXT,
  svg: 'image/svg+xml; charset=utf-8',
  png: 'image/png',
  gif: 'image/gif',
};

export type Format = PatternSuffix | keyof typeof OTHER_MEDIA_TYPES;

export const MEDIA_TYPES = {
  ...Object.fromEntries(Object.values(WRITERS).map(({ suffix, mediaType }) => [suffix, mediaType])),
  ...OTHER_MEDIA_TYPES,
} as Readonly<Record<Format, string>>;

export type Body = string | Uint8Array<ArrayBuffer>;

export interface Answer {
  readonly body: Body;
  readonly source: AnswerSource;
}

/** Something that can be asked about any start. */
export interface Question {
  readonly name: string;
  readonly summary: string;
  /** What follows the start in the path: first a generation or a range, then a view. */
  readonly when?: 'generation' | 'range';
  readonly view?: 'cells' | 'matrix' | 'text' | 'strip' | 'chart' | 'analysis' | 'collisions' | 'check';
  readonly formats: readonly Format[];
  /** The parameters that it takes, besides those of every start. */
  readonly parameters: readonly ParameterName[];
  /** `check` has none, since its file is what a program printed, and not the start. */
  encode?(subject: Subject, query: Query): Body;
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
