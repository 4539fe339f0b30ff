// A canvas takes microseconds to draw anything, however small, and a view may hold 50,000 cells.
// So cells are copied into the pixels by hand, from a stamp made for each offset within a pixel.

import type { Pattern } from '../../engine/cells/pattern.ts';
import { modulo, type Point } from '../../engine/geometry.ts';
import { distanceFrom, type Glyph } from '../../engine/pictures/glyphs.ts';
import { type Colour, channelsOf } from '../../engine/pictures/palette.ts';

/** Cells are placed to within one part in so many of their width. */
const PLACES_PER_CELL = 32;

/** A pixel of an `ImageData` as one number. Opacity is its top byte, so the stronger of two is the greater. */
export function inkOf(colour: Colour): (opacity: number) => number {
  const [red, green, blue] = channelsOf(colour);
  const most = colour === 'transparent' ? 0 : 255;
  return (opacity) => (red | (green << 8) | (blue << 16) | ((most * opacity) << 24)) >>> 0;
}

export class Stamps {
  private readonly offsets: number;
  private readonly reach: number;
  private readonly made: Uint32Array[] = [];

  /** @param scale Pixels to a cell. */
  constructor(
    private readonly glyph: Glyph,
    private readonly scale: number,
    private readonly ink: (coverage: number) => number,
  ) {
    this.offsets = Math.ceil(PLACES_PER_CELL / scale);
    this.reach = Math.ceil(0.6 * scale);
  }

  print(image: ImageData, pattern: Pattern, pixelOf: (x: number, y: number) => Point): void {
    const { offsets, reach } = this;
    const { width, height } = image;
    const pixels = new Uint32Array(image.data.buffer);
    const side = 2 * reach + 1;
    pattern.forEachCell((x, y) => {
      const centre = pixelOf(x, y);
      const [across, down] = [Math.round(centre[0] * offsets), Math.round(centre[1] * offsets)];
      const [left, top] = [Math.floor(across / offsets) - reach, Math.floor(down / offsets) - reach];
      const [right, lower] = [modulo(across, offsets), modulo(down, offsets)];
      this.made[lower * offsets + right] ??= this.stampAt(reach + right / offsets, reach + lower / offsets);
      const stamp = this.made[lower * offsets + right];
      const [first, end] = [Math.max(0, -left), Math.min(side, width - left)];
      for (let row = Math.max(0, -top); row < side && top + row < height; row++) {
        for (let column = first, at = (top + row) * width + left + first; column < end; column++, at++) {
          const pixel = stamp[row * side + column];
          if (pixel > pixels[at]) pixels[at] = pixel;
        }
      }
    });
  }

  private stampAt(centreX: number, centreY: number): Uint32Array {
    const { glyph, reach, scale } = this;
    const side = 2 * reach + 1;
    const stamp = new Uint32Array(side * side);
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; ) {
        const [x, y] = [(column + 0.5 - centreX) / scale, (row + 0.5 - centreY) / scale];
        const pixelsOutside = scale * Math.min(...glyph.map((figure) => distanceFrom(figure, x, y)));
        // Nothing changes until the nearest edge.
        const end = Math.min(side, column + Math.max(1, Math.floor(Math.abs(pixelsOutside))));
        stamp.fill(this.ink(Math.max(0, Math.min(1, 0.5 - pixelsOutside))), row * side + column, row * side + end);
        column = end;
      }
    }
    return stamp;
  }
}
