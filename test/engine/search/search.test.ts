import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { PRECOMPUTED } from '../../../data/index.ts';
import { parseCensusQuery, searchSoups, writeCensus } from '../../../engine/answers/census.ts';
import { Budget } from '../../../engine/budget.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { mergeCensuses } from '../../../engine/search/merge.ts';
import { SoupTiles } from '../../../engine/search/soup-tiles.ts';
import { summarise } from '../../../engine/search/summary.ts';
import { askJson } from '../../support/ask.ts';
import { kernel } from '../../support/engine.ts';

const search = (query, work = Number.POSITIVE_INFINITY) =>
  searchSoups(
    parseCensusQuery(new URLSearchParams(query)),
    { ...PRECOMPUTED, kernel },
    new Budget({ ...LIMITS, work }),
  );
const countsOf = (census) => Object.fromEntries(census.map((row) => [row.apgcode ?? row.rle, row.count]));

test.each([
  // apgsearch finds 12 gliders in soup 14018, where the naive simulator finds 11.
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
  // In these, oscillators often touch in one phase only.
  ['B04/S0V', 'D2_+1'],
  ['B05/S2H', 'C1'],
  ['B0123478/S01234678', 'C1'],
  // Life, with a few of its 512 outcomes changed, so that it has no symmetry.
  ['MAPARYXfhZgfugWaH7oaIDogBZofuhokOiAaIDogIQCgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgAGAAIAAAAgAAA', 'C1'],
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

test.each([673, 927, 1087, 1397])('soup %i, in which a ship that seemed gone is approached, is run again', (soup) => {
  const runs = vi.spyOn(kernel.twin, 'lease');
  const { census } = askJson(`soup/analysis?seed=k_panal${soup}`);
  expect(countsOf(search(`soups=${soup}-${soup}`).census)).toEqual(countsOf(census));
  expect(runs.mock.calls.length).toBeGreaterThan(1);
});

test.each([
  ['together', 'life', 14_018],
  ['at different times', 'B38/S23', 21_188],
])('ships that leave %s, and meet far out, are counted as what they make', (_, rule, soup) => {
  const { census } = askJson(`soup/analysis?rule=${rule}&seed=k_panal${soup}`);
  expect(countsOf(search(`rule=${rule}&soups=${soup}-${soup}`).census)).toEqual(countsOf(census));
});

test.each(['rule=life&soups=0-99', 'rule=tlife&soups=0-299'])('%s: digests that collide change no census', (query) => {
  const expected = search(query);
  vi.spyOn(SoupTiles.prototype, 'digest').mockReturnValue(0);
  expect(search(query)).toEqual(expected);
});

test('a soup that spreads too far to be traced is left to the analysis', () => {
  // It makes HighLife's replicator.
  expect(search('rule=highlife&soups=109-109').unsettled).toEqual([{ soup: 109, kind: 'unknown' }]);
});

test.each([
  [[], '4 C1 soups in B3/S23 left nothing: every soup died out.'],
  [
    ['gun', 'unknown', 'gun'],
    '4 C1 soups in B3/S23 left nothing. 3 did not settle: 2 made a gun and 1 had no verdict in time.',
  ],
  [
    ['puffer', 'grows', 'grows', 'grows'],
    '4 C1 soups in B3/S23 left nothing. None settled: 1 made a puffer and 3 kept growing.',
  ],
])('the summary says what became of the unsettled soups %j', (kinds, summary) => {
  const unsettled = kinds.map((kind, soup) => ({ soup, kind }));
  expect(summarise({ rule: 'B3/S23', symmetry: 'C1', from: 0, to: 3, objects: 0, census: [], unsettled })).toBe(
    summary,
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
  [{ objects: 1 }, /counts do not add up/],
  [{ from: 10 }, /runs backwards/],
])('a census that was changed to have %j is not merged', (change, message) => {
  const text = JSON.stringify({ ...search('soups=0-9'), ...change });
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
