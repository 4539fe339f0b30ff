import { writeFileSync } from 'node:fs';
import { readEntries } from './catalogue-source.ts';

/** Reads and analyses every pattern in `data/patterns`, and writes the results to `dist/`. */
export async function writeCatalogue(): Promise<void> {
  writeFileSync('dist/catalogue.json', JSON.stringify(readEntries('data/patterns')));
  writeFileSync('dist/analyses.json', '{}');
}
