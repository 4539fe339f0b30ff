// From a file to its cells, in their places, as Golly has them.

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { readPattern } from '../../../engine/formats/read.ts';
import { writeRuns } from '../../../engine/formats/rle-runs.ts';
import { placeStart } from '../../../engine/starts/place.ts';
import { openUniverse } from '../../../engine/steppers/open.ts';
import { FAMILIES, joinedGridsOf, plainGridsOf, plane } from '../../support/arbitraries.ts';
import { ask, askJson } from '../../support/ask.ts';
import { bgolly, gollyRun, gollySave, gollyShape } from '../../support/bgolly.ts';
import { shapeOf } from '../../support/reference.ts';
import { contextOf, soupOf } from './context.ts';

function run(file, generations) {
  const reading = readPattern(file, new Budget());
  const context = contextOf(reading.rule);
  const start = placeStart(reading, reading.rule, context.budget);
  return openUniverse(context, start).advanceTo(generations).cells().cells();
}

function soupFile(rule, width, height, header = `x = ${width}, y = ${height}`) {
  return `${header}, rule = ${rule}\n${writeRuns(soupOf(width + height, width, height), new Budget(), false, 70)}\n`;
}

function expectAgreement(file, generations) {
  const expected = gollyRun(file, generations);
  expect(expected.length).toBeGreaterThan(0);
  expect(run(file, generations).join(' ')).toBe(expected.join(' '));
}

describe.skipIf(!bgolly)('bgolly', () => {
  test.each([
    ['B3/S23', 3000],
    ['B3/S23', 1_000_003],
    ['B36/S125', 500],
    ['B3678/S34678', 100],
    ['B1/S012', 40],
    ['B234/S23H', 60],
    ['B2/S34H', 300],
    ['B13/S012V', 50],
  ])('agrees on %s after %i generations', (rule, generations) => {
    expectAgreement(soupFile(rule, 70, 45), generations);
  });

  const GRIDS = ['33,33', '32,65', '31,20', '100,70', '0,33', '32,0'].flatMap((size) => [`T${size}`, `P${size}`]);

  describe.each(GRIDS)('on %s', (grid) => {
    test.each(['B34/S234', 'B24/S23H', 'B13/S012V'])('agrees on %s', (rule) => {
      expectAgreement(soupFile(`${rule}:${grid}`, 20, 17), 60);
    });

    test('agrees on where a start goes', () => {
      for (const header of ['x = 9, y = 6', 'x = 14, y = 19', '#CXRLE Pos=-15,2\nx = 9, y = 6']) {
        expectAgreement(soupFile(`B3/S23:${grid}`, 9, 6, header), 1);
      }
    });
  });

  // Golly has no letters for the honeycomb. `notations.test.ts` checks those.
  describe.each(Object.keys(FAMILIES).filter((name) => !name.includes('honeycomb')))('for any rule %s', (family) => {
    const sides = fc.constantFrom(9, 10, 32, 33, 70);
    const anyGrid = fc.oneof(plane, plainGridsOf(sides), joinedGridsOf(sides), joinedGridsOf(sides));
    const check = (numRuns, holds) =>
      fc.assert(
        fc.property(FAMILIES[family], anyGrid, fc.integer({ min: 1, max: 70 }), (rule, grid, generations) =>
          holds(soupFile(rule + grid, 9, 8), generations),
        ),
        { numRuns },
      );

    test('agrees on its spelling and its cells, on any grid', () => {
      check(25, (file, generations) => {
        const { rule, cells } = gollyShape(file, generations);
        expect(askJson('custom', file).rule).toBe(rule);
        expect(shapeOf(askJson(`custom/${generations}/cells`, file).cells).join(' ')).toBe(cells.join(' '));
      });
    });

    test('agrees on where the cells are', () => {
      check(10, (file, generations) => {
        fc.pre(askJson('custom', file).background !== 'dead');
        expect(run(file, generations).join(' ')).toBe(gollyRun(file, generations).join(' '));
      });
    });
  });

  test.each(['B03/S23', 'B017/S1:K40*,30', 'B0124-k/S1c25'])('continues a file of an odd generation of %s', (rule) => {
    const file = soupFile(rule, 12, 12);
    // Golly counts from the file's Gen, which is 1.
    expect(gollyShape(ask('custom/7.rle', file), 1 + 10).cells).toEqual(gollyShape(file, 17).cells);
  });

  test.each([
    ['B36/S23', 100],
    ['B3/S23', 100_001],
    ['B34/S234:T50,41', 100],
    ['B0123478/S34678', 33],
  ])('continues our macrocell file of %s at %i', (rule, generation) => {
    const file = soupFile(rule, 40, 30, '#CXRLE Pos=-21,-17\nx = 40, y = 30');
    expect(gollyRun(ask(`custom/${generation}.mc`, file), 50)).toEqual(gollyRun(file, generation + 50));
  });

  test('saves macrocell files that continue its run', () => {
    const file = soupFile('B36/S23', 40, 30, '#CXRLE Pos=-1000,77\nx = 40, y = 30');
    expect(run(gollySave(file, 100), 50)).toEqual(gollyRun(file, 150));
  });
});
