import type { Point } from '../geometry.ts';

export const KINDS = [
  'still-life',
  'oscillator',
  'spaceship',
  'dies',
  'settles',
  'gun',
  'puffer',
  'grows',
  'unknown',
] as const;

export type Kind = (typeof KINDS)[number];

/** So many of one object. */
export interface CensusRow {
  /** Null where Catagolue has no code: on a honeycomb. */
  readonly apgcode: string | null;
  /** Its name in the catalogue, if it has one. */
  readonly name: string | null;
  readonly count: number;
  /** The object as a start, in place of the apgcode on a honeycomb. */
  readonly rle?: string;
}

/** The population goes as the generation to the power of `exponent`. */
export interface Growth {
  /** `linear` only where the gain is exactly steady. */
  readonly order: 'linear' | 'quadratic' | 'other';
  readonly exponent: number;
}

/** What a pattern is. Fields that do not apply are null. */
export interface Analysis {
  readonly kind: Kind;
  /** `proved` where cells were compared exactly and the conclusion follows. */
  readonly certainty: 'proved' | 'observed';
  readonly period: number | null;
  /** How far it moves in one period. */
  readonly displacement: Point | null;
  readonly speed: string | null;
  /** The first generation of the final state. */
  readonly lifespan: number | null;
  /** The population at `lifespan`. */
  readonly finalPopulation: number | null;
  readonly peakPopulation: number | null;
  readonly apgcode: string | null;
  /** What remains in the end. Null if it could not be told apart within the budget. */
  readonly census: readonly CensusRow[] | null;
  /** What a gun fires in each period. */
  readonly emits: readonly CensusRow[] | null;
  readonly growth: Growth | null;
  /** For what was only observed: the last generation that was looked at. */
  readonly lookedTo: number | null;
  readonly summary: string;
}

/** An object, whatever its phase and orientation. */
export interface Species {
  readonly kind: 'still-life' | 'oscillator' | 'spaceship';
  readonly apgcode: string | null;
  readonly rle?: string;
}

export type Census = ReadonlyArray<Species & { readonly count: number }>;

/** A fall in population, and the generation of its low point. */
export interface Fall {
  readonly from: number;
  readonly to: number;
  readonly generation: number;
}

/** What a search found, before it is named and put into words. */
export type Findings = Pick<Analysis, 'kind' | 'certainty'> &
  Partial<Omit<Analysis, 'census' | 'emits' | 'speed' | 'summary'>> & {
    readonly census?: Census;
    readonly emits?: Census;
    readonly fall?: Fall;
  };
