// Verdicts that are only observed. Each must be true, or `unknown`.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { PRECOMPUTED } from '../../../data/index.ts';
import { findPuffer } from '../../../engine/analysis/puffer.ts';
import { RunRecord } from '../../../engine/analysis/run-record.ts';
import { findSteadyGain } from '../../../engine/analysis/steady-gain.ts';
import { Budget } from '../../../engine/budget.ts';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { ask, askJson } from '../../support/ask.ts';
import { gollyPatterns } from '../../support/bgolly.ts';
import { kernel } from '../../support/engine.ts';
import { movedCells } from '../../support/reference.ts';

const cellsOf = (start) => askJson(`${start}/0/cells`).cells;
const mirrored = (cells) => cells.map(([x, y]) => [-x, y]);
const analysisOf = (...parts) => askJson('custom/analysis', JSON.stringify(parts.flat()));

test('a gun says what it fires, and how far that was seen', () => {
  const { emits, lookedTo, summary } = askJson('gosper-gun/analysis?at=1,1');
  expect(emits).toEqual([{ apgcode: 'xq4_153', name: 'glider', count: 1 }]);
  expect(lookedTo).toBeGreaterThan(2 ** 24);
  expect(summary).toBe(
    `This is the Gosper glider gun, a gun: it stays in place and fires a glider every 30 generations, at least as far as generation ${lookedTo.toLocaleString('en')}.`,
  );
});

test('every sentence for an observed verdict says how far it looked', () => {
  const observed = Object.values(PRECOMPUTED.analyses).filter(({ certainty }) => certainty === 'observed');
  expect(new Set(observed.map(({ kind }) => kind))).toEqual(new Set(['gun', 'puffer', 'grows', 'unknown']));
  for (const { summary, lookedTo } of observed) expect(summary).toContain(lookedTo.toLocaleString('en'));
});

test('a rake is a puffer, though its gliders stream back past its start', () => {
  expect(askJson('backrake-1/analysis?at=1,1')).toMatchObject({ kind: 'puffer', period: 8, speed: 'c/2 orthogonal' });
});

test('a puffer is found behind the gliders that outrun it', () => {
  expect(askJson('time-bomb/analysis?at=1,1')).toMatchObject({ kind: 'puffer', period: 384, speed: 'c/12 diagonal' });
});

test.each([
  ['2-engine-cordership', undefined],
  ['puffer-1', 128],
])('a front that recurs is taken for a puffer only if it leaves a trail: %s', (name, period) => {
  const { pattern, rule } = PRECOMPUTED.catalogue.read(PRECOMPUTED.catalogue.get(name));
  // The lone cell dies, so the run does not end at a return to its start.
  const start = Pattern.union([pattern, Pattern.of([[-20, -20]])]);
  const record = new RunRecord({ kernel, rule, budget: new Budget() }, start);
  record.runTo(4096);
  expect(findPuffer(record)?.period).toBe(period);
});

test('the bee colony grows quadratically', () => {
  expect(askJson('bees/analysis')).toMatchObject({ kind: 'grows', growth: { order: 'quadratic' } });
});

test('two guns that fire apart are one gun', () => {
  const gun = cellsOf('gosper-gun');
  expect(analysisOf(gun, movedCells(mirrored(gun), -10, 0)).emits).toMatchObject([{ name: 'glider', count: 2 }]);
});

test.each([
  ['a gun beside a puffer', () => [cellsOf('gosper-gun'), movedCells(cellsOf('pufferfish'), -60, 0)]],
  ['two puffers that part', () => [cellsOf('puffer-1'), cellsOf('puffer-1').map(([x, y]) => [x + 80, 60 - y])]],
])('%s is neither, and grows linearly', (_, parts) => {
  expect(analysisOf(...parts())).toMatchObject({ kind: 'grows', growth: { order: 'linear' }, emits: null });
});

test('a replicator, which keeps falling back to two copies, does not keep growing', () => {
  expect(ask('highlife-replicator/49152.txt')).toBe('24\n');
  expect(askJson('highlife-replicator/analysis')).toMatchObject({ kind: 'unknown', growth: null });
  expect(ask('highlife-replicator/analysis.txt')).toMatch(/after a peak of [\d,]+ cells it was back to 22 at/);
});

describe('a steady gain', () => {
  const series = (populationAt) => Array.from({ length: 65 }, (_, period) => populationAt(period));
  const population = (period) => 100 + 5 * period + [0, 24, 8][period % 3];

  test('may span several periods', () => {
    const gain = findSteadyGain(series(population), 1);
    expect(gain).toMatchObject({ cells: 15, periods: 3 });
    expect(gain.predict(1e6)).toBe(population(1e6));
  });

  test('is found from every fourth period', () => {
    const gain = findSteadyGain(
      series((sample) => population(4 * sample)),
      4,
    );
    expect(gain).toMatchObject({ cells: 60, periods: 12 });
    expect(gain.predict(1e6)).toBe(population(1e6));
  });

  test('allows not one cell more', () => {
    const populations = series((period) => 1e6 * period + Math.floor(Math.sqrt(period)));
    expect(findSteadyGain(populations, 1)).toBeUndefined();
  });
});

test.each(PRECOMPUTED.catalogue.entries)('a smaller budget makes $name unknown, or changes nothing', ({ name }) => {
  const verdictOf = ({ kind, period, displacement, lifespan, emits, growth }) =>
    JSON.stringify({ kind, period, displacement, lifespan, emits, growth });
  let kind = 'unknown';
  for (let work = 1000; work < 2e7; work = Math.round(2.2 * work)) {
    const analysis = askJson(`${name}/analysis?at=1,1`, undefined, new Budget({ ...LIMITS, work }));
    if (analysis.kind !== 'unknown') expect(verdictOf(analysis), `${work}`).toBe(verdictOf(PRECOMPUTED.analyses[name]));
    else expect(analysis.summary).toMatch(analysis.lookedTo ? /followed for [\d,]+ generation/ : /not one generation/);
    kind = analysis.kind;
  }
  if (['still-life', 'oscillator'].includes(PRECOMPUTED.analyses[name].kind)) expect(kind).not.toBe('unknown');
});

describe.skipIf(!gollyPatterns)("in Golly's collection", () => {
  const kindOf = (file, work = LIMITS.work) =>
    askJson('custom/analysis', readFileSync(join(gollyPatterns, 'Life', file), 'utf8'), new Budget({ ...LIMITS, work }))
      .kind;

  test.each([
    ['a prime sieve is no puffer', 'Miscellaneous/twinprimes.rle', ['grows', 'unknown']],
    ['ships that build a line of blocks are not emitted', 'Miscellaneous/blockstacker.rle', ['grows']],
    ['a sawtooth does not keep growing', 'Miscellaneous/sawtooth6b.rle', ['unknown']],
  ])('%s', (_, file, kinds) => expect(kinds).toContain(kindOf(file)));

  test.each([1e6, 3e6, 1e7, 3e7])('a gun of large ships is never a puffer, with %i units of work', (work) => {
    expect(['gun', 'unknown']).toContain(kindOf('Guns/Cordership-gun-p784.rle', work));
  });
});
