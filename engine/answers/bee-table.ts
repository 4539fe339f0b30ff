import { Budget } from '../budget.ts';
import type { Pattern } from '../cells/pattern.ts';
import type { Box } from '../geometry.ts';
import { readInlineRle } from '../starts/inline-rle.ts';
import type { Generation } from '../steppers/stepper.ts';
import { Universe } from '../steppers/universe.ts';

/** The catalogue's name for the pattern that the table is of. */
export const TABLED_START = 'bees';

export interface BeeTableRow {
  readonly generation: number;
  readonly population: number;
  readonly bounds: Box;
  /** The cells, from the top-left of the bounds. */
  readonly rle: string;
}

/** `data/bees.json`: the first generations of the bee colony, which `precompute/verify.ts` has checked. */
export interface BeeTable {
  readonly start: string;
  readonly rule: string;
  /** SHA-256 of the rows, each as its JSON and a newline. */
  readonly checksum: string;
  readonly generations: readonly BeeTableRow[];
}

const decodedRows = new WeakMap<BeeTableRow, Pattern>();

/** Like a catalogue entry, a row is decoded once and charged to no request. */
export function decodeRow(row: BeeTableRow): Pattern {
  const cells = decodedRows.get(row) ?? readInlineRle(row.rle, new Budget()).pattern.at(row.bounds.x, row.bounds.y);
  decodedRows.set(row, cells);
  return cells;
}

/** Undefined if the host has no table, or it does not reach the generation `last`. */
export function lookUpBees(table: BeeTable | undefined, last: number, budget: Budget): Universe | undefined {
  return table && last < table.generations.length ? new BeeTableUniverse(table, budget) : undefined;
}

/** A universe that looks its generations up. It decodes a row only when asked for cells. */
class BeeTableUniverse extends Universe {
  constructor(
    private readonly table: BeeTable,
    budget: Budget,
  ) {
    super(budget);
  }

  protected get present(): Generation {
    const row = this.table.generations[this.reached];
    return {
      population: () => BigInt(row.population),
      stateCounts: () => [0n, BigInt(row.population)],
      bounds: () => row.bounds,
      scan: (window, visit) => decodeRow(row).forEachWord(visit, window),
    };
  }

  /** The decoded row is already a `Pattern`, and need not be scanned into another. */
  override cells(window?: Box): Pattern {
    return window ? super.cells(window) : decodeRow(this.table.generations[this.reached]);
  }

  protected approach(target: number): void {
    this.reached = target;
  }
}
