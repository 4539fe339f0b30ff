import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TABLES } from '../../../data/index.ts';
import { parseCensusQuery, searchSoups, writeCensus } from '../../../engine/answers/census.ts';
import { Budget } from '../../../engine/budget.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { parseRule } from '../../../engine/rules/notations.ts';
import { mergeCensuses } from '../../../engine/search/merge.ts';
import { Shapes } from '../../../engine/search/shapes.ts';
import { runSoup } from '../../../engine/search/soup-run.ts';
import { askJson } from '../../support/ask.ts';
import { kernel, searchKernel } from '../../support/engine.ts';

const search = (query, work = Number.POSITIVE_INFINITY) =>
  searchSoups(
    parseCensusQuery(new URLSearchParams(query)),
    { ...TABLES, kernel, searchKernel },
    new Budget({ ...LIMITS, work }),
  );
const countsOf = (census) => Object.fromEntries(census.map((row) => [row.apgcode ?? row.rle, row.count]));

test.each([
  // apgsearch counts a glider too many here. DIFFERENCE
  ['b3s23-C1', { xq4_153: 38_193 }],
  ['b3s23-D8_1', {}],
  ['b3s2-i34q-C1', {}],
])("%s is as apgsearch's census", (name, corrections) => {
  const { rule, symmetry, seed, soups, census } = JSON.parse(readFileSync(`test/fixtures/censuses/${name}.json`));
  const ours = search({ rule, symmetry, seed, soups: `0-${soups - 1}` });
  expect(countsOf(ours.census)).toEqual({ ...census, ...corrections });
  expect(ours.unsettled).toEqual([]);
});

test.each([
  ['life', 'C1'],
  ['life', 'D4_x4'],
  ['B3/S2-i34q', 'C2_2'],
  ['B2/S34H', 'C1'],
  ['B2o/S2m34H', 'D2_x'],
  ['B026/S1', 'C1'],
  ['B0123478/S01234678', 'C1'],
  // Life, but that a cell with only its north-western neighbour survives.
  ['MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaP7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA', 'C1'],
])('%s, %s: the search finds what the analysis of each soup does', (rule, symmetry) => {
  const query = `rule=${rule}&symmetry=${symmetry}`;
  const { census, unsettled, longestLived } = search(`${query}&seed=test&soups=0-15`);
  const settled = Array.from({ length: 16 }, (_, soup) => soup)
    .filter((soup) => !unsettled.some((other) => other.soup === soup))
    .map((soup) => ({ soup, ...askJson(`soup/analysis?${query}&seed=test${soup}`) }));
  expect(settled.length).toBeGreaterThan(10);

  const expected = {};
  for (const { soup, census } of settled) {
    for (const [code, count] of Object.entries(countsOf(census))) {
      const { count: before = 0, soups = [] } = expected[code] ?? {};
      expected[code] = { count: before + count, soups: [...soups, soup].slice(0, 10) };
    }
  }
  expect(
    Object.fromEntries(census.map(({ apgcode, rle, count, soups }) => [apgcode ?? rle, { count, soups }])),
  ).toEqual(expected);
  const byLifespan = settled.map(({ soup, lifespan }) => ({ soup, lifespan })).sort((a, b) => b.lifespan - a.lifespan);
  expect(longestLived).toEqual(byLifespan.slice(0, 10));
});

test('a ship is not lost when another will catch it, far from all else', () => {
  // A glider heads south-east, and a second, which the gap keeps apart for long, south-west across its path.
  const context = { kernel, rule: parseRule('life'), budget: new Budget() };
  const rows = new Int32Array(32);
  rows.set([0b010, 0b100, 0b111]);
  rows.set([0b010, 0b001, 0b111].map((row, y) => rows[y] | (row << 28)));
  const cells = [...rows].flatMap((row, y) =>
    Array.from({ length: 32 }, (_, x) => [x, y]).filter(([x]) => (row >>> x) & 1),
  );
  const { objects } = runSoup({ ...context, kernel: searchKernel }, new Shapes(context), rows);
  const { census } = askJson('custom/analysis', JSON.stringify(cells));
  expect(objects.map(({ apgcode }) => apgcode).sort()).toEqual(
    census.flatMap(({ apgcode, count }) => Array(count).fill(apgcode)).sort(),
  );
});

test("the bees' soups explode, at little cost, and the answer says so", () => {
  const census = search('rule=B234/S23H&soups=0-999', LIMITS.work);
  expect(census).toMatchObject({ objects: 0, census: [], longestLived: [] });
  expect(census.unsettled[999]).toEqual({ soup: 999, kind: 'unknown', exploded: true });
  expect(writeCensus(census, 'txt')).toContain('left nothing. None settled: 1,000 exploded.');
});

test('a refusal names a range that fits', () => {
  const refuse = () => search('soups=500-99999', 5e6);
  const [fitting] = /soups=500-\d+/.exec(catchMessage(refuse));
  expect(search(fitting, 5e6).to).toBeGreaterThan(600);
});

function catchMessage(task) {
  try {
    task();
  } catch (error) {
    return error.message;
  }
}

const saved = (...queries) => queries.map((query) => ({ name: query, text: writeCensus(search(query), 'json') }));

test('ranges add up exactly, in any order', () => {
  expect(mergeCensuses(saved('soups=40-299', 'soups=0-0', 'soups=1-39'))).toEqual(search('soups=0-299'));
});

test.each([
  [['soups=0-9', 'soups=5-20'], /overlap: both have soups 5 to 9/],
  [['soups=0-9', 'soups=0-9'], /overlap/],
  [['soups=0-9', 'soups=12-20'], /gap.*--soups 10-11/],
  [['soups=0-9', 'soups=10-20&seed=b'], /has the seed "k_panal", but .* has "b"/],
  [['soups=0-9', 'soups=10-20&rule=B3/S2'], /has the rule/],
  [['soups=0-9', 'soups=10-20&symmetry=C2_1'], /has the symmetry/],
])('%j are not merged', (queries, message) => {
  expect(() => mergeCensuses(saved(...queries))).toThrow(message);
});

test.each([
  ['{"rule": "B3', /not JSON/],
  ['{"rule": "B3/S23"}', /"symmetry" is missing/],
])('%s is no census', (text, message) => {
  expect(() => mergeCensuses([{ name: 'a.json', text }])).toThrow(message);
});

test.each([
  ['rule=mini', /on the plane.*Use the rule B3\/S23\./],
  ['soups=9-1', /the first soup and the last/],
  ['soups=1000', /the first soup and the last/],
  ['percent=5', /does not apply/],
])('a census with %s is refused', (query, message) => {
  expect(() => search(query)).toThrow(message);
});
