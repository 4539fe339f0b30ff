// The values that the library gives, and takes back as starts.

import type { Pattern } from '../engine/cells/pattern.ts';
import type { PatternSuffix } from '../engine/formats/formats.ts';
import type { Notes } from '../engine/formats/notes.ts';
import type { Box } from '../engine/geometry.ts';
import type { Grid } from '../engine/rules/grid.ts';
import type { Rule as EngineRule } from '../engine/rules/rule.ts';
import type { Abortable, StartOptions, Watching } from './options.ts';

/** A format in which patterns are written. */
export type FileFormat = PatternSuffix;
export type PictureFormat = 'svg' | 'png' | 'gif';
export type Format = FileFormat | PictureFormat | 'txt';

/** Bytes for `png` and `gif`, and otherwise text. */
export type Output<Chosen extends Format> = Chosen extends 'png' | 'gif' ? Uint8Array<ArrayBuffer> : string;

/**
 * A catalogue name, RLE such as `bo-2bo-3o`, an apgcode, `random`, `soup` or a scene; a pattern, alone or with its rule;
 * a universe as it now is; or a file's text or bytes, perhaps with a scene in which `custom` stands for it.
 */
export type StartSource =
  | string
  | Pattern
  | PatternWithRule
  | Universe
  | { readonly file: string | Uint8Array | ArrayBuffer; readonly scene?: string };

export interface PatternWithRule extends Pick<StartOptions, 'rule' | 'table' | 'update' | 'background'> {
  readonly pattern: Pattern;
}

/** All that a file says. It is a start itself. */
export interface PatternFile extends PatternWithRule, Notes {
  /** In its canonical spelling, with its grid. */
  readonly rule: string;
}

export interface Rule extends Pick<EngineRule, 'family' | 'states' | 'neighbourhood'> {
  /** The canonical spelling, with its grid. */
  readonly name: string;
  /** How many cells away a cell sees, along a row. */
  readonly range: number;
  /** Null on the infinite plane. */
  readonly grid: Grid | null;
  /** The counts of live neighbours at which a cell is born. Null unless the counts alone decide. */
  readonly birth: readonly number[] | null;
  /** The counts at which a cell survives. Null unless the counts alone decide. */
  readonly survival: readonly number[] | null;
}

/** A pattern on its way through time. It only goes forward. Under History it counts and lists the live cells alone. */
export interface Universe {
  readonly generation: number;
  /** In its canonical spelling, with its grid. */
  readonly rule: string;
  /** If `onProgress` throws, the universe stays sound at the generation that it has reached. */
  advanceTo(generation: number | bigint, options?: Watching): this;
  /** So many generations further: 1 by default. */
  advance(generations?: number | bigint, options?: Watching): this;
  /** As `advanceTo`, but lets the event loop turn as it goes. If it is aborted, the universe can go on from where it is. */
  advanceToAsync(generation: number | bigint, options?: Watching & Abortable): Promise<this>;
  population(): bigint;
  /** How many cells are in each state, up to the highest that any is in. Entry 0 is 0. */
  stateCounts(): bigint[];
  /** Null when nothing lives. */
  bounds(): Box | null;
  /** The live cells, or those within a window. */
  cells(window?: Box): Pattern;
}
