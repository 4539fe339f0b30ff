// Pixels, each an index into a table of colours.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import type { Box, Point, Size } from '../geometry.ts';
import type { ColourTable, Shades } from './colour-table.ts';
import type { Label } from './layout.ts';
import { LETTER, lettering } from './lettering.ts';
import type { Ink } from './picture.ts';
import type { Stamp } from './stamps.ts';

export class Bitmap {
  readonly pixels: Uint8Array;

  constructor(
    readonly size: Size,
    readonly table: ColourTable,
    private readonly budget: Budget,
  ) {
    budget.spend(COST.clearPixel * size.width * size.height);
    this.pixels = new Uint8Array(size.width * size.height);
  }

  /**
   * Shades of one ink add up, so neighbours that share a pixel leave no seam. Of two states, the stronger gives the colour.
   *
   * @param offset That of a cell's state in the table.
   */
  press(stamp: Stamp, left: number, top: number, { blank, count, length }: Shades, offset = 0): void {
    const { pixels } = this;
    const { width, height } = this.size;
    this.budget.spend(COST.stamp + COST.stampPixel * stamp.values.length);
    const right = Math.min(width, left + stamp.width);
    const bottom = Math.min(height, top + stamp.height);
    for (let row = Math.max(0, top); row < bottom; row++) {
      for (let column = Math.max(0, left); column < right; column++) {
        const shade = stamp.values[(row - top) * stamp.width + column - left];
        if (shade === 0) continue;
        const at = row * width + column;
        const under = pixels[at] - blank;
        if (under > 0 && under <= length) {
          const shadeUnder = ((under - 1) % count) + 1;
          pixels[at] = blank + (shadeUnder > shade ? under - shadeUnder : offset) + Math.min(count, shade + shadeUnder);
        } else pixels[at] = blank + offset + shade;
      }
    }
  }

  /** The box's edges may lie within pixels. */
  fill(box: Box, ink: Ink, strength = 1): void {
    const [left, top] = [Math.floor(box.x), Math.floor(box.y)];
    const [width, height] = [Math.ceil(box.x + box.width) - left, Math.ceil(box.y + box.height) - top];
    const covered = (pixel: number, from: number, length: number): number =>
      Math.min(pixel + 1, from + length) - Math.max(pixel, from);
    this.budget.spend(COST.fillBox + COST.fillPixel * width * height);
    const values = new Uint8Array(width * height);
    const shades = this.table.shadesOf(ink);
    for (let row = 0; row < height; row++) {
      const shade = shades.count * strength * covered(top + row, box.y, box.height);
      for (let column = 0; column < width; column++) {
        values[row * width + column] = Math.round(shade * covered(left + column, box.x, box.width));
      }
    }
    this.press({ left, top, width, height, values }, left, top, shades);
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

  /** Copies in a smaller bitmap with the same table. */
  paste({ pixels, size }: Bitmap, [left, top]: Point): void {
    this.budget.spend(COST.clearPixel * pixels.length);
    for (let row = 0; row < size.height; row++) {
      this.pixels.set(pixels.subarray(row * size.width, (row + 1) * size.width), (top + row) * this.size.width + left);
    }
  }
}
