// What a program passes in. Each option is the service's parameter of that name, as a value in place of text.

import type { Kind } from '../engine/analysis/analysis.ts';
import type { ParameterName } from '../engine/answers/parameters.ts';
import type { Box, Point, Size } from '../engine/geometry.ts';
import type { SHAPES } from '../engine/pictures/lattice.ts';
import type { Symmetry } from '../engine/starts/symmetries.ts';

/** A folder of `.rule` files, in Node, or the texts of some. */
export type RuleSource = string | readonly string[];

export interface Progress {
  /** The generation that the work has reached. */
  readonly generation: number;
  /** The units of work that are spent. A second is some tens of millions. */
  readonly work: number;
}

export interface Watching<Report = Progress> {
  /** Called several times a second during a long run. To stop the run, throw from it. */
  onProgress?(report: Report): void;
}

export interface Abortable {
  /** Stops the run, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface RuleOptions {
  /** The text of a rule file, for a start that does not carry its own. */
  readonly table?: string;
  /** The rule tables that a rule may name. */
  readonly rules?: RuleSource;
}

export interface StartOptions extends RuleOptions {
  /** In place of the start's own: a name or any notation, perhaps with a grid, as in `B36/S23:T40,30`. */
  readonly rule?: string;
  /** Where the top-left of the start's bounds goes. */
  readonly at?: Point;
  /** `inplace`: on a finite grid, each cell changes as soon as it has counted. */
  readonly update?: 'together' | 'inplace';
  /** `alive`: under a B0 rule that alternates, the start is an odd generation. */
  readonly background?: 'dead' | 'alive';
  /** Which pattern of a file that holds several, from 1. */
  readonly pick?: number;
  /** A drawing's character for each state, from 0, such as `'.O'`. */
  readonly marks?: string;
  /** A whole number for the start `random`, and any text for `soup`. */
  readonly seed?: number | string;
  /** The symmetry of the start `soup`. */
  readonly symmetry?: Symmetry;
  /** The size of the start `random`. */
  readonly size?: number | Size;
  /** How full the start `random` is. */
  readonly percent?: number;
  /** Refuses with `work-limit` after so many units of work. An analysis looks that far. */
  readonly work?: number;
  /** The most memory for the engine, such as `'2GiB'`, or a number of MiB. The default is 1 GiB, and in a Worker 64 MiB. */
  readonly memory?: number | string;
}

export interface RunOptions extends StartOptions, Watching {}

export interface CheckOptions extends RunOptions {
  /** The start that the counts are of. Without it, the output is read as boards. */
  readonly start?: string;
}

export interface CollisionOptions extends RunOptions {
  /** The spaceship, as a name, RLE or an apgcode: `'glider'` by default. */
  readonly with?: string;
  /** Only the collisions that leave exactly this object, or with `'nothing'` those that die. */
  readonly makes?: string;
}

export interface GenerationOptions extends RunOptions {
  /** 0 by default. */
  readonly generation?: number;
  /** Only the cells in this window. */
  readonly view?: Box;
}

/** The generations `from`, `from + step` and so on, up to and including `to`. */
export interface SeriesOptions extends RunOptions {
  /** 0 by default. */
  readonly from?: number;
  readonly to: number;
  readonly step?: number;
}

export interface ColourOptions {
  readonly theme?: 'light' | 'dark' | 'auto';
  /** The cells' colour: a CSS name, hex digits or `transparent`. */
  readonly fg?: string;
  /** The background's colour. */
  readonly bg?: string;
}

export interface LookOptions extends ColourOptions {
  /** The cells that are shown. */
  readonly view?: Box;
  /** `core` frames what stays, and leaves out the ships that have escaped. `fill` adds the cells in the corners of a `view` that leans. */
  readonly fit?: 'all' | 'core' | 'fill';
  /** Pixels to a cell. */
  readonly cell?: number;
  /** In pixels, in place of `cell`. */
  readonly width?: number;
  readonly shape?: (typeof SHAPES)[number];
  /** Draws the grid's lines. */
  readonly grid?: boolean;
  /** Marks the cells about to be born and to die. */
  readonly preview?: boolean;
  /** Writes the generation and the population under each frame. */
  readonly label?: boolean;
}

export interface DrawOptions extends Partial<SeriesOptions>, LookOptions {
  /** For a still, in place of `from` and `to`. */
  readonly generation?: number;
  /** Frames a second. */
  readonly fps?: number;
}

export interface CensusOptions {
  /** Soup i has this seed followed by i. */
  readonly seed?: string;
  /** The first soup and the last: `{ from: 0, to: 999 }` by default, which may be written `'0-999'`. */
  readonly soups?: { readonly from: number; readonly to: number } | string;
  /** Any two-state rule on the plane. */
  readonly rule?: string;
  readonly symmetry?: Symmetry;
  /** Refuses with `work-limit` after so many units of work. */
  readonly work?: number;
}

export interface PatternFilter {
  readonly kind?: Kind;
  /** Terms that a pattern must mention, such as `period 30`. */
  readonly q?: string;
}

/** An option as a URL would spell it. The intersection keeps an editor's suggestions of particular strings. */
export type Value = (string & {}) | number | boolean;

type TypedOptions = DrawOptions & PatternFilter;

/** Any of the service's parameters, each as a value or as a URL would spell it. */
export type Options = {
  readonly [Name in ParameterName | 'work' | 'memory']?:
    | Value
    | (Name extends keyof TypedOptions ? TypedOptions[Name] : never);
} & Pick<RunOptions, 'rules' | 'onProgress'>;
