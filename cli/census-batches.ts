import type { Range } from '../engine/formats/values.ts';
import type { Candidate } from '../engine/search/lifespans.ts';
import type { BatchResult, Search } from '../engine/search/search.ts';
import { addCensus, lifespanToBeat, type SoupCensus } from '../engine/search/soup-census.ts';

export const LEAST_BATCH = 16;
/** Lifespans are measured once so many soups wait for it, which bounds the memory. */
const MOST_CANDIDATES = 50_000;

/** Hands out a range of soups in order, and adds up what comes back in any order. */
export class Batches {
  /** The census of the unbroken range that is finished. */
  private census: SoupCensus | undefined;
  private candidates: readonly Candidate[] = [];
  private next: number;
  private readonly waiting = new Map<number, BatchResult>();

  /** @param search Measures the lifespans. */
  constructor(
    private readonly soups: Range,
    private readonly threads: number,
    private readonly search: Search,
  ) {
    this.next = soups.from;
  }

  get firstUnfinished(): number {
    return this.census ? this.census.to + 1 : this.soups.from;
  }

  get toBeat(): number {
    return lifespanToBeat(this.census?.longestLived);
  }

  /** No more than a fair share of what is left, so that the threads end together. */
  take(size: number): Range | undefined {
    const left = this.soups.to - this.next + 1;
    if (left === 0) return undefined;
    const from = this.next;
    this.next += Math.ceil(Math.min(size, left, Math.max(LEAST_BATCH, left / this.threads)));
    return { from, to: this.next - 1 };
  }

  add(batch: BatchResult): void {
    this.waiting.set(batch.census.from, batch);
    for (let next = this.waiting.get(this.firstUnfinished); next; next = this.waiting.get(this.firstUnfinished)) {
      this.waiting.delete(next.census.from);
      this.census = addCensus(this.census, next.census);
      this.candidates = this.candidates.concat(next.candidates);
    }
    if (this.candidates.length > MOST_CANDIDATES) this.finish();
  }

  /** Undefined if not even the first batch has come back. */
  finish(): SoupCensus | undefined {
    this.census &&= this.search.addLifespans({ census: this.census, candidates: this.candidates }, this.toBeat);
    this.candidates = [];
    return this.census;
  }
}
