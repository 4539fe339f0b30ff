import { expect, test } from 'vitest';
import { GLIDER, read, refusalOf } from './reading.ts';

test.each([
  ['x = 3, y = 3\nbo$2bo$3o!', GLIDER, false],
  ['x = 9, y = 9\n2$3bo!', '3,2', false],
  ['#CXRLE Pos=-70,41 Gen=8\nx = 2, y = 2\nbo$o!', '-69,41 -70,42', true],
  ['#CXRLE Gen=8 Pos=1073741824,-1073741824\nx = 1, y = 1\no!', '1073741824,-1073741824', true],
  ['#CXRLE Gen=8\nx = 1, y = 1\no!', '0,0', false],
  ['#R -5 7\nx = 1, y = 1\no!', '0,0', false],
  ['x = 1, y = 1\no!\n#CXRLE Pos=4,4', '0,0', false],
  ['x = 0, y = 0\n2o$o', '0,0 1,0 0,1', false],
  ['x = 3, y = 3\n!\n', '', false],
  ['x = 2, y = 2\nBO$O', '1,0 0,1', false],
  ['x = 5, y = 1, rule = LifeHistory\nABCDE!', '0,0,1 1,0,2 2,0,3 3,0,4 4,0,5', false],
  ['Found this: x = 2, y = 1 2o!', '0,0 1,0', false],
  ['2bo', '2,0', false],
  ['x = 2, y = 1\n2o3!', '0,0 1,0', false],
  ['x=2, y=1, h=-7, v=3\n2o!', '0,0 1,0', false],
  ['x = 7, y = 1, rule = LifeSuper\nGHOX2pAo!', '0,0 2,0 4,0 5,0 6,0', false],
])('%j has the cells %s', (file, cells, absolute) => {
  expect(read(file)).toMatchObject({ cells, absolute });
});

test.each([
  'x = 1, y = 1, rule = B36/S23,\no!',
  'x = 1; y = 1; rule: High Life\no!',
  'x = 1, y = 1,\nrule = B36/S23\no!',
  'rule = B36/S23, x = 1, y = 1\no!',
  'y = 1, x = 1, rule = B36/S23\no!',
  'x = 1, y = 1\n#r 23/36\no!',
  'x = 1, y = 1, h = 0, v = 0, rule = B36/S23\no!',
  'x = 1, y = 1, rule = B36/S23, h = 0, v = 0\no!',
  'x = 1, y = 1, rule = B36/S23Super\nM!',
  '#RULE 23/36\nx = 1, y = 1\no!',
  '#r 23/3\nx = 1, y = 1, rule = B36/S23\no!',
])('%j is in HighLife', (file) => {
  expect(read(file)).toMatchObject({ cells: '0,0', rule: 'B36/S23' });
});

test('a remark about a rule is not the rule', () => {
  expect(read('#C It also works with rule = B36/S23\nx = 1, y = 1\no! Found in Life, B3/S23.').rule).toBeUndefined();
});

test.each([
  ['x = 3, y = 3\nbo$2bo$\n', /Line 2 .* cut off.* 2 rows.* promises 3/],
  ['x = 0, y = 0, rule = B3/S23\n', /Line 1 .* cut off/],
  ['x = 3, y = 1\n2o3', /Line 2 has a count with no cell after it/],
  ['x = 3, y = 1\n2o0b!', /Line 2 has a run of 0 at column 4/],
  ['x = 3, y = 2\n2o$\n o#o!', /Line 3 has the unexpected character "#" at column 3/],
  ['x = 3, y = 1\n🐝!', /Line 2 has the unexpected character "🐝" at column 1/],
  ['x = 3, y = 1\n!Name: blinker\n3o!', /Line 2 ends the RLE with "!" before its first cell/],
  ['x = 3, y = 1, rule = B3/S233o', /runs the header and the cells together/],
  ['x = 3, y = 13o!', /runs the header and the cells together/],
  ['#CXRLE Pos=1.5,2\nx = 1, y = 1\no!', /Line 1 has a position that cannot be read/],
  ['2o3!', /Line 1 has a count with no cell after it/],
  ['x = 3, y = 2\n110$\n101!', /Line 2 begins rows of 0 and 1/],
  ['x = 2, y = 1, rule = LifeSuper\nAF!', /LifeSuper state F \(6\), which changes/],
  ['x = 2, y = 1, rule = LifeSuper\npB!', /LifeSuper state 26, which does not exist/],
  ['x = 2, y = 1, rule = LifeInvestigator\nA!', /^unsupported-rule/],
  ['x = 2, y = 1\nAB!', /Line 2 has a cell in state B \(2\)/],
])('%j is refused', (file, cause) => {
  expect(refusalOf(() => read(file))).toMatch(cause);
});

test('a row of 100,000 cells is read whole', () => {
  expect(read('100000o!').cells).toBe(Array.from({ length: 100_000 }, (_, x) => `${x},0`).join(' '));
});

test.each([
  'B3/S2-i34q',
  'B2o/S2oH',
  'MAPo+b/oA',
  'W30',
  'B3/S23:T30+5,20',
  'B2o/S2m34H:T30,20-1',
  'B3/S23:K30*+1,20',
  'R1,C0,S2-3,B3,NW121101111:T30,20',
])('a header gives the rule %s, wherever the cells begin', (rule) => {
  for (const gap of ['\n', '\r\n', ' ', ', h = 3, v = 4\n']) {
    expect(read(`x = 3, y = 3, rule = ${rule}${gap}bo$2bo$3o!`)).toMatchObject({ rule, cells: GLIDER });
  }
});

test('a header whose hexagonal rule lacks its H is refused with that remedy', () => {
  expect(refusalOf(() => read('x = 1, y = 1, rule = B2/S2o\no!'))).toContain('end the rule with H');
});
