// The one reader of boards. A board is a rectangle of cells written out in full: a drawing, a matrix, an array or a
// bitmap. Each of those only cuts its text into rows. A board has a size, by which it is placed on a finite grid.

import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import type { Point, Size } from '../geometry.ts';
import type { Collector, ParsedPattern } from './collector.ts';
import { isDeadMark, statesOfMarks, type UsedMarks, unknownMarks } from './marks.ts';

export interface Row {
  /** Such as "Line 3". */
  readonly where: string;
  /** A character for each cell, or a field. An empty field is a dead cell. */
  readonly cells: string | readonly string[];
}

export interface Board {
  /** The rows are gone through twice, and never all held at once. */
  rows(): Iterable<Row>;
  /** Where the top-left cell lies, if the file says. */
  readonly corner?: Point;
}

/** No rule has this many states. */
const MOST_MARKS = 300;
const ASCII = 128;
/** Programs write 12 as 12.0, 12. or 1.2e+01. */
const DECIMAL = /^\d+(\.\d*)?(e\+?\d+)?$/i;

/** A field as a mark: without quotation marks, and with numbers and truth values as plain digits. */
export function markOf(field: string): string {
  const text = field.trim();
  if (text.length < 2) return text;
  const bare = /^(["']).*\1$/.test(text) ? text.slice(1, -1).trim() : text;
  if (/^(np\.)?(true|false)_?$/i.test(bare)) return /true/i.test(bare) ? '1' : '0';
  return DECIMAL.test(bare) && Number.isSafeInteger(Number(bare)) ? String(Number(bare)) : bare;
}

export function readBoard(board: Board, collector: Collector): ParsedPattern & { readonly frame: Size } {
  const { used, margin } = survey(board, collector);
  const states = statesOfMarks(used, collector.sources.marks);
  for (const [mark, written] of states) {
    if (written > 1)
      states.set(
        mark,
        collector.states.read(written, () => used.get(mark) as string),
      );
  }
  states.set('', collector.sources.marks?.get(' ') ?? 0);
  // A spreadsheet leaves dead cells empty. Where they have a mark, empty fields around the cells are no part of the board.
  const isSheet = ![...used.keys()].some((mark) => isDeadMark(mark) || states.get(mark) === 0);
  // A drawing's rows may leave out their last dead cells, but a row of numbers that is short has lost some.
  const mustBeEven = [...used.keys()].some((mark) => /^\d+$/.test(mark) && mark !== '1');

  const addRow = rowAdder(states, collector);
  const [left, top] = board.corner ?? [0, 0];
  let [width, height, y] = [0, 0, 0];
  for (const row of board.rows()) {
    const cells = isSheet ? row.cells : withoutEmptyEnds(row.cells, margin);
    if (cells.length > 0) {
      if (mustBeEven && height > 0 && (cells.length !== width || y > height)) throw unevenRow(row, y > height);
      addRow(cells, left, top + y);
      [width, height] = [Math.max(width, cells.length), y + 1];
    }
    if (height > 0) y++;
  }
  return { ...collector.finish({ absolute: board.corner !== undefined }), frame: { width, height } };
}

/** The marks, and how many empty fields begin every row. */
function survey(board: Board, { budget }: Collector): { used: UsedMarks; margin: number } {
  const used = new Map<string, string>();
  const isMet = new Uint8Array(ASCII);
  let margin = Number.POSITIVE_INFINITY;
  for (const { where, cells } of board.rows()) {
    budget.spend(COST.boardRow + (typeof cells === 'string' ? 0 : COST.boardField * cells.length));
    if (typeof cells === 'string' && areAllMet(cells, isMet)) continue;
    let empty = 0;
    let hasMark = false;
    for (const mark of cells) {
      if (mark === '') empty += Number(!hasMark);
      else if (!used.has(mark)) {
        if (mark.length === 1) isMet[mark.charCodeAt(0)] = 1;
        if (used.set(mark, where).size > MOST_MARKS) throw unknownMarks(where, [...used.keys()]);
      }
      hasMark ||= mark !== '';
    }
    if (typeof cells === 'string') budget.spend(COST.boardCharacter * cells.length);
    if (hasMark) margin = Math.min(margin, empty);
  }
  return { used, margin };
}

/** Most rows bring no new mark, and this finds that out several times faster than a map does. */
function areAllMet(cells: string, isMet: Uint8Array): boolean {
  for (let x = 0; x < cells.length; x++) if (!isMet[cells.charCodeAt(x)]) return false;
  return true;
}

function withoutEmptyEnds(cells: Row['cells'], margin: number): Row['cells'] {
  return typeof cells === 'string' ? cells : cells.slice(margin, cells.findLastIndex(Boolean) + 1);
}

/** Gathers neighbours in one state into words, which cost the collector no more than single cells do. */
function rowAdder(
  states: ReadonlyMap<string, number>,
  collector: Collector,
): (cells: Row['cells'], left: number, y: number) => void {
  const byCode = Uint8Array.from({ length: ASCII }, (_, code) => states.get(String.fromCharCode(code)) ?? 0);
  const isAscii = [...states.keys()].every((mark) => !(mark.charCodeAt(0) >= ASCII));
  return (row, left, y) => {
    const cells = typeof row === 'string' && !isAscii ? [...row] : row;
    let [wordX, wordState, bits] = [0, 1, 0];
    for (let x = 0; x < cells.length; x++) {
      const state = typeof cells === 'string' ? byCode[cells.charCodeAt(x)] : (states.get(cells[x]) as number);
      if (state === 0) continue;
      if (state !== wordState || x >= wordX + 32) {
        if (bits !== 0) collector.addWord(left + wordX, y, bits, wordState);
        wordX = x;
        wordState = state;
        bits = 0;
      }
      bits |= 1 << (x - wordX);
    }
    if (bits !== 0) collector.addWord(left + wordX, y, bits, wordState);
  };
}

function unevenRow({ where }: Row, followsGap: boolean): PanalError {
  const cause = followsGap ? 'follows a gap in the rows' : 'is not as long as the row of digits above it';
  return new PanalError('bad-pattern', `${where} ${cause}. Give every row the same number of cells.`);
}
