// Every way in which a printout can be read as a run. The text often leaves open which mark is alive, and sometimes
// where a board ends, so the readings are judged in turn.

import type { Budget } from '../../budget.ts';
import { COST } from '../../costs.ts';
import { PanalError } from '../../errors.ts';
import { readBoard } from '../../formats/board.ts';
import { Collector } from '../../formats/collector.ts';
import { countLineBreaks, tidied } from '../../formats/lines.ts';
import { LIVE_MARKS } from '../../formats/marks.ts';
import type { Marks } from '../../formats/values.ts';
import type { Box, Size } from '../../geometry.ts';
import type { Phrases } from '../phrases.ts';
import { type PrintedRun, type Reading, rowsOf } from '../run.ts';
import { readCellLists } from './cell-lists.ts';
import { type Cut, cutsOf } from './cuts.ts';
import { numberIn } from './headings.ts';
import { classify, guessMarks, type PrintedLine, withoutRowNumbers, withoutRulers } from './lines.ts';
import { listsAsLines, withShortMarks } from './lists.ts';
import { type Rows, rowsOfMarks, rowsOfPlaces } from './rows.ts';
import { hasColours, screensOf } from './terminal.ts';

export interface PrintoutOptions {
  readonly budget: Budget;
  readonly say: Phrases;
  readonly marks?: Marks;
  /** The cells of the rule's grid, if that is finite. */
  readonly grid?: Box;
  readonly mayBeHoneycomb: boolean;
}

/** Of two marks, the one that comes earlier here is usually the dead one. */
const DEAD_FIRST = ' .·_-░□○◻⬚0';
/** With so many more dead cells, a torus is as good as any wider one. */
const SPARE_CELLS = 2;
const MEMORY = { line: 600, board: 300, character: 32 };

export function readingsOf(printed: string, options: PrintoutOptions): Reading[] {
  const { budget, say } = options;
  budget.spend(COST.printedCharacter * printed.length);
  budget.hold('printout', MEMORY.character * printed.length, Infinity);
  const listed = options.marks ? undefined : readCellLists(printed, options.grid, budget);
  if (listed) return [listed];

  let refusal: PanalError | undefined;
  for (const isByColour of hasColours(printed) ? [false, true] : [false]) {
    const text = listsAsLines(tidied(screensOf(printed, budget, isByColour), true), say);
    const lineCount = countLineBreaks(text);
    budget.spend(COST.printedLine * lineCount);
    budget.hold('printout', MEMORY.line * lineCount + MEMORY.character * printed.length, Infinity);
    const lines = withoutRowNumbers(text.replace(/\n$/, '').split('\n').map(withShortMarks));
    const guesses = guessMarks(lines.flatMap(({ text, mayBeRow }) => (mayBeRow ? text : [])));
    for (const marks of options.marks ? [options.marks] : guesses.map(marksFrom)) {
      budget.spend(COST.printedLine * lineCount + COST.printedCharacter * text.length);
      const visible = new Map([...marks].filter(([mark]) => mark !== ' '));
      const classified = lines.map(({ text, mayBeRow }) => (mayBeRow ? classify(text, visible) : { text }));
      try {
        const readings = readingsInMarks(withoutRulers(classified), marks, options);
        // Cells that differ only in colour are all alike without it.
        const isSolid = !isByColour && hasColours(printed) && isAllAlive(readings[0].runs[0]);
        if (!isSolid) return readings;
      } catch (error) {
        if (error instanceof PanalError && error.code === 'past-limit')
          throw new PanalError(error.code, say.refusals.tooMuch);
        if (!(error instanceof PanalError) || error.code !== 'bad-pattern') throw error;
        refusal ??= error;
      }
    }
  }
  throw refusal ?? new PanalError('bad-pattern', say.refusals.noBoards);
}

function marksFrom(signs: readonly string[]): Marks {
  const [dead, alive] = [...signs, ' '].slice(0, 2).sort((a, b) => deadness(b) - deadness(a));
  return new Map([
    [dead, 0],
    [alive, 1],
  ]);
}

/** 0 for a mark that has no usual meaning. */
function deadness(mark: string): number {
  if (DEAD_FIRST.includes(mark)) return DEAD_FIRST.length - DEAD_FIRST.indexOf(mark);
  return LIVE_MARKS.includes(mark) ? -1 : 0;
}

function readingsInMarks(lines: readonly PrintedLine[], marks: Marks, options: PrintoutOptions): Reading[] {
  const { say } = options;
  if (!lines.some(({ cells }) => cells?.trim())) throw new PanalError('bad-pattern', say.refusals.noBoards);
  const [dead, alive] = [0, 1].map((state) => [...marks.keys()].find((mark) => marks.get(mark) === state) ?? '');
  const isUsual = options.marks || deadness(dead) > deadness(alive) ? true : undefined;
  const shown = new Map([...marks].map(([mark, state]) => [mark, marks.get(' ') ? 1 - state : state]));
  const spacings = marks.has(' ')
    ? rowsOfPlaces(lines, shown, options.mayBeHoneycomb, options.budget)
    : rowsOfMarks(lines, marks, say);
  const readings = [...spacings].flatMap((rows) => {
    const cells = cellsOfLines(rows, options.budget);
    return cutsOf(lines, rows, say).flatMap((cut): Reading[] => {
      const about = { isGuess: cut.isGuess, isCutShort: cut.isCutShort, numbers: numbersOf(cut, lines) };
      const asShown = (): PrintedRun[] => runsOf(cells, rows, cut, options);
      const inverse = (): PrintedRun[] => [inverted(runsOf(cells, rows, cut, options)[0])];
      const first = { ...about, marks: dead + alive, isUsual, runs: marks.get(' ') ? inverse() : asShown() };
      if (options.marks || rows.isTrimmed) return [first];
      return [first, { ...about, marks: alive + dead, isUsual: isUsual && false, runs: inverse() }];
    });
  });
  if (readings.length === 0) throw new PanalError('bad-pattern', say.refusals.oneBoard);
  return readings;
}

/** The state of every cell, line by line. */
function cellsOfLines({ rows, marks }: Rows, budget: Budget): Uint8Array[] {
  const width = [...(rows.find(Boolean) ?? '')].length;
  const dead = [...marks.keys()].find((mark) => marks.get(mark) === 0) as string;
  const board = { rows: () => rows.map((cells) => ({ where: 'A row', cells: cells ?? dead.repeat(width) })) };
  budget.hold('cells', width * rows.length, Infinity);
  const states = new Uint8Array(width * rows.length);
  readBoard(board, new Collector(budget, { marks }))
    .pattern.toPattern(budget)
    .forEachRun((x, y, length) => states.fill(1, y * width + x, y * width + x + length));
  return rows.map((_, line) => states.subarray(line * width, (line + 1) * width));
}

/** The boards as they are printed, and then in each other size that the white space around them allows. */
function runsOf(lines: readonly Uint8Array[], rows: Rows, cut: Cut, { budget, grid }: PrintoutOptions): PrintedRun[] {
  const [width, height] = [lines[0].length, cut.boards[0].length];
  const stride = Math.max(width + SPARE_CELLS, grid?.width ?? 0);
  const size = stride * height;
  budget.spend(cut.boards.length * (COST.sheetCell * size + COST.visitCell * height));
  budget.hold(`boards ${budget.spent}`, 2 * (size + MEMORY.board) * cut.boards.length, Infinity);
  const boards = cut.boards.map((board) => {
    const cells = new Uint8Array(size);
    for (const [row, line] of board.entries()) if (line >= 0) cells.set(lines[line], row * stride);
    return cells;
  });
  const run = { boards, stride, width, height };
  if (!rows.hasSpaces && !cut.mayHaveGaps) return [run];

  const margins = deadMargins(run, budget);
  const upTo = (most: number, isOpen?: boolean): number[] => [0, 1, 2].filter((cells) => cells <= (isOpen ? most : 0));
  const lefts = new Set([...upTo(margins.left, rows.hasSpaces), ...(rows.hasSpaces ? [margins.left] : [])]);
  const rights = rows.isTrimmed ? [0, -1, -SPARE_CELLS] : upTo(Math.min(1, margins.right), rows.hasSpaces);
  return upTo(margins.bottom, cut.mayHaveGaps)
    .flatMap((bottom) => upTo(margins.top, cut.mayHaveGaps).map((top) => [top, bottom]))
    .flatMap(([top, bottom]) =>
      [...lefts].flatMap((left) => {
        const widths = rights.map((right) => width - left - right);
        if (rows.isTrimmed && grid && grid.width > width && left === 0) widths.push(grid.width);
        budget.hold(`corners ${budget.spent} ${top} ${bottom} ${left}`, MEMORY.board * boards.length, Infinity);
        const corners = boards.map((board) => board.subarray(top * stride + left));
        return widths.map((each) => ({ boards: corners, stride, width: each, height: height - top - bottom }));
      }),
    )
    .filter((each: Size) => each.width > 0 && each.height > 0);
}

/** How many rows or columns on each side are dead in every board. */
function deadMargins({ boards, stride, width, height }: PrintedRun, budget: Budget): Record<string, number> {
  budget.spend(COST.visitCell * 4 * boards.length * height);
  let [left, right, top, bottom] = [width, 0, height, 0];
  for (const board of boards) {
    for (let row = 0; row < height; row++) {
      const cells = board.subarray(row * stride, row * stride + width);
      if (!cells.includes(1)) continue;
      [left, right] = [Math.min(left, cells.indexOf(1)), Math.max(right, cells.lastIndexOf(1) + 1)];
      [top, bottom] = [Math.min(top, row), Math.max(bottom, row + 1)];
    }
  }
  return { left, right: width - right, top, bottom: height - bottom };
}

function inverted(run: PrintedRun): PrintedRun {
  return { ...run, boards: run.boards.map((board) => board.map((cell) => 1 - cell)) };
}

function isAllAlive(run: PrintedRun): boolean {
  return rowsOf(run, 0).every((row) => !row.includes(0));
}

function numbersOf({ boards }: Cut, lines: readonly PrintedLine[]): number[] | undefined {
  const numbers = boards.map((board, at) => {
    const above = lines.slice(at === 0 ? 0 : Math.max(0, ...boards[at - 1].slice(-1)) + 1, Math.max(0, board[0]));
    return numberIn(above.map(({ text }) => text).join('\n'));
  });
  return numbers.includes(undefined) ? undefined : (numbers as number[]);
}
