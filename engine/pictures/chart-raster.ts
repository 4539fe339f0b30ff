// A chart in pixels.

import type { Budget } from '../budget.ts';
import type { Point, Size } from '../geometry.ts';
import { Bitmap } from './bitmap.ts';
import { curveWidth, NOTCH_LENGTH, type Plot } from './chart-plot.ts';
import { ColourTable } from './colour-table.ts';
import type { Label } from './layout.ts';
import type { Palette } from './palette.ts';
import type { Ink } from './picture.ts';
import type { Raster } from './raster.ts';

interface Chart extends Size {
  readonly plot: Plot;
  readonly heading: Label;
  readonly labels: readonly Label[];
}

/** Twice the SVG's size, which keeps the letters legible. */
const SCALE = 2;
const LETTER_WIDTH = { heading: 9, label: 6 };

export function paintChart({ width, height, plot, heading, labels }: Chart, palette: Palette, budget: Budget): Raster {
  const size = { width: SCALE * width, height: SCALE * height };
  const bitmap = new Bitmap(size, new ColourTable(palette, ['grid', 'cell', 'text']), budget);
  const fill = (left: number, top: number, right: number, bottom: number, ink: Ink, strength?: number): void => {
    const box = { x: SCALE * left, y: SCALE * top, width: SCALE * (right - left), height: SCALE * (bottom - top) };
    bitmap.fill(box, ink, strength);
  };
  const write = (label: Label, letterWidth: number): void =>
    bitmap.write({ ...label, x: SCALE * label.x, y: SCALE * label.y }, SCALE * letterWidth);

  const { left, right, bottom } = plot;
  const spans = spansOf(plot.curve);
  const reach = curveWidth(plot) / 2;
  for (const [x, [, lowest]] of spans) fill(x, lowest, x + 1 / SCALE, bottom, 'grid', 0.6);
  for (const y of plot.levels) fill(left, y - 0.5, right, y + 0.5, 'grid');
  fill(left, bottom - 0.5, right, bottom + 0.5, 'text', 0.6);
  for (const x of plot.notches) fill(x - 0.5, bottom + 0.5, x + 0.5, bottom + NOTCH_LENGTH, 'text', 0.6);
  for (const [x, [highest, lowest]] of spans) fill(x - reach, highest - reach, x + reach, lowest + reach, 'cell');
  write(heading, LETTER_WIDTH.heading);
  for (const label of [...plot.labels, ...labels]) write(label, LETTER_WIDTH.label);
  return { ...size, budget, colours: bitmap.table.colours, frames: [bitmap.pixels] };
}

/** How high and how low a curve goes in each column of pixels. Drawing these costs the same for any number of points. */
function spansOf(curve: readonly Point[]): Map<number, [highest: number, lowest: number]> {
  const spans = new Map<number, [number, number]>();
  curve.forEach(([toX, toY], index) => {
    const [fromX, fromY] = curve[Math.max(0, index - 1)];
    const heightAt = (x: number): number =>
      fromY + (toY - fromY) * Math.max(0, Math.min(1, (x - fromX) / (toX - fromX) || 0));
    for (let x = Math.floor(SCALE * fromX) / SCALE; x <= toX; x += 1 / SCALE) {
      const heights = [heightAt(x), heightAt(x + 1 / SCALE), ...(spans.get(x) ?? [])];
      spans.set(x, [Math.min(...heights), Math.max(...heights)]);
    }
  });
  return spans;
}
