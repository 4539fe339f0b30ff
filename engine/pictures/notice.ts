// An error as a picture, so that a broken embed explains itself.

import { Budget } from '../budget.ts';
import { encodePicture } from './encode.ts';
import { cellGlyph } from './glyphs.ts';
import { SQUARES } from './lattice.ts';
import { LETTER, lettering } from './lettering.ts';
import { coloursOf } from './palette.ts';

const COLUMNS = 50;
const MARGIN = 20;
const LINE_HEIGHT = 22;
/** The letters are live cells, of so many pixels. */
const CELL = 2;

/** A PNG: Firefox shows no SVG that comes with an error status, and every image proxy passes a PNG. */
export function drawNotice(title: string, detail: string): ReturnType<typeof encodePicture> {
  const lines = detail.match(new RegExp(`\\S.{0,${COLUMNS - 1}}(?=\\s|$)|\\S{1,${COLUMNS}}`, 'gu')) ?? [];
  const glyph = cellGlyph('square', SQUARES, true);
  const rows = [title, ...lines].map((line, row) => lettering(line).moved(0, (row * LINE_HEIGHT) / CELL));
  return encodePicture(
    {
      ...coloursOf('squares', {}),
      title,
      description: detail,
      width: 2 * MARGIN + COLUMNS * LETTER.advance * CELL,
      height: 2 * MARGIN + LINE_HEIGHT * rows.length,
      lattice: SQUARES,
      cell: CELL,
      pens: rows.map((_, row) => ({ ink: row ? 'text' : 'dying', strength: 1, glyph })),
      ground: { glyph: [], cells: { x: 0, y: 0, width: 0, height: 0 } },
      rim: [],
      budget: new Budget(),
      frames: [{ layers: rows, origin: [MARGIN + 1, MARGIN + 5] }],
      frameCount: 1,
      fps: 1,
      lastFrameStay: 1,
      loops: true,
    },
    'png',
  );
}
