// `npm run bench:collection FOLDER`: asks every question about every pattern file in a folder, and lists the ten answers that
// take longest beyond the stepping that they need. All are timed in the library, and those ten in the service and the command too.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ask, PanalError } from '../../dist/node/library.mjs';
import { pathOf } from '../../engine/answers/ask.ts';
import { QUESTIONS } from '../../engine/answers/questions.ts';
import { LIMITS } from '../../engine/limits.ts';
import { createApp } from '../../worker/app.ts';
import { kernelModule } from '../support/engine.ts';
import { panalProcess } from './processes.ts';
import { printTable, rounded, timed } from './report.ts';

const LAST = 30;
const ASKED = QUESTIONS.filter(({ view }) => view !== 'check')
  .flatMap((question) => {
    const path = pathOf(question)
      .replace('{n}', LAST)
      .replace('{from}-{to}', `0-${LAST}`)
      .split('/')
      .slice(1)
      .join('/');
    return question.formats.map((format) => ({ path, format }));
  })
  .filter(({ path, format }) => `${path}.${format}` !== 'analysis.txt');

/** A refusal takes time too. */
function timeOf(file, path, format) {
  return timed(() => {
    try {
      return ask({ file }, path, format, { work: LIMITS.work });
    } catch (error) {
      if (error instanceof PanalError) return undefined;
      throw error;
    }
  });
}

/** An analysis needs to step as far as its verdict. Every other question is of the first few generations. */
function generationsFor(path, answer) {
  if (path !== 'analysis' || !answer) return LAST;
  const { lookedTo, lifespan, period } = JSON.parse(answer);
  return lookedTo ?? (lifespan ?? 0) + (period ?? 0);
}

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Give a folder of pattern files.');
const results = readdirSync(folder).flatMap((name) => {
  const file = readFileSync(join(folder, name));
  const stepping = timeOf(file, LAST, 'txt').ms;
  return ASKED.map(({ path, format }) => {
    const { ms, result } = timeOf(file, path, format);
    const generations = generationsFor(path, result);
    const needed = generations === LAST ? stepping : timeOf(file, generations, 'txt').ms;
    const kind = path === 'analysis' && result ? JSON.parse(result).kind : '';
    return { name, file, path, format, ms, needed, kind, isRefused: !result };
  });
});

// An analysis with no verdict spends all that it is given, and so is slow by design.
const ranked = results.filter(({ kind }) => kind !== 'unknown').sort((a, b) => b.ms - b.needed - (a.ms - a.needed));
const app = createApp(kernelModule);
const rows = [];
for (const { name, file, path, format, ms, needed, kind, isRefused } of ranked.slice(0, 10)) {
  const began = performance.now();
  await app.request(`/v1/custom${path && `/${path}`}.${format}`, { method: 'POST', body: file }, {});
  const service = performance.now() - began;
  const words = [join(folder, name), ...path.split('/').filter(Boolean), '-f', format, '--work', LIMITS.work];
  const command = isRefused ? 'refused' : rounded(panalProcess(...words, '-o', '/dev/null').ms);
  rows.push([name, `${path}.${format} ${kind}`, rounded(needed), rounded(ms), rounded(service), command]);
}
printTable(['File', 'Question', 'Stepping, ms', 'Library', 'Service', 'Command'], rows);
printTable(
  ['Question', 'Median, ms', 'Mean', 'The slowest', 'Its file'],
  ASKED.map(({ path, format }) => {
    const own = results
      .filter((result) => result.path === path && result.format === format)
      .sort((a, b) => a.ms - b.ms);
    const mean = own.reduce((sum, { ms }) => sum + ms, 0) / own.length;
    return [`${path}.${format}`, ...[own[own.length >> 1].ms, mean, own.at(-1).ms].map(rounded), own.at(-1).name];
  }),
);
