import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../../engine/analysis/analyse.ts';
import { formatSpeed } from '../../../engine/analysis/speed.ts';
import { Budget } from '../../../engine/budget.ts';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { parseRule } from '../../../engine/rules/notations.ts';
import { ruleAfter } from '../../../engine/rules/rule.ts';
import { joinedGridsOf, plainGridsOf, startsOn } from '../../support/arbitraries.ts';
import { askJson, unplaced } from '../../support/ask.ts';
import { kernel } from '../../support/engine.ts';
import { movedCells, referenceRun, shapeOf } from '../../support/reference.ts';

const cellsOf = (start) => askJson(`${start}/0/cells`).cells;
const analysisOf = (cells, query = '') => askJson(`custom/analysis${query}`, JSON.stringify({ cells }));
const namesIn = (census) => Object.fromEntries(census.map(({ name, count }) => [name, count]));

test('the glider is as the API promises', () => {
  expect(askJson('bo-2bo-3o/analysis')).toMatchObject({
    start: { name: null, population: 5 },
    rule: 'B3/S23',
    kind: 'spaceship',
    certainty: 'proved',
    period: 4,
    displacement: [1, 1],
    speed: 'c/4 diagonal',
    lifespan: 0,
    apgcode: 'xq4_153',
    source: 'live',
  });
  expect(askJson('bo-2bo-3o/analysis').census).toEqual([
    { apgcode: 'xq4_153', name: 'glider', count: 1, places: [{ x: 0, y: 0, width: 3, height: 3 }] },
  ]);
});

test.each([
  [[-2, 0], 4, 'squares', 'c/2 orthogonal'],
  [[0, 2], 5, 'squares', '2c/5 orthogonal'],
  [[8, -8], 96, 'squares', 'c/12 diagonal'],
  [[-1, -2], 6, 'squares', '(2,1)c/6'],
  [[1, 0], 1, 'squares', 'c orthogonal'],
  [[2, 2], 10, 'hexagons', 'c/5 orthogonal'],
  [[1, -1], 4, 'hexagons', 'c/4 diagonal'],
  [[2, 1], 4, 'hexagons', 'c/4 diagonal'],
  [[3, 1], 7, 'hexagons', '(2,1)c/7'],
])('%j in %i generations on %s is %s', (displacement, period, neighbourhood, speed) => {
  expect(formatSpeed(displacement, period, neighbourhood)).toBe(speed);
});

describe('a census', () => {
  test.each([
    ['two blocks side by side', '2ob2o-2ob2o', { block: 2 }],
    ['a traffic light', '2b3o2-o5bo-o5bo-o5bo2-2b3o', { blinker: 4 }],
    ['the halves of a beacon', '2o-o-3bo-2b2o', { beacon: 1 }],
    ['the halves of an aircraft carrier', '2o-o2bo-2b2o', { 'aircraft-carrier': 1 }],
    ['ten cells in a row', '10o', { pentadecathlon: 1 }],
  ])('of %s', (_, rle, names) => {
    expect(namesIn(askJson(`${rle}/analysis`).census)).toEqual(names);
  });

  test.each([
    ['xs23_c9b8bjozw354c', [19, 4]],
    ['xs39_g8o1v0v90ggz11wju0vg5d', [35, 4]],
  ])('of %s sets apart the block that its other parts do not need', (code, populations) => {
    const { census } = askJson(`${code}/analysis`);
    expect(census.map(({ apgcode }) => cellsOf(apgcode).length).sort((a, b) => b - a)).toEqual(populations);
    for (const cells of census.map(({ apgcode }) => cellsOf(apgcode))) {
      expect(referenceRun(cells, parseRule('life'), 1)).toEqual(cells);
    }
  });

  test('finds an object that lies across the seam of a torus', () => {
    expect(namesIn(askJson('beehive/analysis?rule=mini&at=15,15').census)).toEqual({ beehive: 1 });
  });

  test('names an object of the honeycomb in any of its twelve orientations', () => {
    let cells = cellsOf('hex-spaceship');
    const { rule } = askJson('hex-spaceship');
    for (let turn = 0; turn < 6; turn++, cells = cells.map(([x, y]) => [x - y, x])) {
      for (const oriented of [cells, cells.map(([x, y]) => [y, x])]) {
        const { census, apgcode, speed } = analysisOf(oriented, `?rule=${rule}`);
        expect([namesIn(census), apgcode, speed]).toEqual([{ 'hex-spaceship': 1 }, null, 'c/5 orthogonal']);
      }
    }
  });
});

describe('settling', () => {
  const glider = cellsOf('glider');

  test('a glider that leaves a block behind has already settled', () => {
    expect(analysisOf([...cellsOf('block'), ...movedCells(glider, 10, 10)])).toMatchObject({
      kind: 'settles',
      lifespan: 0,
      period: null,
    });
  });

  test('a glider that will hit a far blinker has not', () => {
    const cells = [...glider, ...movedCells(cellsOf('blinker'), 1000, 1000)];
    const { lifespan, finalPopulation } = analysisOf(cells);
    expect(lifespan).toBeGreaterThan(3980);
    expect(referenceRun(cells, parseRule('life'), lifespan)).toHaveLength(finalPopulation);
  });

  test('oscillators of coprime periods are one oscillator, of their product', () => {
    const parts = ['pentadecathlon', 'koks-galaxy', 'burloaferimeter', 'rattlesnake'];
    const cells = parts.flatMap((name, index) => movedCells(cellsOf(name), 100 * index, 0));
    expect(analysisOf(cells)).toMatchObject({ kind: 'oscillator', period: 15 * 8 * 7 * 11 });
  });

  test('nothing at all has died', () => {
    expect(askJson('b/analysis')).toMatchObject({ kind: 'dies', lifespan: 0, census: [] });
  });
});

describe('on a grid', () => {
  test.each([
    ['mini', { kind: 'oscillator', period: 132, lifespan: 0 }],
    ['life:P33,33', { kind: 'settles', period: 1, finalPopulation: 4 }],
    ['life:T0,8', { kind: 'spaceship', period: 32, displacement: [8, 0] }],
  ])('the glider on %s', (rule, expected) => {
    expect(askJson(`glider/analysis?rule=${rule}`)).toMatchObject(expected);
  });

  const side = fc.integer({ min: 1, max: 6 });
  const smallGrids = fc.oneof(plainGridsOf(side), joinedGridsOf(side));

  test.each(['together', 'inplace'])('the cycle is where the naive simulator finds it (update=%s)', (update) => {
    const agrees = ({ rule, cells }) => {
      const seen = new Map();
      let world = cells;
      const state = () => `${world.length && ruleAfter(rule, seen.size).background} ${world}`;
      while (!seen.has(state())) {
        fc.pre(seen.size < 300);
        const now = ruleAfter(rule, seen.size);
        seen.set(state(), seen.size);
        world = referenceRun(world, now, 1);
      }
      const lifespan = seen.get(state());
      const cycle = world.length > 0 ? { period: seen.size - lifespan } : { kind: 'dies' };
      const findings = analyse({ kernel, rule, budget: new Budget() }, Pattern.of(cells));
      expect(findings).toMatchObject({ certainty: 'proved', lifespan, finalPopulation: world.length, ...cycle });
    };
    fc.assert(fc.property(startsOn(smallGrids, update), agrees), { numRuns: 150 });
  });
});

test('what is proved of a small Life soup holds in the naive simulator', () => {
  const life = parseRule('life');
  const holds = (cells) => {
    const { kind, certainty, lifespan, period, finalPopulation, census } = analysisOf(cells);
    fc.pre(certainty === 'proved' && lifespan < 200);
    const end = referenceRun(cells, life, lifespan);
    expect(end).toHaveLength(finalPopulation);
    expect(census.length > 0).toBe(kind !== 'dies');
    if (!period) return;
    expect(shapeOf(referenceRun(end, life, period))).toEqual(shapeOf(end));
    if (lifespan === 0) return;
    const before = referenceRun(cells, life, lifespan - 1);
    expect(shapeOf(referenceRun(before, life, period))).not.toEqual(shapeOf(before));
  };
  fc.assert(fc.property(fc.array(fc.tuple(fc.nat(4), fc.nat(4)), { minLength: 5, maxLength: 20 }), holds), {
    numRuns: 60,
  });
});

test('a census is the same in every phase and orientation', () => {
  const rule = parseRule('B2/S013V');
  const isSame = (cells) => {
    const { census } = analysisOf(cells, '?rule=B2/S013V');
    const turned = referenceRun(cells, rule, 1).map(([x, y]) => [-y, x]);
    expect(unplaced(analysisOf(turned, '?rule=B2/S013V').census)).toEqual(unplaced(census));
  };
  fc.assert(fc.property(fc.array(fc.tuple(fc.nat(5), fc.nat(5)), { minLength: 16, maxLength: 24 }), isSame), {
    numRuns: 150,
  });
});

test('no object in a census of still lifes can be split further', () => {
  // Every lone cell is a still life here, so a random sprinkling is full of close neighbours.
  const rule = parseRule('B3/S01234');
  const isStill = (cells) => String(referenceRun(cells, rule, 1)) === String(cells);
  const touches = ([ax, ay], [bx, by]) => Math.max(Math.abs(ax - bx), Math.abs(ay - by)) <= 1;
  const canSplit = (cells) =>
    Array.from({ length: 2 ** (cells.length - 1) - 1 }, (_, mask) =>
      [1, 0].map((side) => cells.filter((_, at) => (((mask + 1) >> at) & 1) === side)),
    ).some(([a, b]) => !a.some((cell) => b.some((other) => touches(cell, other))) && isStill(a) && isStill(b));

  const sprinklings = fc.array(fc.tuple(fc.noBias(fc.nat(6)), fc.noBias(fc.nat(6))), { minLength: 8, maxLength: 12 });
  const holds = (sprinkling) => {
    const cells = referenceRun(sprinkling, rule, 2);
    fc.pre(cells.length <= 13 && isStill(cells));
    const { census } = analysisOf(cells, '?rule=B3/S01234');
    const objects = census.flatMap(({ apgcode, count }) => Array(count).fill(cellsOf(apgcode)));
    expect(objects.flat()).toHaveLength(cells.length);
    for (const object of objects) expect([isStill(object), canSplit(object)]).toEqual([true, false]);
  };
  fc.assert(fc.property(sprinklings, holds), { numRuns: 100 });
});

test('oscillators that touch in one phase are split the same way in every phase', () => {
  const censusOf = (start) => unplaced(askJson(`${start}/analysis?rule=B2c3-a/S3`).census);
  expect(censusOf('o2bo2-o2bo')).toEqual(censusOf('ob2obo'));
});

test('ships whose paths cross on a torus are counted', () => {
  const { kind, census } = askJson('glider+glider:r90@30,16/analysis?rule=life:T64,64');
  expect([kind, namesIn(census)]).toEqual(['oscillator', { glider: 2 }]);
});
