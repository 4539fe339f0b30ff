// `npm run bench:machines FOLDER [held-out|tuned] [MiB] [words]`: every Life pattern in a folder, through the command,
// against Golly's HashLife with the same memory. Times are the CPU time of the whole process.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Budget } from '../../engine/budget.ts';
import { decodeFile } from '../../engine/formats/decode.ts';
import { LOCAL_LIMITS } from '../../engine/limits.ts';
import { gollyProcess, panalProcess } from './processes.ts';
import { geometricMean, printTable, rounded } from './report.ts';

const LAST_POWER = 49;
const [folder, half = 'held-out', mebibytes = 1024, words = ''] = process.argv.slice(2);
if (!folder) throw new Error("Give a folder of machines, such as Golly's Patterns/HashLife.");

function gollyOn(path) {
  // Golly counts on from a file's own generation.
  const text = decodeFile(readFileSync(path), new Budget(LOCAL_LIMITS));
  const first = BigInt(/^(?:#G |#CXRLE.*Gen=)(\d+)/m.exec(text)?.[1] ?? 0);
  return (to) =>
    gollyProcess('-a', 'HashLife', '-M', mebibytes, '-m', first + BigInt(to), ...(to ? ['-i', to] : []), path);
}

function race(path, generation, theirs) {
  const ours = panalProcess(path, generation, '--memory', `${mebibytes}MiB`);
  if (!theirs.isCutShort && theirs.population !== ours.population)
    throw new Error(`${path}: ${ours.population} cells, but bgolly has ${theirs.population}.`);
  return { theirs, ms: ours.ms, ratio: theirs.ms / ours.ms };
}

/** To the first power of two that takes Golly a second beyond loading. */
function raceMachine(path) {
  const golly = gollyOn(path);
  const loading = golly(0);
  for (let power = 10; power <= LAST_POWER; power++) {
    if (golly(2 ** power).ms - loading.ms < 1000) continue;
    // In turns, since the machine's speed drifts.
    const turns = [0, 1, 2].map(() => race(path, 2 ** power, golly(2 ** power)));
    const [run] = turns.sort((a, b) => a.ratio - b.ratio).slice(1);
    return [{ name: `${basename(path)} to 2^${power}`, run, load: race(path, 0, loading) }];
  }
  return [];
}

// Every other file is held out. Tune only on the rest.
const results = readdirSync(folder, { recursive: true })
  .filter((file) => /\.(mc|rle)(\.gz)?$/.test(file))
  .sort()
  .filter((file, index) => index % 2 === Number(half !== 'tuned') && new RegExp(words).test(file))
  .flatMap((file) => raceMachine(join(folder, file)));
const summary = (name, of) => [name, '', '', `${rounded(of(results.map(({ run }) => run.ratio)))}×`, ''];
printTable(
  ['Machine', 'bgolly, ms', 'Panal, ms', 'Speed', 'Loading alone'],
  [
    ...results.map(({ name, run, load }) => [
      name,
      `${run.theirs.isCutShort ? 'over ' : ''}${rounded(run.theirs.ms)}`,
      rounded(run.ms),
      `${rounded(run.ratio)}×`,
      `${rounded(load.ratio)}×`,
    ]),
    summary('Geometric mean', geometricMean),
    summary('The worst', (ratios) => Math.min(...ratios)),
  ],
);
