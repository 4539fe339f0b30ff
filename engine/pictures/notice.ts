// An error as a picture, so that a broken embed explains itself.

import { Budget } from '../budget.ts';
import { escapeMarkup } from '../prose.ts';
import { encodePicture, type PictureFormat } from './encode.ts';
import { cellGlyph } from './glyphs.ts';
import { SQUARES } from './lattice.ts';
import { LETTER, lettering } from './lettering.ts';
import { type Colours, coloursOf } from './palette.ts';
import { backdrop, MONOSPACE, svgDocument } from './svg-document.ts';

const COLUMNS = 50;
const MARGIN = 20;
const LINE_HEIGHT = 22;

export function drawNotice(title: string, detail: string, format: PictureFormat): string | Uint8Array<ArrayBuffer> {
  const lines = detail.match(new RegExp(`\\S.{0,${COLUMNS - 1}}(?=\\s|$)|\\S{1,${COLUMNS}}`, 'gu')) ?? [];
  const notice = {
    title,
    description: detail,
    height: 2 * MARGIN + LINE_HEIGHT * (lines.length + 1),
    ...coloursOf('moore', {}),
  };
  return format === 'svg' ? inType(notice, lines) : inPixels(notice, lines, format);
}

interface Notice extends Colours {
  readonly title: string;
  readonly description: string;
  readonly height: number;
}

function inType(notice: Notice, lines: readonly string[]): string {
  const heading = { ...notice, width: 2 * MARGIN + COLUMNS * 9 };
  const texts = [notice.title, ...lines].map(
    (line, row) =>
      `<text class="${row ? 'text' : 'dying'}" x="${MARGIN}" y="${MARGIN + 16 + row * LINE_HEIGHT}">${escapeMarkup(line)}</text>`,
  );
  const style = `text{fill:currentColor;font:14px ${MONOSPACE}}.dying{font-weight:bold}`;
  return svgDocument(heading, style, backdrop(heading) + texts.join('\n'));
}

/** The letters are live cells, two pixels each. */
function inPixels(notice: Notice, lines: readonly string[], format: PictureFormat): string | Uint8Array<ArrayBuffer> {
  const cell = 2;
  const glyph = cellGlyph('square', SQUARES, true);
  const rows = [notice.title, ...lines].map((line, row) => lettering(line).moved(0, (row * LINE_HEIGHT) / cell));
  const width = 2 * MARGIN + COLUMNS * LETTER.advance * cell;
  return encodePicture(
    {
      ...notice,
      width,
      lattice: SQUARES,
      cell,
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
    format,
  );
}
