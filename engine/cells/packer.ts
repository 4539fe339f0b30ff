// Packing cells, given in any order, into the one form that a `Pattern` holds.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { type Box, boxBetween } from '../geometry.ts';
import { MIB } from '../limits.ts';
import { countBits, lowestBit, STRIDE } from './bits.ts';

/** Fourfold, so that outgrown arrays add up to little while they wait to be collected. */
const GROWTH = 4;
const NO_WORDS: Float64Array = new Float64Array();
const FIRST_LENGTH = 32 * STRIDE;

export type Packing = [words: Float64Array, bounds: Box | null, population: number, states?: Uint8Array];

/** Gathers cells in any order, though reading order is the fastest. A cell given twice has the later state. */
export class Packer {
  /** Words whose x is a multiple of 32. */
  private words = NO_WORDS;
  /** For each word, 32 bytes that hold its cells' states less 1. Absent until there is a state above 1. */
  private states?: Uint8Array;
  private end = 0;
  private inOrder = true;
  private left = Number.POSITIVE_INFINITY;
  /** These two are known once the words are packed. */
  private right = Number.NEGATIVE_INFINITY;
  private population = 0;
  /** The array stops at this size as it grows, since it will probably need no more. */
  private likelyEnd = 0;

  /** @param budget Limits the memory, and pays for sorting. */
  constructor(private readonly budget?: Budget) {}

  expectAtMost(words: number): void {
    this.likelyEnd = words * STRIDE;
  }

  /** Refuses at once if so many cells could not fit, however closely they lay. */
  expect(cells: number): void {
    this.expectAtMost(cells);
    const leastBytes = (cells / 32) * STRIDE * Float64Array.BYTES_PER_ELEMENT;
    if (this.budget && leastBytes > GROWTH * this.budget.largestBuffer) throw this.budget.outOfMemory();
  }

  /** @param state From 1 to 255. */
  addWord(x: number, y: number, bits: number, state = 1): void {
    if (bits === 0) return;
    this.left = Math.min(this.left, x + lowestBit(bits));
    const offset = x & 31;
    for (let from = x - offset, part = bits << offset, rest = (bits >>> 1) >>> (31 - offset); part | rest; from += 32) {
      if (part !== 0) {
        const at = this.addBits(from, y, part);
        if (state !== 1 || this.states) this.setStates(at, part, state);
      }
      part = rest;
      rest = 0;
    }
  }

  addRun(x: number, y: number, length: number, state = 1): void {
    for (let done = 0; done < length; done += 32) {
      this.addWord(x + done, y, -1 >>> Math.max(0, 32 - (length - done)), state);
    }
  }

  private setStates(at: number, bits: number, state: number): void {
    if (!this.states) {
      this.budget?.checkRoom(this.words.byteLength + statesAt(this.words.length));
      this.states = new Uint8Array(statesAt(this.words.length));
    }
    for (let rest = bits | 0; rest !== 0; rest &= rest - 1) this.states[statesAt(at) + lowestBit(rest)] = state - 1;
  }

  /** Adds them to one of the latest words, or as a new one. Returns where that is. */
  private addBits(x: number, y: number, bits: number): number {
    const { words, end } = this;
    const last = end - STRIDE;
    if (last >= 0 && y <= words[last + 1] && (y < words[last + 1] || x <= words[last])) {
      // The words of several states may each straddle the same two.
      const at = last > 0 && x < words[last] && y === words[last + 1] ? last - STRIDE : last;
      if (x === words[at] && y === words[at + 1]) {
        words[at + 2] |= bits;
        return at;
      }
      this.inOrder = false;
    }
    if (end === words.length) this.grow();
    this.words[end] = x;
    this.words[end + 1] = y;
    this.words[end + 2] = bits | 0;
    this.end = end + STRIDE;
    return end;
  }

  private grow(): void {
    const { words, states, budget, end, likelyEnd } = this;
    const length = Math.min(Math.max(end * GROWTH, FIRST_LENGTH), likelyEnd > end ? likelyEnd : Infinity);
    if (budget && words.byteLength + (states?.length ?? 0) > budget.largestBuffer) throw budget.outOfMemory();
    budget?.checkRoom(length * words.BYTES_PER_ELEMENT + (states ? statesAt(length) : 0));
    this.words = new Float64Array(length);
    this.words.set(words);
    if (!states) return;
    this.states = new Uint8Array(statesAt(length));
    this.states.set(states);
  }

  /** May be called once. */
  protected pack(): Packing {
    if (this.end === 0) return [NO_WORDS, null, 0];
    const order = this.inOrder ? undefined : this.readingOrder();
    const states = this.states && this.listStates(this.states, order);
    if (order) this.reorder(order);
    const [top, bottom] = [this.words[1], this.words[this.end - 2]];
    this.beginWordsAtLiveCells(top);

    const isWasteful = this.words.byteLength > MIB && this.end < 0.75 * this.words.length;
    const words = isWasteful ? this.words.slice(0, this.end) : this.words.subarray(0, this.end);
    this.budget?.hold('list', words.buffer.byteLength + (states?.length ?? 0), Infinity);
    // Adding 0 turns −0, which would print as 0 and compare as different, into 0.
    return [words, boxBetween(this.left + 0, top + 0, this.right, bottom), this.population, states];
  }

  /** Where each word is, in reading order. Words at one place stay in the order of their coming. */
  private readingOrder(): Uint32Array {
    const { words } = this;
    const order = new Uint32Array(this.end / STRIDE).map((_, index) => index * STRIDE);
    this.budget?.spend(COST.sortComparison * order.length * Math.log2(order.length));
    return order.sort((a, b) => words[a + 1] - words[b + 1] || words[a] - words[b]);
  }

  /** The state of each cell in reading order, unless all are 1. */
  private listStates(states: Uint8Array, order?: Uint32Array): Uint8Array | undefined {
    const { words, end } = this;
    let most = 0;
    for (let at = 0; at < end; at += STRIDE) most += countBits(words[at + 2]);
    this.budget?.spend(COST.listState * most);
    const listed = new Uint8Array(most);
    const merged = new Uint8Array(32);
    let count = 0;
    for (let index = 0, at = order?.[0] ?? 0, bits = 0; index < end / STRIDE; ) {
      for (let rest = words[at + 2]; rest !== 0; rest &= rest - 1) {
        merged[lowestBit(rest)] = states[statesAt(at) + lowestBit(rest)] + 1;
      }
      bits |= words[at + 2];
      index++;
      const next = order ? (order[index] ?? end) : index * STRIDE;
      if (next === end || words[next] !== words[at] || words[next + 1] !== words[at + 1]) {
        for (; bits !== 0; bits &= bits - 1) listed[count++] = merged[lowestBit(bits)];
      }
      at = next;
    }
    return listed.some((state) => state > 1) ? listed.subarray(0, count) : undefined;
  }

  private reorder(order: Uint32Array): void {
    const { words, end } = this;
    permute(words, order);
    this.end = 0;
    for (let at = 0; at < end; at += STRIDE) this.addBits(words[at], words[at + 1], words[at + 2]);
  }

  /** Repacks in place, from the top-left of the bounds. That is safe because it never needs more words than it has read. */
  private beginWordsAtLiveCells(top: number): void {
    const { words, end, left } = this;
    this.end = 0;
    for (let at = 0; at < end; at += STRIDE) {
      let bits = words[at + 2] | 0;
      if (bits === 0) continue;
      const x = words[at];
      const y = words[at + 1];
      const skipped = lowestBit(bits);
      bits = (bits >>> skipped) | 0;
      const next = at + STRIDE;
      if (skipped > 0 && next < end && words[next] === x + 32 && words[next + 1] === y) {
        bits |= words[next + 2] << (32 - skipped);
        words[next + 2] &= -1 << skipped;
      }
      words[this.end++] = x + skipped - left;
      words[this.end++] = y - top;
      words[this.end++] = bits;
      this.right = Math.max(this.right, x + skipped + 31 - Math.clz32(bits));
      this.population += countBits(bits);
    }
  }
}

/** Where the states of the word at some place begin. */
function statesAt(at: number): number {
  return (at / STRIDE) * 32;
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
