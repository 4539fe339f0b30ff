import { describe, expect, test } from 'vitest';
import { read, refusalOf } from './reading.ts';

describe('plaintext', () => {
  test.each([
    ['...\n..O\n\nO\n', '2,1 0,3'],
    ['O\n!A remark\nO\n', '0,0 0,1'],
    ['ooo\n', '0,0 1,0 2,0'],
    ['!Nothing\n.\n', ''],
  ])('%j has the cells %s', (file, cells) => {
    expect(read(file)).toEqual({ cells, absolute: false, rule: undefined });
  });

  test.each([
    '110\n001\n101\n',
    '1 1 0\n0 0 1\n1 0 1\n',
    '1, 1, 0,\n0, 0, 1,\n1, 0, 1\n',
    '"1";"1";"0"\n"0";"0";"1"\n"1";"0";"1"\n',
    '1.000000e+00 1.000000e+00 0.000000e+00\n0.0 0.0 1.0\n1 0 1\n',
    '[1, 1, 0],\n[0, 0, 1],\n[1, 0, 1]\n',
    '1,1,\n,,1\n1,,1\n',
    '1.0,1E+00,\n,,1\n1,,1.0\n',
    '1\t1\t\n\t\t1\n1\t\t1\n',
    'X,X,\n,,X\nX,,X\n',
    '##.\n..#\n#.#\n',
    '##\n..#\n#.#\n',
    '# # .\n. . #\n# . #\n',
    '##0\n00#\n#0#\n',
    '# A remark\n##.\n# Another\n..#\n#.#\n',
    '###\n# A banner\n###\n##.\n..#\n#.#\n',
    '#####\nOO.\n..O\nO.O\n',
    '#--------\nOO.\n..O\nO.O\n',
    '**-\n--*\n*-*\n',
    'o o .\n. . o\no . o\n',
    '■■□\n□□■\n■□■\n',
    'OO…\n..O\nO.O\n',
    '3 3\n##.\n..#\n#.#\n',
    '4x3\nOO..\n..O.\nO.O.\n',
    '3\n1 1 0\n0 0 1\n1 0 1\n',
    '3,10\n1100000000\n0010000000\n1010000000\n',
    '[[1,1,0],[0,0,1],[1,0,1]]',
    '[[true,true,false],[false,false,true],[true,false,true]]',
    'P1\n# Wrapped anywhere\n3 3\n1100\n01101\n',
    '!\n2O\n2.O\nO.O\n',
  ])('%j is one and the same drawing', (file) => {
    expect(read(file)).toEqual({ cells: '0,0 1,0 2,1 0,2 2,2', absolute: false, rule: undefined });
  });

  test.each(['##\n##\n', '11\n11\n', '1,1,\n1,1,\n'])('%j is a block', (file) => {
    expect(read(file).cells).toBe('0,0 1,0 0,1 1,1');
  });

  test('rows of any length are read whole', () => {
    expect(read(`${'.'.repeat(31)}OO${'.'.repeat(62)}O\n`).cells).toBe('31,0 32,0 95,0');
  });

  test('may name its rule last', () => expect(read('O\n!Rule: B2/S\n').rule).toBe('B2/S'));

  test.each([
    ['OO.\n..X\n', /Line 2 leaves in doubt .* marks=.\(OX\)/],
    ['.O...OOOO', /one row of cells or several/],
    ['O O\nO O\n', /Line 1 leaves in doubt .* has " " and "O". Give them with marks/],
    ['.O.\nO O\n', /Line 1 leaves in doubt .* " ", "." and "O"/],
    ['XO\nOX\n', /Line 1 leaves in doubt .* has "X" and "O". Give them with marks/],
    ['o#\n#o\n#o#\n', /Line 1 leaves in doubt .* "o" and "#"/],
    ['.0.\n000\n', /Line 1 leaves in doubt .* "." and "0"/],
    ['0110\n0110\n01', /Line 3 is not as long as the row of digits above it/],
    ['NaN,1,1\n0,0,1\n', /Line 1 /],
    ['#DIV/0!,1,1\n0,0,1\n', /Line 1 /],
    ['about 1 1 0\n0 0 1\n', /Line 1 /],
    ['0,1,1\n,,\n0,0,1\n', /Line 3 follows a gap/],
    [',1,1\n\n1,,1\n', /holds 2 patterns/],
    ['0,1,1\n0,2,1\n', /Line 1 has a third column.* For a board, give its rule/],
    ['4 3\n.O.\n..O\n', /Line 1 gives the size "4 3", but the drawing has 2 rows of 3 cells/],
    ['# A glider\n#\n.#.\n..#\n###\n', /Line 2 could be a row of cells or the end of a comment/],
    ['#P 5 5\n.#.\n', /Line 1 places a block of Life 1.05/],
    [' O\n  O\nOOO\n', /Line 2 leaves in doubt .* " " and "O"/],
    ['.O.\n..0\n', /Line 2 leaves in doubt .* ".", "O" and "0"/],
    ['.O.\nO$O\n', /Line 2 leaves in doubt .* "\$"/],
    ['.O.\n###\n...\n', /Line 2 leaves in doubt .* "#"/],
  ])('%j is refused', (file, cause) => {
    expect(refusalOf(() => read(file))).toMatch(cause);
  });
});

describe('Life 1.05', () => {
  test.each([
    ['#Life 1.05\n#N\n#P -6 -4\n.*\n*\n#P 2 1\n**\n', '-5,-4 -6,-3 2,1 3,1'],
    ['#Life 1.05\n.*\n', '1,0'],
    ['#P-3 4\n*\n', '-3,4'],
    ['*\n#P 5 5\n*\n', '0,0 5,5'],
    ['#Life 1.05\n#P 0 0\n\n**\n\n.*\n#P\n*\n', '0,0 1,0 1,1 0,2'],
    ['#P 0 0\n**\n#P 1 0\n**\n', '0,0 1,0 2,0'],
  ])('%j has the cells %s', (file, cells) => {
    expect(read(file)).toMatchObject({ cells, absolute: true });
  });

  test.each([
    ['#Life 1.05\n#P 3\n*\n', /Line 2 has a position that cannot be read/],
    ['#P 0 0\n*\n#I glider 10 10\n', /Line 3 builds the pattern from XLife parts/],
    ['#P 0 0\n*\n3 4\n', /Line 3 has the unexpected character "3"/],
  ])('%j is refused', (file, cause) => {
    expect(refusalOf(() => read(file))).toMatch(cause);
  });
});

test.each([
  ['P1\n3 2\n0 1 0\n1 1\n', /3x2 PBM bitmap that has 5 cells/],
  ['P1\n2 1\n0 2\n', /PBM bitmap that cannot be read/],
  ['!\n2O\n5k@\nO\n', /Line 3 is not a row of dblife/],
  ['#MCell\n#RULE 23/3\n', /no #L line/],
  ['#MCell\n#L 2A$3\n', /with "3" in its cells/],
  ['#MCell\n#DIV #NOISE,act=1,cycl=1\n#L A\n', /with #DIV/],
])('%j is refused', (file, cause) => {
  expect(refusalOf(() => read(file))).toMatch(cause);
});

test('an MCell board that wraps is a torus, with the cells where Golly puts them', () => {
  expect(read('#MCell\n#RULE 23/3\n#BOARD 10x7\n#WRAP 1\n#L 2AB$A\n')).toEqual({
    cells: '-1,0 0,0 1,0 -1,1',
    rule: 'B3/S23:T10,7',
    absolute: true,
  });
});
