// The values of an array, from JSON or from a program's source: a list of cells, or the rows of a board.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import type { Point } from '../geometry.ts';
import { grouped, quoted } from '../prose.ts';
import { markOf, type Row, readBoard } from './board.ts';
import type { Collector, ParsedPattern } from './collector.ts';
import { isBoard } from './list-or-board.ts';
import { DOUBTFUL_REMEDY, findAxes, OtherFields } from './records.ts';

const REMEDY = 'Send a list of cells, such as [[0,0],[1,0]], or the rows of a board, such as [[0,1,0],[0,0,1]].';

/** @param notation Whether the array stands bare, or is the `cells` of an object. */
export function readCellArray(
  items: readonly unknown[],
  notation: 'array' | 'cells',
  collector: Collector,
): ParsedPattern {
  const [head] = items;
  const isNumber = (value: unknown): boolean => typeof value === 'number' || /^-?\d+$/.test(String(value));
  const mayBeCell = Array.isArray(head) && (head.length === 2 || head.length === 3) && head.every(isNumber);
  function* rows(): Generator<unknown[]> {
    for (const item of items) yield Array.isArray(item) ? item : [];
  }
  const isSurelyRow = mayBeCell && collector.states.count === 2 && /^[01],[01],[01]$/.test(String(head));
  const areRows = mayBeCell
    ? isSurelyRow || isBoard(rows(), notation, collector)
    : Array.isArray(head) || typeof head === 'string';
  if (areRows) return readRows(items, collector);
  addCells(items, collector);
  return collector.finish({ absolute: true });
}

/** A row is a list of cells, or a string of marks. */
export function readRows(items: readonly unknown[], collector: Collector, corner?: Point): ParsedPattern {
  function* rows(): Generator<Row> {
    for (const [index, item] of items.entries()) {
      const where = `Row ${grouped(index + 1)}`;
      if (typeof item === 'string') yield { where, cells: item };
      else if (Array.isArray(item) && item.length > 0 && item.every(isPlain)) yield { where, cells: cellsOf(item) };
      else
        throw new PanalError(
          'bad-pattern',
          `${where} of the array is not a list of cells. Send one board, as a list of rows.`,
        );
    }
  }
  return readBoard({ rows, corner }, collector);
}

function isPlain(value: unknown): boolean {
  return typeof value !== 'object';
}

function cellsOf(values: readonly unknown[]): Row['cells'] {
  // A character for each cell is the usual case, and much the quicker to read.
  const characters = values.join('');
  if (characters.length === values.length && !values.includes('')) return characters;
  // A space stays a mark, since unlike an empty field it may stand for any state.
  return values.map((value) => (value === ' ' ? value : markOf(String(value))));
}

function addCells(cells: readonly unknown[], collector: Collector): void {
  const others = new OtherFields();
  cells.forEach((cell, index) => {
    const isRecord = typeof cell === 'object' && cell !== null && !Array.isArray(cell);
    const numbers = isRecord ? numbersOf(cell, index, others, collector.budget) : cell;
    if (isRecord && (numbers as unknown[])[2] === 0) return;
    if (!Array.isArray(numbers) || numbers.length < 2 || numbers.length > 3 || !numbers.every(Number.isInteger)) {
      throw badCell(index, 'is not a pair of whole numbers, nor those and a state');
    }
    const [x, y, state = 1] = numbers;
    if (state < 1)
      throw badCell(index, `has the state ${state}`, 'Leave it out, or if these are rows, send {"rows": […]}.');
    collector.addCell(x, y, state, () => 'The list');
  });
  const { doubtful } = others;
  if (doubtful) {
    const cause = `The list has the field ${quoted(doubtful)}, which could be a state.`;
    throw new PanalError('bad-pattern', `${cause} ${DOUBTFUL_REMEDY}`);
  }
}

/** An object's x, y and state. */
function numbersOf(record: object, index: number, others: OtherFields, budget: Budget): unknown[] {
  const fields = Object.entries(record);
  budget.spend(COST.jsonField * fields.length);
  const axes: number[] = findAxes(Object.keys(record)) ?? [];
  const rest = fields.filter((_, at) => !axes.includes(at));
  const state = others.stateOf(
    rest.map(([name, value]) => [name, typeof value === 'object' ? '' : String(value)]),
    (cause, remedy) => badCell(index, cause, remedy),
  );
  return [...axes.map((at) => fields[at][1]), state];
}

function badCell(index: number, cause: string, remedy = REMEDY): PanalError {
  return new PanalError('bad-pattern', `The list has a cell, number ${grouped(index + 1)}, that ${cause}. ${remedy}`);
}
