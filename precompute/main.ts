// `npm run precompute`: writes the verified bee table.

import { grouped } from '../engine/prose.ts';
import { Catalogue } from '../engine/starts/catalogue.ts';
import { readEntries } from './catalogue-source.ts';
import { builtKernel } from './kernel.ts';
import { publishTable } from './publish.ts';
import { computeTable, LAST_GENERATION } from './table.ts';
import { PUBLISHED_SAMPLES } from './verify.ts';

const TABLE = 'data/bees.json';

function showProgress(generation: number): void {
  if (generation > 0 && generation % 25 === 0)
    console.error(`Verified to generation ${generation} of ${LAST_GENERATION}`);
}

try {
  const text = computeTable(builtKernel(), new Catalogue(readEntries('data/patterns')));
  const compared = publishTable(TABLE, text, showProgress);
  const samples = Object.entries(PUBLISHED_SAMPLES).map(([generation, bees]) => `${generation} → ${bees}`);
  console.log(`Wrote ${TABLE}: generations 0–${LAST_GENERATION}, ${grouped(text.length)} bytes.`);
  console.log(`All ${grouped(compared)} cells agree with the reference simulator.`);
  console.log(`The puzzle's samples agree: ${samples.join(', ')}.`);
} catch (error) {
  console.error(`${(error as Error).message} ${TABLE} is unchanged.`);
  process.exitCode = 1;
}
