// `npm run stress [seconds]`: mixed requests at 32 connections, against the deployed bundle in workerd.

import { seededRandom } from '../../engine/starts/soup.ts';
import { bundle, startWorkerd } from '../support/workerd.ts';
import { nextCase } from './cases.ts';

const CONNECTIONS = 32;
const SECONDS = Number(process.argv[2] ?? 60);
/** The heap rises and falls between collections, so what is compared is its low-water mark. */
const ALLOWED_GROWTH = 1.15;

const workerd = await startWorkerd(bundle('worker/index.ts'));
const random = seededRandom(1);
const counts = {};
const faults = [];
const memory = [];
const end = performance.now() + 1000 * SECONDS;

async function client() {
  while (performance.now() < end) {
    const { kind, path, body, status = 200, isRight } = nextCase(random);
    const response = await fetch(`${workerd.origin}/v1/${path}`, body === undefined ? {} : { method: 'POST', body });
    const bytes = Buffer.from(await response.arrayBuffer());
    counts[kind] = (counts[kind] ?? 0) + 1;
    if (response.status !== status || !isRight(bytes))
      faults.push(`${path}: ${response.status} ${bytes.subarray(0, 200)}`);
  }
}

const sampler = setInterval(() => memory.push(workerd.mebibytes()), 250);
try {
  await Promise.all(Array.from({ length: CONNECTIONS }, client));
} finally {
  clearInterval(sampler);
  await workerd.stop();
}

const lows = [0, 1, 2, 3].map((quarter) =>
  Math.min(...memory.slice((quarter * memory.length) / 4, ((quarter + 1) * memory.length) / 4)),
);
// The first quarter is the warm-up.
if (lows[3] > ALLOWED_GROWTH * lows[1]) faults.push('Memory grew.');
console.log(
  `Requests in ${SECONDS} s: ${Object.entries(counts)
    .map(([kind, count]) => `${count} ${kind}`)
    .join(', ')}.`,
);
console.log(`The least memory of workerd in each quarter: ${lows.map(Math.round).join(', ')} MiB.`);
console.log(
  faults.length === 0
    ? 'No wrong answer, no 5xx and no growth.'
    : `${faults.length} faults:\n${faults.slice(0, 10).join('\n')}`,
);
process.exitCode = faults.length === 0 ? 0 : 1;
