// Frames lie side by side on a strip that one CSS animation pulls past.

import { COST } from '../costs.ts';
import { middleOf, type Point } from '../geometry.ts';
import type { Glyph } from './glyphs.ts';
import { centreOf, columnsToRepeat, isUpturned, SQUARES } from './lattice.ts';
import { type Layout, OUTLINE_STRENGTH } from './layout.ts';
import { checkBytes, type Picture } from './picture.ts';
import { type CellPaths, SvgCells } from './svg-cells.ts';
import { backdrop, figures, MONOSPACE, short, svgDocument, textOf } from './svg-document.ts';

/** One frame's markup, in the coordinates of its cells. */
interface DrawnFrame extends CellPaths {
  readonly origin: Point;
  readonly population: number;
}

/** What is drawn, what is cut out of it, and the style that moves both. */
interface Arrangement {
  readonly drawing: string;
  readonly holes: string;
  readonly style: string;
}

export function encodeSvg(picture: Picture): string {
  const { budget, layout, palette } = picture;
  const { width, height } = layout ?? picture;
  const cells = new SvgCells(picture);
  const frames = drawFrames(picture, cells);
  const arranged = layout?.isFilmstrip ? sideBySide(picture, layout, frames) : oneAtATime(picture, frames);
  const hasHoles = palette.cell === 'transparent';
  const drawing = `${backdrop({ width, height })}${arranged.drawing}`;
  const stencil = `<mask id="holes"><rect width="${width}" height="${height}" fill="#fff"/>${arranged.holes}</mask>`;
  const content = hasHoles ? `${stencil}<g mask="url(#holes)">${drawing}</g>` : drawing;
  const style = `${hasHoles ? '.cell{color:#000}' : ''}${layout ? captionStyle(layout) : ''}${arranged.style}`;
  const definitions = `<defs>${cells.markers()}${groundPattern(picture)}</defs>`;
  const svg = svgDocument({ ...picture, ...cells.colours(), width, height }, style, `${definitions}\n${content}`);
  checkBytes(budget, new TextEncoder().encode(svg).length);
  return svg;
}

function drawFrames(picture: Picture, cells: SvgCells): DrawnFrame[] {
  const { budget } = picture;
  let bytes = 0;
  return Array.from(picture.frames, ({ layers, origin }) => {
    const population = layers.reduce((sum, layer) => sum + layer.population, 0);
    budget.spend(COST.svgFrame + COST.svgCell * population);
    const { inked, holes } = cells.draw(layers);
    bytes += inked.length + holes.length;
    checkBytes(budget, bytes);
    return { origin, population, inked, holes };
  });
}

function oneAtATime(picture: Picture, frames: readonly DrawnFrame[]): Arrangement {
  const { layout, cell } = picture;
  const { width, height } = layout ?? picture;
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
  if (!layout) return { drawing, holes: strip(holes), style };

  const { corner } = layout.panels[0];
  const captions = layout.panels.flatMap(({ caption }, index) =>
    caption.map((line) => textOf({ ...line, x: line.x + index * pitch })),
  );
  return {
    drawing: `${inPanel(picture, corner, drawing)}<g class="text">${strip(captions.join(''))}</g>`,
    holes: inPanel(picture, corner, strip(holes)),
    style,
  };
}

function sideBySide(picture: Picture, { panels }: Layout, frames: readonly DrawnFrame[]): Arrangement {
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
function captionStyle({ letterWidth }: Layout): string {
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

/** Every lattice repeats after two rows. */
function groundPattern(picture: Picture): string {
  const { lattice, ground } = picture;
  if (ground.glyph.length === 0) return '';
  const copies: Glyph = [-1, 0, 1, 2, 3].flatMap((row) =>
    [-1, 0, 1, 2, 3].flatMap((column) => {
      const [dx, dy] = centreOf(lattice, column, row);
      return (isUpturned(lattice, column, row) ? [] : ground.glyph).map((figure) => ({
        ...figure,
        corners: figure.corners.map(([x, y]): Point => [x + dx, y + dy]),
      }));
    }),
  );
  const tile = `width="${columnsToRepeat(lattice)}" height="${(2 * lattice.rowHeight).toFixed(6)}" patternUnits="userSpaceOnUse"`;
  return `<pattern id="ground" ${tile}>${figures(copies, 'grid')}</pattern>`;
}

/** The ground stands upright, outside the cells' leaning coordinates: WebKit leaves streaks in a pattern that was sheared. */
function groundOf({ ground, lattice, cell }: Picture, origin: Point): string {
  if (ground.glyph.length === 0) return '';
  const [x, y] = middleOf(ground.cells);
  const { width, height } = ground.cells;
  const corners = SQUARES.corners.map(([dx, dy]) => centreOf(lattice, x + dx * width, y + dy * height).map(short));
  const place = `matrix(${cell} 0 0 ${cell} ${origin.map(short).join(' ')})`;
  return `<path fill="url(#ground)" transform="${place}" d="M${corners.join(' ')}z"/>`;
}
