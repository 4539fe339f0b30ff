// `FUZZ_RUNS=100000 npm test -- fuzz` is the long run.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { pathOf } from '../../../engine/answers/ask.ts';
import { PARAMETER_HELP } from '../../../engine/answers/parameter-help.ts';
import { MEDIA_TYPES } from '../../../engine/answers/query.ts';
import { QUESTIONS } from '../../../engine/answers/questions.ts';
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
  pick('', '/analysis', '/collisions'),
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

/** A question that exists, with parameters that it takes and values that can be read. */
const sensibleUrl = fc
  .tuple(
    pick(
      'bees',
      'glider',
      'gosper-gun',
      'diehard',
      'pulsar',
      'b',
      'bo-2o',
      'xq4_153',
      'm2_bo-_4-0-0-0-1',
      'glider:r180@9,9:g-3+block',
    ),
    pick(...QUESTIONS.filter(({ view }) => view !== 'check')),
    fc.nat(3),
    fc.nat(12),
    fc.nat(),
  )
  .chain(([name, question, from, length, choice]) => {
    const values = {
      rule: pick(
        'life',
        'bees',
        'B1/S0V',
        'B017/S1',
        '/2/7',
        'LifeHistory',
        'life:T70,60',
        'life:K70*,60',
        'R2,C2,S6-9,B7-8',
        'B45/S34L',
      ),
      at: pick('0,0', '-20,-9'),
      view: pick('0,0,1,1', '-9,-9,30,20', '1000000,0,5,5'),
      step: pick(1, 2, 5),
      shape: VALUES.shape,
      fg: VALUES.fg,
      theme: pick('dark', 'light'),
      label: pick(0, 1),
      preview: pick(0, 1),
    };
    const taken = Object.entries(values).filter(([key]) => ['rule', 'at', ...question.parameters].includes(key));
    const route = pathOf(question)
      .replace('{start}', name)
      .replace('{n}', length)
      .replace('{from}-{to}', `${from}-${from + length}`);
    const format = question.formats[choice % question.formats.length];
    return fc
      .record(Object.fromEntries(taken), { requiredKeys: [] })
      .map((parameters) => `http://panal.test/v1/${route}.${format}?${new URLSearchParams(parameters)}`);
  });

/** Returns whether it was answered. */
async function askSoundly(address, accept = '*/*') {
  const response = await app.request(address, { headers: { Accept: accept } }, { ASSETS, WORK_LIMIT: 500_000 });
  expect(response.status).toBeLessThan(500);
  if (response.ok) expect(await response.text()).not.toMatch(/(^|[ ,:("])(NaN|-?Infinity|undefined)[ ,)"\n]/);
  else if (response.headers.get('Content-Type').includes('json'))
    expect(await response.json()).toMatchObject({
      status: response.status,
      detail: expect.stringMatching(/\w.*[.?]$/),
    });
  return response.ok;
}

test('any URL gets an answer, or a refusal with its cause', { timeout: 40 * numRuns }, async () => {
  const property = fc.asyncProperty(url, pick('*/*', '*/*', '*/*', 'image/*'), async (...request) => {
    await askSoundly(...request);
  });
  await fc.assert(property, { numRuns });
});

test('a sensible URL is mostly answered, and soundly', { timeout: 40 * numRuns }, async () => {
  let answered = 0;
  const property = fc.asyncProperty(sensibleUrl, async (address) => {
    answered += Number(await askSoundly(address));
  });
  await fc.assert(property, { numRuns });
  // Some pairs are rightly refused, such as a torus and collisions, or states and plaintext.
  expect(answered).toBeGreaterThan(0.75 * numRuns);
});
