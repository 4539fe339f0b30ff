// Where frames and their captions go: one frame at a time above its label, or all side by side as a filmstrip.

import { PanalError } from '../errors.ts';
import type { Point, Size } from '../geometry.ts';

/** A line of text. (x, y) is on its baseline, in pixels. */
export interface Label {
  readonly x: number;
  readonly y: number;
  readonly anchor: 'start' | 'middle' | 'end';
  readonly text: string;
  /** Whether it reads from bottom to top. */
  readonly isUpward?: boolean;
}

export interface Layout extends Size {
  readonly isFilmstrip: boolean;
  /** One for each frame. */
  readonly panels: ReadonlyArray<{ readonly corner: Point; readonly caption: readonly Label[] }>;
  /** Pixels from one letter to the next. */
  readonly letterWidth: number;
}

/** What is said under a frame: on one line if there is room, and else on a line each. */
export type Caption = readonly string[];

/** The share of the text's ink with which each frame of a filmstrip is outlined. */
export const OUTLINE_STRENGTH = 0.25;

const FILMSTRIP = { width: 1200, gap: 10, mostColumns: 10, fewestColumns: 4, legibleCell: 6 };
const LETTER_WIDTH = { least: 6, usual: 9 };
const TEXT_MARGIN = 4;

/**
 * How a filmstrip is divided: as many frames to a row as leave the cells legible, in rows of even length.
 *
 * @param cellsAcross How wide a frame is, in cells.
 */
export function divideFilmstrip(
  captions: readonly Caption[],
  cellsAcross: number,
  { width = FILMSTRIP.width, cell }: { readonly width?: number; readonly cell?: number },
): { columns: number; frameWidth: number } {
  const { gap, mostColumns, fewestColumns, legibleCell } = FILMSTRIP;
  const fitting = (frameWidth: number): number => Math.floor((width - gap) / (frameWidth + gap));
  const wanted = cell ? fitting(cell * cellsAcross) : Math.max(fewestColumns, fitting(legibleCell * cellsAcross));
  const most = Math.max(1, Math.min(mostColumns, wanted, fitting(leastWidthFor(captions))));
  const columns = Math.ceil(captions.length / Math.ceil(captions.length / most));
  return { columns, frameWidth: Math.max(1, Math.floor((width - gap) / columns) - gap) };
}

/**
 * @param columns Given for a filmstrip.
 * @param width What the picture must measure, if that was asked for.
 */
export function layOutCaptions(frame: Size, captions: readonly Caption[], columns?: number, width?: number): Layout {
  const isFilmstrip = columns !== undefined;
  const [across, gap] = isFilmstrip ? [columns, FILMSTRIP.gap] : [1, 0];
  const slotWidth = Math.max(frame.width, leastWidthFor(captions));
  const needed = across * (slotWidth + gap) + gap;
  if (width !== undefined && width < needed) {
    const cause = `A picture ${width} pixels wide has no room for its captions.`;
    throw new PanalError('bad-parameter', `${cause} Use width=${needed} or more.`);
  }

  const room = slotWidth - 2 * TEXT_MARGIN;
  const joined = captions.map((caption) => [caption.join('   ')]);
  const texts = longestLine(joined) * LETTER_WIDTH.usual <= room ? joined : captions;
  const letterWidth = longestLine(texts) * LETTER_WIDTH.usual <= room ? LETTER_WIDTH.usual : LETTER_WIDTH.least;
  const lineHeight = 2 * letterWidth;
  const slotHeight = frame.height + lineHeight * texts[0].length + letterWidth;
  const margin = gap + Math.floor(((width ?? needed) - needed) / 2);

  const panels = texts.map((lines, index) => {
    const slot = isFilmstrip ? index : 0;
    const middle = margin + (slot % across) * (slotWidth + gap) + slotWidth / 2;
    const top = gap + Math.floor(slot / across) * (slotHeight + gap);
    // In an animation, centred text would shift whenever a number gained a digit.
    const place = isFilmstrip
      ? ({ x: middle, anchor: 'middle' } as const)
      : ({ x: middle - (letterWidth * longestLine(texts)) / 2, anchor: 'start' } as const);
    return {
      corner: [Math.floor(middle - frame.width / 2), top] as const,
      caption: lines.map((text, row) => ({ ...place, y: top + frame.height + lineHeight * (row + 1), text })),
    };
  });
  const rows = isFilmstrip ? Math.ceil(captions.length / across) : 1;
  return { width: width ?? needed, height: rows * (slotHeight + gap), isFilmstrip, panels, letterWidth };
}

function longestLine(captions: readonly Caption[]): number {
  return Math.max(...captions.flat().map((line) => line.length));
}

function leastWidthFor(captions: readonly Caption[]): number {
  return LETTER_WIDTH.least * longestLine(captions) + 2 * TEXT_MARGIN;
}
