// A layer of cells is one path with a vertex at each cell, and its glyph is the path's marker, so a
// cell takes about two bytes. Frames lie side by side on a strip that one CSS animation pulls past.

import type { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { middleOf, type Point } from '../geometry.ts';
import type { Figure, Glyph } from './glyphs.ts';
import { centreOf, SQUARES } from './lattice.ts';
import { checkBytes, type Frame, type Ink, type Pen, type Picture } from './picture.ts';
import { backdrop, short, svgDocument } from './svg-document.ts';

/** Below so many pixels, a row of solid cells cannot be told from a bar. */
const LEAST_SHAPED_CELL = 3;

export function encodeSvg(picture: Picture): string {
  const { budget, width, height, cell, pens, palette } = picture;
  const reach = Math.max(width, height) + 4 * cell;
  const pitch = 2 * reach;
  // Transparent cells are holes in everything else, so they go on a strip of their own, in a mask.
  const isHole = (pen: Pen): boolean => palette[pen.ink] === 'transparent';
  let [inked, holes] = ['', ''];
  let poster = { index: 0, population: 0 };
  const origins: Point[] = [];

  let index = 0;
  for (const frame of picture.frames) {
    const population = frame.layers.reduce((sum, layer) => sum + layer.population, 0);
    budget.spend(COST.svgFrame + COST.svgCell * population);
    // Where nothing may move, a run shows its fullest frame.
    if (!picture.loops && population > poster.population) poster = { index, population };
    const paths = frame.layers.map((layer, pen) => layerOf(picture, layer, pen));
    const placed = (content: string): string =>
      `<g transform="${placeOf(picture, frame, index * pitch)}">${content}</g>\n`;
    inked += placed(paths.filter((_, pen) => !isHole(pens[pen])).join(''));
    if (pens.some(isHole)) holes += placed(paths.filter((_, pen) => isHole(pens[pen])).join(''));
    checkBytes(budget, inked.length + holes.length);
    origins.push(frame.origin);
    index++;
  }

  const strip = (frames: string): string =>
    `<g class="strip" transform="translate(${-poster.index * pitch})">\n${frames}</g>`;
  // Only a view that follows its pattern needs a ground for each frame.
  const isSteady = origins.every((origin) => String(origin) === String(origins[0]));
  const grounds = (isSteady ? [origins[0]] : origins)
    .map(([x, y], at) => groundOf(picture, [x + at * pitch, y]))
    .join('');
  const layers = isSteady ? grounds + strip(inked) : strip(grounds + inked);
  const drawing = `${backdrop(picture)}${figures(picture.rim, 'rim')}${layers}`;
  const stencil = `<mask id="holes"><rect width="${width}" height="${height}" fill="#fff"/>${strip(holes)}</mask>`;
  const content = holes ? `${stencil}<g mask="url(#holes)">${drawing}</g>` : drawing;
  const style = `${holes && '.cell{color:#000}'}${animationOf(picture, pitch)}`;
  const svg = svgDocument(picture, style, `<defs>${definitionsOf(picture)}</defs>\n${content}`);
  checkBytes(budget, new TextEncoder().encode(svg).length);
  return svg;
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
function placeOf({ lattice, cell }: Picture, { origin }: Frame, shift: number): string {
  const down = centreOf(lattice, 0, cell);
  return `matrix(${cell} 0 ${down[0]} ${down[1].toFixed(6)} ${short(origin[0] + shift)} ${short(origin[1])})`;
}

/** Undoes the lean of `placeOf`, so that a glyph stands upright. */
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
