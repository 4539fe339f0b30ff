// Paints a picture's frames.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import type { Point, Size } from '../geometry.ts';
import { Bitmap } from './bitmap.ts';
import { ColourTable, type Rgba } from './colour-table.ts';
import { isUpturned } from './lattice.ts';
import { type Layout, OUTLINE_STRENGTH } from './layout.ts';
import type { Frame, Ink, Pen, Picture } from './picture.ts';
import { makeStamp, type StampStyle, stamper } from './stamps.ts';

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
  const { budget, palette, layout } = picture;
  const others: Ink[] = [
    ...(picture.ground.glyph.length > 0 ? ['grid' as const] : []),
    ...(picture.rim.length > 0 ? ['rim' as const] : []),
    ...(layout ? ['text' as const] : []),
  ];
  const table = new ColourTable(palette, [...new Set([...others, ...picture.pens.map((pen) => pen.ink)])]);
  budget.spend(COST.stateColour * (palette.states?.length ?? 0));
  budget.hold('raster', picture.width * picture.height + (layout ? layout.width * layout.height : 0), Infinity);
  const panel = new Bitmap(picture, table, budget);
  const painted = new Painter(picture, panel).paintAll();
  const frames = layout ? mount(painted, panel, layout, new Bitmap(layout, table, budget)) : painted;
  const { width, height } = layout ?? picture;
  return { width, height, budget, colours: table.colours, frames };
}

/** Puts each frame in its place, with its caption. A filmstrip comes out as one frame. */
function* mount(frames: Iterable<unknown>, panel: Bitmap, layout: Layout, sheet: Bitmap): Generator<Uint8Array> {
  const { width, height } = panel.size;
  let index = 0;
  for (const _ of frames) {
    const { corner, caption } = layout.panels[index++];
    const [x, y] = corner;
    if (layout.isFilmstrip)
      sheet.fill({ x: x - 1, y: y - 1, width: width + 2, height: height + 2 }, 'text', OUTLINE_STRENGTH);
    else sheet.pixels.fill(0);
    sheet.paste(panel, corner);
    for (const line of caption) sheet.write(line, layout.letterWidth);
    if (!layout.isFilmstrip || index === layout.panels.length) yield sheet.pixels;
  }
}

class Painter {
  constructor(
    private readonly picture: Picture,
    private readonly bitmap: Bitmap,
  ) {}

  *paintAll(): Generator<Uint8Array> {
    const { pixels, table } = this.bitmap;
    const { pens, ground, rim, budget, frameCount } = this.picture;
    const paintGround = ground.glyph.length > 0 && this.cellPainter({ ink: 'grid', strength: 1, glyph: ground.glyph });
    const painters = pens.map((pen) => this.cellPainter(pen));
    let backdrop: { pixels: Uint8Array; origin: Point } | undefined;
    for (const frame of this.picture.frames) {
      if (backdrop && String(backdrop.origin) === String(frame.origin)) {
        pixels.set(backdrop.pixels);
      } else {
        pixels.fill(0);
        const { x, y, width, height } = ground.cells;
        for (let at = 0; paintGround && at < width * height; at++) {
          const [column, row] = [x + (at % width), y + Math.floor(at / width)];
          if (!isUpturned(this.picture.lattice, column, row)) paintGround(frame, column, row, 1);
        }
        for (const dash of rim) {
          const shades = table.shadesOf('rim');
          const stamp = makeStamp([dash], this.styleOf(1, shades.count), [0, 0]);
          this.bitmap.press(stamp, stamp.left, stamp.top, shades);
        }
        // A second copy is only worth its memory in an animation of modest size.
        if (frameCount > 1 && pixels.length <= budget.largestBuffer / 4)
          backdrop = { pixels: pixels.slice(), origin: frame.origin };
      }
      for (const [index, paint] of painters.entries())
        frame.layers[index].forEachCell((x, y, state) => paint(frame, x, y, state));
      yield pixels;
    }
  }

  private cellPainter({ glyph, ink, strength }: Pen): (frame: Frame, x: number, y: number, state: number) => void {
    const { bitmap } = this;
    const { cell, lattice } = this.picture;
    const shades = bitmap.table.shadesOf(ink);
    const { stateOffsets } = bitmap.table;
    const put = stamper(glyph, this.styleOf(cell, shades.count * strength), SUBPIXELS, (stamp, left, top, state) =>
      bitmap.press(stamp, left, top, shades, ink === 'cell' ? stateOffsets[state] : 0),
    );
    return ({ origin }, x, y, state) =>
      put(origin[0] + cell * (x - lattice.shear * y), origin[1] + cell * lattice.rowHeight * y, state);
  }

  private styleOf(scale: number, full: number): StampStyle {
    return { scale, full, charge: (pixels) => this.picture.budget.spend(COST.measurePixel * pixels) };
  }
}
