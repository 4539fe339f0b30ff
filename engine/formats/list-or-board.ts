// Rows of two or three small numbers may be a list of cells, each as x, y and perhaps a state, or a narrow board.

import { PanalError } from '../errors.ts';
import type { Collector } from './collector.ts';

/** Lines with no heading, a bare array, or the `cells` of a JSON object. */
type NumberStyle = 'lines' | 'array' | 'cells';

/** What tells the two readings apart. */
interface NarrowBoard {
  readonly width: number;
  readonly height: number;
  readonly highest: number;
  /** Would a list name a cell twice, or give one the state 0? */
  readonly hasRepeat: boolean;
  readonly hasDeadCell: boolean;
  /** The first two rows, such as `0,0,1,0`. */
  readonly opening: string;
}

/**
 * Refuses if either reading would be a guess.
 *
 * @param rows The first has two or three numbers.
 */
export function isBoard(rows: Iterable<readonly unknown[]>, notation: NumberStyle, collector: Collector): boolean {
  if (collector.sources.marks) return true;
  const states = collector.states.count;
  const board = asNarrowBoard(rows, states);
  if (!board) return false;
  const { width, height, highest, hasRepeat, hasDeadCell, opening } = board;
  const mayBeList = width === 2 || (notation !== 'lines' && states > 2 && (notation === 'cells' || !hasDeadCell));
  // People begin a list at (0, 0), and seldom repeat a cell in it.
  const beginsAsList = opening.startsWith('0,0');
  if (highest <= 1 && (!mayBeList || (hasRepeat && !beginsAsList))) return true;
  if (notation === 'cells') return false;

  const grid = collector.choice.rule?.grid;
  if (grid?.width === width && grid.height === height) return true;
  // Two cells on this diagonal are the same either way.
  const isUsualList = !hasRepeat && (beginsAsList || (opening === '0,1,1,0' && height === 2));
  if (mayBeList && (isUsualList || (notation === 'array' && highest > 1))) return false;

  const heading = width === 2 ? 'x,y' : 'x,y,state';
  const asList = notation === 'lines' ? `put the heading ${heading} above them` : 'send them as JSON: {"cells": […]}';
  const digits = '0123456789'.slice(0, highest + 1).padEnd(2, '1');
  const cause = `The ${width === 2 ? 'two' : 'three'} columns could be a list of cells, as ${heading}, or a board`;
  throw new PanalError('bad-pattern', `${cause}. For a list, ${asList}. For a board, give marks=${digits}.`);
}

/** Undefined unless all rows are as long, and hold only states. */
function asNarrowBoard(rows: Iterable<readonly unknown[]>, states: number): NarrowBoard | undefined {
  const places = new Set<number>();
  const opening: number[] = [];
  let [width, height, highest, hasDeadCell] = [0, 0, 0, false];
  for (const row of rows) {
    width ||= row.length;
    if (row.length !== width) return undefined;
    const numbers = row.map(Number);
    if (!numbers.every((number) => Number.isInteger(number) && number >= 0 && number < states)) return undefined;
    if (height++ < 2) opening.push(...numbers);
    places.add(numbers[0] * states + numbers[1]);
    highest = Math.max(highest, ...numbers);
    hasDeadCell ||= numbers[2] === 0;
  }
  return { width, height, highest, hasRepeat: places.size < height, hasDeadCell, opening: String(opening) };
}
