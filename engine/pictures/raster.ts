// Pictures as pixels of at most sixteen colours: the background, and a few shades of each ink.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import type { Point, Size } from '../geometry.ts';
import { blend, channelsOf, type Palette } from './palette.ts';
import type { Frame, Ink, Pen, Picture } from './picture.ts';
import { makeStamp, type PixelFormat, type Stamp, stamper } from './stamps.ts';

export const COLOUR_BITS = 4;

export type Rgba = [red: number, green: number, blue: number, alpha: number];

/** A picture's frames, painted. */
export interface Raster extends Size {
  readonly colours: readonly Rgba[];
  /** An index into `colours` for each pixel. Every frame is painted over the last one's array. */
  readonly frames: Iterable<Uint8Array>;
  readonly budget: Budget;
}

/** Glyphs are placed to this fraction of a pixel. */
const SUBPIXELS = 4;

export function rasterise(picture: Picture): Raster {
  const { width, height, budget, palette } = picture;
  const grounds: Ink[] = [
    ...(picture.ground.glyph.length > 0 ? ['grid' as const] : []),
    ...(picture.rim.length > 0 ? ['rim' as const] : []),
  ];
  const inks = [...new Set([...grounds, ...picture.pens.map((pen) => pen.ink)])];
  const shades = Math.min(7, Math.floor((2 ** COLOUR_BITS - 1) / inks.length));
  const colours = [
    rgbaOf(palette, 'cell', 0),
    ...inks.flatMap((ink) => Array.from({ length: shades }, (_, shade) => rgbaOf(palette, ink, (shade + 1) / shades))),
  ];
  return { width, height, budget, colours, frames: new Painter(picture, inks, shades).paintAll() };
}

/** An ink laid over the background at some strength. */
function rgbaOf(palette: Palette, ink: Ink, strength: number): Rgba {
  const { background, [ink]: colour } = palette;
  const opacity = (background === 'transparent' ? 0 : 1 - strength) + (colour === 'transparent' ? 0 : strength);
  const share = background === 'transparent' ? 1 : colour === 'transparent' ? 0 : strength;
  return [...channelsOf(blend(background, colour, share)), Math.round(255 * opacity)];
}

class Painter {
  private readonly pixels: Uint8Array;

  constructor(
    private readonly picture: Picture,
    private readonly inks: readonly Ink[],
    private readonly shades: number,
  ) {
    picture.budget.spend(COST.clearPixel * picture.width * picture.height);
    this.pixels = new Uint8Array(picture.width * picture.height);
  }

  *paintAll(): Generator<Uint8Array> {
    const { pens, ground, rim, budget, frameCount } = this.picture;
    const paintGround = this.cellPainter({ ink: 'grid', strength: 1, glyph: ground.glyph });
    const painters = pens.map((pen) => this.cellPainter(pen));
    let backdrop: { pixels: Uint8Array; origin: Point } | undefined;
    for (const frame of this.picture.frames) {
      if (backdrop && String(backdrop.origin) === String(frame.origin)) {
        this.pixels.set(backdrop.pixels);
      } else {
        this.pixels.fill(0);
        const { x, y, width, height } = ground.cells;
        for (let at = 0; ground.glyph.length > 0 && at < width * height; at++) {
          paintGround(frame, x + (at % width), y + Math.floor(at / width));
        }
        for (const dash of rim) {
          const stamp = makeStamp([dash], 1, [0, 0], this.formatAt(1));
          this.press(stamp, stamp.left, stamp.top, 'rim');
        }
        // A second copy is only worth its memory in an animation of modest size.
        if (frameCount > 1 && this.pixels.length <= budget.largestBuffer / 4)
          backdrop = { pixels: this.pixels.slice(), origin: frame.origin };
      }
      for (const [index, paint] of painters.entries()) frame.layers[index].forEachCell((x, y) => paint(frame, x, y));
      yield this.pixels;
    }
  }

  private cellPainter({ glyph, ink, strength }: Pen): (frame: Frame, x: number, y: number) => void {
    const { cell, lattice } = this.picture;
    const put = stamper(glyph, { scale: cell, subpixels: SUBPIXELS }, this.formatAt(strength), (stamp, left, top) =>
      this.press(stamp, left, top, ink),
    );
    return ({ origin }, x, y) =>
      put(origin[0] + cell * (x - lattice.shear * y), origin[1] + cell * lattice.rowHeight * y);
  }

  private formatAt(strength: number): PixelFormat<Uint8Array> {
    return {
      allocate: (length) => {
        this.picture.budget.spend(COST.measurePixel * length);
        return new Uint8Array(length);
      },
      valueFor: (coverage) => Math.round(this.shades * strength * coverage),
    };
  }

  /** Shades of one ink add up, so neighbours that share a pixel leave no seam. */
  private press(stamp: Stamp<Uint8Array>, left: number, top: number, ink: Ink): void {
    const { pixels, shades, picture } = this;
    picture.budget.spend(COST.stamp + COST.stampPixel * stamp.values.length);
    const blank = this.inks.indexOf(ink) * shades;
    const right = Math.min(picture.width, left + stamp.width);
    const bottom = Math.min(picture.height, top + stamp.height);
    for (let row = Math.max(0, top); row < bottom; row++) {
      for (let column = Math.max(0, left); column < right; column++) {
        const shade = stamp.values[(row - top) * stamp.width + column - left];
        if (shade === 0) continue;
        const at = row * picture.width + column;
        const under = pixels[at] - blank;
        pixels[at] = blank + Math.min(shades, shade + (under > 0 && under <= shades ? under : 0));
      }
    }
  }
}
