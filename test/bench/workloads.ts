import { readFileSync } from 'node:fs';
import { Budget } from '../../engine/budget.ts';
import { writeRle } from '../../engine/formats/rle.ts';
import { LOCAL_LIMITS } from '../../engine/limits.ts';
import { parseRule } from '../../engine/rules/notations.ts';
import { makeSoup } from '../../engine/starts/soup.ts';

export const catalogued = (name) => readFileSync(`data/patterns/${name}.rle`, 'utf8');

/** Half full, as RLE without a position, so that both programs centre it on a grid. */
export function soup(width, height, rule) {
  const budget = new Budget(LOCAL_LIMITS);
  return writeRle(makeSoup(1, { width, height }, 50, budget).pattern, parseRule(rule), budget).replace(/.*\n/, '');
}

const torus = (name, rule, width, height) => [
  `${width}×${height} torus to 1,000, ${name}`,
  () => soup(width, height, `${rule}:T${width},${height}`),
  1000,
];

const ISOTROPIC = { tlife: 'tlife', 'Just Friends': 'just-friends', Snowflakes: 'snowflakes', LeapLife: 'leaplife' };

export const RACES = [
  ['Bees to 2,000', () => catalogued('bees'), 2000],
  ['512×512 Life soup to 2,000', () => soup(512, 512, 'life'), 2000],
  ['Acorn to 5,206', () => catalogued('acorn'), 5206],
  ['512×512 HighLife soup to 2,000 (general circuit)', () => soup(512, 512, 'highlife'), 2000],
  torus('Life', 'life', 1024, 1024),
  torus('Life', 'life', 1000, 700),
  torus('HighLife (general circuit)', 'highlife', 1024, 1024),
  ['1024×1024 Klein bottle to 1,000, Life', () => soup(1024, 1024, 'life:K1024*,1024'), 1000],
  ...Object.entries(ISOTROPIC).map(([name, rule]) => [
    `512×512 ${name} soup to 2,000 (look-up)`,
    () => soup(512, 512, rule),
    2000,
  ]),
  ['512×512 B2-a3/S23 soup to 500 (look-up, restless)', () => soup(512, 512, 'B2-a3/S23'), 500],
  ...['tlife', 'LeapLife'].map((name) => [
    `512×512 ${name} soup to 2^20`,
    () => soup(512, 512, ISOTROPIC[name]),
    2 ** 20,
  ]),
  ['512×512 B017/S1 soup to 2,000 (B0)', () => soup(512, 512, 'B017/S1'), 2000],
  ['Acorn to 2^20', () => catalogued('acorn'), 2 ** 20],
  ['Gosper gun to 2^30', () => catalogued('gosper-gun'), 2 ** 30],
];

const restless = (width) => () => soup(width, 512, `34-life:T${width},512`);

export const SCALINGS = [
  ['cells of a Life soup', [() => soup(512, 512, 'life'), 500], [() => soup(5120, 512, 'life'), 500]],
  ['cells of a restless torus', [restless(512), 500], [restless(5120), 500]],
  ['generations of a restless torus', [restless(512), 500], [restless(512), 5000]],
  ['generations of the Gosper gun', [() => catalogued('gosper-gun'), 1e6], [() => catalogued('gosper-gun'), 1e7]],
];
