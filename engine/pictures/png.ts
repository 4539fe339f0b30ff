import { encode } from 'fast-png';
import { COST } from '../costs.ts';
import { COLOUR_BITS } from './bitmap.ts';
import { checkBytes } from './picture.ts';
import type { Raster } from './raster.ts';

/** The first frame. */
export function encodePng({ width, height, colours, frames, budget }: Raster): Uint8Array<ArrayBuffer> {
  budget.spend(COST.png + COST.pngPixel * width * height);
  const [pixels] = frames;
  // fast-png writes the opacities right only if the opaque colours come last.
  const sorted = colours.toSorted((a, b) => a[3] - b[3]);
  const indices = colours.map((colour) => sorted.indexOf(colour));
  const palette = sorted[0][3] === 255 ? sorted.map((colour) => colour.slice(0, 3)) : sorted;

  // Two pixels go in a byte, in place.
  let end = 0;
  for (let row = 0; row < height; row++) {
    for (let column = 0, at = row * width; column < width; column += 2, at += 2) {
      pixels[end++] = (indices[pixels[at]] << COLOUR_BITS) | (column + 1 < width ? indices[pixels[at + 1]] : 0);
    }
  }
  const png = encode({ width, height, data: pixels.subarray(0, end), depth: COLOUR_BITS, channels: 1, palette });
  checkBytes(budget, png.length);
  return png as Uint8Array<ArrayBuffer>;
}
