import type { Box } from '../geometry.ts';
import type { TypeOf } from '../schema.ts';
import type { KINDS } from './kinds.ts';
import type * as schemas from './schemas.ts';

export type Kind = (typeof KINDS)[number];

/** A kind of object, and how many of it there are. */
export type CensusRow = TypeOf<typeof schemas.censusRow>;

export type Growth = TypeOf<typeof schemas.growth>;

export type RuleRange = TypeOf<typeof schemas.ruleRange>;

/** What a pattern is. Fields that do not apply are null. */
export type Analysis = TypeOf<typeof schemas.analysis>;

/** An object, whatever its phase and orientation. */
export interface Species {
  readonly kind: 'still-life' | 'oscillator' | 'spaceship';
  readonly apgcode: string | null;
  readonly rle?: string;
}

export type Census = ReadonlyArray<Species & { readonly count: number; readonly places?: readonly Box[] }>;

/** A fall in population, and the generation of its low point. */
export interface Fall {
  readonly from: number;
  readonly to: number;
  readonly generation: number;
}

/** What a search found, before it is named and put into words. */
export type Findings = Pick<Analysis, 'kind' | 'certainty'> &
  Partial<Omit<Analysis, 'census' | 'emits' | 'speed' | 'name' | 'catagolue' | 'summary'>> & {
    readonly census?: Census;
    readonly emits?: Census;
    readonly fall?: Fall;
  };
