// `panal census`: a range of soups, cut into batches for a pool of threads.

import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { openSearch, parseCensusFormat, parseCensusQuery, writeCensus } from '../engine/answers/census.ts';
import { PanalError } from '../engine/errors.ts';
import { type Range, wholeNumber } from '../engine/formats/values.ts';
import { counted, grouped } from '../engine/prose.ts';
import type { BatchResult, Search } from '../engine/search/search.ts';
import type { SearchSettings, SoupCensus } from '../engine/search/soup-census.ts';
import { newResources } from '../library/request.ts';
import { textOf } from '../library/source.ts';
import { localBudget, pairsOf } from '../library/values.ts';
import { Batches, LEAST_BATCH } from './census-batches.ts';
import type { SoupBatch } from './census-thread.ts';
import { readBytes } from './input.ts';
import { checkOutput, formatOf, isToFile, type OutputOptions, write } from './output.ts';
import { StatusLine } from './progress.ts';

interface CensusOptions extends OutputOptions {
  readonly seed?: string;
  readonly soups?: string;
  readonly rule?: string;
  readonly symmetry?: string;
  readonly threads?: string;
  readonly merge?: readonly string[];
}

interface Pool {
  run(batch: SoupBatch): Promise<BatchResult>;
  destroy(): Promise<void>;
}

const MOST_THREADS = 1024;
/** A batch is long enough to outweigh its messages, and short enough that Ctrl-C loses little. */
const BATCH_MS = 250;
/** A few soups tell little of how long many will take. */
const MOST_GROWTH = 4;
/** As a shell reports a command that Ctrl-C ended. */
const INTERRUPTED = 130;

export async function runCensus({ format, output, merge, ...options }: CensusOptions): Promise<void> {
  // What is saved keeps everything, so that it can be merged.
  const usual = process.stdout.isTTY && !isToFile(output) ? 'txt' : 'json';
  const chosen = parseCensusFormat(formatOf({ format, output }) ?? usual);
  checkOutput({ output });
  const census = merge ? await mergeFiles(merge, options) : await searchSoups(options);
  if (!census) return;
  await write(writeCensus(census, chosen), { output }).catch(async (error) => {
    if (merge || !isToFile(output)) throw error;
    // Hours of searching are not lost with the file.
    await write(writeCensus(census, 'json'), {});
    throw new PanalError(error.code, `${error.message} The census went to standard output instead.`);
  });
}

async function mergeFiles(paths: readonly string[], others: CensusOptions): Promise<SoupCensus> {
  const [stray] = Object.keys(others);
  if (stray) throw new PanalError('bad-parameter', `--merge takes its settings from the files. Leave out --${stray}.`);
  // Imported on demand, which keeps zod out of a search's start-up.
  const { mergeCensuses } = await import('../engine/search/merge.ts');
  const read = async (name: string) => ({
    name,
    text: textOf(await readBytes(name, 'Give a census that was saved as JSON.')),
  });
  return mergeCensuses(await Promise.all(paths.map(read)));
}

/** Undefined if the search was interrupted before the first batch was done. */
async function searchSoups({ threads: asked, ...options }: CensusOptions): Promise<SoupCensus | undefined> {
  const { soups, ...settings } = parseCensusQuery(pairsOf(options));
  const threads = asked === undefined ? availableParallelism() : wholeNumber(1, MOST_THREADS)(asked, '--threads');
  const search = openSearch(settings, newResources(), localBudget());
  const pool = threads > 1 ? await openPool(settings, threads) : thisThread(search);
  const batches = new Batches(soups, threads, search);
  const status = new StatusLine(process.stderr);
  const began = performance.now();

  const work = async (): Promise<void> => {
    for (let range = batches.take(LEAST_BATCH); range; ) {
      const start = performance.now();
      batches.add(await pool.run({ range, toBeat: batches.toBeat }));
      status.show(() => progressOf(batches.firstUnfinished, soups, performance.now() - began));
      range = batches.take((range.to - range.from + 1) * Math.min(MOST_GROWTH, BATCH_MS / (performance.now() - start)));
    }
  };
  const interruption = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  try {
    await Promise.race([Promise.all(Array.from({ length: threads }, work)), interruption]);
  } finally {
    await pool.destroy();
    status.clear();
  }

  const next = batches.firstUnfinished;
  if (next <= soups.to) {
    console.error(`Stopped after ${counted(next - soups.from, 'soup')}. The rest is --soups ${next}-${soups.to}.`);
    process.exitCode = INTERRUPTED;
  }
  return batches.finish();
}

async function openPool(workerData: SearchSettings, threads: number): Promise<Pool> {
  const { Tinypool } = await import('tinypool');
  const filename = join(import.meta.dirname, 'census-thread.js');
  return new Tinypool({ filename, workerData, minThreads: threads, maxThreads: threads });
}

/** A pool of one needs no second thread, so long as it lets a signal in between batches. */
function thisThread(search: Search): Pool {
  const ending = new AbortController();
  return {
    run: ({ range, toBeat }) =>
      setImmediate(undefined, { signal: ending.signal }).then(() => search.run(range, toBeat)),
    destroy: async () => ending.abort(),
  };
}

function progressOf(next: number, { from, to }: Range, milliseconds: number): string {
  const [done, all] = [next - from, to - from + 1];
  const speed = grouped(Math.round((1000 * done) / milliseconds));
  return `${grouped(done)} of ${counted(all, 'soup')} (${Math.floor((100 * done) / all)}%), ${speed} a second`;
}
