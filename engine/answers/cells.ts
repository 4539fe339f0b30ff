// The answers that spell out cells: as a list, as a list for each generation, and as a matrix.

import type { Budget } from '../budget.ts';
import type { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import { echoedTable } from '../formats/carried-table.ts';
import { csvHeading, writeList } from '../formats/coordinates.ts';
import type { Box } from '../geometry.ts';
import { pastLimit } from '../limits.ts';
import { grouped } from '../prose.ts';
import { gridBox, isFiniteGrid } from '../rules/grid.ts';
import { listsStates } from '../rules/live-cells.ts';
import { hasB0, ruleAfter } from '../rules/rule.ts';
import { mapSeries } from '../steppers/series.ts';
import type { Universe } from '../steppers/universe.ts';
import { exactly, jsonAbout, runToGeneration, stateOf, statesOf, writeCells } from './facts.ts';
import type { Query } from './query.ts';
import type { Fields } from './schemas.ts';
import type { Subject } from './subject.ts';

const SMALLER_VIEW = 'for a part with view=x,y,width,height';
/** What a row of a matrix takes in memory, however short it is. */
const ROW_BYTES = 200;
const DIGITS = 10;

/** A function that reads a generation's cells, and refuses once all that it has read are too many to list. */
function cellReader({ limits }: Budget, view: Box | undefined, remedy: string): (universe: Universe) => Pattern {
  let listed = 0;
  const checkCount = (more: number | bigint): void => {
    const count = BigInt(listed) + BigInt(more);
    if (count <= limits.listedCells) return;
    throw pastLimit(
      limits,
      'listedCells',
      `The list would have ${listed ? 'at least ' : ''}${grouped(count)} cells`,
      remedy,
    );
  };
  return (universe) => {
    if (!view) checkCount(universe.population());
    const cells = universe.cells(view);
    checkCount(cells.population);
    listed += cells.population;
    return cells;
  };
}

/** A JSON object with one more field, whose value is JSON already. */
function withField(object: string, name: string, value: string): string {
  return `${object.slice(0, -1)},"${name}":${value}}`;
}

export function encodeCells(subject: Subject, query: Query): string {
  const { view } = query.parameters;
  const universe = runToGeneration(subject, query);
  const read = cellReader(subject.budget, view, `Ask for .rle or .mc in place of /cells, or ${SMALLER_VIEW}.`);
  const list = writeCells(read(universe), subject, query);
  if (query.format !== 'json') return list;
  const fields: Omit<Fields<'cells'>, 'cells'> = {
    ...stateOf(subject, universe),
    view,
    table: echoedTable(subject.start.rule, subject.budget),
  };
  return `${withField(jsonAbout(subject, fields, query.range.to), 'cells', list)}\n`;
}

export function encodeCellsInRange(subject: Subject, query: Query): string {
  const { budget, start } = subject;
  const { range, format, parameters } = query;
  const { view, step = 1 } = parameters;
  const read = cellReader(budget, view, `Ask for a shorter range, for a larger step, or ${SMALLER_VIEW}.`);
  const lists = mapSeries(subject, { ...range, step }, (universe) => {
    const { generation } = universe;
    if (format === 'csv') return writeList(read(universe), start.rule, budget, `${generation},`, '\n');
    const fields: Omit<Fields<'generations'>['generations'][number], 'cells'> = {
      generation,
      population: exactly(universe.population()),
      states: statesOf(subject, () => universe.stateCounts()),
      background: hasB0(start.rule) ? ruleAfter(start.rule, generation).background : undefined,
    };
    return withField(JSON.stringify(fields), 'cells', writeCells(read(universe), subject, query));
  });
  if (format === 'csv') return `generation,${csvHeading(start.rule)}\n${lists.join('')}`;
  const fields: Omit<Fields<'generations'>, 'generations'> = { ...range, step, view, source: subject.source };
  return `${withField(jsonAbout(subject, fields, range.from), 'generations', `[${lists.join()}]`)}\n`;
}

export function encodeMatrix(subject: Subject, query: Query): string {
  const { rule } = subject.start;
  const { grid } = rule;
  if (query.format === 'txt' && listsStates(rule) && rule.states > DIGITS) {
    const cause = `A matrix as text has one digit to a cell, and ${rule.name} has ${rule.states} states.`;
    throw new PanalError('unsupported-pattern', `${cause} Ask for it as csv or json.`);
  }
  const universe = runToGeneration(subject, query);
  const view = query.parameters.view ?? (isFiniteGrid(grid) ? gridBox(grid) : universe.bounds());
  const rows = view ? rowsOf(universe, view, subject.budget) : [];
  if (query.format !== 'json') return rows.map((row) => `${row.join(query.format === 'csv' ? ',' : '')}\n`).join('');
  const fields: Omit<Fields<'matrix'>, 'rows'> = {
    ...stateOf(subject, universe),
    view,
    table: echoedTable(rule, subject.budget),
  };
  const list = `[${rows.map((row) => `[${row.join()}]`).join()}]`;
  return `${withField(jsonAbout(subject, fields, query.range.to), 'rows', list)}\n`;
}

function rowsOf(universe: Universe, window: Box, budget: Budget): Uint8Array[] {
  const { width, height } = window;
  if (width * height > budget.limits.matrixCells) {
    const cause = `The matrix would be ${grouped(width)}x${grouped(height)}`;
    throw pastLimit(budget.limits, 'matrixCells', cause, `Ask for /cells or .rle, or ${SMALLER_VIEW}.`);
  }
  budget.spend(COST.writeMatrixCell * width * height + COST.writeMatrixRow * height);
  budget.hold('text', ROW_BYTES * height);
  const states = new Uint8Array(width * height);
  universe.cells(window).forEachCell((x, y, state) => {
    states[(y - window.y) * width + (x - window.x)] = state;
  });
  return Array.from({ length: height }, (_, row) => states.subarray(row * width, (row + 1) * width));
}
