// `npm run bench:memory`: the peak of one workerd through large requests in a row, garbage included.

import { gzipSync } from 'node:zlib';
import { EXPLOSIONS } from '../support/explosions.ts';
import { bundle, startWorkerd } from '../support/workerd.ts';
import { printTable, rounded } from './report.ts';

const ROUNDS = 3;
const ECHO = { name: 'A title of control characters', path: 'custom', body: () => gzipSync(`#N ${'\x01'.repeat(8e6)}a\no!`) };

const workerd = await startWorkerd(bundle('worker/index.ts'));
const idle = workerd.mebibytes();
const rows = [];
try {
  for (let round = 1; round <= ROUNDS; round++) {
    for (const { name, path, body } of [...EXPLOSIONS, ECHO]) {
      const before = workerd.peakMebibytes();
      const response = await fetch(`${workerd.origin}/v1/${path}`, body ? { method: 'POST', body: body() } : {});
      await response.arrayBuffer();
      const [now, peak] = [workerd.mebibytes() - idle, workerd.peakMebibytes() - idle];
      if (process.env.VERBOSE || workerd.peakMebibytes() > before + 1) rows.push([round, name, rounded(now), rounded(peak)]);
    }
  }
} finally {
  await workerd.stop();
}
printTable(['Round', 'Request that raised the peak', 'MiB over idle afterwards', 'Peak'], rows);
