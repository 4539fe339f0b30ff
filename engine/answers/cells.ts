// The answers that list cells: of one generation, or of each in a range.

import type { Budget } from '../budget.ts';
import type { Pattern } from '../cells/pattern.ts';
import { echoedTable } from '../formats/carried-table.ts';
import { writeList } from '../formats/cell-list.ts';
import { csvHeading } from '../formats/coordinates.ts';
import type { Box } from '../geometry.ts';
import { pastLimit } from '../limits.ts';
import { grouped } from '../prose.ts';
import { mapSeries } from '../steppers/series.ts';
import type { Universe } from '../steppers/universe.ts';
import { headingOfGeneration, jsonAbout, runToGeneration, stateOf, writeCells } from './facts.ts';
import type { Query } from './query.ts';
import type { Fields } from './schemas.ts';
import type { Subject } from './subject.ts';

export const SMALLER_VIEW = 'for a part with view=x,y,width,height';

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
export function withField(object: string, name: string, value: string): string {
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
    return withField(
      JSON.stringify(headingOfGeneration(subject, universe)),
      'cells',
      writeCells(read(universe), subject, query),
    );
  });
  if (format === 'csv') return `generation,${csvHeading(start.rule)}\n${lists.join('')}`;
  const fields: Omit<Fields<'generations'>, 'generations'> = { ...range, step, view, source: subject.source };
  return `${withField(jsonAbout(subject, fields, range.from), 'generations', `[${lists.join()}]`)}\n`;
}
