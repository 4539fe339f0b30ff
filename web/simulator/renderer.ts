// Draws on a canvas what `engine/pictures` draws in files, with the same pens and figures.

import { modulo } from '../../engine/arithmetic.ts';
import type { Pattern } from '../../engine/cells/pattern.ts';
import { type Box, middleOf, type Point } from '../../engine/geometry.ts';
import { type Figure, type Ground, groundGlyph } from '../../engine/pictures/glyphs.ts';
import { centreOf, columnsToRepeat, isUpturned, type Lattice, SQUARES } from '../../engine/pictures/lattice.ts';
import type { Colour, Palette } from '../../engine/pictures/palette.ts';
import type { Ink, Pen } from '../../engine/pictures/picture.ts';
import { rimOf } from '../../engine/pictures/rim.ts';
import type { Grid } from '../../engine/rules/grid.ts';
import type { Density } from '../../engine/steppers/readout.ts';
import { type Camera, screenPointOf } from './camera.ts';
import type { Viewport } from './messages.ts';
import { faded, imageStamper, inkOf } from './pixels.ts';

type Context = OffscreenCanvasRenderingContext2D;

/** How strongly a pixel shows when only one of its cells lives, so that a far glider stays visible. */
const FAINTEST_PIXEL = 0.6;

/** Every cell whose ground reaches into the tile. */
const TILE_CELLS = [0, 1, 2].flatMap((y) => [0, 1, 2].map((x): Point => [x, y]));

// Kept from one picture to the next, since they are slow to make.
const [screen, sheet, scratch] = [0, 1, 2].map(() => new OffscreenCanvas(1, 1).getContext('2d') as Context);

let spareImage = new ImageData(1, 1);

function blankImage(width: number, height: number): ImageData {
  if (spareImage.width === width && spareImage.height === height) spareImage.data.fill(0);
  else spareImage = new ImageData(width, height);
  return spareImage;
}

function blank(context: Context, width: number, height: number): Context {
  const { canvas } = context;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.reset();
  return context;
}

function draw(context: Context, figures: readonly Figure[], colour: string): void {
  Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineJoin: 'round', lineCap: 'round' });
  for (const { corners, radius } of figures) {
    const path = polygon(corners);
    if (corners.length === 1) path.arc(...corners[0], radius, 0, 2 * Math.PI);
    context.fill(path);
    if (corners.length === 1 || radius === 0) continue;
    context.lineWidth = 2 * radius;
    context.stroke(path);
  }
}

function polygon(corners: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const corner of corners) path.lineTo(...corner);
  path.closePath();
  return path;
}

/** One picture. Everything is measured in CSS pixels, and drawn at the device's. */
export class CanvasRenderer {
  constructor(
    private readonly camera: Camera,
    private readonly viewport: Viewport,
    private readonly lattice: Lattice,
    private readonly palette: Palette,
  ) {
    const { width, height, pixelRatio } = viewport;
    blank(screen, Math.round(width * pixelRatio), Math.round(height * pixelRatio)).scale(pixelRatio, pixelRatio);
  }

  finish(): ImageBitmap {
    return screen.canvas.transferToImageBitmap();
  }

  /** A pattern for each pen, counted from the top-left of a window. */
  cells(layers: readonly Pattern[], pens: readonly Pen[], { x: left, y: top }: Box): void {
    const { width, height } = screen.canvas;
    const { pixelRatio } = this.viewport;
    const camera = { ...this.camera, scale: this.camera.scale * pixelRatio };
    const size = { width: this.viewport.width * pixelRatio, height: this.viewport.height * pixelRatio };
    const image = blankImage(width, height);
    for (const [index, pen] of pens.entries()) {
      const put = imageStamper(image, pen, camera.scale, this.coloursOf(pen.ink).map(inkOf));
      layers[index].forEachCell((x, y, state) =>
        put(...screenPointOf(camera, size, centreOf(this.lattice, left + x, top + y)), state),
      );
    }
    blank(sheet, width, height).putImageData(image, 0, 0);
    screen.drawImage(sheet.canvas, 0, 0, width / pixelRatio, height / pixelRatio);
  }

  /** Squares that touch, which stamps would leave seams between. */
  bars(pattern: Pattern, window: Box): void {
    const { pixelRatio } = this.viewport;
    const snapped = (pixel: number): number => Math.round(pixel * pixelRatio) / pixelRatio;
    const colours = this.coloursOf('cell');
    let inked = 0;
    pattern.forEachRun((x, y, length, state) => {
      if (state !== inked) screen.fillStyle = colours[state];
      inked = state;
      const [left, top] = this.pixelOf(window.x + x - 0.5, window.y + y - 0.5).map(snapped);
      const [right, bottom] = this.pixelOf(window.x + x + length - 0.5, window.y + y + 0.5).map(snapped);
      screen.fillRect(left, top, right - left, bottom - top);
    });
  }

  /**
   * Cells too small for a shape: `side` by `side` of them to each square of a density that begins at `corner`.
   * A square is one pixel of a scaled image, since the stamps of `densityLayers` would be too slow for a full screen.
   */
  density({ width, height, shares, states }: Density, corner: Point, side: number): void {
    const inks = this.coloursOf('cell').map(inkOf);
    const image = blankImage(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    for (let at = 0; at < shares.length; at++) {
      if (shares[at] > 0)
        pixels[at] = faded(inks[states?.[at] ?? 1], 255 * (FAINTEST_PIXEL + (1 - FAINTEST_PIXEL) * shares[at]));
    }
    blank(sheet, width, height).putImageData(image, 0, 0);

    const { shear, rowHeight } = this.lattice;
    const square = side * this.camera.scale;
    screen.save();
    screen.transform(square, 0, -shear * square, rowHeight * square, ...this.pixelOf(corner[0] - 0.5, corner[1] - 0.5));
    screen.imageSmoothingEnabled = square * this.viewport.pixelRatio < 3;
    screen.drawImage(sheet.canvas, 0, 0);
    screen.restore();
  }

  /** What lies under a box of cells, as one repeating tile of two rows. */
  ground(ground: Ground, box: Box, opacity: number): void {
    const { lattice } = this;
    const { scale } = this.camera;
    const columns = columnsToRepeat(lattice);
    const period = [columns * scale, 2 * lattice.rowHeight * scale];
    const [width, height] = period.map((length) => Math.ceil(length * this.viewport.pixelRatio));
    blank(scratch, width, height);
    const glyph = groundGlyph(ground, lattice, 1 / scale);
    const [across, down] = [width / columns, height / (2 * lattice.rowHeight)];
    const top = box.y - modulo(box.y, 2);
    const grounded = TILE_CELLS.filter(([x, y]) => !isUpturned(lattice, box.x + x, top + y));
    for (const [x, y] of grounded.map((cell) => centreOf(lattice, ...cell))) {
      scratch.setTransform(across, 0, 0, down, x * across, y * down);
      draw(scratch, glyph, this.palette.grid);
    }

    const tiles = screen.createPattern(scratch.canvas, 'repeat') as CanvasPattern;
    // Counted from a cell close by, since a matrix cannot hold the distance to a far origin.
    const [e, f] = this.pixelOf(box.x, top);
    tiles.setTransform({ a: period[0] / width, d: period[1] / height, e, f });
    const [x, y] = middleOf(box);
    const corners = SQUARES.corners.map(([dx, dy]) => this.pixelOf(x + dx * box.width, y + dy * box.height));
    Object.assign(screen, { fillStyle: tiles, globalAlpha: opacity });
    screen.fill(polygon(corners));
    screen.globalAlpha = 1;
  }

  rim(grid: Grid, window: Box): void {
    const origin = this.pixelOf(window.x, window.y);
    const area = { ...this.viewport, window, level: 0, cell: this.camera.scale, origin };
    draw(screen, rimOf(grid, this.lattice, area), this.palette.rim);
  }

  cursor(cell: Point): void {
    const { scale } = this.camera;
    const [left, top] = this.pixelOf(...cell);
    Object.assign(screen, { strokeStyle: this.palette.text, lineWidth: 2 });
    const down = isUpturned(this.lattice, ...cell) ? -scale : scale;
    screen.stroke(polygon(this.lattice.corners.map(([x, y]) => [left + x * scale, top + y * down])));
  }

  /** A colour for each state. */
  private coloursOf(ink: Ink): readonly Colour[] {
    const { palette } = this;
    return (ink === 'cell' && palette.states) || [palette.background, palette[ink]];
  }

  private pixelOf(x: number, y: number): Point {
    return screenPointOf(this.camera, this.viewport, centreOf(this.lattice, x, y));
  }
}
