// `panal census`: a range of soups, cut into batches for a pool of threads.

import { accessSync, constants, existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { Tinypool } from 'tinypool';
import { parseCensusFormat, parseCensusQuery, writeCensus } from '../engine/answers/census.ts';
import { PanalError } from '../engine/errors.ts';
import { type Range, wholeNumber } from '../engine/formats/values.ts';
import { counted, grouped } from '../engine/prose.ts';
import { addCensus, lifespanToBeat, type SoupCensus } from '../engine/search/soup-census.ts';
import { pairsOf } from '../library/values.ts';
import type { Batch } from './census-thread.ts';
import { formatOf, isToFile, type OutputOptions, write } from './output.ts';
import { StatusLine } from './progress.ts';

interface Options extends OutputOptions {
  readonly seed?: string;
  readonly soups?: string;
  readonly rule?: string;
  readonly symmetry?: string;
  readonly threads?: string;
  readonly merge?: readonly string[];
}

const MOST_THREADS = 1024;
/** Long enough to outweigh its messages, and short enough that Ctrl-C loses little. */
const BATCH_MS = 1000;
const FIRST_BATCH = 32;
/** As a shell reports a command that Ctrl-C ended. */
const INTERRUPTED = 130;

export async function runCensus({ format, output, merge, ...options }: Options): Promise<void> {
  // What is saved keeps everything, so that it can be merged.
  const usual = process.stdout.isTTY && !isToFile(output) ? 'txt' : 'json';
  const chosen = parseCensusFormat(formatOf({ format, output }) ?? usual);
  // Now, and not after hours of searching.
  if (isToFile(output)) accessSync(existsSync(output) ? output : dirname(output), constants.W_OK);
  const census = merge ? await mergeFiles(merge, options) : await search(options);
  if (census) write(writeCensus(census, chosen), { output });
}

async function mergeFiles(paths: readonly string[], others: Options): Promise<SoupCensus> {
  const [stray] = Object.keys(others);
  if (stray) throw new PanalError('bad-parameter', `--merge takes its settings from the files. Leave out --${stray}.`);
  // Imported on demand, which keeps zod out of a search's start-up.
  const { mergeCensuses } = await import('../engine/search/merge.ts');
  return mergeCensuses(paths.map((name) => ({ name, text: legacyHookDecode(readFileSync(name)) })));
}

/** Undefined if it was interrupted before the first batch was done. */
async function search({ threads: asked, ...options }: Options): Promise<SoupCensus | undefined> {
  const { soups, ...settings } = parseCensusQuery(pairsOf(options as Record<string, string>));
  const threads = asked === undefined ? availableParallelism() : wholeNumber(1, MOST_THREADS)(asked, '--threads');
  const pool = new Tinypool({
    filename: new URL('./census-thread.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    workerData: settings,
  });
  const batches = new Batches(soups, threads);
  const status = new StatusLine(process.stderr);
  const began = performance.now();

  const work = async (): Promise<void> => {
    for (let range = batches.take(FIRST_BATCH); range; ) {
      const start = performance.now();
      const batch: Batch = { range, toBeat: lifespanToBeat(batches.census?.longestLived) };
      batches.finish(await pool.run(batch));
      status.show(() => progressOf(batches.census, soups, performance.now() - began));
      const size = range.to - range.from + 1;
      range = batches.take((size * BATCH_MS) / (performance.now() - start));
    }
  };
  const interruption = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  try {
    await Promise.race([Promise.all(Array.from({ length: threads }, work)), interruption]);
  } finally {
    status.clear();
    await pool.destroy();
  }

  const { census } = batches;
  if (census?.to === soups.to) return census;
  const next = census ? census.to + 1 : soups.from;
  console.error(`Stopped after ${counted(next - soups.from, 'soup')}. The rest is --soups ${next}-${soups.to}.`);
  process.exitCode = INTERRUPTED;
  return census;
}

function progressOf(census: SoupCensus | undefined, { from, to }: Range, milliseconds: number): string {
  const [done, all] = [census ? census.to - from + 1 : 0, to - from + 1];
  const speed = grouped(Math.round((1000 * done) / milliseconds));
  return `${grouped(done)} of ${counted(all, 'soup')} (${Math.floor((100 * done) / all)}%), ${speed} a second`;
}

/** Hands out a range in order, and adds up what comes back in any order. */
class Batches {
  /** Of the unbroken range that is finished. */
  census: SoupCensus | undefined;
  private next: number;
  private readonly waiting = new Map<number, SoupCensus>();

  constructor(
    private readonly soups: Range,
    private readonly threads: number,
  ) {
    this.next = soups.from;
  }

  /** No more than a fair share of what is left, so that the threads end together. */
  take(size: number): Range | undefined {
    const left = this.soups.to - this.next + 1;
    if (left === 0) return undefined;
    const from = this.next;
    this.next += Math.ceil(Math.min(size, left, Math.max(FIRST_BATCH, left / this.threads)));
    return { from, to: this.next - 1 };
  }

  finish(batch: SoupCensus): void {
    this.waiting.set(batch.from, batch);
    for (;;) {
      const following = this.waiting.get(this.census ? this.census.to + 1 : this.soups.from);
      if (!following) return;
      this.waiting.delete(following.from);
      this.census = addCensus(this.census, following);
    }
  }
}
