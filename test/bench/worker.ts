// `npm run bench:worker`: the deployed bundle in workerd, on loopback. Needs `wrk`.

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { EXPLOSIONS } from '../support/explosions.ts';
import { bundle, startWorkerd } from '../support/workerd.ts';
import { printTable, rounded } from './report.ts';

const panal = bundle('worker/index.ts');
const constant = bundle('test/bench/constant.ts');
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

async function inFresh(modules, task) {
  const workerd = await startWorkerd(modules);
  try {
    return await task(workerd);
  } finally {
    await workerd.stop();
  }
}

async function medianOf(times, measure) {
  const values = [];
  while (values.length < times) values.push(await measure());
  return median(values);
}

async function costOf(workerd, path, body) {
  const before = workerd.cpuMs();
  const response = await fetch(`${workerd.origin}/v1/${path}`, body === undefined ? {} : { method: 'POST', body });
  await response.arrayBuffer();
  // The kernel brings a thread's time up to date when it sleeps.
  await new Promise((resolve) => setTimeout(resolve, 20));
  return { status: response.status, ms: workerd.cpuMs() - before };
}

async function rateOf({ origin }, path) {
  const { stdout } = await promisify(execFile)('wrk', ['-t1', '-c16', '-d2s', `${origin}/v1/${path}`]);
  if (stdout.includes('Non-2xx')) throw new Error(stdout);
  return Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)[1]);
}

async function rates(ours, theirs) {
  const constantRates = [];
  const rows = [];
  for (const path of ['bees/42.txt', 'bees/42', 'bees/150/cells', 'glider/1000']) {
    const rounds = [];
    while (rounds.length < 5) rounds.push([await rateOf(ours, path), await rateOf(theirs, path)]);
    const rate = median(rounds.map(([own]) => own));
    const first = await medianOf(5, () => inFresh(panal, async (workerd) => (await costOf(workerd, path)).ms));
    constantRates.push(...rounds.map(([, other]) => other));
    rows.push([
      `\`/v1/${path}\``,
      rounded(rate),
      `${rounded(100 * median(rounds.map(([own, other]) => own / other)))}%`,
      rounded(1000 / rate),
      rounded(first),
    ]);
  }
  const rate = median(constantRates);
  const first = await medianOf(5, () => inFresh(constant, async (workerd) => (await costOf(workerd, '')).ms));
  const long = await medianOf(5, () => rateOf(theirs, 'long'));
  return [
    ['A constant', rounded(rate), '100%', rounded(1000 / rate), rounded(first)],
    ['A constant of 104 KB', rounded(long), `${rounded((100 * long) / rate)}%`, rounded(1000 / long), ''],
    ...rows,
  ];
}

const startUp = (modules) => medianOf(5, () => inFresh(modules, ({ cpuMs }) => cpuMs()));
const size = panal.reduce((bytes, { contents }) => bytes + gzipSync(contents).length, 0);
console.log(
  `Bundle: ${rounded(size / 1024)} KiB gzipped. Start-up: ${rounded((await startUp(panal)) - (await startUp(constant)))} ms beyond the constant's.\n`,
);

printTable(
  ['Request', 'A second', 'Of the constant', 'Warm, ms', 'First request, ms'],
  await inFresh(panal, (ours) => inFresh(constant, (theirs) => rates(ours, theirs))),
);

const rows = [];
for (const { name, path, body } of EXPLOSIONS) {
  await inFresh(panal, async (workerd) => {
    const idle = workerd.mebibytes();
    const { status, ms } = await costOf(workerd, path, body?.());
    rows.push([name, status, rounded(ms), rounded(workerd.peakMebibytes() - idle)]);
  });
}
printTable(['Request', 'Status', 'CPU, ms', 'Peak MiB over idle'], rows);
