// From a shot to a picture.

import { PanalError } from '../errors.ts';
import { boxOverlap, movedBox, type Point } from '../geometry.ts';
import { pastLimit } from '../limits.ts';
import { counted, grouped } from '../prose.ts';
import { gridBox } from '../rules/grid.ts';
import { formatRule } from '../rules/notations.ts';
import { countPopulations, generationsOf, lengthOf, stepFor } from '../steppers/series.ts';
import { checkSides, chooseFraming, type Framing } from './framing.ts';
import { cellGlyph, columnGlyph, type Ground, groundFor, groundGlyph } from './glyphs.ts';
import { centreOf, defaultShape, type Lattice, latticeFrom, latticeOf, type Shape } from './lattice.ts';
import { cellLayers, densityLayers, type Layering } from './layers.ts';
import { type Caption, divideFilmstrip, type Layout, layOutCaptions } from './layout.ts';
import type { Frame, Picture, PictureOptions } from './picture.ts';
import { chooseRegion } from './region.ts';
import { rimOf } from './rim.ts';
import type { Drawable, Shot } from './shot.ts';
import { coloursUnder } from './state-colours.ts';

/** The fewest pixels to a cell at which each detail shows. */
const LEAST_CELL = { triangles: 3, gaps: 4, gridLines: 3, ground: 6 };
const FPS = { slowest: 3, fastest: 15 };
const PAUSE_SECONDS = 1.5;

export function compose(drawable: Drawable, shot: Shot, options: PictureOptions): Picture {
  const { budget, start } = drawable;
  const frameCount = lengthOf(shot);
  if (frameCount > budget.limits.pictureFrames) {
    const remedy = `Add step=${stepFor(shot, budget.limits.pictureFrames)}, or ask for a shorter range.`;
    throw pastLimit(
      budget.limits,
      'pictureFrames',
      `The ${shot.isFilmstrip ? 'strip' : 'animation'} would have ${grouped(frameCount)} frames`,
      remedy,
    );
  }
  checkOptions(options);
  const shape = options.shape ?? defaultShape(start.rule);
  const lattice = latticeOf(start.rule, shape);
  const { framing, layout } = layOut(drawable, shot, lattice, options);
  const { window, level, cell } = framing;

  const isShapeless = shape === 'triangle' && (level > 0 || cell < LEAST_CELL.triangles);
  const glyph = isShapeless ? columnGlyph(lattice) : cellGlyph(shape, lattice, cell < LEAST_CELL.gaps);
  if (options.preview) checkPreview(drawable, shot, framing);
  const layering =
    level > 0
      ? densityLayers(glyph, start.rule, level, budget)
      : cellLayers(glyph, lattice, start.rule, options.preview === true, budget);
  const grounded = boxOverlap(gridBox(start.rule.grid), window);
  const fps = options.fps ?? Math.max(FPS.slowest, Math.min(FPS.fastest, frameCount));
  return {
    ...coloursUnder(start.rule, options),
    width: framing.width,
    height: framing.height,
    layout,
    lattice: latticeFrom(lattice, window.x, window.y),
    cell,
    pens: layering.pens,
    ground: {
      glyph: groundGlyph(grounded ? groundOf(shape, lattice, framing, options) : 'none', lattice, 1 / cell),
      cells: movedBox(grounded ?? window, -window.x, -window.y),
    },
    rim: rimOf(start.rule.grid, lattice, framing),
    title: drawable.title,
    description: describe(drawable, shot, level),
    budget,
    frames: framesOf(drawable, shot, { lattice, framing, layering, shape, looksAhead: options.preview === true }),
    frameCount,
    fps,
    lastFrameStay: shot.ending === 'story' ? Math.ceil(PAUSE_SECONDS * fps) : 1,
    loops: shot.ending === 'loop',
  };
}

function checkOptions({ width, cell, view, fit }: PictureOptions): void {
  if (width && cell) throw new PanalError('bad-parameter', 'width and cell both set the size. Give one of them.');
  if (fit === 'fill') {
    if (!view)
      throw new PanalError('bad-parameter', 'fit=fill fills the corners of a view. Add view=x,y,width,height.');
  } else if (view && fit)
    throw new PanalError('bad-parameter', 'view and fit both choose what is shown. Give one of them.');
}

function layOut(
  drawable: Drawable,
  shot: Shot,
  lattice: Lattice,
  options: PictureOptions,
): { framing: Framing; layout?: Layout } {
  const region = chooseRegion(drawable, shot, lattice, options);
  if (!shot.isFilmstrip && !options.label) return { framing: chooseFraming(drawable, shot, lattice, region, options) };

  const captions = captionsOf(drawable, shot, options);
  const row = shot.isFilmstrip ? divideFilmstrip(captions, region.extent.width, options) : undefined;
  const share = row && { room: row.frameWidth, width: options.width && row.frameWidth };
  const framing = chooseFraming(drawable, shot, lattice, region, { ...options, ...share });
  const layout = layOutCaptions(framing, captions, row?.columns, options.width);
  checkSides(
    drawable.budget.limits,
    layout,
    () => `Ask for ${row ? 'fewer frames with step, or ' : ''}a smaller cell or width.`,
  );
  return { framing, layout };
}

function captionsOf(drawable: Drawable, shot: Shot, { label }: PictureOptions): Caption[] {
  const generations = generationsOf(shot).map((generation) => grouped(generation));
  if (!label) return generations.map((generation) => [generation]);
  return countPopulations(drawable, shot).map((population, frame) => [
    `Generation ${generations[frame]}`,
    `Population ${grouped(population)}`,
  ]);
}

function groundOf(shape: Shape, lattice: Lattice, { cell, level }: Framing, { grid, bg }: PictureOptions): Ground {
  if (grid && (level > 0 || cell < LEAST_CELL.gridLines)) {
    const remedy = `Use cell=${LEAST_CELL.gridLines} or more, with a view if the pattern is large, or leave out grid.`;
    throw new PanalError('bad-parameter', `The cells of this picture are too small for grid lines. ${remedy}`);
  }
  // No colour is faint on every web page, so a transparent picture has no ground unless it asks.
  const isBare = cell < LEAST_CELL.ground || bg === 'transparent';
  return !grid && isBare ? 'none' : groundFor(shape, lattice, grid);
}

function checkPreview({ budget }: Drawable, shot: Shot, { level }: Framing): void {
  if (shot.to === budget.limits.generation) {
    throw pastLimit(budget.limits, 'generation', 'A preview needs the next generation', 'Leave out preview.');
  }
  if (level > 0) {
    const remedy = 'Show a part with view=x,y,width,height, or leave out preview.';
    throw new PanalError('bad-parameter', `This picture is scaled down, so preview has no cells to mark. ${remedy}`);
  }
}

function describe({ start }: Drawable, shot: Shot, level: number): string {
  const last = generationsOf(shot).at(-1) ?? shot.from;
  const run =
    last === shot.from ? `Generation ${grouped(last)}` : `Generations ${grouped(shot.from)} to ${grouped(last)}`;
  const generations = shot.ending === 'loop' ? `A loop of ${counted(shot.to - shot.from + 1, 'generation')}` : run;
  const scale = level > 0 ? `, with ${grouped(2 ** level)}×${grouped(2 ** level)} cells to a dot` : '';
  return `${generations} of a cellular automaton with the rule ${formatRule(start.rule)}${scale}.`;
}

interface FrameRecipe {
  readonly lattice: Lattice;
  readonly framing: Framing;
  readonly layering: Layering;
  readonly shape: Shape;
  readonly looksAhead: boolean;
}

function* framesOf(
  drawable: Drawable,
  shot: Shot,
  { lattice, framing, layering, shape, looksAhead }: FrameRecipe,
): Generator<Frame> {
  const { window, origin, cell, level } = framing;
  const universe = drawable.open(shot.to + Number(looksAhead));
  for (const generation of generationsOf(shot)) {
    // The window follows in whole cells, and the drawing shifts by the rest. Plain squares stay on whole cells.
    const [x, y] = (shot.velocity ?? [0, 0]).map((speed) => speed * generation);
    // Triangles keep their direction only if the window moves an even number of cells.
    const down = Math.round(y);
    const across = shape === 'triangle' ? down + 2 * Math.round((x - down) / 2) : Math.round(x);
    const lag: Point = shape === 'square' || level > 0 ? [0, 0] : centreOf(lattice, x - across, y - down);
    yield {
      layers: layering.read(universe.advanceTo(generation, shot.to), movedBox(window, across, down)),
      origin: [origin[0] - Math.round(lag[0] * cell), origin[1] - Math.round(lag[1] * cell)],
    };
  }
}
