// `npm run bench:memory`: the peak through the worst requests that we know, in a row, with their garbage.

import { measureInARow } from '../stress/search/measure.ts';
import { EXPLOSIONS } from '../support/explosions.ts';
import { bundle, startWorkerd } from '../support/workerd.ts';
import { printTable, rounded } from './report.ts';

const ROUNDS = 2;

function* requests() {
  for (let round = 0; round < ROUNDS; round++) {
    for (const { path, body } of EXPLOSIONS)
      yield { address: `/v1/${path}`, init: body && { method: 'POST', body: body() } };
  }
}

const rows = [['What V8 counts, given a limit of 128 MiB', rounded(await measureInARow(requests()))]];
const workerd = await startWorkerd(bundle('worker/index.ts'));
try {
  const idle = workerd.mebibytes();
  for (const { address, init } of requests()) await (await fetch(workerd.origin + address, init)).arrayBuffer();
  rows.push(["workerd's process, which is given no limit", rounded(workerd.peakMebibytes() - idle)]);
} finally {
  await workerd.stop();
}
printTable(['Memory', 'Peak MiB over idle'], rows);
