// `FUZZ_RUNS=100000 npm test -- fuzz` is the long run.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PARAMETER_HELP } from '../../../engine/answers/parameter-help.ts';
import { MEDIA_TYPES } from '../../../engine/answers/query.ts';
import { createApp } from '../../../worker/app.ts';
import { kernelModule } from '../../support/engine.ts';
import { FADE } from '../formats/reading.ts';

const app = createApp(kernelModule);
const ASSETS = { fetch: () => new Response('a static file') };
const numRuns = Number(process.env.FUZZ_RUNS ?? 1500);

/** Mostly sense, so that requests get far enough to find something. */
const mostly = (sense) =>
  fc.oneof({ arbitrary: sense, weight: 14 }, fc.string({ unit: 'binary', maxLength: 6 }).map(encodeURIComponent));
const pick = (...choices) => fc.constantFrom(...choices);

const number = fc.oneof(
  fc.nat(40).map(String),
  pick('0', '1', '150', '151', '4096', '1e9', '1e15', '4294967296', '-1', '1e999', '0.5'),
);
const place = fc.oneof(fc.integer({ min: -40, max: 40 }), pick(2 ** 30, -(2 ** 30), 25e13, -4e15));
const side = pick(0, 1, 2, 5, 33, 70, 65_536);

const start = fc.oneof(
  pick(
    'bees',
    'glider',
    'gosper-gun',
    'max',
    'hex-spaceship',
    'diehard',
    'random',
    'b',
    'xq4_153',
    'patterns',
    'limits',
    'custom',
    'census',
    'soup',
    'm2_bo-_4-0-0-0-1',
    'glider:r90:g3+block@9,-9',
  ),
  fc.stringMatching(/^(\d{0,2}[bo-]){1,8}$/),
  fc.stringMatching(/^rle_(\d?[bABCF-]){1,8}$/),
);
const path = fc.oneof(
  pick('', '/analysis'),
  fc.tuple(mostly(number), pick('', '', '/cells', '/matrix')).map(([n, view]) => `/${n}${view}`),
  fc
    .tuple(pick(0, 0, 1, 150, 1e15 - 3), number, pick('', '', '/chart', '/strip', '/cells'))
    .map(([from, length, view]) => `/${from}-${from + Number(length)}${view}`),
);
const suffix = pick(
  '',
  '',
  '',
  '.svg',
  '.svg',
  '.png',
  '.gif',
  ...Object.keys(MEDIA_TYPES).map((format) => `.${format}`),
);

const VALUES = {
  rule: fc
    .tuple(
      pick('life', 'bees', 'seeds', 'B1/S0V', 'B/S012345678', '/2/7', 'LifeHistory', 'langtons-ant'),
      pick('', 'T', 'P'),
      side,
      side,
    )
    .map(([rule, grid, width, height]) => (grid ? `${rule}:${grid}${width},${height}` : rule)),
  table: pick(encodeURIComponent(FADE)),
  at: fc.tuple(place, place).map(String),
  view: fc.tuple(place, place, number, number).map(String),
  shape: pick('tile', 'square', 'round', 'hexagon'),
  fg: pick('transparent', '000'),
  cell: number,
  step: number,
};
const parameter = fc
  .oneof(pick(...Object.keys(VALUES), 'rule', 'preview', 'grid'), pick(...Object.keys(PARAMETER_HELP)))
  .chain((name) => mostly(VALUES[name] ?? pick(PARAMETER_HELP[name].example)).map((value) => `${name}=${value}`));

const url = fc
  .tuple(
    mostly(pick('v1', 'v1', 'v1', 'v1', 'v1', 'embed')),
    mostly(start),
    path,
    suffix,
    fc.array(parameter, { maxLength: 3 }),
  )
  .map(
    ([root, name, rest, format, query]) =>
      `http://panal.test/${root}/${name}${rest}${format}?${[...query, ...(['random', 'soup'].includes(name) ? ['seed=1'] : [])].join('&')}`,
  );

test('any URL gets an answer or a typed refusal', { timeout: 40 * numRuns }, async () => {
  let answered = 0;
  const isSound = async (address, accept) => {
    const response = await app.request(address, { headers: { Accept: accept } }, { ASSETS, WORK_LIMIT: 300_000 });
    expect(response.status).toBeLessThan(500);
    if (!response.ok) return;
    answered++;
    expect(await response.text()).not.toMatch(/(^|[ ,:("])(NaN|-?Infinity|undefined)[ ,)"\n]/);
  };
  await fc.assert(fc.asyncProperty(url, pick('*/*', '*/*', '*/*', 'image/*'), isSound), { numRuns });
  expect(answered).toBeGreaterThan(numRuns / 25);
});
