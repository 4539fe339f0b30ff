import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { parseRule } from '../../../engine/rules/notations.ts';
import { openUniverse } from '../../../engine/steppers/open.ts';
import { ask, askJson } from '../../support/ask.ts';
import { bgolly, gollyRangeRun } from '../../support/bgolly.ts';
import { kernel } from '../../support/engine.ts';
import { soupOf } from '../../support/printed-runs.ts';
import { rangeGenerations, rangeRules, spell } from '../../support/reference-range.ts';

const seeds = fc.integer({ min: 1, max: 1e6 });
const RUNS = Number(process.env.FUZZ_RUNS ?? 120);

/** At the top-left of a grid, so that it meets the edges. */
function startFor({ grid, states }, seed, side = 24) {
  const [left, top] = grid ? [0 - (grid.width >> 1), 0 - (grid.height >> 1)] : [seed % 7, -5];
  const rows = soupOf(seed, Math.min(side, grid?.width || side), Math.min(side, grid?.height || side), 0.45);
  return rows.flatMap((row, y) =>
    row.flatMap((cell, x) => (cell ? [[left + x, top + y, (x * y) % 11 === 5 ? states - 1 : 1]] : [])),
  );
}

function expectSame(rule, start, generations) {
  const universe = openUniverse({ kernel, rule: parseRule(spell(rule)), budget: new Budget() }, Pattern.of(start));
  let generation = 0;
  for (const cells of rangeGenerations(rule, start)) {
    expect(universe.advanceTo(generation).cells().equals(Pattern.of(cells)), `${spell(rule)} at ${generation}`).toBe(
      true,
    );
    if (++generation > generations || cells.length > 2500) return;
  }
}

test('every neighbourhood, on every grid, does what its definition says', { timeout: 600_000 }, () => {
  fc.assert(
    fc.property(rangeRules(), seeds, (rule, seed) => expectSame(rule, startFor(rule, seed), 12)),
    { numRuns: RUNS, endOnFailure: true },
  );
});

test.each([
  [
    'sums of 32 bits',
    { range: 130, shape: 'M', birth: [[1, 2]], survival: [[2, 9]], grid: { width: 140, height: 30, wraps: false } },
  ],
  ['Gaussian sums of 32 bits', { range: 20, shape: 'G', birth: [[700, 900]], survival: [[600, 2000]] }],
  [
    'a range far wider than its torus',
    { range: 40, shape: 'B', birth: [[1, 400]], survival: [[300, 900]], grid: { width: 7, height: 9, wraps: true } },
  ],
  [
    'a tube',
    { range: 3, shape: 'N', birth: [[2, 3]], survival: [[2, 5]], grid: { width: 0, height: 10, wraps: true } },
  ],
  ['the longest range', { range: 500, shape: '+', birth: [[2, 3]], survival: [[1, 1]] }],
])('%s', { timeout: 30_000 }, (_, rule) =>
  expectSame({ states: 2, ...rule }, startFor({ states: 2, ...rule }, 5, 3), 2),
);

test('what is still sleeps and wakes again, among dying cells and their weights too', { timeout: 30_000 }, () => {
  const weights = Array(25).fill(1).with(12, 0);
  const rules = [
    { range: 2, shape: 'M', states: 2, birth: [[7, 8]], survival: [[6, 9]] },
    { range: 2, shape: 'M', states: 4, birth: [[7, 8]], survival: [[6, 11]] },
    { range: 2, shape: 'W', states: 3, weights, stateWeights: [0, 2, 1], birth: [[14, 17]], survival: [[12, 22]] },
  ];
  for (const rule of rules) for (const seed of [1, 2]) expectSame(rule, startFor(rule, seed, 40), 150);
});

test('a ship is skipped ahead, until it would leave the coordinates', () => {
  const ship = `rule=R3,C2,S,B1,NW${'0'.repeat(21)}1${'0'.repeat(27)}`;
  expect(askJson(`o/1e12?${ship}`).bounds).toEqual({ x: 3e12, y: 0, width: 1, height: 1 });
  expect(() => ask(`o/1e15?${ship}`)).toThrow(/travel too far/);
});

test('one generation that would take minutes is given up within the budget', { timeout: 30_000 }, () => {
  const far = Array.from({ length: 400 }, (_, at) => `${at * 5000},0`).join('\n');
  expect(() => ask('custom/1?rule=R500,C0,M0,S1..9,B5..9,NC', `x,y\n${far}\n`)).toThrow(/more computing/);
});

describe.skipIf(!bgolly)('bgolly', () => {
  test('agrees on random rules in the first notation', { timeout: 600_000 }, () => {
    fc.assert(
      fc.property(
        rangeRules({ shapes: [...'MNC'], longest: 14, hasB0: false }),
        seeds,
        fc.nat(1),
        (rule, seed, middle) => {
          const { range, states, shape, birth, survival, grid } = rule;
          // Golly widens a grid that is narrower than this.
          const [width, height] = [grid?.width, grid?.height].map((side) => Math.max(side, 2 * range + 1, 24));
          const edges = grid ? `:${grid.wraps ? 'T' : 'P'}${width},${height}` : '';
          const spelt = `R${range},C${Math.min(states, 255)},M${middle},S${survival[0].join('..')},B${birth[0].join('..')},N${shape}${edges}`;
          const file = ask(`random/0.rle?seed=${seed}&size=24&percent=40&rule=${spelt}`).replace(
            /rule = .*/,
            `rule = ${spelt}`,
          );
          const runsOf = (rle) => rle.split('\n').slice(2);
          expect(runsOf(ask('custom/15.rle', file))).toEqual(runsOf(ask('custom/0.rle', gollyRangeRun(file, 15))));
        },
      ),
      { numRuns: Math.ceil(RUNS / 3), endOnFailure: true },
    );
  });
});
