// `npm run precompute`: writes the bee table and the catalogue's analyses, each only if it verifies.

import { grouped } from '../engine/prose.ts';
import { Catalogue } from '../engine/starts/catalogue.ts';
import { computeAnalyses } from './analyses.ts';
import { readEntries } from './catalogue-source.ts';
import { builtKernel } from './kernel.ts';
import { publishTable, replaceFile } from './publish.ts';
import { computeTable, LAST_GENERATION } from './table.ts';
import { PUBLISHED_SAMPLES } from './verify.ts';
import { verifyAnalyses } from './verify-analyses.ts';

const TABLE = 'data/bees.json';
const ANALYSES = 'data/analyses.json';

function showProgress(generation: number): void {
  if (generation > 0 && generation % 25 === 0)
    console.error(`Verified to generation ${generation} of ${LAST_GENERATION}`);
}

try {
  const [kernel, catalogue] = [builtKernel(), new Catalogue(readEntries('data/patterns'))];
  const text = computeTable(kernel, catalogue);
  const compared = publishTable(TABLE, text, showProgress);
  const samples = Object.entries(PUBLISHED_SAMPLES).map(([generation, bees]) => `${generation} → ${bees}`);
  console.log(`Wrote ${TABLE}: generations 0–${LAST_GENERATION}, ${grouped(text.length)} bytes.`);
  console.log(`All ${grouped(compared)} cells agree with the reference simulator.`);
  console.log(`The puzzle's samples agree: ${samples.join(', ')}.`);

  console.error(`Analysing ${catalogue.entries.length} patterns`);
  const analyses = computeAnalyses(kernel, catalogue);
  const verified = verifyAnalyses(analyses, catalogue);
  replaceFile(ANALYSES, analyses);
  console.log(`Wrote ${ANALYSES}. The reference simulator can check ${verified} of its analyses, and agrees.`);
} catch (error) {
  console.error(`${(error as Error).message} Its file is unchanged.`);
  process.exitCode = 1;
}
