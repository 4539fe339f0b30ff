// Starts and generations with far more cells than any list could hold.

import { expect, test } from 'vitest';
import { ask, askJson } from '../../support/ask.ts';
import { blockField } from '../../support/block-field.ts';

const FIELD = blockField(40);
const CELLS = String(4n ** 38n);

test('a tree is counted, measured and run exactly', () => {
  expect(askJson('custom/1e9', FIELD)).toMatchObject({
    start: { population: CELLS },
    population: CELLS,
    bounds: { x: -(2 ** 39), y: 1 - 2 ** 39, width: 2 ** 40 - 6, height: 2 ** 40 - 6 },
  });
});

test('a view of a tree is listed, and the whole is drawn', () => {
  expect(ask('custom/7/cells.csv?view=0,1,8,8', FIELD)).toBe('x,y\n0,1\n1,1\n0,2\n1,2\n');
  for (const picture of ['custom/7.svg', 'custom.svg']) expect(ask(picture, FIELD)).toContain('<svg');
});

test('a tree is moved by any distance, cut to a view and saved', () => {
  const saved = ask('custom/0.mc?at=3,5&view=3,5,8000000,8000000', FIELD);
  expect(askJson('custom/0', saved)).toMatchObject({ population: 4e12, bounds: { x: 3, y: 5, width: 8e6 - 6 } });
});

test('its link opens the same cells', () => {
  const { link, rle } = askJson('custom?at=3,5', FIELD);
  expect(rle).toBeNull();
  expect(askJson(`${link.split('/v1/')[1]}/0`)).toMatchObject({ population: CELLS, bounds: { x: 3, y: 5 } });
});

test.each(['7.rle', '7.cells', '7/cells'])('the refusal of %s points to .mc and to view', (path) => {
  expect(() => ask(`custom/${path}`, FIELD)).toThrow(/\.mc.*view=/);
});

test.each([
  ['max', 1e6],
  ['gosper-gun', 1e12],
])('%s is saved at %d, and goes on from there', (name, generation) => {
  const { population, bounds } = askJson(`${name}/${generation + 999}`);
  expect(askJson('custom/999', ask(`${name}/${generation}.mc`))).toMatchObject({ population, bounds });
});

test.each(['rule=B017/S1', 'rule=life:T9,7&update=inplace'])(
  'a run with %s goes on from an odd generation',
  (query) => {
    expect(ask('custom/10/cells.csv', ask(`r-pentomino/7.mc?${query}`))).toBe(ask(`r-pentomino/17/cells.csv?${query}`));
  },
);
