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

  test('may name its rule last', () => expect(read('O\n!Rule: B2/S\n').rule).toBe('B2/S'));

  test.each([
    ['.O...OOOO', /one row of cells or several.*--data-binary/],
    ['. O .\n. . O\nO O O\n', /Line 1 has the unexpected character " " at column 2/],
    [' O\n  O\nOOO\n', /Line 2 is indented differently/],
    ['.O.\n..0\n', /Line 2 has the unexpected character "0" at column 3/],
    ['.O.\nO$O\n', /Line 2 has the unexpected character "\$"/],
    ['...\n###\n...\n', /Line 2 has the unexpected character "#"/],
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
