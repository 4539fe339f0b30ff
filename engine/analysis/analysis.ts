import type { Point, Size } from '../geometry.ts';
import type { Symmetry } from '../starts/symmetries.ts';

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
  /** For a gun or a puffer: the cells gained in a period, on average. */
  readonly rate: number | null;
}

/** The least and the greatest isotropic rule in which an object evolves the same. */
export interface RuleRange {
  readonly min: string;
  readonly max: string;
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
  /** The least over a period. */
  readonly minPopulation: number | null;
  /** The first generation that is generation 0 again, turned, mirrored or moved. */
  readonly mod: number | null;
  /** Births and deaths in a generation, averaged over a period. */
  readonly heat: number | null;
  /** How many cells change, and how many are always alive. */
  readonly rotor: number | null;
  readonly stator: number | null;
  /** The rotor's share of those cells, and the share whose own period is the whole period. */
  readonly volatility: number | null;
  readonly strictVolatility: number | null;
  /** Around all phases of an oscillator. For a ship, the greatest width and height of any phase. */
  readonly box: Size | null;
  /** Of generation 0. */
  readonly symmetry: Symmetry | null;
  readonly rules: RuleRange | null;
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
