import { analyse, open, Pattern, parseRule, patterns } from 'panal';
import { describe, expect, test } from 'vitest';

describe('names', () => {
  test.each([
    ['xq7_3nw17862z6952', 'loafer', /^This is the loafer, a spaceship: /],
    ['loafer:r90:g3', 'loafer', /^This is the loafer, a spaceship: /],
    ['traffic-light:g1', 'traffic-light', /^This is the traffic light, an oscillator: /],
    ['koks-galaxy:fx', 'koks-galaxy', /^This is Kok's galaxy, an oscillator: /],
    [
      'r-pentomino:r180',
      'r-pentomino',
      /^This is the R-pentomino\. It settles after 1,103 .* among them 8 blocks, 6 gliders and 4 /,
    ],
    ['hex-spaceship:r60:g1', 'hex-spaceship', /^This is the hexagonal spaceship, a spaceship: /],
    ['gosper-gun:r90', 'gosper-gun', /^This is the Gosper glider gun, a gun: .* fires a glider every 30 /],
    ['4o', null, /^This pattern settles after 2 generations into a beehive\.$/],
    ['loaf+loaf@20,0+eater@40,0+4o@60,0', null, /into 2 loaves, a beehive and an eater\.$/],
    ['block+block@9,0', null, /^This is a still life: /],
  ])('%s is %s', (start, name, summary) => {
    expect(analyse(start)).toMatchObject({ name, summary: expect.stringMatching(summary) });
  });

  test('the same cells under another rule are not the named pattern', () => {
    expect(analyse('r-pentomino', { rule: 'highlife' }).name).toBeNull();
  });

  test.each([
    ['glider', 'xq4_153/b3s23'],
    ['tlife-t', 'b3s2-i34q'],
    ['brians-brain-glider', 'xq4_20a_144/g3b2s'],
    ['seeds-moon', '/b2s'],
  ])("%s's page on Catagolue is a start for the same object", (name, ending) => {
    const { catagolue, apgcode } = analyse(name);
    expect(catagolue.endsWith(ending)).toBe(true);
    expect([analyse(catagolue).apgcode, open(catagolue).rule]).toEqual([apgcode, open(name).rule]);
  });

  test.each(['r-pentomino', 'hex-spaceship', 'bosco-bug'])('%s has no page that we could name', (name) => {
    expect(analyse(name).catagolue).toBeNull();
  });

  test('the catalogue is searched by apgcode, which must be whole', () => {
    const found = (q) => patterns({ q }).map(({ name }) => name);
    expect(found('xq7_3nw17862z6952')).toEqual(['loafer']);
    expect(found('https://catagolue.hatsya.com/object/xs4_33/b3s23')).toContain('block');
    expect(found('xs4_3')).toEqual([]);
  });
});

describe('places', () => {
  test.each([
    ['r-pentomino', {}],
    ['acorn', { at: [1e12, -7] }],
    ['soup', { seed: 'k_panal3' }],
    ['soup', { seed: 'b', rule: 'B2o/S2m34H' }],
    ['soup', { seed: 'a', rule: 'R2,C2,S6-9,B7-8' }],
    ['r-pentomino', { rule: 'LifeHistory' }],
    ['pi-heptomino', { rule: 'life:P70,70' }],
    ['bi-block+glider@-20,20:g1', {}],
    ['b0-spaceship+b0-spaceship:r180@40,-30', {}],
  ])('each place of %s holds its object at the lifespan', (start, options) => {
    const { lifespan, census } = analyse(start, options);
    const end = open(start, options).advanceTo(lifespan);
    const rule = parseRule(end.rule.split(':')[0]).name;
    expect(census.length).toBeGreaterThan(0);
    for (const { apgcode, rle, count, places } of census) {
      expect(new Set(places.map((box) => JSON.stringify(box))).size).toBe(Math.min(count, 10));
      for (const box of places) {
        const cells = end.cells(box);
        expect(cells.bounds).toEqual(box);
        const [only] = analyse({ pattern: cells.at(0, 0), rule }).census;
        expect([only.apgcode, only.rle]).toEqual([apgcode, rle]);
      }
    }
  });

  test('on a torus a place begins on the grid', () => {
    const pattern = Pattern.of([4, -5, -4, -3].map((x) => [x, 0]));
    const [{ name, places }] = analyse(pattern, { rule: 'life:T10,10' }).census;
    expect([name, places]).toEqual(['beehive', [{ x: 4, y: -1, width: 4, height: 3 }]]);
  });
});
