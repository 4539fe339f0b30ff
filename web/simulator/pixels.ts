// A canvas takes microseconds to draw anything, however small, and a view may hold 50,000 cells.
// So cells are copied into its pixels by hand.

import type { Glyph } from '../../engine/pictures/glyphs.ts';
import { type Colour, channelsOf } from '../../engine/pictures/palette.ts';
import { type Stamp, stamper } from '../../engine/pictures/stamps.ts';

/** Cells are placed to within one part in so many of their width. */
const PLACES_PER_CELL = 32;

/** A pixel of an `ImageData` as one number. Opacity is its top byte, so the stronger of two is the greater. */
export function inkOf(colour: Colour): (opacity: number) => number {
  const [red, green, blue] = channelsOf(colour);
  const most = colour === 'transparent' ? 0 : 255;
  return (opacity) => (red | (green << 8) | (blue << 16) | ((most * opacity) << 24)) >>> 0;
}

/**
 * A function that puts a glyph into an image, around a point.
 *
 * @param scale Pixels to a cell.
 */
export function imageStamper(
  image: ImageData,
  glyph: Glyph,
  scale: number,
  valueFor: (coverage: number) => number,
): (x: number, y: number) => void {
  const { width, height } = image;
  const pixels = new Uint32Array(image.data.buffer);
  const press = (stamp: Stamp<Uint32Array>, left: number, top: number): void => {
    const { values } = stamp;
    const first = Math.max(0, -left);
    const end = Math.min(stamp.width, width - left);
    for (let row = Math.max(0, -top); row < stamp.height && top + row < height; row++) {
      for (let column = first, at = (top + row) * width + left + first; column < end; column++, at++) {
        const pixel = values[row * stamp.width + column];
        if (pixel > pixels[at]) pixels[at] = pixel;
      }
    }
  };
  const format = { allocate: (length: number) => new Uint32Array(length), valueFor };
  return stamper(glyph, { scale, subpixels: Math.ceil(PLACES_PER_CELL / scale) }, format, press);
}
