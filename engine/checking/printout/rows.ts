// From the lines of a printout to rows with one character for each cell. Cells may be spaced out or twice as wide.

import { greatestCommonDivisor } from '../../arithmetic.ts';
import type { Budget } from '../../budget.ts';
import { COST } from '../../costs.ts';
import { PanalError } from '../../errors.ts';
import type { Marks } from '../../formats/values.ts';
import type { Phrases } from '../phrases.ts';
import type { PrintedLine } from './lines.ts';

/** Line by line. */
export interface Rows {
  /** Undefined for a line that is no row. */
  readonly rows: ReadonlyArray<string | undefined>;
  /** The marks that the rows are written in. */
  readonly marks: Marks;
  /** Whether dead cells are spaces, which may also be margins. */
  readonly hasSpaces?: boolean;
  /** Whether those were left out at the ends of lines. An empty line may then be a row or a gap. */
  readonly isTrimmed?: boolean;
}

const SPACED: Marks = new Map([
  [' ', 0],
  ['O', 1],
]);
const WIDEST_CELL = 5;

/** Where dead cells have a mark, the marks are the cells, whatever lies between them. */
export function* rowsOfMarks(lines: readonly PrintedLine[], marks: Marks, say: Phrases): Generator<Rows> {
  const drawn = lines.map(({ cells = '' }) => [...cells].filter((character) => marks.has(character)).join(''));
  // A doubled mark is one cell, unless it is two. A block in an even column may be either.
  const doubled = [...marks.keys()].filter((mark) =>
    drawn.every(
      (row) =>
        !row
          .split(mark + mark)
          .join('')
          .includes(mark),
    ),
  );
  const halved = drawn.map((row) => doubled.reduce((rest, mark) => rest.split(mark + mark).join(mark), row));
  const outcomes = (doubled.length > 0 ? [halved, drawn] : [drawn]).map((rows) => evenRows(rows, lines, say));
  if (outcomes.every((outcome) => outcome instanceof PanalError)) throw outcomes.at(-1);
  for (const rows of outcomes) if (!(rows instanceof PanalError)) yield { rows, marks };
}

/** A line of another length is a ruled line if it has only one mark, or a heading if it is a number. */
function evenRows(rows: readonly string[], lines: readonly PrintedLine[], say: Phrases): Rows['rows'] | PanalError {
  const cells = rows.map((row) => [...row]);
  const isMixed = (row: string[]): boolean => row.some((mark) => mark !== row[0]);
  const width = commonest(
    (cells.some(isMixed) ? cells.filter(isMixed) : cells).map((row) => row.length).filter(Boolean),
  );
  const last = rows.findLastIndex(Boolean);
  const odd = cells.findIndex(
    (row, at) => row.length !== width && isMixed(row) && at !== last && !/^\W*\d{1,4}\W*$/.test(lines[at].text),
  );
  if (odd >= 0) return new PanalError('bad-pattern', say.refusals.unevenRow(lines[odd].text, cells[odd].length, width));
  return rows.map((row, at) => (cells[at].length === width ? row : undefined));
}

/** Where dead cells are spaces, only a mark's place on its line says which cell it is. */
export function* rowsOfPlaces(
  lines: readonly PrintedLine[],
  marks: Marks,
  isHoneycomb: boolean,
  budget: Budget,
): Generator<Rows> {
  let drawn = lines.map(({ cells }) => cells && Array.from(cells, (mark) => (marks.get(mark) ? 'O' : ' ')).join(''));
  const isEven = (rows: typeof drawn): boolean =>
    new Set(rows.filter((row) => row?.includes('O')).map((row) => row?.length)).size === 1;
  // An emoji is as wide as two spaces.
  const isWide = [...marks.keys()].some((mark) => /[\p{Emoji_Presentation}\u2e80-\ud7ff\uff01-\uff60]/u.test(mark));
  const widened = isWide && !isEven(drawn) ? drawn.map((row) => row?.split('O').join('O ')) : undefined;
  if (widened && spacingsOf(widened)[0].pitch > 1) drawn = widened;

  const length = drawn.reduce((most, row) => (row?.includes('O') ? Math.max(most, row.length) : most), 0);
  const isPadded =
    isEven(drawn) && drawn.some((row, at) => row?.includes('O') && (lines[at].hasBorder || row.endsWith(' ')));
  if (isPadded) drawn = drawn.map((row) => (row?.length === length ? row : undefined));
  const halved = drawn.map((row) => row?.split('OO').join('O '));
  const isDoubled = drawn.every((row) => !row?.split('OO').join('').includes('O'));
  const spacings = isDoubled ? spacingsOf(halved).filter(({ pitch }) => pitch > 1) : [];
  for (const [rows, { first, pitch }] of [
    ...spacings.map((spacing) => [halved, spacing] as const),
    ...spacingsOf(drawn, isHoneycomb).map((spacing) => [drawn, spacing] as const),
  ]) {
    budget.spend((COST.boardField * length * rows.length) / pitch);
    const cellsOf = (row: string): string =>
      Array.from({ length: Math.ceil((length - first) / pitch) }, (_, x) =>
        row.slice(first + x * pitch, first + (x + 1) * pitch).includes('O') ? 'O' : ' ',
      ).join('');
    const cells = rows.map((row) => (row === undefined ? row : cellsOf(row)));
    yield { rows: cells, marks: SPACED, hasSpaces: true, isTrimmed: !isPadded };
  }
}

/** Where the first cell of a line may be, and how far apart the cells may lie. */
function spacingsOf(rows: Rows['rows'], isHoneycomb = false): Array<{ first: number; pitch: number }> {
  let place: number | undefined;
  let [pitch, pitchWithinRows] = [0, 0];
  for (const row of rows) {
    const start = row?.indexOf('O') ?? -1;
    for (let at = start; row && at >= 0; at = row.indexOf('O', at + 1)) {
      place ??= at;
      pitch = greatestCommonDivisor(pitch, at - place);
      pitchWithinRows = greatestCommonDivisor(pitchWithinRows, at - start);
    }
  }
  const pitches = Array.from({ length: WIDEST_CELL }, (_, less) => WIDEST_CELL - less);
  const spacings = pitches
    .filter((each) => each === 1 || (pitch > 0 && pitch % each === 0))
    .map((each) => ({ first: (place ?? 0) % each, pitch: each }));
  // On a honeycomb every other row may be shifted by half a cell.
  return isHoneycomb && pitch % 2 === 1 && pitchWithinRows % 2 === 0 ? [{ first: 0, pitch: 2 }, ...spacings] : spacings;
}

/** The earliest, if several are as common. */
export function commonest<Value>(values: readonly Value[]): Value {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [values[0], 0])[0];
}
