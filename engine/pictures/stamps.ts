// A glyph as ready-made pixels, which files and the player's canvas both copy to each cell.

import { modulo, type Point, type Size } from '../geometry.ts';
import { distanceFrom, type Figure } from './glyphs.ts';

type Pixels = Uint8Array | Uint32Array;

/** Each pixel that some figures touch, in a box around the place where they go. */
export interface Stamp<Values extends Pixels> extends Size {
  readonly left: number;
  readonly top: number;
  readonly values: Values;
}

/** How a picture holds its pixels. */
export interface PixelFormat<Values extends Pixels> {
  allocate(length: number): Values;
  /** @param coverage How much of the pixel the figures cover, from 0 to 1. */
  valueFor(coverage: number): number;
}

/** @param offset Where the figures' origin lies within its pixel. */
export function makeStamp<Values extends Pixels>(
  figures: readonly Figure[],
  scale: number,
  offset: Point,
  format: PixelFormat<Values>,
): Stamp<Values> {
  const [[left, width], [top, height]] = offset.map((shift, axis) => {
    const ends = figures.flatMap(({ corners, radius }) =>
      corners.flatMap((corner) => [corner[axis] - radius, corner[axis] + radius]),
    );
    const first = Math.floor(shift + scale * Math.min(...ends));
    return [first, Math.ceil(shift + scale * Math.max(...ends)) - first];
  });
  const values = format.allocate(width * height);
  for (let at = 0; at < values.length; ) {
    const x = (left + (at % width) + 0.5 - offset[0]) / scale;
    const y = (top + Math.floor(at / width) + 0.5 - offset[1]) / scale;
    const distance = scale * Math.min(...figures.map((figure) => distanceFrom(figure, x, y)));
    // No edge is nearer than that, so the pixels up to there are all alike.
    const alike = Math.min(width - (at % width), Math.max(1, Math.floor(Math.abs(distance))));
    values.fill(format.valueFor(Math.max(0, Math.min(1, 0.5 - distance))), at, at + alike);
    at += alike;
  }
  return { left, top, width, height, values };
}

/**
 * A function that puts a glyph at any point, with a stamp for each offset within a pixel, made when first needed.
 *
 * @param subpixels Glyphs are placed to this fraction of a pixel.
 * @param press Copies a stamp into the picture, with its top-left at a pixel.
 */
export function stamper<Values extends Pixels>(
  figures: readonly Figure[],
  { scale, subpixels }: { readonly scale: number; readonly subpixels: number },
  format: PixelFormat<Values>,
  press: (stamp: Stamp<Values>, left: number, top: number) => void,
): (x: number, y: number) => void {
  const stamps: Stamp<Values>[] = [];
  return (x, y) => {
    const across = Math.round(subpixels * x);
    const down = Math.round(subpixels * y);
    const offsetX = modulo(across, subpixels);
    const offsetY = modulo(down, subpixels);
    const slot = offsetX + subpixels * offsetY;
    stamps[slot] ??= makeStamp(figures, scale, [offsetX / subpixels, offsetY / subpixels], format);
    const stamp = stamps[slot];
    press(stamp, (across - offsetX) / subpixels + stamp.left, (down - offsetY) / subpixels + stamp.top);
  };
}
