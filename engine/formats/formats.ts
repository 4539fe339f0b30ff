// The list of formats. Detection, the routes, the messages, OpenAPI and the docs' table all follow it.

import { listed } from '../prose.ts';
import { apgcode } from './apgcode.ts';
import { array } from './array.ts';
import { coordinates } from './coordinates.ts';
import { dblife } from './dblife.ts';
import { fiveS } from './five-s.ts';
import type { PatternFormat, PatternWriter } from './format.ts';
import { json } from './json.ts';
import { life105 } from './life-105.ts';
import { macrocell } from './macrocell.ts';
import { mcell } from './mcell.ts';
import { pbm } from './pbm.ts';
import { plaintext } from './plaintext.ts';
import { rle } from './rle.ts';

/** Where two would take the same file, the earlier one does. */
const LIST = [
  json,
  array,
  fiveS,
  rle,
  macrocell,
  mcell,
  life105,
  dblife,
  pbm,
  plaintext,
  coordinates,
  apgcode,
] as const;

export const PATTERN_FORMATS: readonly PatternFormat[] = LIST;

export type PatternSuffix = Extract<(typeof LIST)[number], { writer: object }>['writer']['suffix'];

export const WRITERS = Object.fromEntries(
  PATTERN_FORMATS.flatMap(({ writer }) => (writer ? [[writer.suffix, writer]] : [])),
) as Readonly<Record<PatternSuffix, PatternWriter>>;

export function suffixesFor(route: PatternWriter['route']): PatternSuffix[] {
  return (Object.keys(WRITERS) as PatternSuffix[]).filter((suffix) => WRITERS[suffix].route === route);
}

export const FORMAT_NAMES: string = listed(
  LIST.map(({ name }) => name),
  'or',
);
