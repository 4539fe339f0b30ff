// A picture, ready for any format to encode.

import type { Budget } from '../budget.ts';
import type { Pattern } from '../cells/pattern.ts';
import type { Box, Point, Size } from '../geometry.ts';
import { pastLimit } from '../limits.ts';
import type { Figure, Glyph } from './glyphs.ts';
import type { Lattice, Shape } from './lattice.ts';
import type { Layout } from './layout.ts';
import type { ColourOptions, Colours, Palette } from './palette.ts';

export interface PictureOptions extends ColourOptions {
  readonly view?: Box;
  readonly fit?: 'all' | 'core' | 'fill';
  readonly cell?: number;
  readonly width?: number;
  readonly label?: boolean;
  readonly shape?: Shape;
  readonly grid?: boolean;
  readonly preview?: boolean;
  readonly fps?: number;
  readonly step?: number;
}

/** In frames a second. Browsers play a delay under two hundredths of a second as a tenth. */
export const FASTEST_GIF = 50;

export type Ink = Exclude<keyof Palette, 'background' | 'states'>;

/** One glyph in one ink. The ink `cell` has a colour for each state. */
export interface Pen {
  readonly ink: Ink;
  /** From 0 to 1. */
  readonly strength: number;
  readonly glyph: Glyph;
}

export interface Frame {
  /** The cells that each pen draws. */
  readonly layers: readonly Pattern[];
  /** Where the centre of cell (0, 0) lies, in pixels. */
  readonly origin: Point;
}

export interface Picture extends Size, Colours {
  readonly lattice: Lattice;
  /** Pixels between the centres of two neighbours. */
  readonly cell: number;
  readonly pens: readonly Pen[];
  /** Drawn under the cells of a box. */
  readonly ground: { readonly glyph: Glyph; readonly cells: Box };
  /** The edge of a finite grid, in pixels. */
  readonly rim: readonly Figure[];
  readonly title: string;
  readonly description: string;
  readonly budget: Budget;
  /** Where the frames lie, if they have captions. The picture's own size is that of one frame. */
  readonly layout?: Layout;
  /** Made one at a time, as they are encoded. */
  readonly frames: Iterable<Frame>;
  readonly frameCount: number;
  readonly fps: number;
  /** How many frames' time the last one stays for. */
  readonly lastFrameStay: number;
  /** Whether the last frame runs on into the first. */
  readonly loops: boolean;
}

export function checkBytes({ limits }: Budget, bytes: number): void {
  if (bytes <= limits.pictureBytes) return;
  const remedy = 'Ask for fewer frames with step, a part with view, or, for PNG and GIF, a smaller cell.';
  throw pastLimit(limits, 'pictureBytes', 'The picture is too large', remedy);
}
