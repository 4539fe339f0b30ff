// Requests whose right answers are known without the engine.

import { readFileSync } from 'node:fs';
import { parseRule } from '../../engine/rules/notations.ts';
import known from '../fixtures/known-patterns.json';
import { cellsIn, decodeGif, decodePng } from '../support/pixels.ts';
import { cellsWithin, referenceRun } from '../support/reference.ts';

const BEES = readFileSync('test/fixtures/bees.txt', 'utf8').trim().split('\n').map(Number);
const LIFE = parseRule('life');
const VIEW = { x: 0, y: 0, width: 8, height: 8 };
const PICTURE = `view=${Object.values(VIEW)}&cell=4&shape=square&fg=f00`;

const METHUSELAHS = known.filter(({ kind, lifespan }) => kind === 'settles' && lifespan < 6000);
const GUNS = known.filter(({ kind }) => kind === 'gun');

const REFUSALS = [
  { path: 'glidr/4', status: 404 },
  { path: 'bees/4?rul=life', status: 400 },
  { path: '100000000o/1', status: 422 },
  { path: 'glider/0.png?cell=100000', status: 422 },
  { path: 'custom/1', body: 'x = 3, y = 9\nbo$', status: 400 },
];

const says = (text) => (bytes) => String(bytes) === `${text}\n`;
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export function nextCase(random) {
  const below = (count) => Math.floor(random() * count);
  const oneOf = (choices) => choices[below(choices.length)];
  const generation = below(151);
  const steps = below(8);
  const cells = Array.from({ length: 24 }, () => [below(8), below(8)]);
  const body = JSON.stringify(cells);
  const shows = (image) => same(cellsIn(image, 4, 'ff0000ff'), cellsWithin(referenceRun(cells, LIFE, steps), VIEW));
  const { rle, lifespan, finalPopulation } = oneOf(METHUSELAHS);
  const gun = oneOf(GUNS);

  // Now and then, one that spends the whole budget.
  if (below(5000) === 0)
    return { kind: 'bad', path: 'bees/1e9', status: 422, isRight: (bytes) => bytes.includes('work-limit') };
  return oneOf([
    { kind: 'table', path: `bees/${generation}.txt`, isRight: says(BEES[generation]) },
    {
      kind: 'table',
      path: `bees/${generation}/cells`,
      isRight: (bytes) => JSON.parse(bytes).cells.length === BEES[generation],
    },
    { kind: 'live', path: `bees/${generation}.txt?at=${1 + below(1e6)},0`, isRight: says(BEES[generation]) },
    {
      kind: 'live',
      path: `custom/${steps}/cells`,
      body,
      isRight: (bytes) => same(JSON.parse(bytes).cells, referenceRun(cells, LIFE, steps)),
    },
    oneOf([
      { kind: 'live', path: `custom/${lifespan}.txt`, body: rle, isRight: says(finalPopulation) },
      { kind: 'live', path: 'custom/1e9.txt', body: gun.rle, isRight: says(gun.populationAt1e9) },
      { kind: 'live', path: 'custom/analysis', body: rle, isRight: (bytes) => JSON.parse(bytes).lifespan === lifespan },
    ]),
    { kind: 'picture', path: `custom/${steps}.png?${PICTURE}`, body, isRight: (bytes) => shows(decodePng(bytes)) },
    {
      kind: 'picture',
      path: `custom/0-${steps}.gif?${PICTURE}`,
      body,
      isRight: (bytes) => shows(decodeGif(bytes)[steps]),
    },
    {
      kind: 'picture',
      path: `bees/${generation}.svg`,
      isRight: (bytes) => bytes.includes(`<desc>Generation ${generation} `),
    },
    { kind: 'bad', ...oneOf(REFUSALS), isRight: (bytes) => 'detail' in JSON.parse(bytes) },
  ]);
}
