// A line that holds cells or a rule is used, or the file is refused with that line.

import { describe, expect, test } from 'vitest';
import { ask, askJson } from '../../support/ask.ts';
import { FADE, GLIDER, read, refusalOf } from './reading.ts';

const RLE = 'x = 3, y = 3\nbo$2bo$3o!';
const DRAWING = '.O.\n..O\nOOO\n';
const ARRAY = 'grid = [[0, 1, 0],\n[0, 0, 1],\n[1, 1, 1]]\n';
const CELLS = '"cells": [[1,0],[2,1],[0,2],[1,2],[2,2]]';

test.each([
  `Rules: B36/S23\n${DRAWING}`,
  `!Rules: B36/S23\n${DRAWING}`,
  `Rulestring: 23/36\n${DRAWING}`,
  `Rule B36/S23\n${DRAWING}`,
  `B36/S23\n${DRAWING}`,
  `# B36/S23\n${DRAWING}`,
  `${DRAWING}Rule: HighLife.\n`,
  `B36/S23\n${RLE}`,
  `${RLE} rule = B36/S23`,
  `${RLE}\nrule = B36/S23\n`,
  `${RLE}\n#R B36/S23\n`,
  'bo$2bo$3o!\nrule: highlife\n',
  `const rule = "B36/S23";\n${ARRAY}`,
  `${ARRAY}rule = 'B36/S23'\n`,
  `{"birth": [3, 6], "survival": [2, 3], ${CELLS}}`,
  `{"birth": "36", "survival": 23, "rule": "highlife", ${CELLS}}`,
  `Rule: B36/S23\n${RLE.replace('\n', ', rule = HighLife\n')}\nIt dies in B2/S.`,
  '5, B36/S23, 1, 1, 4, bo$2bo$3o!\n',
])('%j is in HighLife', (file) => {
  expect(read(file)).toMatchObject({ cells: GLIDER, rule: 'B36/S23' });
});

test.each([
  [`HighLife (B36/S23)\n${DRAWING}`, /Line 1 speaks of a rule, but the file gives none/],
  [`${RLE}\nIt was found with rule = B36/S23`, /Line 3 speaks of a rule/],
  [`birth = [3, 6]\nsurvival = [2, 3]\n${ARRAY}`, /Line 1 speaks of a rule/],
  [`!Rule: B3/S23\n!Rule: B36/S23\n${DRAWING}`, /Line 2 gives the rule "B36\/S23", but the file also gives "B3\/S23"/],
  [`${RLE.replace('\n', ', rule = Life\n')}\nrule = B36/S23`, /Line 3 gives the rule "B36\/S23", but/],
  [`{"birth": [3, 6], "survival": [2, 3], "rule": "life", ${CELLS}}`, /The JSON gives the rule "B36\/S23", but/],
  [`{"birth": [3, 6], ${CELLS}}`, /needs both "birth" and "survival"/],
  [`{"config": {"rulestring": "23/36"}, ${CELLS}}`, /has "rulestring" where "rule" is expected/],
  [`{"automaton": "B36/S23", ${CELLS}}`, /has "automaton" where "rule" is expected/],
  [`{"wrap": true, ${CELLS}}`, /has "wrap" where "rule" is expected/],
])('%j is refused, unless a rule is chosen', (file, cause) => {
  expect(refusalOf(() => read(file))).toMatch(cause);
  if (!/needs both/.test(cause)) expect(read(file, { rule: 'seeds' })).toMatchObject({ cells: GLIDER, rule: 'B2/S' });
});

test.each([
  [`${DRAWING}${RLE}`, 1],
  [`3o$o!\n${RLE}`, 1],
  [`${RLE}\n${DRAWING}`, 3],
  [`${RLE}\n4,5\n`, 3],
  [`${RLE}\n${ARRAY}`, 3],
  [`${RLE}\nAnd also: bo$3o!`, 3],
  [`${RLE}\n#MCell 4.20\n#L 3A\n`, 3],
  [`${ARRAY}${DRAWING}`, 4],
  [`${DRAWING}and then [1, 1, 0]\n`, 4],
  ['Glider: .O.\n..O\nOOO\n', 1],
  ['Glider: O O .\n. . O\n', 1],
  ['row0 = [0, 1, 0]\n[0, 0, 1]\n', 1],
  ['tHt..\n.....\n', 1],
  [`${DRAWING}[M2]\n.*$\n4 0 0 0 1\n`, 1],
])('in %j, the cells on line %i are not passed over', (file, line) => {
  expect(refusalOf(() => read(file))).toMatch(`bad-pattern: Line ${line} `);
});

test.each([
  [`{${CELLS}, "rows": [[1]]}`, /both "cells" and "rows"/],
  [`{${CELLS}, "more": [[5, 5]]}`, /more cells in "more"/],
  [`{${CELLS}, "update": "in-place"}`, /the "update" "in-place"/],
  ['5, B3/S23, 1, 1, 4, bo$2bo$3o!\n9, B3/S23, 2, 0, 4, bo2bo$o$o3bo$4o!\n', /holds 2 patterns/],
  ['5, B3/S23, 1, 1, 4, bo$2bo$', /no "!" at its end/],
])('%j is refused', (file, cause) => {
  expect(refusalOf(() => read(file))).toMatch(cause);
});

describe('a forum post', () => {
  const TABLE =
    '@RULE Fade\nAs in\nx = 1, y = 1\nB!\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\nvar a={0,1,2}\n1 a a a a 2\na a a a a a\n';
  const OTHER = TABLE.replace('Fade', 'Other');
  const PATTERN = '#CXRLE Pos=4,5\nx = 2, y = 1, rule = Fade\nAB!\n';

  test.each([
    ['its table first', `${TABLE}\n${PATTERN}`],
    ['words between', `Here is my rule:\n${TABLE}\nAnd a ship, with 2 cells:\n${PATTERN}Enjoy!\n`],
    ['words after its table', `${PATTERN}${TABLE}Tell me what you find.\nThanks!\n`],
    ['code tags', `[code]${TABLE}[/code]It has\n[code]${PATTERN}[/code]`.replace('[/code]It', '[/code]\nIt')],
    ['a table that it does not use', `${OTHER}${PATTERN}${TABLE}`],
    ['its table twice', `${TABLE}${PATTERN}${TABLE}`],
  ])('with %s is read', (_, file) => {
    expect(read(file)).toMatchObject({ cells: '4,5,1 5,5,2', rule: 'Fade' });
    expect(askJson('custom/0/cells', file).table).toBe(TABLE);
  });

  test.each([
    [`${PATTERN}${TABLE}${PATTERN}`, /holds 2 patterns: the second begins on line 15/],
    [`${PATTERN}${TABLE}@COLORS\n1 0 0 0\n2A$B!\n`, /holds 2 patterns/],
    [`${PATTERN}${TABLE}@COLORS\n1 0 0 0\n.O.\n`, /Line 17 is outside the pattern/],
    [`${PATTERN}${TABLE}1,a,a,a,q,2\n`, /Line 15, .* has "q"/],
    [`${TABLE}${PATTERN}2,a,a,a,a,0\n`, /Line 15 is outside any rule table/],
    [`AB!\n${TABLE}${OTHER}`, /has the tables "Fade" and "Other", and its pattern names none/],
    [`${PATTERN}${TABLE}${FADE}`, /Line 15 begins a second table named "Fade"/],
  ])('%j is refused', (file, cause) => {
    expect(refusalOf(() => read(file))).toMatch(cause);
  });

  test('a table that ends in an example is written without it', () => {
    const written = ask(`o/0.rle?${new URLSearchParams({ table: `${TABLE}@COLORS\n${PATTERN}` })}`);
    expect(read(written)).toMatchObject({ cells: '0,0', rule: 'Fade' });
  });
});

test.each(['#C Update: inplace', '[[ PASTE o! ]]', '!Background: alive', '#I ship 3 4', 'Wow! @RULE X', 'rule = B2/S'])(
  'the words %j in a table change nothing that is written with it',
  (words) => {
    const file = `x = 2, y = 1, rule = Fade:T9,9\n2A!\n${FADE.replace('\n', `\n${words}\n`)}`;
    const expected = ask('custom/1/cells.csv', file);
    for (const route of ['0/cells', '0/matrix.json', '0.rle', '0.mc', '0.cells']) {
      expect(ask('custom/1/cells.csv', ask(`custom/${route}`, file)), route).toBe(expected);
    }
  },
);

test.each([
  ['C1/k_example17/b3s23', 'seed=k_example17'],
  ['D2_%2B1/n_7/b36s23', 'seed=n_7&symmetry=D2_%2B1&rule=highlife'],
  ['D2_+1/n_7', 'seed=n_7&symmetry=D2_%2B1'],
])('the link to the soup %s is that soup', (path, query) => {
  expect(ask('custom/5.rle', `https://catagolue.hatsya.com/hashsoup/${path}\n`)).toBe(ask(`soup/5.rle?${query}`));
});
