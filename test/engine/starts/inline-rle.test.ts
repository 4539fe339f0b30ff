import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { isInlineRle, readInlineRle, writeInlineRle } from '../../../engine/starts/inline-rle.ts';
import { cellLists } from '../../support/arbitraries.ts';
import { shapeOf } from '../../support/reference.ts';
import { GLIDER, refusalOf } from '../formats/reading.ts';

const cellsOf = (text) => readInlineRle(text, new Budget()).pattern.cells();

test.each(['bo-2bo-3o', 'bo$2bo$3o!', 'BO-2BO$3O', 'bob-bbo-ooo-'])('%s is the glider', (text) => {
  expect(isInlineRle(text)).toBe(true);
  expect(cellsOf(text).join(' ')).toBe(GLIDER);
});

test.each(['', '42', '0-150', 'boat', 'b-52-bomber', 'o!o', 'xq4_153'])('%j is not RLE', (text) => {
  expect(isInlineRle(text)).toBe(false);
});

test.each([
  ['bo-2bo-3', /a count with no cell after it/],
  ['0o', /a run of 0/],
  ['100000000o', /too many cells/],
])('%s is refused', (text, cause) => {
  expect(refusalOf(() => cellsOf(text))).toMatch(cause);
});

test('what is written needs no quoting, and reads back the same', () => {
  const property = fc.property(cellLists, (cells) => {
    const text = writeInlineRle(Pattern.of(cells), new Budget());
    expect(text).toMatch(/^[\dbo-]+$/);
    expect(cellsOf(text)).toEqual(shapeOf(cells));
  });
  fc.assert(property, { examples: [[[]]] });
});
