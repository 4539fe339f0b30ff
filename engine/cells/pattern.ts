import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { type Box, boxBetween, EVERYWHERE, movedBox, type Point } from '../geometry.ts';
import { clipWord, countBits, lowestBit, type WordVisitor } from './bits.ts';
import type { Cells } from './cells.ts';
import { TILINGS, type Tiling, type Transform, transformPoint, turnBy } from './transform.ts';

/** A word is stored as three numbers: x, y and its bits. */
const STRIDE = 3;
/** Fourfold, so that a builder's outgrown arrays add up to little while they wait to be collected. */
const GROWTH = 4;

/**
 * An immutable set of live cells.
 *
 * It is packed as words in reading order. Each word begins at a live cell, and positions are kept
 * relative to the bounds, so a shape has one packing wherever it lies and moving it costs nothing.
 */
export class Pattern implements Cells {
  static readonly EMPTY: Pattern = new Pattern(new Float64Array(), null, 0);

  /** Use `Pattern.of` or a `PatternBuilder`. */
  constructor(
    private readonly words: Float64Array,
    readonly bounds: Box | null,
    readonly population: number,
  ) {}

  /** @example Pattern.of([[0, 0], [1, 0], [2, 0]]) // a blinker */
  static of(cells: Iterable<Point>): Pattern {
    const builder = new PatternBuilder();
    for (const [x, y] of cells) builder.addWord(x, y, 1);
    return builder.build();
  }

  static union(parts: Iterable<Pattern>, budget?: Budget): Pattern {
    const builder = new PatternBuilder(budget);
    for (const part of parts) part.forEachWord((x, y, bits) => builder.addWord(x, y, bits));
    return builder.build();
  }

  /** The measure of how much work a pass over the pattern is. */
  get wordCount(): number {
    return this.words.length / STRIDE;
  }

  exactPopulation(): bigint {
    return BigInt(this.population);
  }

  scan(_budget: Budget, visit: WordVisitor): void {
    this.forEachWord(visit);
  }

  toPattern(): Pattern {
    return this;
  }

  /** Visits the cells within a window, in reading order. */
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
      if (y >= window.y && bits !== 0) visit(x, y, bits);
    }
  }

  /** Visits each unbroken stretch of live cells, in reading order. */
  forEachRun(visit: (x: number, y: number, length: number) => void): void {
    let runX = 0;
    let runY = 0;
    let runLength = 0;
    this.forEachWord((wordX, y, bits) => {
      for (let rest = bits; rest !== 0; ) {
        const first = lowestBit(rest);
        const length = lowestBit(~(rest >>> first));
        if (y !== runY || wordX + first !== runX + runLength) {
          if (runLength > 0) visit(runX, runY, runLength);
          runX = wordX + first;
          runY = y;
          runLength = 0;
        }
        runLength += length;
        // Adding the lowest bit carries through the run, and clears it.
        rest &= rest + (rest & -rest);
      }
    });
    if (runLength > 0) visit(runX, runY, runLength);
  }

  forEachCell(visit: (x: number, y: number) => void): void {
    this.forEachWord((x, y, bits) => {
      for (let rest = bits; rest !== 0; rest &= rest - 1) visit(x + lowestBit(rest), y);
    });
  }

  /** The live cells, sorted by y and then x. */
  cells(): Point[] {
    const cells: Point[] = [];
    this.forEachCell((x, y) => cells.push([x, y]));
    return cells;
  }

  within(window: Box): Pattern {
    const builder = new PatternBuilder();
    this.forEachWord((x, y, bits) => builder.addWord(x, y, bits), window);
    return builder.build();
  }

  /** The cells that pass a test. */
  filtered(keeps: (x: number, y: number) => boolean): Pattern {
    const builder = new PatternBuilder();
    this.forEachCell((x, y) => keeps(x, y) && builder.addWord(x, y, 1));
    return builder.build();
  }

  /** The cells that are not in another pattern. */
  without({ words, bounds }: Pattern): Pattern {
    if (!bounds) return this;
    const builder = new PatternBuilder();
    let at = 0;
    this.forEachCell((x, y) => {
      const [column, row] = [x - bounds.x, y - bounds.y];
      while (at < words.length && (words[at + 1] - row || words[at] + 31 - column) < 0) at += STRIDE;
      const isTheirs = words[at + 1] === row && words[at] <= column && (words[at + 2] >>> (column - words[at])) & 1;
      if (!isTheirs) builder.addWord(x, y, 1);
    });
    return builder.build();
  }

  moved(dx: number, dy: number): Pattern {
    return new Pattern(this.words, this.bounds && movedBox(this.bounds, dx, dy), this.population);
  }

  /** The same shape, with the top-left of its bounds at (x, y). */
  at(x: number, y: number): Pattern {
    return this.bounds ? this.moved(x - this.bounds.x, y - this.bounds.y) : this;
  }

  /** Sends every cell somewhere else. */
  mapped(move: (x: number, y: number) => Point): Pattern {
    const builder = new PatternBuilder();
    this.forEachCell((x, y) => builder.addWord(...move(x, y), 1));
    return builder.build();
  }

  transformed(transform: Transform): Pattern {
    return this.mapped((x, y) => transformPoint(transform, x, y));
  }

  /** Clockwise as drawn. The top-left of the bounds stays where it is. */
  turned(degrees: number, tiling: Tiling = 'squares'): Pattern {
    return this.transformedInPlace(turnBy(degrees, tiling));
  }

  /** As drawn: `x` swaps left and right, and `y` top and bottom. The top-left of the bounds stays where it is. */
  flipped(axis: 'x' | 'y', tiling: Tiling = 'squares'): Pattern {
    return this.transformedInPlace(TILINGS[tiling].mirrors[axis]);
  }

  /** By way of (0, 0), since a honeycomb's transforms add coordinates, which far out would not be exact. */
  private transformedInPlace(transform: Transform): Pattern {
    return this.bounds ? this.at(0, 0).transformed(transform).at(this.bounds.x, this.bounds.y) : this;
  }

  sameShape({ words }: Pattern): boolean {
    return words.length === this.words.length && this.words.every((value, at) => value === words[at]);
  }

  equals(other: Pattern): boolean {
    return this.bounds?.x === other.bounds?.x && this.bounds?.y === other.bounds?.y && this.sameShape(other);
  }

  /** Text that is equal for equal shapes, to key a map with. */
  shapeKey(): string {
    return this.words.join();
  }
}

/** Gathers cells in any order, duplicates allowed. Reading order is the fastest. Builds once. */
export class PatternBuilder {
  /** Words whose x is a multiple of 32. */
  private words = new Float64Array(16 * STRIDE);
  private end = 0;
  private inOrder = true;

  /** @param budget Limits the memory, and pays for sorting. */
  constructor(private readonly budget?: Budget) {}

  /** Refuses at once if so many cells could not fit, however closely they lay. */
  expect(cells: number): void {
    const leastBytes = (cells / 32) * STRIDE * Float64Array.BYTES_PER_ELEMENT;
    if (this.budget && leastBytes > GROWTH * this.budget.largestBuffer) throw this.budget.outOfMemory();
  }

  addWord(x: number, y: number, bits: number): void {
    const offset = x & 31;
    this.addAligned(x - offset, y, bits << offset);
    if (offset > 0) this.addAligned(x - offset + 32, y, bits >>> (32 - offset));
  }

  addRun(x: number, y: number, length: number): void {
    for (let done = 0; done < length; done += 32) {
      this.addWord(x + done, y, -1 >>> Math.max(0, 32 - (length - done)));
    }
  }

  private addAligned(x: number, y: number, bits: number): void {
    if (bits === 0) return;
    const last = this.end - STRIDE;
    if (last >= 0 && y <= this.words[last + 1]) {
      if (y === this.words[last + 1] && x === this.words[last]) {
        this.words[last + 2] |= bits;
        return;
      }
      if (y < this.words[last + 1] || x < this.words[last]) this.inOrder = false;
    }
    if (this.end === this.words.length) this.grow();
    this.words[this.end++] = x;
    this.words[this.end++] = y;
    this.words[this.end++] = bits | 0;
  }

  private grow(): void {
    if (this.budget && this.words.byteLength > this.budget.largestBuffer) throw this.budget.outOfMemory();
    const larger = new Float64Array(this.end * GROWTH);
    larger.set(this.words);
    this.words = larger;
  }

  build(): Pattern {
    if (this.end === 0) return Pattern.EMPTY;
    if (!this.inOrder) this.sort();
    this.beginWordsAtLiveCells();

    const words = this.words.subarray(0, this.end);
    let left = Number.POSITIVE_INFINITY;
    let right = Number.NEGATIVE_INFINITY;
    let population = 0;
    for (let at = 0; at < words.length; at += STRIDE) {
      left = Math.min(left, words[at]);
      right = Math.max(right, words[at] + 31 - Math.clz32(words[at + 2]));
      population += countBits(words[at + 2]);
    }
    // Adding 0 turns −0, which would print as 0 and compare as different, into 0.
    const bounds = boxBetween(left + 0, words[1] + 0, right, words[words.length - 2]);
    for (let at = 0; at < words.length; at += STRIDE) {
      words[at] -= bounds.x;
      words[at + 1] -= bounds.y;
    }
    return new Pattern(words, bounds, population);
  }

  private sort(): void {
    const { words } = this;
    const order = new Uint32Array(this.end / STRIDE).map((_, index) => index * STRIDE);
    this.budget?.spend(COST.sortComparison * order.length * Math.log2(order.length));
    order.sort((a, b) => words[a + 1] - words[b + 1] || words[a] - words[b]);
    permute(words, order);
    const { end } = this;
    this.end = 0;
    for (let at = 0; at < end; at += STRIDE) this.addAligned(words[at], words[at + 1], words[at + 2]);
  }

  /** Repacks in place, which is safe because it never needs more words than it has read. */
  private beginWordsAtLiveCells(): void {
    const { words, end } = this;
    this.end = 0;
    for (let at = 0; at < end; at += STRIDE) {
      if (words[at + 2] === 0) continue;
      const x = words[at];
      const y = words[at + 1];
      const skipped = lowestBit(words[at + 2]);
      let bits = words[at + 2] >>> skipped;
      const next = at + STRIDE;
      if (skipped > 0 && next < end && words[next] === x + 32 && words[next + 1] === y) {
        bits |= words[next + 2] << (32 - skipped);
        words[next + 2] &= -1 << skipped;
      }
      words[this.end++] = x + skipped;
      words[this.end++] = y;
      words[this.end++] = bits | 0;
    }
  }
}

/** Brings the word at `order[i]` to the ith place, a cycle at a time, so that no second copy is needed. */
function permute(words: Float64Array, order: Uint32Array): void {
  for (let first = 0; first < order.length * STRIDE; first += STRIDE) {
    const [x, y, bits] = [words[first], words[first + 1], words[first + 2]];
    for (let to = first; order[to / STRIDE] !== to; ) {
      const from = order[to / STRIDE];
      order[to / STRIDE] = to;
      words[to] = from === first ? x : words[from];
      words[to + 1] = from === first ? y : words[from + 1];
      words[to + 2] = from === first ? bits : words[from + 2];
      to = from;
    }
  }
}
