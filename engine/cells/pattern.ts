import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import { type Box, EVERYWHERE, movedBox, type Point, type Size } from '../geometry.ts';
import { clipWord, countBits, lowestBit, STRIDE, type WordVisitor } from './bits.ts';
import { Packer } from './packer.ts';
import { mirrorOf, type Tiling, type Transform, transformCell, turnBy, turnsTrianglesOver } from './transform.ts';

/** A cell with no state given is in state 1. */
export type Cell = readonly [x: number, y: number, state?: number];

/** A pattern of a few cells takes about this much memory, which counts where there are thousands. */
export const SMALLEST_PATTERN_BYTES = 768;

/** What the library's `matrix` has returned. Nothing in a narrow matrix tells it from a list of cells. */
export const MATRICES = new WeakSet<object>();

/**
 * An immutable set of live cells, each in a state from 1 to 255.
 *
 * It is packed as words in reading order. Each word begins at a live cell, and positions are kept
 * relative to the bounds, so a shape has one packing wherever it lies and moving it costs nothing.
 */
export class Pattern {
  static readonly EMPTY: Pattern = new Pattern(new Float64Array(), null, 0);
  /** The size of the board that `fromRows` was given. No pattern made from this one has it. */
  declare readonly boardSize?: Size;

  /**
   * Use `Pattern.of` or a `PatternBuilder`.
   *
   * @param states The state of each cell in reading order. Absent when all are 1.
   */
  constructor(
    private readonly words: Float64Array,
    readonly bounds: Box | null,
    readonly population: number,
    private readonly states?: Uint8Array,
  ) {}

  /** @example Pattern.of([[0, 0], [1, 0], [2, 0]]) // a blinker */
  static of(cells: Iterable<Cell>): Pattern {
    if (MATRICES.has(cells)) throw rowsAsCells();
    const builder = new PatternBuilder();
    // Three columns of nothing but 0 and 1, with dead cells among them, are a board.
    let [areBits, hasDead] = [true, false];
    for (const cell of cells) {
      const [x, y, state = 1] = cell;
      if (cell.length > 3) throw rowsAsCells();
      checkPlace(x, y);
      if (checkedState(state) > 0) builder.addWord(x, y, 1, state);
      areBits &&= cell.length === 3 && cell.every((number) => number === 0 || number === 1);
      hasDead ||= state === 0;
    }
    if (areBits && hasDead) throw rowsAsCells();
    return builder.build();
  }

  /**
   * A board, from rows of states such as `matrix` returns. On a finite grid it is placed by its size.
   *
   * @example Pattern.fromRows([[0, 1, 0], [0, 0, 1], [1, 1, 1]]) // a glider
   */
  static fromRows(rows: ReadonlyArray<ArrayLike<number | boolean>>): Pattern {
    const builder = new PatternBuilder();
    const width = rows[0]?.length ?? 0;
    builder.expectAtMost(rows.length * Math.ceil(width / 32));
    rows.forEach((row, y) => {
      if (row?.length !== width) {
        throw new PanalError(
          'bad-parameter',
          `Row ${y + 1} is not as long as the first. Give every row the same length.`,
        );
      }
      for (let left = 0; left < width; left += 32) {
        let ones = 0;
        for (let x = left, end = Math.min(width, left + 32); x < end; x++) {
          const state = Number(row[x]);
          if (state === (state & 1)) ones |= state << (x - left);
          else builder.addWord(x, y, 1, checkedState(state));
        }
        builder.addWord(left, y, ones);
      }
    });
    return Object.assign(builder.build(), { boardSize: { width, height: rows.length } });
  }

  /** Where parts overlap, the later gives the state. */
  static union(parts: Iterable<Pattern>, budget?: Budget): Pattern {
    const builder = new PatternBuilder(budget);
    for (const part of parts) part.forEachWordByState((x, y, bits, state) => builder.addWord(x, y, bits, state));
    return builder.build();
  }

  /** The measure of how much work a pass over the pattern is. */
  get wordCount(): number {
    return this.words.length / STRIDE;
  }

  get bytes(): number {
    return Math.max(SMALLEST_PATTERN_BYTES, this.words.buffer.byteLength + (this.states?.length ?? 0));
  }

  exactPopulation(): bigint {
    return BigInt(this.population);
  }

  /** 0 if there are no cells. */
  get highestState(): number {
    return this.states?.reduce((a, b) => Math.max(a, b)) ?? Math.sign(this.population);
  }

  stateCounts(budget?: Budget): bigint[] {
    const counts: number[] = Array(this.highestState + 1).fill(0);
    budget?.spend(COST.listState * (this.states?.length ?? 0));
    if (this.states) for (const state of this.states) counts[state]++;
    else counts.fill(this.population, 1);
    return counts.map(BigInt);
  }

  scan(_budget: Budget, visit: WordVisitor): void {
    this.forEachWordByState(visit);
  }

  toPattern(): Pattern {
    return this;
  }

  /** Visits the cells within a window, in reading order, as if all were in state 1. */
  forEachWord(visit: WordVisitor, window: Box = EVERYWHERE): void {
    const { words, bounds } = this;
    if (!bounds) return;
    const right = window.x + window.width;
    const bottom = window.y + window.height;
    const clips = window.x > bounds.x || right < bounds.x + bounds.width;
    for (let at = 0; at < words.length; at += STRIDE) {
      const x = bounds.x + words[at];
      const y = bounds.y + words[at + 1];
      if (y >= bottom) return;
      const bits = clips ? clipWord(x, words[at + 2], window.x, right) : words[at + 2] | 0;
      if (y >= window.y && bits !== 0) visit(x, y, bits, 1);
    }
  }

  /** As `forEachWord`, with each word split into one for each of its states, in the order of their first cells. */
  forEachWordByState(visit: WordVisitor, window: Box = EVERYWHERE): void {
    const { states } = this;
    if (!states) {
      this.forEachWord(visit, window);
      return;
    }
    const bitsByState = new Int32Array(256);
    let next = 0;
    this.forEachWord((x, y, bits) => {
      const first = next;
      if (y < window.y || y >= window.y + window.height) next += countBits(bits);
      else {
        for (let rest = bits | 0; rest !== 0; rest &= rest - 1) bitsByState[states[next++]] |= rest & -rest;
        for (let at = first; at < next; at++) {
          const shown = clipWord(x, bitsByState[states[at]], window.x, window.x + window.width);
          bitsByState[states[at]] = 0;
          if (shown !== 0) visit(x, y, shown, states[at]);
        }
      }
    });
  }

  /** Visits each unbroken stretch of cells in one state, in reading order. */
  forEachRun(visit: (x: number, y: number, length: number, state: number) => void): void {
    const { words, bounds, states } = this;
    if (!bounds) return;
    let runX = 0;
    let runY = 0;
    let runLength = 0;
    let runState = 1;
    for (let at = 0, cell = 0; at < words.length; at += STRIDE) {
      const y = bounds.y + words[at + 1];
      for (let x = bounds.x + words[at], rest = words[at + 2] | 0; rest !== 0; ) {
        const gap = lowestBit(rest);
        const length = states ? 1 : lowestBit(~((rest >>> gap) | 0));
        const state = states ? states[cell++] : 1;
        x += gap;
        if (x !== runX + runLength || y !== runY || state !== runState) {
          if (runLength > 0) visit(runX, runY, runLength, runState);
          runX = x;
          runY = y;
          runLength = 0;
          runState = state;
        }
        runLength += length;
        x += length;
        // In two steps, since JavaScript cannot shift by 32.
        rest = (rest >>> (gap + length - 1)) >>> 1;
      }
    }
    visit(runX, runY, runLength, runState);
  }

  forEachCell(visit: (x: number, y: number, state: number) => void): void {
    const { states } = this;
    let next = 0;
    this.forEachWord((x, y, bits) => {
      for (let rest = bits | 0; rest !== 0; rest &= rest - 1)
        visit(x + lowestBit(rest), y, states ? states[next++] : 1);
    });
  }

  /** The live cells, sorted by y and then x: as `[x, y]`, or as `[x, y, state]` if any state is above 1. */
  cells(): Cell[] {
    const cells: Cell[] = [];
    this.forEachCell((x, y, state) => cells.push(this.states ? [x, y, state] : [x, y]));
    return cells;
  }

  within(window: Box): Pattern {
    const builder = new PatternBuilder();
    this.forEachWordByState((x, y, bits, state) => builder.addWord(x, y, bits, state), window);
    return builder.build();
  }

  /** The cells that pass a test. */
  filtered(keeps: (x: number, y: number, state: number) => boolean): Pattern {
    const builder = new PatternBuilder();
    this.forEachCell((x, y, state) => keeps(x, y, state) && builder.addWord(x, y, 1, state));
    return builder.build();
  }

  mapStates(change: (state: number) => number, budget?: Budget): Pattern {
    if (!this.states && change(1) === 1) return this;
    budget?.spend(COST.visitCell * this.population);
    const builder = new PatternBuilder(budget);
    builder.expectAtMost(this.population);
    this.forEachWordByState(
      (x, y, bits, state) => checkedState(change(state)) > 0 && builder.addWord(x, y, bits, change(state)),
    );
    return builder.build();
  }

  /** The cells at whose places another pattern has none, in any state. */
  without({ words, bounds }: Pattern): Pattern {
    if (!bounds) return this;
    const builder = new PatternBuilder();
    let at = 0;
    this.forEachWordByState((x, y, bits, state) => {
      const [column, row] = [x - bounds.x, y - bounds.y];
      while (at < words.length && (words[at + 1] - row || words[at] + 31 - column) < 0) at += STRIDE;
      let theirs = 0;
      for (let near = at; near < words.length && words[near + 1] === row && words[near] < column + 32; near += STRIDE) {
        const shift = words[near] - column;
        theirs |= shift < 0 ? words[near + 2] >>> -shift : words[near + 2] << shift;
      }
      builder.addWord(x, y, bits & ~theirs, state);
    });
    return builder.build();
  }

  moved(dx: number, dy: number): Pattern {
    checkPlace(dx, dy);
    return new Pattern(this.words, this.bounds && movedBox(this.bounds, dx, dy), this.population, this.states);
  }

  /** The same shape, with the top-left of its bounds at (x, y). */
  at(x: number, y: number): Pattern {
    return this.bounds ? this.moved(x - this.bounds.x, y - this.bounds.y) : this;
  }

  /** As `at`, but one cell aside if its triangles would otherwise point the other way. */
  near(x: number, y: number, tiling: Tiling): Pattern {
    const { x: left = x, y: top = y } = this.bounds ?? {};
    const turnsOver = turnsTrianglesOver(tiling, x - left, y - top);
    // To and fro, so that turning again and again goes nowhere.
    return this.at(turnsOver ? x + (x % 2 === 0 ? 1 : -1) : x, y);
  }

  /** Sends every cell somewhere else. */
  mapped(move: (x: number, y: number) => Point): Pattern {
    const builder = new PatternBuilder();
    this.forEachCell((x, y, state) => {
      const [movedX, movedY] = move(x, y);
      checkPlace(movedX, movedY);
      builder.addWord(movedX, movedY, 1, state);
    });
    return builder.build();
  }

  transformed(transform: Transform, tiling: Tiling = 'squares'): Pattern {
    return this.mapped((x, y) => transformCell(transform, tiling, x, y));
  }

  /** Clockwise as drawn. The top-left of the bounds stays where it is. */
  turned(degrees: number, tiling: Tiling = 'squares'): Pattern {
    return this.transformedInPlace(turnBy(degrees, tiling), tiling);
  }

  /** As drawn: `x` swaps left and right, and `y` top and bottom. The top-left of the bounds stays where it is. */
  flipped(axis: 'x' | 'y', tiling: Tiling = 'squares'): Pattern {
    return this.transformedInPlace(mirrorOf(axis, tiling), tiling);
  }

  /** By way of (0, 0), since a honeycomb's transforms add coordinates, which far out would not be exact. */
  private transformedInPlace(transform: Transform, tiling: Tiling): Pattern {
    const { x = 0, y = 0 } = this.bounds ?? {};
    return this.near(0, 0, tiling).transformed(transform, tiling).near(x, y, tiling);
  }

  /** The same cells in the same states, wherever they lie. */
  sameShape({ words, states }: Pattern): boolean {
    if (words.length !== this.words.length || states?.length !== this.states?.length) return false;
    const hasSameStates = this.states?.every((state, at) => state === states?.[at]) ?? true;
    return hasSameStates && this.words.every((value, at) => value === words[at]);
  }

  equals(other: Pattern): boolean {
    return this.bounds?.x === other.bounds?.x && this.bounds?.y === other.bounds?.y && this.sameShape(other);
  }

  /** Text that is equal for equal shapes, to key a map with. */
  shapeKey(): string {
    return this.states ? `${this.words};${this.states}` : this.words.join();
  }
}

function rowsAsCells(): PanalError {
  const remedy = 'Use Pattern.fromRows for those.';
  return new PanalError(
    'bad-parameter',
    `Pattern.of takes a list of cells, and these look like the rows of a board. ${remedy}`,
  );
}

function checkPlace(x: number, y: number): void {
  if (Number.isInteger(x) && Number.isInteger(y)) return;
  throw new PanalError('bad-parameter', `Coordinates must be whole numbers, and these are ${x} and ${y}.`);
}

function checkedState(state: number): number {
  if (state === (state & 255)) return state;
  throw new PanalError('bad-parameter', `A state must be a whole number from 0 to 255, and this is ${state}.`);
}

/** Gathers cells, and builds once. */
export class PatternBuilder extends Packer {
  build(): Pattern {
    return new Pattern(...this.pack());
  }
}
