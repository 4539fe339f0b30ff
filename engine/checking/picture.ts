// The picture of a verdict: the board before the first wrong step, the board that should follow, and the program's own.

import { Pattern } from '../cells/pattern.ts';
import { PanalError } from '../errors.ts';
import { type Box, boxContains, type Point } from '../geometry.ts';
import { checkSides } from '../pictures/framing.ts';
import { BORN_GLYPH, cellGlyph, DYING_GLYPH, type Glyph, groundGlyph } from '../pictures/glyphs.ts';
import { SQUARES } from '../pictures/lattice.ts';
import { layOutCaptions } from '../pictures/layout.ts';
import { type ColourOptions, coloursOf } from '../pictures/palette.ts';
import type { Picture } from '../pictures/picture.ts';
import { SELF } from '../rules/neighbourhood.ts';
import { tilingOf } from '../rules/rule.ts';
import type { CheckedBoards } from './check-boards.ts';
import type { Checker } from './choose.ts';
import { neighbourBits } from './laws.ts';
import { offsetsAt } from './layouts.ts';
import { rowsOf } from './run.ts';

/** Of a larger board, the part around the first wrong cell is shown. */
const MOST_CELLS = 32;
const PANEL = { width: 320, leastWidth: 200, gap: 10, largestCell: 36 };

/** A square frame just inside a cell. */
function outline(radius: number): Glyph {
  const corners = SQUARES.corners.map(([x, y]): Point => [x * (1 - 2 * radius), y * (1 - 2 * radius)]);
  return corners.map((corner, at) => ({ corners: [corners.at(at - 1) as Point, corner], radius }));
}

export function drawVerdict(
  { verdict, choice, standard, wrong }: CheckedBoards,
  options: ColourOptions & { readonly width?: number },
  { budget, say }: Checker,
): Picture {
  const { run, rule } = choice;
  const [first] = wrong;
  const step = first?.step ?? run.boards.length - 2;
  const [width, height] = [run.width, run.height].map((side) => Math.min(side, MOST_CELLS));
  const around = (place: number, shown: number, side: number): number =>
    Math.max(0, Math.min(side - shown, place - (shown >> 1)));
  const window: Box = {
    x: around(first?.column ?? 0, width, run.width),
    y: around(first?.row ?? 0, height, run.height),
    width,
    height,
  };
  const shown = (places: readonly Point[]): Pattern =>
    Pattern.of(places.filter(([x, y]) => boxContains(window, { x, y, width: 1, height: 1 }))).moved(
      -window.x,
      -window.y,
    );
  const [before, theirs] = [step, step + 1].map((board) =>
    Pattern.fromRows(
      rowsOf(run, board)
        .slice(window.y, window.y + height)
        .map((row) => row.subarray(window.x, window.x + width)),
    ),
  );
  const [missing, extra] = [0, 1].map((state) =>
    shown(wrong.filter(({ got }) => got === state).map(({ column, row }) => [column, row])),
  );
  const focus = shown(first ? [[first.column, first.row]] : []);
  const neighbours = shown(
    (first ? offsetsAt(standard.layout, first.column, first.row) : []).flatMap(([dx, dy], bit) => {
      const isNeighbour = neighbourBits(rule) & ~SELF & (1 << bit);
      const source = isNeighbour ? standard.edges.source(first.column + dx, first.row + dy, run, 0) : 0;
      return typeof source === 'number' ? [] : [source];
    }),
  );

  const columns = (options.width ?? Infinity) >= 3 * (PANEL.leastWidth + PANEL.gap) + PANEL.gap ? 3 : 1;
  const room = options.width ? (options.width - PANEL.gap) / columns - PANEL.gap : PANEL.width;
  const cell = Math.floor(Math.min(room / width, (1.5 * room) / height, options.width ? Infinity : PANEL.largestCell));
  if (cell < 1)
    throw new PanalError('bad-parameter', `The boards do not fit that width. Use width=${PANEL.width} or more.`);
  const size = { width: cell * width, height: cell * height };
  const [left, top] = choice.reading.corner ?? [0, 0];
  const part = width < run.width || height < run.height ? [say.captions.part(top + window.y, left + window.x)] : [];
  const captions = say.captions.boards(step).map((caption) => [caption, ...part]);
  const layout = layOutCaptions(size, captions, columns, options.width);
  checkSides(budget.limits, layout, () => 'Use a smaller width.');

  const tile = cellGlyph('tile', SQUARES, false);
  const { EMPTY } = Pattern;
  const origin: Point = [cell / 2, cell / 2];
  return {
    ...size,
    ...coloursOf(tilingOf(rule), options),
    layout,
    lattice: SQUARES,
    cell,
    pens: [
      { ink: 'cell', strength: 1, glyph: tile },
      { ink: 'dying', strength: 0.3, glyph: tile },
      { ink: 'dying', strength: 1, glyph: DYING_GLYPH },
      { ink: 'dying', strength: 1, glyph: BORN_GLYPH },
      { ink: 'born', strength: 1, glyph: outline(0.06) },
      { ink: 'dying', strength: 1, glyph: outline(0.08) },
    ],
    ground: { glyph: groundGlyph('lines', SQUARES, 1 / cell), cells: { x: 0, y: 0, width, height } },
    rim: [],
    title: say.captions.title,
    description: verdict.summary,
    budget,
    frames: [
      [before, EMPTY, EMPTY, EMPTY, neighbours, focus],
      [Pattern.union([theirs.without(extra), missing]), EMPTY, EMPTY, EMPTY, EMPTY, focus],
      [theirs.without(extra), extra, extra, missing, EMPTY, focus],
    ].map((layers) => ({ layers, origin })),
    frameCount: 3,
    fps: 1,
    lastFrameStay: 1,
    loops: false,
  };
}
