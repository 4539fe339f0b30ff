// Which board a program reads each neighbour from, and the ways in which that goes wrong.

import type { Point } from '../geometry.ts';
import type { Mistake } from './mistake.ts';

export interface Timing {
  readonly mistake?: Mistake;
  /**
   * The board from which a neighbour is read: 0 is the one that the step starts from, 1 the one that it makes, and −1
   * the one before the first of those.
   *
   * @param step Counted from 0.
   * @param offset Where the neighbour lies in the array, from the cell.
   */
  boardOf(step: number, offset: Point): -1 | 0 | 1;
  /** What is read with the row and the column exchanged. */
  readonly transposes?: 'neighbours' | 'all';
}

const inRows = ([dx, dy]: Point): boolean => dy < 0 || (dy === 0 && dx < 0);
const ORDERS = {
  rows: inRows,
  columns: ([dx, dy]: Point): boolean => inRows([dy, dx]),
  backwards: ([dx, dy]: Point): boolean => inRows([-dx, -dy]),
};

export const TOGETHER: Timing = { boardOf: () => 0 };
/** `update=inplace`. */
export const IN_PLACE: Timing = { boardOf: (_, offset) => (inRows(offset) ? 1 : 0) };

export const WRONG_TIMINGS: readonly Timing[] = [
  ...(['rows', 'columns', 'backwards'] as const).flatMap((order): Timing[] => [
    {
      mistake: { code: 'in-place', describe: (say) => say.inPlace(order) },
      boardOf: (_, offset) => (ORDERS[order](offset) ? 1 : 0),
    },
    {
      mistake: { code: 'in-place', describe: (say) => say.aliased, size: 1 },
      boardOf: (step, offset) => (step > 0 && ORDERS[order](offset) ? 1 : 0),
    },
    {
      mistake: { code: 'stale', describe: (say) => say.late },
      boardOf: (step, [dx, dy]) => (step > 0 && ORDERS[order]([-dx, -dy]) ? -1 : 0),
    },
  ]),
  ...(['all', 'neighbours'] as const).map(
    (transposes): Timing => ({
      ...TOGETHER,
      transposes,
      mistake: { code: 'transposed', describe: (say) => say.transposed[transposes] },
    }),
  ),
];
