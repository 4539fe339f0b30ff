import { expect, test } from 'vitest';
import { PRECOMPUTED } from '../../../data/index.ts';
import { parseCensusQuery, searchSoups } from '../../../engine/answers/census.ts';
import { Budget } from '../../../engine/budget.ts';
import { askJson } from '../../support/ask.ts';
import { kernel } from '../../support/engine.ts';
import { rangeGenerations, spell } from '../../support/reference-range.ts';

const RULES = [
  { range: 2, shape: 'M', states: 2, birth: [[7, 8]], survival: [[6, 9]] },
  { range: 2, shape: 'M', states: 3, birth: [[10, 11]], survival: [[7, 12]] },
  { range: 2, shape: 'H', states: 2, birth: [[5, 6]], survival: [[4, 6]] },
  { range: 3, shape: '+', states: 2, birth: [[3, 3]], survival: [[2, 2]] },
  { range: 1, shape: 'L', states: 2, birth: [[4, 6]], survival: [[3, 4]] },
];
const LATER = 200;

const cellsOf = (address) => askJson(address).cells.map(([x, y, state = 1]) => [x, y, state]);

function runOf(rule, start, last) {
  const generations = [];
  for (const cells of rangeGenerations(rule, start)) if (generations.push(cells) > last) return generations;
}

/** The least period and the displacement of a pattern that repeats, by the naive simulator. */
function cycleOf(rule, start) {
  let period = 0;
  for (const cells of rangeGenerations(rule, start)) {
    const [dx, dy] = [0, 1].map((axis) => cells[0][axis] - start[0][axis]);
    const isSame = String(cells) === String(start.map(([x, y, state]) => [x + dx, y + dy, state]));
    if (period > 0 && isSame && (rule.shape !== 'L' || (dx + dy) % 2 === 0)) return { period, dx, dy };
    period++;
  }
}

test.each(RULES.map((rule) => [spell(rule), rule]))(
  'under %s, soups end as their verdicts and censuses say',
  { timeout: 60_000 },
  (spelt, rule) => {
    const query = `rule=${encodeURIComponent(spelt)}`;
    let objects = 0;
    for (let seed = 0; seed < 12; seed++) {
      const { kind, lifespan, census, finalPopulation } = askJson(`soup/analysis?seed=${seed}&${query}`);
      if (!census || lifespan > 300) continue;
      const run = runOf(rule, cellsOf(`soup/0/cells?seed=${seed}&${query}`), lifespan + LATER);
      expect(run[lifespan]).toHaveLength(finalPopulation);
      if (kind === 'dies') expect(run[lifespan - 1].length).toBeGreaterThan(0);
      // Over a common period, the objects alone have as many cells as the soup has.
      const alone = census.map(({ apgcode, rle, count }) => {
        const start = cellsOf(`${apgcode ?? rle}/0/cells?${query}`);
        const { period } = cycleOf(rule, start);
        expect(askJson(`${apgcode ?? rle}/analysis?${query}`).census).toMatchObject([
          { apgcode, count: 1, ...(rle && { rle }) },
        ]);
        return { period, mean: (count * runOf(rule, start, period - 1).flat().length) / period };
      });
      const common = [...new Set(alone.map(({ period }) => period))].reduce((a, b) => a * b, 1);
      if (common > LATER) continue;
      expect(run.slice(-common).flat().length / common).toBeCloseTo(alone.reduce((sum, { mean }) => sum + mean, 0));
      objects += census.length;
    }
    expect(objects).toBeGreaterThan(0);
  },
);

test.each([
  ['bosco', { range: 5, shape: 'M', states: 2, birth: [[34, 45]], survival: [[33, 57]] }],
  ['bosco-bug', { range: 5, shape: 'M', states: 2, birth: [[34, 45]], survival: [[33, 57]] }],
  ['range-two-ship', RULES[0]],
  ['triangle-spinner', RULES[4]],
])('%s has the period and the displacement of the naive simulator', (name, rule) => {
  const { period, dx, dy } = cycleOf(rule, cellsOf(`${name}/0/cells`));
  expect(askJson(`${name}/analysis`)).toMatchObject({ period, displacement: dx || dy ? [dx, dy] : null, rules: null });
});

test('a ship that is far from a still life, and will hit it, has not settled', () => {
  const [dx, dy] = askJson('bosco-bug/analysis').displacement;
  const { lifespan } = askJson(`bosco-bug+6o-6o-6o-6o-6o-6o@${100 * dx},${100 * dy}/analysis`);
  expect(lifespan).toBeGreaterThan(550);
});

test('a triangle that is seen again one cell along has not come back', () => {
  const rule = 'R1,C2,S,B1,NW000100000L';
  expect(askJson(`o/analysis?rule=${rule}`)).toMatchObject({ kind: 'spaceship', period: 2, displacement: [2, 0] });
});

test('the search of soups counts what their analyses do', () => {
  const rule = spell(RULES[0]);
  const each = Array.from(
    { length: 30 },
    (_, soup) => askJson(`soup/analysis?seed=k_panal${soup}&rule=${rule}`).census,
  ).flat();
  expect(
    searchSoups(parseCensusQuery(Object.entries({ rule, soups: '0-29' })), { ...PRECOMPUTED, kernel }, new Budget())
      .objects,
  ).toBe(each.reduce((sum, { count }) => sum + count, 0));
});
