// A run that is printed as the coordinates of its live cells: `{(1, 0), (2, 1)}` for each generation, or the rows
// `generation,x,y` of a CSV.

import type { Budget } from '../../budget.ts';
import { COST } from '../../costs.ts';
import { type Box, boxAround, boxContains, type Point, paddedBox } from '../../geometry.ts';
import type { Reading } from '../run.ts';
import { numberIn } from './headings.ts';

const CSV_HEADING = /^gen\w*,x,y\r?$/im;
const CSV_ROW = /^(\d{1,15}),(-?\d{1,15}),(-?\d{1,15})\r?$/gm;
const PAIR_OR_NONE = /[([](-?\d{1,15}), ?(-?\d{1,15})[)\]]|\[\]|\{\}|set\(\)/g;
const VIEW = /"view":\{"x":(-?\d+),"y":(-?\d+),"width":(\d+),"height":(\d+)\}/;
const BOARD_BYTES = 300;

interface Listed {
  readonly number?: number;
  readonly cells: Point[];
}

/**
 * Undefined if the text lists no cells.
 *
 * @param grid The cells of the rule's grid, if that is finite.
 */
export function readCellLists(text: string, grid: Box | undefined, budget: Budget): Reading | undefined {
  const lists = CSV_HEADING.test(text) ? rowsOfCsv(text, budget) : pairsIn(text, budget);
  let bounds: Box | null = null;
  for (const { cells } of lists) for (const [x, y] of cells) bounds = boxAround(bounds, { x, y, width: 1, height: 1 });
  if (!bounds || lists.length < 2 || text.includes('"rows"')) return undefined;

  const [x, y, width, height] = VIEW.exec(text)?.slice(1).map(Number) ?? [];
  // A margin shows cells that should have been born there. A program's own grid begins at (0, 0).
  const windows = [width && { x, y, width, height }, grid, grid && { ...grid, x: 0, y: 0 }];
  const window = windows.find((box) => box && boxContains(box, bounds)) || paddedBox(bounds, 1);
  budget.spend(COST.sheetCell * window.width * window.height * lists.length);
  budget.hold('boards', (window.width * window.height + BOARD_BYTES) * lists.length);
  const boards = lists.map(({ cells }) => {
    const board = new Uint8Array(window.width * window.height);
    for (const [x, y] of cells) board[(y - window.y) * window.width + x - window.x] = 1;
    return board;
  });
  const numbers = lists.flatMap(({ number }) => number ?? []);
  return {
    runs: [{ boards, stride: window.width, width: window.width, height: window.height }],
    marks: '',
    isUsual: true,
    numbers: numbers.length === lists.length ? numbers : undefined,
    corner: [window.x, window.y],
  };
}

function rowsOfCsv(text: string, budget: Budget): Listed[] {
  const lists: Listed[] = [];
  for (const [, number, x, y] of text.matchAll(CSV_ROW)) {
    budget.spend(COST.printedLine);
    if (lists.at(-1)?.number !== Number(number)) lists.push({ number: Number(number), cells: [] });
    lists[lists.length - 1].cells.push([Number(x), Number(y)]);
  }
  return lists;
}

/** A list ends where anything but a comma and white space follows a pair. */
function pairsIn(text: string, budget: Budget): Listed[] {
  const lists: Listed[] = [];
  let [end, mayBeRows] = [0, !text.includes('"cells"')];
  for (const { 0: pair, 1: x, 2: y, index } of text.matchAll(PAIR_OR_NONE)) {
    budget.spend(COST.printedLine);
    const gap = text.slice(end, index);
    if (end === 0 || !/^(,\s*| ?)$/.test(gap) || x === undefined) lists.push({ number: numberIn(gap), cells: [] });
    if (x !== undefined) lists[lists.length - 1].cells.push([Number(x), Number(y)]);
    mayBeRows &&= pair[0] !== '(' && /^[01]{2}$/.test(`${x ?? 0}${y ?? 0}`);
    end = index + pair.length;
  }
  // A pair in each heading, such as the board's size, is no list.
  return mayBeRows || lists.every(({ cells }) => cells.length < 2) ? [] : lists;
}
