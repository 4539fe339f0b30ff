// What can be read from any generation, at a cost that follows the window and not the pattern.

import type { Budget } from '../budget.ts';
import { clipWord, countBits, lowestBit, type WordVisitor } from '../cells/bits.ts';
import type { Grain } from '../cells/cells.ts';
import { type Pattern, PatternBuilder } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { type Box, EVERYWHERE, type Size } from '../geometry.ts';
import type { Generation } from './stepper.ts';

/** A scaled-down view: for each square of cells, in reading order, the share that is alive. */
export interface Density extends Size {
  readonly shares: Float32Array;
  /** If they were asked for, the state of one cell in each square: a live one, if there is any. */
  readonly states?: Uint8Array;
}

export function scanWithin(generation: Generation, window: Box, visit: WordVisitor, grain?: Grain): void {
  const right = window.x + window.width;
  const bottom = window.y + window.height;
  const clipped = (x: number, y: number, bits: number, state: number): void => {
    if (y >= window.y && y < bottom) visit(x, y, clipWord(x, bits, window.x, right), state);
  };
  generation.scan(window, window === EVERYWHERE ? visit : clipped, grain);
}

export function readCells(generation: Generation, budget: Budget, window: Box = EVERYWHERE): Pattern {
  const builder = new PatternBuilder(budget);
  if (window === EVERYWHERE) builder.expect(Number(generation.population()));
  else builder.expectAtMost((Math.ceil(window.width / 32) + 1) * window.height);
  scanWithin(generation, window, (x, y, bits, state) => builder.addWord(x, y, bits, state));
  const pattern = builder.build();
  budget.spend(COST.listCells + COST.listWord * pattern.wordCount);
  return pattern;
}

/** The window in squares of 2^`level` cells a side. Cells may be placed up to half a square off. */
export function readDensity(
  generation: Generation,
  budget: Budget,
  window: Box,
  { level, isAlive }: Omit<Grain, 'visitSquare'>,
): Density {
  const side = 2 ** level;
  const width = Math.ceil(window.width / side);
  const height = Math.ceil(window.height / side);
  budget.hold('density', width * height * Float32Array.BYTES_PER_ELEMENT);
  budget.spend(COST.densitySquare * width * height);

  const shares = new Float32Array(width * height);
  const states = isAlive && new Uint8Array(width * height);
  const binOf = (offset: number, bins: number): number => Math.max(0, Math.min(bins - 1, Math.floor(offset / side)));
  const add = (x: number, y: number, population: number, state: number): void => {
    const at = binOf(y - window.y, height) * width + binOf(x - window.x, width);
    shares[at] = Math.min(1, shares[at] + population / (side * side));
    if (states && !isAlive(states[at])) states[at] = state;
  };

  const addWord = (x: number, y: number, bits: number, state: number): void => {
    let pieces = 0;
    for (let rest = bits; rest !== 0; pieces++) {
      const first = x + lowestBit(rest);
      const inBin = clipWord(x, rest, first, first + side - ((first - window.x) % side));
      add(first, y, countBits(inBin), state);
      rest ^= inBin;
    }
    budget.spend(COST.densityPiece * pieces);
  };
  scanWithin(generation, window, addWord, {
    level,
    isAlive,
    visitSquare: (x, y, population, state) => add(x + side / 2, y + side / 2, population, state),
  });
  return { width, height, shares, states };
}
