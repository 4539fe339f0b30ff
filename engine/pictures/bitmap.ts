// Pixels of at most sixteen colours: the background, and a few shades of each ink.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import type { Box, Point, Size } from '../geometry.ts';
import { LETTER, lettering } from './lettering.ts';
import { blend, channelsOf, type Palette } from './palette.ts';
import type { Ink, Label } from './picture.ts';
import type { Stamp } from './stamps.ts';

export const COLOUR_BITS = 4;

export type Rgba = [red: number, green: number, blue: number, alpha: number];

export class Bitmap {
  /** An index into `colours` for each pixel. */
  readonly pixels: Uint8Array;
  readonly shades: number;

  constructor(
    readonly size: Size,
    private readonly inks: readonly Ink[],
    private readonly budget: Budget,
  ) {
    budget.spend(COST.clearPixel * size.width * size.height);
    this.pixels = new Uint8Array(size.width * size.height);
    this.shades = Math.min(7, Math.floor((2 ** COLOUR_BITS - 1) / inks.length));
  }

  colours(palette: Palette): Rgba[] {
    const { inks, shades } = this;
    const shadesOf = (ink: Ink): Rgba[] =>
      Array.from({ length: shades }, (_, shade) => rgbaOf(palette, ink, (shade + 1) / shades));
    return [rgbaOf(palette, 'cell', 0), ...inks.flatMap(shadesOf)];
  }

  /** Shades of one ink add up, so neighbours that share a pixel leave no seam. */
  press(stamp: Stamp<Uint8Array>, left: number, top: number, ink: Ink): void {
    const { pixels, shades } = this;
    const { width, height } = this.size;
    this.budget.spend(COST.stamp + COST.stampPixel * stamp.values.length);
    const blank = this.inks.indexOf(ink) * shades;
    const right = Math.min(width, left + stamp.width);
    const bottom = Math.min(height, top + stamp.height);
    for (let row = Math.max(0, top); row < bottom; row++) {
      for (let column = Math.max(0, left); column < right; column++) {
        const shade = stamp.values[(row - top) * stamp.width + column - left];
        if (shade === 0) continue;
        const at = row * width + column;
        const under = pixels[at] - blank;
        pixels[at] = blank + Math.min(shades, shade + (under > 0 && under <= shades ? under : 0));
      }
    }
  }

  /** Its edges may lie within pixels. */
  fill(box: Box, ink: Ink, strength = 1): void {
    const [left, top] = [Math.floor(box.x), Math.floor(box.y)];
    const [width, height] = [Math.ceil(box.x + box.width) - left, Math.ceil(box.y + box.height) - top];
    const covered = (pixel: number, from: number, length: number): number =>
      Math.min(pixel + 1, from + length) - Math.max(pixel, from);
    this.budget.spend(COST.fillBox + COST.fillPixel * width * height);
    const values = new Uint8Array(width * height);
    for (let row = 0; row < height; row++) {
      const shade = this.shades * strength * covered(top + row, box.y, box.height);
      for (let column = 0; column < width; column++) {
        values[row * width + column] = Math.round(shade * covered(left + column, box.x, box.width));
      }
    }
    this.press({ left, top, width, height, values }, left, top, ink);
  }

  /** @param advance Pixels from one letter to the next. */
  write({ x, y, anchor, text, isUpward }: Label, advance: number): void {
    const dot = advance / LETTER.advance;
    const first = -advance * text.length * { start: 0, middle: 0.5, end: 1 }[anchor];
    this.budget.spend(COST.letter * text.length);
    lettering(text).forEachRun((column, row, length) => {
      const along = Math.round(first) + dot * column;
      const down = Math.round(-dot * LETTER.height) + dot * row;
      const box = isUpward
        ? { x: Math.round(x) + down, y: Math.round(y) - along - dot * length, width: dot, height: dot * length }
        : { x: Math.round(x) + along, y: Math.round(y) + down, width: dot * length, height: dot };
      this.fill(box, 'text');
    });
  }

  /** Copies in a smaller bitmap with the same inks. */
  paste({ pixels, size }: Bitmap, [left, top]: Point): void {
    this.budget.spend(COST.clearPixel * pixels.length);
    for (let row = 0; row < size.height; row++) {
      this.pixels.set(pixels.subarray(row * size.width, (row + 1) * size.width), (top + row) * this.size.width + left);
    }
  }
}

/** An ink laid over the background at some strength. */
function rgbaOf(palette: Palette, ink: Ink, strength: number): Rgba {
  const { background, [ink]: colour } = palette;
  const opacity = (background === 'transparent' ? 0 : 1 - strength) + (colour === 'transparent' ? 0 : strength);
  const share = background === 'transparent' ? 1 : colour === 'transparent' ? 0 : strength;
  return [...channelsOf(blend(background, colour, share)), Math.round(255 * opacity)];
}
