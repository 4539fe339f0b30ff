// What a request takes in the worker's app, here on Node, where memory can be read and garbage collected at will.

import { readFileSync } from 'node:fs';
import { getHeapStatistics } from 'node:v8';
import { Budget } from '../../../engine/budget.ts';
import { MIB } from '../../../engine/limits.ts';
import { createApp } from '../../../worker/app.ts';
import { ORIGIN } from './requests.ts';

/** Memory is read whenever so much has been spent, and whenever so much is about to be taken. */
const SAMPLE = { units: 50_000, bytes: MIB / 2 };

const KERNEL = new WebAssembly.Module(readFileSync('dist/kernel.wasm'));
const ASSETS = { fetch: ({ url }) => new Response(readFileSync(`dist/public${new URL(url).pathname}`)) };

/** Of the thread that runs requests, which is what Cloudflare counts. Needs Linux's /proc. */
const cpuMs = () => Number.parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8'), 10) / 1e6;

function mebibytes() {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return (used_heap_size + external_memory) / MIB;
}

/** Runs a task with every budget reporting to `sample`. */
async function sampling(sample, task) {
  const { spend, hold } = Budget.prototype;
  let [units, nextUnits, heldBytes] = [0, 0, 0];
  Budget.prototype.spend = function (more, remedy) {
    units += Math.min(more, this.remaining);
    if (units >= nextUnits) {
      nextUnits = units + SAMPLE.units;
      sample();
    }
    spend.call(this, more, remedy);
  };
  Budget.prototype.hold = function (use, bytes, most) {
    if (bytes - heldBytes >= SAMPLE.bytes) sample();
    if (Math.abs(bytes - heldBytes) >= SAMPLE.bytes) heldBytes = bytes;
    hold.call(this, use, bytes, most);
  };
  try {
    return { result: await task(), units };
  } finally {
    Object.assign(Budget.prototype, { spend, hold });
  }
}

/** @param isLive Whether to leave garbage out of the memory, which takes far longer and spoils the time. */
export async function measure({ address, init }, isLive = false) {
  const request = new Request(ORIGIN + address, init);
  // With kernels of its own, so that all their memory counts.
  const app = createApp(KERNEL);
  gc();
  const idle = mebibytes();
  let peak = idle;
  const sample = () => {
    if (isLive && mebibytes() > peak + 4) gc();
    else if (isLive) return;
    peak = Math.max(peak, mebibytes());
  };
  const began = cpuMs();
  const { result: response, units } = await sampling(sample, () => app.fetch(request, { ASSETS }));
  const ms = cpuMs() - began;
  sample();
  const isProblem = response.headers.get('Content-Type')?.includes('problem');
  const { code = '', detail } = isProblem ? await response.json() : {};
  return { status: response.status, code, detail, ms, units, mebibytes: peak - idle };
}

/** The most memory that one app has through some requests, garbage included. */
export async function measureInARow(requests) {
  const app = createApp(KERNEL);
  gc();
  const idle = mebibytes();
  let peak = idle;
  const sample = () => {
    peak = Math.max(peak, mebibytes());
  };
  for (const { address, init } of requests) {
    const { result } = await sampling(sample, () => app.fetch(new Request(ORIGIN + address, init), { ASSETS }));
    sample();
    await result.arrayBuffer();
  }
  return peak - idle;
}
