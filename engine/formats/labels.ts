// The numbers that pandas and R write above a matrix's columns, and before its rows.

import type { Row } from './board.ts';

type Rows = () => Iterable<Row>;

/**
 * A first row is labels if it counts up, and either the first column does too or it could not be cells.
 *
 * @param states How many the rule has.
 */
export function withoutLabels(rows: Rows, states: number): Rows & { hadLabels?: boolean } {
  const [heading, second] = filled(rows());
  if (!second || typeof heading.cells === 'string') return rows;
  const labels = heading.cells.slice(heading.cells[0] === '' ? 1 : 0, lengthOf(heading));
  const numbers = labels.map((label) => label.replace(/^V/, ''));
  if (numbers.length < 2 || !countsUp(numbers)) return rows;

  const hasIndex = lengthOf(second) === labels.length + 1 && countsUp(firstColumn(rows()));
  const areNoCells = labels[0] !== numbers[0] || Number(numbers.at(-1)) >= states;
  if (!hasIndex && !(areNoCells && lengthOf(second) === lengthOf(heading))) return rows;
  function* unlabelled(): Generator<Row> {
    let isHeading = true;
    for (const { where, cells } of rows()) {
      if (!isHeading) yield { where, cells: hasIndex ? cells.slice(1) : cells };
      isHeading &&= where !== heading.where;
    }
  }
  return Object.assign(unlabelled, { hadLabels: true });
}

/** A row's length, without the empty fields at its end. */
function lengthOf({ cells }: Row): number {
  return [...cells].findLastIndex(Boolean) + 1;
}

function* filled(rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) if (typeof row.cells === 'string' ? row.cells : row.cells.some(Boolean)) yield row;
}

/** Below the heading. */
function* firstColumn(rows: Iterable<Row>): Generator<string> {
  let index = 0;
  for (const { cells } of filled(rows)) if (index++ > 0) yield cells[0];
}

/** From 0 or from 1. */
function countsUp(labels: Iterable<string>): boolean {
  let next: number | undefined;
  for (const label of labels) {
    next ??= label === '1' ? 1 : 0;
    if (label !== String(next++)) return false;
  }
  return true;
}
