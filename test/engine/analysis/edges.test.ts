// A census on a grid counts only what the grid's edges leave as it would be on the plane.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRule } from '../../../engine/rules/notations.ts';
import { askJson } from '../../support/ask.ts';
import { referenceRun, shapeOf } from '../../support/reference.ts';

test('a cell that a wall holds still is no spaceship', () => {
  const analysis = askJson('o/analysis?rule=R1,C2,S2,8,13,16,B2,5,8,NW131323120:P6,1&at=-1,0');
  expect(analysis).toMatchObject({ kind: 'still-life', census: null });
});

test('a still life on a narrow grid has nothing but still lifes in its census', () => {
  const outcomes = fc.uint8Array({ minLength: 64, maxLength: 64 }).map((bytes) => {
    // Sparse, so that small patterns often keep their population.
    const sparse = bytes.map((byte, at) => byte & bytes[63 - at] & (at === 0 ? 127 : 255));
    return `MAP${Buffer.from(sparse).toString('base64').replace(/=/g, '')}`;
  });
  const grids = fc.constantFrom('P6,1', 'P1,6', 'P2,2', 'P1,1', 'T6,1', 'T1,1', 'T2,5', 'P0,1');
  let stillLifes = 0;
  const property = fc.property(outcomes, grids, (map, grid) => {
    const { kind, census } = askJson(`o/analysis?rule=${encodeURIComponent(map)}:${grid}`);
    if (kind !== 'still-life') return;
    stillLifes++;
    const staysOnPlane = String(referenceRun([[0, 0]], parseRule(map), 1)) === '0,0';
    expect(census?.map(({ apgcode }) => apgcode) ?? null).toEqual(staysOnPlane ? ['xs1_1'] : null);
  });
  fc.assert(property, { numRuns: 120 });
  expect(stillLifes).toBeGreaterThan(5);
});

test.each(['T20,20', 'T20+3,20', 'K20*,20', 'K20*+1,20', 'C20,20', 'S20'])('a glider goes round %s', (grid) => {
  const rule = parseRule(`life:${grid}`);
  const { cells } = askJson(`glider/0/cells?rule=life:${encodeURIComponent(grid)}&at=-6,1`);
  const { period, census } = askJson(`glider/analysis?rule=life:${encodeURIComponent(grid)}&at=-6,1`);
  expect(shapeOf(referenceRun(cells, rule, period))).toEqual(shapeOf(cells));
  expect(census).toEqual([
    { apgcode: 'xq4_153', name: 'glider', count: 1, places: [{ x: -6, y: 1, width: 3, height: 3 }] },
  ]);
});

test('an analysis that spends all its work beside a History boundary is unknown', () => {
  expect(askJson('o+rle_F@9,9/analysis?rule=B1/S1History').kind).toBe('unknown');
});
