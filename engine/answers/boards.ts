// The answers that write out every cell of a window: matrices for a program, and text for a terminal.

import type { Budget } from '../budget.ts';
import { lowestBit, type WordVisitor } from '../cells/bits.ts';
import type { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import { echoedTable } from '../formats/carried-table.ts';
import { drawerOn } from '../formats/drawer.ts';
import { type Box, boxAround, type Size } from '../geometry.ts';
import { pastLimit } from '../limits.ts';
import { extentOfCells, HONEYCOMB } from '../pictures/lattice.ts';
import { counted, grouped } from '../prose.ts';
import { gridBox, isFiniteGrid } from '../rules/grid.ts';
import { listsStates } from '../rules/live-cells.ts';
import { formatRule } from '../rules/notations.ts';
import { tilingOf } from '../rules/rule.ts';
import { lengthOf, mapSeries, type Series } from '../steppers/series.ts';
import type { Universe } from '../steppers/universe.ts';
import { SMALLER_VIEW, withField } from './cells.ts';
import { headingOfGeneration, jsonAbout, runToGeneration, stateOf } from './facts.ts';
import type { Query } from './query.ts';
import type { Fields } from './schemas.ts';
import type { Subject } from './subject.ts';

type Matrix = number[][];

/** What a row takes in memory, however short it is, and what each of its cells adds. */
const ROW_BYTES = 200;
const CELL_BYTES = 8;
const DIGITS = '0123456789';
const TEXT_MARKS = { twoStates: '.O', manyStates: '.123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ' };

export function readMatrix(subject: Subject, query: Query): { universe: Universe; view: Box | null; rows: Matrix } {
  const universe = runToGeneration(subject, query);
  const view = fixedView(subject, query) ?? universe.bounds();
  if (view) payForBoards(view, 1, subject.budget);
  return { universe, view, rows: view ? rowsOf(view, (visit) => universe.scan(view, visit)) : [] };
}

export function encodeMatrix(subject: Subject, query: Query): string {
  const { budget, start } = subject;
  if (query.format === 'txt') requireMarks(subject, DIGITS.length);
  const { universe, view, rows } = readMatrix(subject, query);
  if (query.format !== 'json') return linesOf(rows, query.format === 'csv' ? ',' : '');
  const fields: Omit<Fields<'matrix'>, 'rows'> = {
    ...stateOf(subject, universe),
    view,
    table: echoedTable(start.rule, budget),
  };
  return `${withField(jsonAbout(subject, fields, query.range.to), 'rows', JSON.stringify(rows))}\n`;
}

export function encodeMatrices(subject: Subject, query: Query): string {
  if (query.format === 'txt') requireMarks(subject, DIGITS.length);
  const { series, view, generations } = readBoards(subject, query);
  if (query.format === 'txt') {
    const draw = drawerOn(Array(view?.height ?? 0).fill('0'.repeat(view?.width ?? 0)), DIGITS);
    return generations.map(({ cells }) => draw(inView(cells, view))).join('\n');
  }
  const items = generations.map(({ heading, cells }) =>
    JSON.stringify({ ...heading, rows: view ? rowsOf(view, (visit) => cells.forEachWordByState(visit)) : [] }),
  );
  const fields: Omit<Fields<'matrices'>, 'generations'> = { ...series, view, source: subject.source };
  return `${withField(jsonAbout(subject, fields, series.from), 'generations', `[${items.join()}]`)}\n`;
}

/** A terminal's letters are twice as high as wide, so a cell takes two. That also lets a row shift by half a cell. */
export function encodeText(subject: Subject, query: Query): string {
  const { rule } = subject.start;
  const marks = listsStates(rule) ? TEXT_MARKS.manyStates : TEXT_MARKS.twoStates;
  requireMarks(subject, marks.length);
  const { view, generations } = readBoards(subject, query);
  const isHoneycomb = tilingOf(rule) === 'hexagons';
  const lines = !view
    ? []
    : isHoneycomb && !fixedView(subject, query)
      ? uprightLines(view, generations)
      : Array.from({ length: view.height }, (_, row) => ({
          first: 0,
          length: view.width,
          indent: isHoneycomb ? view.height - 1 - row : 0,
        }));
  const draw = drawerOn(
    lines.map(({ length, indent }) => ' '.repeat(indent) + '. '.repeat(length).trimEnd()),
    marks,
    (x, y) => lines[y].indent + 2 * (x - lines[y].first),
  );
  const frames = generations.map(({ heading: { generation, population }, cells }) => {
    const update = rule.update === 'inplace' ? ', update=inplace' : '';
    return `Generation ${generation}, population ${population}, rule ${formatRule(rule)}${update}\n${draw(inView(cells, view))}`;
  });
  return frames.join('\n');
}

function inView(cells: Pattern, view: Box | null): Pattern {
  return view ? cells.moved(-view.x, -view.y) : cells;
}

/** The cells of a row of the view that one line shows, and the spaces before them. */
interface TextLine {
  readonly first: number;
  readonly length: number;
  readonly indent: number;
}

/** A honeycomb's bounds lean. These lines make an upright rectangle around the same cells. */
function uprightLines(view: Box, generations: ReadonlyArray<{ cells: Pattern }>): TextLine[] {
  const extents = generations.map(({ cells }) => extentOfCells(cells.moved(-view.x, -view.y), HONEYCOMB));
  const { x, width } = extents.reduce((a, b) => boxAround(a, b)) as Box;
  return Array.from({ length: view.height }, (_, row) => {
    const left = x + 0.5 + row / 2;
    return { first: Math.ceil(left), length: Math.floor(width), indent: 2 * (Math.ceil(left) - left) };
  });
}

function requireMarks({ start: { rule } }: Subject, marks: number): void {
  if (!listsStates(rule) || rule.states <= marks) return;
  const cause = `Text has one character to a cell, and ${rule.name} has ${rule.states} states.`;
  throw new PanalError('unsupported-pattern', `${cause} Ask for a matrix as csv or json.`);
}

function fixedView({ start: { rule } }: Subject, { parameters }: Query): Box | undefined {
  return parameters.view ?? (isFiniteGrid(rule.grid) ? gridBox(rule.grid) : undefined);
}

interface Boards {
  readonly series: Series;
  /** The one window of them all. Null if none has a cell. */
  readonly view: Box | null;
  readonly generations: ReadonlyArray<{ heading: ReturnType<typeof headingOfGeneration>; cells: Pattern }>;
}

function readBoards(subject: Subject, query: Query): Boards {
  const series = { ...query.range, step: query.parameters.step ?? 1 };
  const fixed = fixedView(subject, query);
  let view = fixed ?? null;
  const generations = mapSeries(subject, series, (universe) => {
    view = fixed ?? boxAround(view, universe.bounds());
    if (view) checkSize(view, lengthOf(series), subject.budget);
    return { heading: headingOfGeneration(subject, universe), cells: universe.cells(fixed) };
  });
  if (view) payForBoards(view, generations.length, subject.budget);
  return { series, view, generations };
}

function checkSize({ width, height }: Size, boards: number, { limits }: Budget): void {
  if (width * height * boards <= limits.matrixCells) return;
  const size = `${grouped(width)}x${grouped(height)}`;
  const [cause, remedy] =
    boards === 1
      ? [`The matrix would be ${size}`, 'Ask for /cells or .rle,']
      : [`There would be ${counted(boards, 'board')} of at least ${size}`, 'Ask for a shorter range, a larger step,'];
  throw pastLimit(limits, 'matrixCells', cause, `${remedy} or ${SMALLER_VIEW}.`);
}

function payForBoards(size: Size, boards: number, budget: Budget): void {
  checkSize(size, boards, budget);
  budget.spend(boards * size.height * (COST.writeMatrixCell * size.width + COST.writeMatrixRow));
  budget.hold('text', ROW_BYTES * size.height * boards);
  budget.hold('rows', CELL_BYTES * size.width * size.height, Infinity);
}

/** @param scan Visits the cells, which all lie in the view. */
function rowsOf({ x: left, y: top, width, height }: Box, scan: (visit: WordVisitor) => void): Matrix {
  const empty: number[] = [];
  while (empty.length < width) empty.push(0);
  const rows: Matrix = [];
  while (rows.length < height) rows.push(empty.slice());
  scan((x, y, bits, state) => {
    const row = rows[y - top];
    for (let rest = bits | 0; rest !== 0; rest &= rest - 1) row[x - left + lowestBit(rest)] = state;
  });
  return rows;
}

function linesOf(rows: Matrix, separator: string): string {
  return rows.map((row) => `${row.join(separator)}\n`).join('');
}
