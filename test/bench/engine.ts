// `npm run bench [words]`: the engine against Golly's `bgolly`, on the same seeded inputs.

import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { analyse } from '../../engine/analysis/analyse.ts';
import { Budget } from '../../engine/budget.ts';
import { readPattern } from '../../engine/formats/read.ts';
import { writeRle } from '../../engine/formats/rle.ts';
import { LOCAL_LIMITS } from '../../engine/limits.ts';
import { placeStart } from '../../engine/starts/place.ts';
import { openUniverse } from '../../engine/steppers/open.ts';
import { kernel } from '../support/engine.ts';
import { gollyFileTimes, gollyRunTime } from './golly.ts';
import { bestOf, printTable, rounded, timed } from './report.ts';
import { catalogued, RACES, SCALINGS, soup } from './workloads.ts';

function contextOf(file) {
  const budget = new Budget({ ...LOCAL_LIMITS, memoryBytes: 64 * 2 ** 20 });
  const reading = readPattern(file, budget);
  return [{ kernel, rule: reading.rule, budget }, placeStart(reading, reading.rule, budget)];
}

function run(file, generations, measure = bestOf) {
  const start = contextOf(file);
  const { ms, result } = measure(() =>
    openUniverse(...start)
      .advanceTo(generations)
      .population(),
  );
  return { ms, population: String(result), mebibytes: kernel.peakBytes / 2 ** 20 };
}

function race([name, fileOf, generations], index) {
  const file = fileOf();
  const golly = gollyRunTime(file, generations);
  const warm = run(file, generations);
  if (warm.population !== golly.population)
    throw new Error(`${name}: ${warm.population} cells, but bgolly has ${golly.population}.`);
  const firstCall = () =>
    Number(execFileSync(process.execPath, [...process.execArgv, process.argv[1], '--first', index]));
  const first = Math.min(firstCall(), firstCall(), firstCall());
  const ours = (ms) => `${rounded(ms)} (${rounded(golly.ms / ms)}×)`;
  return [name, `${rounded(golly.ms)} ${golly.algorithm}`, ours(warm.ms), ours(first), rounded(warm.mebibytes)];
}

function files() {
  const file = soup(1030, 1030, 'life');
  const [{ rule, budget }, pattern] = contextOf(file);
  const golly = gollyFileTimes(file);
  const reading = bestOf(() => readPattern(file, budget)).ms;
  const writing = bestOf(() => writeRle(pattern, rule, budget)).ms;
  return Object.entries({ reading, writing }).map(([task, ms]) => [
    `${task} ${Math.round(file.length / 1000)} KB of RLE`,
    rounded(golly[task]),
    `${rounded(ms)} (${rounded(golly[task] / ms)}×)`,
  ]);
}

function scaling([name, ...sizes]) {
  const [small, large] = sizes.map(([fileOf, generations]) => run(fileOf(), generations));
  return [name, `${rounded(large.ms / small.ms)}×`, `${rounded(large.mebibytes / small.mebibytes)}×`];
}

/** With the file read each time, since what is known of a rule lasts no longer than its request. */
function analysis(name) {
  const file = catalogued(name);
  const { ms, result } = bestOf(() => analyse(...contextOf(file)));
  return [name, result.kind, rounded(ms)];
}

const [words, index] = process.argv.slice(2);
if (words === '--first') {
  const [, fileOf, generations] = RACES[index];
  process.stdout.write(String(run(fileOf(), generations, timed).ms));
} else {
  console.log(`${cpus()[0].model}, Node ${process.version}\n`);
  const rows = RACES.flatMap((entry, at) => (new RegExp(words ?? '').test(entry[0]) ? [race(entry, at)] : []));
  printTable(['Work', 'bgolly, ms', 'Warm, ms', 'First call, ms', 'Peak MiB'], rows);
  if (!words) {
    printTable(['Work', 'bgolly, ms', 'Warm, ms'], files());
    printTable(['Ten times the', 'Time', 'Memory'], SCALINGS.map(scaling));
    printTable(['Analysis of', 'Verdict', 'Warm, ms'], ['beehive', 'pulsar', 'gosper-gun', 'acorn'].map(analysis));
  }
}
