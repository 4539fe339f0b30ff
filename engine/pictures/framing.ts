// At what size a region is shown, and which cells to read for it.

import { type Box, movedBox, type Point, paddedBox, type Size } from '../geometry.ts';
import { type Limits, pastLimit } from '../limits.ts';
import { grouped } from '../prose.ts';
import { lengthOf } from '../steppers/series.ts';
import { cellBoxOf, centreOf, type Lattice } from './lattice.ts';
import type { PictureOptions } from './picture.ts';
import type { Region } from './region.ts';
import type { Drawable, Shot } from './shot.ts';

export interface Framing extends Size {
  /** The cells to read for the first frame. */
  readonly window: Box;
  /** 0, or else each drawn cell stands for a square of 2^`level` cells a side. */
  readonly level: number;
  /** Pixels to a drawn cell. */
  readonly cell: number;
  /** Where the centre of the window's top-left drawn cell lies, in pixels. */
  readonly origin: Point;
}

/** The default size suits a README, and a long animation shrinks until it is quick to make. */
const PLEASANT = { width: 760, height: 720, cell: 24, pixels: 32_000_000 };
/** A picture that would be larger at a pixel to a cell is scaled down, unless a view asks for more. */
const AT_A_PIXEL = { side: 1280, pixels: 80_000_000, storyCells: 600_000 };
const SCALED_DOWN = { side: 400, cell: 2 };

export interface FramingOptions extends Pick<PictureOptions, 'view' | 'fit' | 'cell' | 'width'> {
  /** The most pixels across, where frames share a row. */
  readonly room?: number;
}

type Scale = Pick<Framing, 'level' | 'cell'>;

export function chooseFraming(
  drawable: Drawable,
  shot: Shot,
  lattice: Lattice,
  { corner, extent }: Region,
  options: FramingOptions,
): Framing {
  const { limits } = drawable.budget;
  const { view } = options;
  const { level, cell } = chooseScale(drawable, shot, extent, options);
  const scale = cell / 2 ** level;
  const pixelsIn = (length: number): number => Math.max(Math.ceil(cell - 1e-6), Math.ceil(length * scale - 1e-6));
  const [width, height] = [options.width ?? pixelsIn(extent.width), pixelsIn(extent.height)];
  checkSides(limits, { width, height }, () => {
    const largest = Math.floor(
      (limits.pictureSide * (options.width ? extent.width : 1)) / Math.max(extent.width, extent.height),
    );
    const name = options.width ? 'width' : 'cell';
    return `${largest > 0 ? `Use ${name}=${largest} or less` : `Leave out ${name}`}, or show a part with view=x,y,width,height.`;
  });

  // A view that follows is up to a cell away from its window.
  const shown = view && options.fit !== 'fill' ? { ...view, x: 0, y: 0 } : cellBoxOf(lattice, extent);
  const window = shot.velocity ? paddedBox(shown, 1) : shown;
  const middle = (2 ** level - 1) / 2;
  const [x, y] = centreOf(lattice, window.x + middle, window.y + middle);
  return {
    width,
    height,
    level,
    cell,
    window: movedBox(window, ...corner),
    origin: [(x - extent.x) * scale, (y - extent.y) * scale],
  };
}

export function checkSides(limits: Limits, { width, height }: Size, remedy: () => string): void {
  if (Math.max(width, height) <= limits.pictureSide) return;
  throw pastLimit(limits, 'pictureSide', `The picture would be ${grouped(width)}x${grouped(height)}`, remedy());
}

function chooseScale(drawable: Drawable, shot: Shot, extent: Size, { view, cell, width, room }: FramingOptions): Scale {
  if (cell) return { level: 0, cell };
  if (width) return scaleToWidth(extent, width);
  const frames = lengthOf(shot);
  const side = Math.max(extent.width, extent.height);
  if (room && side > room) return scaleToWidth(extent, (room * extent.width) / side);
  const isScaled = !room && (view ? side > drawable.budget.limits.pictureSide : isTooLarge(drawable, shot, extent));
  if (!isScaled) return { level: 0, cell: pleasantCell(extent, frames, room && Math.min(room, PLEASANT.width)) };
  const dots = Math.min(SCALED_DOWN.side, Math.sqrt(PLEASANT.pixels / frames) / SCALED_DOWN.cell);
  return { level: Math.max(1, Math.ceil(Math.log2(side / dots))), cell: SCALED_DOWN.cell };
}

/** What is drawn is never smaller than a pixel, and need not be a whole number of them. */
function scaleToWidth(extent: Size, width: number): Scale {
  const level = Math.max(0, Math.ceil(Math.log2(extent.width / width)));
  return { level, cell: (width * 2 ** level) / extent.width };
}

function isTooLarge({ start }: Drawable, shot: Shot, { width, height }: Size): boolean {
  const frames = lengthOf(shot);
  const isCrowded = shot.ending === 'story' && start.pattern.population * frames > AT_A_PIXEL.storyCells;
  return isCrowded || Math.max(width, height) > AT_A_PIXEL.side || width * height * frames > AT_A_PIXEL.pixels;
}

function pleasantCell({ width, height }: Size, frames: number, room = PLEASANT.width): number {
  const affordable = Math.sqrt(PLEASANT.pixels / frames / width / height);
  return Math.max(1, Math.floor(Math.min(PLEASANT.cell, room / width, PLEASANT.height / height, affordable)));
}
