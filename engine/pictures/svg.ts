// A layer of cells is one path with a vertex at each cell, and its glyph is the path's marker, so a
// cell takes about two bytes. Frames lie side by side on a strip that one CSS animation pulls past.

import type { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { middleOf, type Point } from '../geometry.ts';
import type { Figure, Glyph } from './glyphs.ts';
import { centreOf, SQUARES } from './lattice.ts';
import { OUTLINE_STRENGTH, type Page } from './page.ts';
import { checkBytes, type Ink, type Pen, type Picture } from './picture.ts';
import { backdrop, MONOSPACE, short, svgDocument, textOf } from './svg-document.ts';

/** Below so many pixels, a row of solid cells cannot be told from a bar. */
const LEAST_SHAPED_CELL = 3;

/** One frame's markup, in the coordinates of its cells. */
interface DrawnFrame {
  readonly origin: Point;
  readonly population: number;
  readonly inked: string;
  /** Transparent cells are holes in everything else, so they go in a mask. */
  readonly holes: string;
}

/** What is drawn, what is cut out of it, and the style that moves both. */
interface Arrangement {
  readonly drawing: string;
  readonly holes: string;
  readonly style: string;
}

export function encodeSvg(picture: Picture): string {
  const { budget, page, pens } = picture;
  const { width, height } = page ?? picture;
  const frames = drawFrames(picture);
  const arranged = page?.isFilmstrip ? sideBySide(picture, page, frames) : oneAtATime(picture, frames);
  const hasHoles = pens.some((pen) => isHole(picture, pen));
  const drawing = `${backdrop({ width, height })}${arranged.drawing}`;
  const stencil = `<mask id="holes"><rect width="${width}" height="${height}" fill="#fff"/>${arranged.holes}</mask>`;
  const content = hasHoles ? `${stencil}<g mask="url(#holes)">${drawing}</g>` : drawing;
  const style = `${hasHoles ? '.cell{color:#000}' : ''}${page ? captionStyle(page) : ''}${arranged.style}`;
  const svg = svgDocument({ ...picture, width, height }, style, `<defs>${definitionsOf(picture)}</defs>\n${content}`);
  checkBytes(budget, new TextEncoder().encode(svg).length);
  return svg;
}

function isHole({ palette }: Picture, { ink }: Pen): boolean {
  return palette[ink] === 'transparent';
}

function drawFrames(picture: Picture): DrawnFrame[] {
  const { budget, pens } = picture;
  let bytes = 0;
  return Array.from(picture.frames, ({ layers, origin }) => {
    const population = layers.reduce((sum, layer) => sum + layer.population, 0);
    budget.spend(COST.svgFrame + COST.svgCell * population);
    const paths = layers.map((layer, pen) => layerOf(picture, layer, pen));
    const [inked, holes] = [false, true].map((wanted) =>
      paths.filter((_, pen) => isHole(picture, pens[pen]) === wanted).join(''),
    );
    bytes += inked.length + holes.length;
    checkBytes(budget, bytes);
    return { origin, population, inked, holes };
  });
}

function oneAtATime(picture: Picture, frames: readonly DrawnFrame[]): Arrangement {
  const { page, cell } = picture;
  const { width, height } = page ?? picture;
  const pitch = 2 * (Math.max(width, height) + 4 * cell);
  // Where nothing may move, a run shows its fullest frame.
  const populations = frames.map(({ population }) => population);
  const poster = picture.loops ? 0 : populations.indexOf(Math.max(...populations));
  const strip = (content: string): string =>
    `<g class="strip" transform="translate(${-poster * pitch})">\n${content}</g>`;
  const [inked, holes] = (['inked', 'holes'] as const).map((part) =>
    frames.map((frame, index) => placed(picture, frame.origin, index * pitch, frame[part])).join(''),
  );

  // Only a view that follows its pattern needs a ground for each frame.
  const isSteady = frames.every(({ origin }) => String(origin) === String(frames[0].origin));
  const grounds = (isSteady ? [frames[0]] : frames)
    .map(({ origin: [x, y] }, at) => groundOf(picture, [x + at * pitch, y]))
    .join('');
  const drawing = figures(picture.rim, 'rim') + (isSteady ? grounds + strip(inked) : strip(grounds + inked));
  const style = animationOf(picture, pitch);
  if (!page) return { drawing, holes: strip(holes), style };

  const { corner } = page.panels[0];
  const captions = page.panels.flatMap(({ caption }, index) =>
    caption.map((line) => textOf({ ...line, x: line.x + index * pitch })),
  );
  return {
    drawing: `${inPanel(picture, corner, drawing)}<g class="text">${strip(captions.join(''))}</g>`,
    holes: inPanel(picture, corner, strip(holes)),
    style,
  };
}

function sideBySide(picture: Picture, { panels }: Page, frames: readonly DrawnFrame[]): Arrangement {
  const { width, height } = picture;
  const inPanels = (draw: (frame: DrawnFrame) => string): string =>
    frames.map((frame, index) => inPanel(picture, panels[index].corner, draw(frame))).join('');
  const rim = figures(picture.rim, 'rim');
  const cells = inPanels(({ origin, inked }) => rim + groundOf(picture, origin) + placed(picture, origin, 0, inked));
  const edges = panels.map(({ corner: [x, y] }) => `M${x - 0.5} ${y - 0.5}h${width + 1}v${height + 1}H${x - 0.5}z`);
  const outlines = `<path fill="none" stroke="currentColor" opacity="${OUTLINE_STRENGTH}" d="${edges.join('')}"/>`;
  const captions = panels.flatMap(({ caption }) => caption.map((line) => textOf(line)));
  return {
    drawing: `${cells}<g class="text">${outlines}${captions.join('')}</g>`,
    holes: inPanels(({ origin, holes }) => placed(picture, origin, 0, holes)),
    style: '',
  };
}

/** Cuts off whatever runs over the edge of a frame. */
function inPanel({ width, height }: Picture, [x, y]: Point, content: string): string {
  return `<svg x="${x}" y="${y}" width="${width}" height="${height}">${content}</svg>`;
}

/** A monospaced letter is 0.6 of the font's size wide. */
function captionStyle({ letterWidth }: Page): string {
  return `text{fill:currentColor;white-space:pre;font:${short(letterWidth / 0.6)}px ${MONOSPACE}}`;
}

function animationOf({ frameCount, lastFrameStay, fps }: Picture, pitch: number): string {
  if (frameCount === 1) return '';
  const moves = frameCount - 1;
  const beats = moves + lastFrameStay;
  const keyframes = `from{transform:translateX(0)}${((100 * moves) / beats).toFixed(5)}%,to{transform:translateX(${-moves * pitch}px)}`;
  const animation = `.strip{animation:play ${short(beats / fps)}s steps(${moves}) infinite}`;
  return `@keyframes play{${keyframes}}${animation}@media (prefers-reduced-motion:reduce){.strip{animation:none}}`;
}

/** From cell coordinates to pixels. */
function placed({ lattice, cell }: Picture, origin: Point, shift: number, content: string): string {
  const down = centreOf(lattice, 0, cell);
  const matrix = `${cell} 0 ${down[0]} ${down[1].toFixed(6)} ${short(origin[0] + shift)} ${short(origin[1])}`;
  return `<g transform="matrix(${matrix})">${content}</g>\n`;
}

/** Undoes the lean of `placed`, so that a glyph stands upright. */
function uprightOf({ lattice: { shear, rowHeight } }: Picture): string {
  return `matrix(1 0 ${(shear / rowHeight).toFixed(6)} ${(1 / rowHeight).toFixed(6)} 0 0)`;
}

function figures(all: readonly Figure[], ink: Ink): string {
  if (all.length === 0) return '';
  const outline = all.map(({ corners }) => `M${corners.map((corner) => corner.map(short)).join(' ')}z`).join('');
  const stroke = `stroke="currentColor" stroke-width="${short(2 * all[0].radius)}" stroke-linecap="round" stroke-linejoin="round"`;
  return `<path class="${ink}" fill="currentColor" ${stroke} d="${outline}"/>`;
}

function definitionsOf(picture: Picture): string {
  const markers = picture.pens.map(({ glyph, ink, strength }, pen) => {
    const drawing = `<g transform="${uprightOf(picture)}" opacity="${strength}">${figures(glyph, ink)}</g>`;
    return `<marker id="p${pen}" markerUnits="userSpaceOnUse" overflow="visible">${drawing}</marker>`;
  });
  return markers.join('') + groundPattern(picture);
}

/** Either lattice repeats after one column and two rows. */
function groundPattern(picture: Picture): string {
  const { lattice, ground } = picture;
  if (ground.glyph.length === 0) return '';
  const copies: Glyph = [-1, 0, 1, 2, 3].flatMap((row) =>
    [-1, 0, 1, 2, 3].flatMap((column) => {
      const [dx, dy] = centreOf(lattice, column, row);
      return ground.glyph.map((figure) => ({
        ...figure,
        corners: figure.corners.map(([x, y]): Point => [x + dx, y + dy]),
      }));
    }),
  );
  const tile = `width="1" height="${(2 * lattice.rowHeight).toFixed(6)}" patternUnits="userSpaceOnUse"`;
  return `<pattern id="ground" ${tile}>${figures(copies, 'grid')}</pattern>`;
}

/** It stands upright, outside the cells' leaning coordinates: WebKit leaves streaks in a pattern that was sheared. */
function groundOf({ ground, lattice, cell }: Picture, origin: Point): string {
  if (ground.glyph.length === 0) return '';
  const [x, y] = middleOf(ground.cells);
  const { width, height } = ground.cells;
  const corners = SQUARES.corners.map(([dx, dy]) => centreOf(lattice, x + dx * width, y + dy * height).map(short));
  const place = `matrix(${cell} 0 0 ${cell} ${origin.map(short).join(' ')})`;
  return `<path fill="url(#ground)" transform="${place}" d="M${corners.join(' ')}z"/>`;
}

function layerOf({ pens, lattice, cell }: Picture, layer: Pattern, pen: number): string {
  if (layer.population === 0) return '';
  const { glyph, ink, strength } = pens[pen];
  if (glyph[0].radius === 0 && (lattice === SQUARES || cell < LEAST_SHAPED_CELL)) {
    const crisp = lattice === SQUARES ? ' shape-rendering="crispEdges"' : '';
    return `<path class="${ink}" stroke="currentColor" stroke-opacity="${strength}"${crisp} d="${barsOf(layer)}"/>`;
  }
  const marker = `url(#p${pen})`;
  return `<path fill="none" marker-start="${marker}" marker-mid="${marker}" marker-end="${marker}" d="${verticesOf(layer)}"/>`;
}

function barsOf(layer: Pattern): string {
  let path = 'M-.5 0';
  let [atX, atY] = [0, 0];
  layer.forEachRun((x, y, length) => {
    path += `m${x - atX} ${y - atY}h${length}`;
    atX = x + length;
    atY = y;
  });
  return path;
}

function verticesOf(layer: Pattern): string {
  let path = '';
  let [atX, atY] = [0, Number.NaN];
  layer.forEachCell((x, y) => {
    path += y === atY ? `h${x - atX}` : `${path ? 'L' : 'M'}${x} ${y}`;
    atX = x;
    atY = y;
  });
  // A path needs a segment to be drawn at all.
  return layer.population === 1 ? `${path}h0` : path;
}
