import { expect, test } from 'vitest';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { drawingOf } from '../../support/engine.ts';
import { read, refusalOf } from './reading.ts';

const DRAWINGS = [
  ['153', '0,0 1,0 2,0 2,1 1,2'],
  ['101w1x1', '0,0 2,0 5,0 9,0'],
  ['1y01', '0,0 5,0'],
  ['1yz1', '0,0 40,0'],
  ['1yz01', '0,0 41,0'],
  ['hzz01', '0,0 0,4 1,10'],
];

test.each(DRAWINGS)('%s draws %s', (drawing, cells) => {
  expect(read(`xp2_${drawing}`)).toMatchObject({ cells, absolute: false });
  expect(drawingOf(Pattern.of(cells.split(' ').map((cell) => cell.split(',').map(Number))))).toBe(drawing);
});

test('a drawing is given up once it is too long', () => {
  const diagonal = Pattern.of(Array.from({ length: 20_000 }, (_, place) => [39 * place, 39 * place]));
  const pair = Pattern.of([
    [0, 0],
    [40, 0],
  ]);
  expect([drawingOf(diagonal, 1280), drawingOf(pair, 3), drawingOf(pair, 4)]).toEqual([undefined, undefined, '1yz1']);
});

test('capitals are read', () => expect(read('XQ4_6FRC')).toEqual(read('xq4_6frc')));

test.each([
  ['xs6_69', /draws 4 cells, not the 6 that its prefix promises/],
  ['xp2_7y', /ends in the middle of a gap/],
  ['xp2_', /needs letters and digits/],
  ['xp2_7_7', /several drawings.* Give its rule/],
  ['xq4_0', /draws no cells/],
  ['xp2_7\n3o!\n', /Line 2 follows an apgcode/],
  ['ov_p46', /^unsupported-pattern: .*ov apgcodes do not encode a pattern/],
  ['zz_LINEAR', /^unsupported-pattern/],
  ['PATHOLOGICAL', /^unsupported-pattern/],
])('%j is refused', (code, cause) => {
  expect(refusalOf(() => read(code))).toMatch(cause);
});
