// Which part of the page a shot shows, and at what size.

import { lowestBit } from '../cells/bits.ts';
import {
  type Box,
  boxAround,
  boxOverlap,
  EVERYWHERE,
  movedBox,
  type Point,
  paddedBox,
  type Size,
} from '../geometry.ts';
import { pastLimit } from '../limits.ts';
import { grouped } from '../prose.ts';
import { gridBox, isFiniteGrid } from '../rules/grid.ts';
import { generationsOf, lengthOf } from '../steppers/series.ts';
import type { Universe } from '../steppers/universe.ts';
import { cellBoxOf, centreOf, type Lattice, pageBoxOf } from './lattice.ts';
import type { PictureOptions } from './picture.ts';
import type { Drawable, Shot } from './shot.ts';
import { findStrips } from './strips.ts';

export interface Framing extends Size {
  /** The cells to read for the first frame. */
  readonly window: Box;
  /** 0, or else each drawn cell stands for a square of 2^`level` cells a side. */
  readonly level: number;
  /** Pixels to a drawn cell. */
  readonly cell: number;
  /** Where the centre of the window's top-left drawn cell lies, in pixels. */
  readonly origin: Point;
}

/** The default size suits a README, and a long animation shrinks until it is quick to make. */
const PLEASANT = { width: 760, height: 720, cell: 24, pixels: 32_000_000 };
/** A picture that would be larger at a pixel to a cell is scaled down, unless a view asks for more. */
const AT_A_PIXEL = { side: 1280, pixels: 80_000_000, storyCells: 600_000 };
const SCALED_DOWN = { side: 400, cell: 2 };
/** A honeycomb's box leans, so its cells are measured too: one by one up to here, and then in strips. */
const MOST_MEASURED = 100_000;

export function chooseFraming(drawable: Drawable, shot: Shot, lattice: Lattice, options: PictureOptions): Framing {
  const { limits } = drawable.budget;
  const { view } = options;
  const { corner, page } = view ? whole(view, lattice) : withMargin(occupied(drawable, shot, lattice), drawable);
  const side = Math.max(page.width, page.height);
  const frames = lengthOf(shot);
  const isScaled = options.cell === undefined && (view ? side > limits.pictureSide : isTooLarge(drawable, shot, page));
  const dots = Math.min(SCALED_DOWN.side, Math.sqrt(PLEASANT.pixels / frames) / SCALED_DOWN.cell);
  const level = isScaled ? Math.max(1, Math.ceil(Math.log2(side / dots))) : 0;
  const cell = options.cell ?? (isScaled ? SCALED_DOWN.cell : pleasantCell(page, frames));

  const scale = cell / 2 ** level;
  const [width, height] = [page.width, page.height].map((length) => Math.max(cell, Math.ceil(length * scale - 1e-6)));
  if (Math.max(width, height) > limits.pictureSide) {
    const largest = Math.floor(limits.pictureSide / side);
    const remedy = `${largest > 0 ? `Use cell=${largest} or less` : 'Leave out cell'}, or show a part with view=x,y,width,height.`;
    throw pastLimit(limits, 'pictureSide', `The picture would be ${grouped(width)}x${grouped(height)}`, remedy);
  }

  // A view that follows is up to a cell away from its window.
  const shown = view ? { ...view, x: 0, y: 0 } : cellBoxOf(lattice, page);
  const window = shot.velocity ? paddedBox(shown, 1) : shown;
  const middle = (2 ** level - 1) / 2;
  const [x, y] = centreOf(lattice, window.x + middle, window.y + middle);
  return {
    width,
    height,
    level,
    cell,
    window: movedBox(window, ...corner),
    origin: [(x - page.x) * scale, (y - page.y) * scale],
  };
}

function isTooLarge({ start }: Drawable, shot: Shot, { width, height }: Size): boolean {
  const frames = lengthOf(shot);
  const isCrowded = shot.ending === 'story' && start.pattern.population * frames > AT_A_PIXEL.storyCells;
  return isCrowded || Math.max(width, height) > AT_A_PIXEL.side || width * height * frames > AT_A_PIXEL.pixels;
}

/** A part of the page, measured from a cell near it so that far coordinates stay exact. */
interface Region {
  readonly corner: Point;
  readonly page: Box;
}

function whole(cells: Box, lattice: Lattice): Region {
  return { corner: [cells.x, cells.y], page: pageBoxOf(lattice, { ...cells, x: 0, y: 0 }) };
}

function withMargin({ corner, page }: Region, { start }: Drawable): Region {
  const side = Math.max(page.width, page.height);
  return { corner, page: paddedBox(page, Math.max(isFiniteGrid(start.rule.grid) ? 1 : 2, Math.round(side / 40))) };
}

function pleasantCell({ width, height }: Size, frames: number): number {
  const affordable = Math.sqrt(PLEASANT.pixels / frames / width / height);
  return Math.max(1, Math.floor(Math.min(PLEASANT.cell, PLEASANT.width / width, PLEASANT.height / height, affordable)));
}

/** All that the shot's cells cover, as seen from its moving view. A finite axis is shown whole. */
function occupied(drawable: Drawable, shot: Shot, lattice: Lattice): Region {
  const { grid } = drawable.start.rule;
  const area = gridBox(grid);
  if (isFiniteGrid(grid)) return whole(area, lattice);

  let corner: Point | undefined;
  let page: Box | null = null;
  const universe = drawable.open(shot.to);
  for (const generation of generationsOf(shot)) {
    const [dx, dy] = (shot.velocity ?? [0, 0]).map((speed) => speed * (generation - shot.from));
    forEachPiece(universe.advanceTo(generation, shot.to), shot, lattice, (piece) => {
      const { x, width } = grid.width ? area : piece;
      const { y, height } = grid.height ? area : piece;
      corner ??= [x, y];
      page = boxAround(page, pageBoxOf(lattice, { x: x - corner[0] - dx, y: y - corner[1] - dy, width, height }));
    });
  }
  if (!corner || !page) return whole(boxOverlap(area, { x: -4, y: -4, width: 8, height: 8 }) as Box, lattice);
  return { corner, page };
}

/** Boxes that together hold the cells which decide the framing. */
function forEachPiece(universe: Universe, { focus }: Shot, lattice: Lattice, visit: (piece: Box) => void): void {
  const bounds = universe.bounds();
  if (!bounds) return;
  if (focus || (lattice.shear > 0 && universe.population() <= MOST_MEASURED)) {
    universe.cells(focus ?? EVERYWHERE).forEachWord((x, y, bits) => {
      visit({ x: x + lowestBit(bits), y, width: 32 - Math.clz32(bits) - lowestBit(bits), height: 1 });
    });
  } else if (lattice.shear > 0) {
    for (const strip of findStrips(universe, bounds)) visit(paddedBox(strip, strip.height / 2));
  } else {
    visit(bounds);
  }
}
