import { expect, test } from 'vitest';
import { PRECOMPUTED } from '../../data/index.ts';
import known from '../fixtures/known-patterns.json';
import { askJson } from '../support/ask.ts';

const { catalogue, analyses } = PRECOMPUTED;

test("it has at least 200 patterns, of every kind, and only its replicators, its sawtooth and Brian's Brain are unknown", () => {
  expect(catalogue.entries.length).toBeGreaterThanOrEqual(200);
  const kinds = new Set(Object.values(analyses).map(({ kind }) => kind));
  expect([...kinds].sort()).toEqual([
    'dies',
    'grows',
    'gun',
    'oscillator',
    'puffer',
    'settles',
    'spaceship',
    'still-life',
    'unknown',
  ]);
  expect(
    Object.keys(analyses).filter(
      (name) => analyses[name].kind === 'unknown' && !/replicator|sawtooth|brain$/.test(name),
    ),
  ).toEqual([]);
});

test('the names that links rely on exist', () => {
  const names = 'bees block beehive blinker pulsar glider lwss r-pentomino acorn diehard gosper-gun puffer-train max';
  for (const name of names.split(' ')) expect(catalogue.get(name).name).toBe(name);
});

test('the 50 commonest objects of a Life census have names', () => {
  const commonest = `xs4_33 xp2_7 xs6_696 xq4_153 xs7_2596 xs5_253 xs6_356 xs4_252 xs8_6996 xs7_25ac xp2_7e
    xs12_g8o653z11 xp2_318c xs6_25a4 xs14_g88m952z121 xs8_69ic xs7_178c xq4_6frc xs8_25ak8 xs6_39c
    xp3_co9nas0san9oczgoldlo0oldlogz1047210127401 xs14_69bqic xq4_27dee6 xs8_35ac xs9_31ego xs8_3pm xs10_g8o652z01
    xs6_bd xs14_g88b96z123 xs16_g88m996z1221 xs9_178ko xs11_g8o652z11 xs9_4aar xs10_35ako xq4_27deee6 xs9_25ako
    xs8_178k8 xs12_raar xs18_rhe0ehr xs8_312ko xs16_j1u0696z11 xs14_6970796 xs15_354cgc453 xs10_32qr xs14_j1u066z11
    xp15_4r4z4r4 xs16_69egmiczx1 xs10_178kk8 xs17_2ege1ege2 xs10_69ar xs7_3lo`.split(/\s+/);
  expect(commonest.filter((code) => !askJson(`${code}/analysis`).census[0].name)).toEqual([]);
});

test('the Snark turns a glider through a right angle, and is left as it was', () => {
  const cellsAt = (start, generation, view) => askJson(`${start}/${generation}/cells?view=${view}`).cells;
  const scene = 'snark+b2o-obo-2bo@2,20';
  expect(cellsAt(scene, 400, '0,0,17,23')).toEqual(cellsAt('snark', 0, '0,0,17,23'));
  // It came from the south-west, and leaves to the south-east.
  expect(cellsAt(scene, 400, '40,40,200,200')).toHaveLength(5);
});

// In 36 generations a clock of period 12 ticks three times, and one of 18 twice. One tick is of both.
test.each([
  ['wireworld-clock', [28, 1], 3],
  ['wireworld-diode', [29, 1], 3],
  ['wireworld-diode', [29, 6], 0],
  ['wireworld-or', [37, 3], 4],
  ['wireworld-xor', [38, 4], 3],
])('the wire of %s that ends at %j gets %i electrons in 36 generations', (name, end, electrons) => {
  const stateAt = (generation) => askJson(`${name}/${generation}/cells?view=${end},1,1`).cells[0][2];
  expect(
    Array.from({ length: 36 }, (_, generation) => stateAt(generation)).filter((state) => state === 1),
  ).toHaveLength(electrons);
});

test.each(known)(
  '$name is in it, with its accepted figures',
  ({ name, rule, rle, displacement, census, populationAt1e9, ...figures }) => {
    const entry = catalogue.get(name);
    expect(entry.rule).toBe(rule);
    expect(analyses[entry.name]).toMatchObject(figures);
  },
);

test('a looked-up analysis is the live one', () => {
  const looked = askJson('r-pentomino/analysis');
  const live = askJson('r-pentomino/analysis?at=5,5');
  expect([looked.source, live.source]).toEqual(['table', 'live']);
  const census = live.census.map((row) => ({
    ...row,
    places: row.places.map((box) => ({ ...box, x: box.x - 5, y: box.y - 5 })),
  }));
  expect({ ...live, census, source: 'table' }).toEqual(looked);
});
