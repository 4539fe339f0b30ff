// Boards in every style that is read, and what settles those that are in doubt.

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseRule } from '../../../engine/rules/notations.ts';
import { ask, askJson } from '../../support/ask.ts';
import { referenceRun } from '../../support/reference.ts';
import { GLIDER, outcomeOf, read, refusalOf } from './reading.ts';

const lines = (row) => (rows) => `${rows.map(row).join('\n')}\n`;
const drawn = (marks, separator = '') => lines((row) => row.map((state) => [...marks][state]).join(separator));
const spelt = (words) => (row) => row.map((state) => words[state]);
const nested =
  (separator, between, spell = (row) => row, [open, close] = '[]') =>
  (rows) =>
    `${open}${rows.map((row) => `${open}${spell(row).join(separator)}${close}`).join(between)}${close}`;
const counting = (length, from = 0) => Array.from({ length }, (_, index) => from + index);
/** As numpy and Node wrap a long row. */
const wrapped = (row) => row.map((state, x) => (x % 5 === 4 ? `\n  ${state}` : state));
const matlab = (rows) => lines((row) => row.map((state) => String(state).padStart(6)).join(''))(rows);

/** Each is a way to print rows, and the marks that it needs. */
const STYLES = {
  digits: [drawn('01')],
  'spaced digits': [drawn('01', ' ')],
  CSV: [drawn('01', ',')],
  'tabs and CRLF': [(rows) => drawn('01', '\t')(rows).replaceAll('\n', '\r\n')],
  'dots and O': [drawn('.O')],
  'dots and #': [drawn('.#'), '.#'],
  'spaced dashes and stars': [drawn('-*', ' '), '-*'],
  'X and O': [drawn('XO'), 'XO'],
  'inverted digits': [drawn('10'), '10'],
  emoji: [(rows) => drawn('⬜⬛')(rows).replaceAll('⬜', '⬜\ufe0f'), '⬜⬛'],
  'a forest': [drawn('🌲🔥'), '🌲🔥'],
  'spaces and #': [drawn(' #'), ' #'],
  'arrows and bangs': [drawn('>!'), '>!'],
  'a spreadsheet': [lines((row) => `${spelt(['', '1'])(row).join()}`), '01'],
  'True and False': [lines((row) => spelt(['False', 'True'])(row).join(' '))],
  JSON: [JSON.stringify],
  'JSON rows': [(rows) => JSON.stringify({ rows })],
  'JSON strings': [(rows) => JSON.stringify({ rows: drawn('.O')(rows).trim().split('\n') })],
  Python: [(rows) => `grid = ${nested(', ', ',\n        ')(rows)}\nprint(grid)\n`],
  'Python, a row at a time': [lines((row) => `[${row.join(', ')}]`)],
  'Python booleans': [nested(', ', ', ', spelt(['False', 'True']))],
  'Python characters': [nested(', ', ', ', spelt(["' '", "'#'"])), ' #'],
  'Python tuples': [(rows) => nested(', ', ',\n ', undefined, '()')(rows).replaceAll(')', ',)')],
  numpy: [nested(' ', '\n ', wrapped)],
  'numpy floats': [nested(' ', '\n ', spelt(['0.', '1.']))],
  'numpy booleans': [nested(' ', '\n ', spelt(['False', ' True']))],
  "numpy's repr": [(rows) => `>>> grid\narray(${nested(', ', ',\n       ')(rows)}, dtype=uint8)\n`],
  "numpy's scalars": [nested(', ', ', ', spelt(['np.int64(0)', 'np.int64(1)']))],
  JavaScript: [(rows) => `const grid: number[][] = [ // cells\n${lines((row) => `  [${row}], // 1 row`)(rows)}];\n`],
  Node: [
    (rows) => `[\n${rows.map((row) => `  Uint8Array(${row.length}) [ ${wrapped(row).join(', ')} ]`).join(',\n')}\n]\n`,
  ],
  C: [(rows) => `int grid[${rows.length}][${rows[0].length}] = ${nested(', ', ',\n', undefined, '{}')(rows)};\n`],
  "MATLAB's source": [(rows) => `A = [${rows.map((row) => `${row.join(' ')};`).join(' ')}];\n`],
  "MATLAB's display": [(rows) => `A =\n\n${matlab(rows)}\n`],
  "MATLAB's wide display": [
    (rows) =>
      counting(Math.ceil(rows[0].length / 4))
        .map(
          (part) =>
            `  Columns ${4 * part + 1} through ${4 * part + 4}\n\n${matlab(rows.map((row) => row.slice(4 * part, 4 * part + 4)))}`,
        )
        .join('\n'),
  ],
  pandas: [(rows) => `,${counting(rows[0].length)}\n${lines((row, y) => `${y},${row}`)(rows)}`, undefined, 3],
  "pandas's display": [
    (rows) => `   ${counting(rows[0].length).join('  ')}\n${lines((row, y) => `${y}  ${row.join('  ')}`)(rows)}`,
    undefined,
    3,
  ],
  R: [
    (rows) =>
      `"",${counting(rows[0].length, 1).map((x) => `"V${x}"`)}\n${lines((row, y) => `"${y + 1}",${row}`)(rows)}`,
  ],
  PBM: [(rows) => `P1\n${rows[0].length} ${rows.length}\n${drawn('01', ' ')(rows)}`],
};

const boardsOf = (states, leastWidth = 2) =>
  fc.tuple(fc.integer({ min: leastWidth, max: 9 }), fc.integer({ min: 1, max: 9 })).chain(([width, height]) => {
    const cell = fc.oneof(fc.constant(0), fc.nat(states - 1));
    return fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: height, maxLength: height });
  });

const matrixOn = (grid, rows, file, query, generation = 0) =>
  askJson(
    `custom/${generation}/matrix.json?${new URLSearchParams({ ...query, rule: `${query.rule}:${grid}${rows[0].length},${rows.length}` })}`,
    file,
  ).rows;

describe('any board, on a grid of its size, comes back unchanged at generation 0', () => {
  test.each(Object.entries(STYLES))('as %s', (_, [print, marks, leastWidth]) => {
    const property = fc.property(boardsOf(2, leastWidth), fc.constantFrom('P', 'T'), (rows, grid) => {
      // An empty spreadsheet is only separators.
      fc.pre(/[^,\n]/.test(print(rows)));
      expect(matrixOn(grid, rows, print(rows), { rule: 'life', ...(marks && { marks }) })).toEqual(rows);
    });
    fc.assert(property, { numRuns: 150 });
  });

  test.each(['digits', 'CSV', 'JSON', 'numpy', "MATLAB's display", "MATLAB's source", 'pandas'])(
    'with states, as %s',
    (style) => {
      const print = { digits: drawn('0123'), CSV: drawn('0123', ',') }[style] ?? STYLES[style][0];
      const property = fc.property(boardsOf(4, STYLES[style][2]), (rows) => {
        expect(matrixOn('P', rows, print(rows), { rule: 'wireworld' })).toEqual(rows);
      });
      fc.assert(property, { numRuns: 150 });
    },
  );

  test.each(['digits', 'dots and O', 'JSON', 'numpy', "MATLAB's display"])('as %s of one column', (style) => {
    const property = fc.property(fc.array(fc.tuple(fc.nat(1)), { minLength: 1 }), (rows) => {
      expect(matrixOn('P', rows, STYLES[style][0](rows), { rule: 'life' })).toEqual(rows);
    });
    fc.assert(property);
  });
});

test('a board between walls runs as the naive simulator runs it', () => {
  const property = fc.property(boardsOf(2), (rows) => {
    const [width, height] = [rows[0].length, rows.length];
    const [left, top] = [-Math.floor(width / 2), -Math.floor(height / 2)];
    const cells = rows.flatMap((row, y) => row.flatMap((state, x) => (state ? [[left + x, top + y]] : [])));
    const later = new Set(referenceRun(cells, parseRule(`life:P${width},${height}`), 2).map(String));
    const expected = rows.map((row, y) => row.map((_, x) => Number(later.has(`${left + x},${top + y}`))));
    expect(matrixOn('P', rows, JSON.stringify(rows), { rule: 'life' }, 2)).toEqual(expected);
  });
  fc.assert(property);
});

test('a board smaller than its grid lies where RLE of its size does', () => {
  const cellsOf = (file) => askJson('custom/0/cells?rule=life:P9,8', file).cells;
  expect(cellsOf('00000\n00010\n00000\n00000\n')).toEqual(cellsOf('x = 5, y = 4\n$3bo!'));
  expect(cellsOf('4 5\n.\n...O\n.\n.\n')).toEqual(cellsOf('x = 5, y = 4\n$3bo!'));
});

test.each(['life', 'wireworld'])('a matrix that is written under %s is read back right, or refused', (rule) => {
  const states = parseRule(rule).states;
  const property = fc.property(boardsOf(states, 1), fc.constantFrom('txt', 'csv'), (rows, format) => {
    const file = JSON.stringify({ rows: rows.map((row) => row.slice(0, 4)).slice(0, 4) });
    fc.pre(/[1-9]/.test(file));
    const written = ask(`custom/0/matrix.${format}?rule=${rule}`, file);
    const again = (query) => outcomeOf(() => ask(`custom/0/matrix.${format}?rule=${rule}${query}`, written));
    const outcome = again('');
    // The refusal names the marks that settle it.
    expect(outcome instanceof Error ? again(`&${/marks=\d+/.exec(outcome.message)}`) : outcome).toBe(written);
  });
  fc.assert(property, { numRuns: 500 });
});

test.each([
  ['1,1\n1,1\n', '0,0 1,0 0,1 1,1'],
  ['[[1,1],[1,1]]', '0,0 1,0 0,1 1,1'],
  ['0,0\n1,0\n0,1\n1,1\n', '0,0 1,0 0,1 1,1'],
  ['[[0,0],[1,0]]', '0,0 1,0'],
  ['x,y\n1,1\n1,1\n', '1,1'],
  ['#Life 1.06\n1 1\n1 0\n', '1,0 1,1'],
  ['{"cells": [[1,1],[1,0]]}', '1,0 1,1'],
  ['cells = [(1, 0), (2, 1),\n  (0, 2), (1, 2), (2, 2)]\n', GLIDER],
  ['{(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)}', GLIDER],
  ["glider = [\n  '.#.',\n  '..#',\n  '###',\n]\n", GLIDER],
  ['grid = np.array([\n  [0, 1, 0],  # top\n  [0, 0, 1],\n  [1, 1, 1]])\n', GLIDER],
  ['board = [0, 1, 0,\n         0, 0, 1,\n         1, 1, 1]\n', GLIDER],
  ['[., O, .]\n[., ., O]\n[O, O, O]\n', GLIDER],
  ['  3×3 logical array\n\n   0   1   0\n   0   0   1\n   1   1   1\n', GLIDER],
  ['0,1,2\n0,1,0\n0,0,1\n1,1,1\n', GLIDER],
  [',0,1,2,\n0,0,1,0,\n1,0,0,1,\n2,1,1,1,\n', GLIDER],
  ['A glider,,\n,,\n,1,\n,,1\n1,1,1\n', GLIDER],
  ['| 0 | 1 | 0 |\n| 0 | 0 | 1 |\n| 1 | 1 | 1 |\n', GLIDER],
  [',,0,1,0,\n,,0,0,1,\n,,1,1,1,\n', GLIDER],
  ['```010\n001\n111```\n', GLIDER],
  ['Generation 100\n010\n001\n111\nPopulation: 5 cells\n', GLIDER],
])('%j has the cells %s', (file, cells) => {
  expect(read(file).cells).toBe(cells);
});

test.each([
  ['1,1\n1,0\n', /two columns could be a list of cells, as x,y, or a board.* marks=01/],
  ['[[1,1]]', /For a list, send them as JSON: {"cells"/],
  ['[[0 1 0 ... 0 1]\n [0 1 0 ... 0 1]]\n', /Line 1 has "...", where the program left out cells/],
  ['[\n  [0, 1, 0, ... 20 more items]\n]\n', /Line 2 has "..."/],
  ["A = [0 1 0; 0 0 1]';\n", /Line 1 goes on after the array with "';"/],
  ['[[[0,1,0],[0,0,1]],[[0,1,0],[1,1,1]]]', /Row 1 of the array is not a list of cells/],
  ['[0, 1, 0, 0, 0, 1, 1, 1, 1]', /one row of cells or several/],
  ['a = [[0,1,0],\n[0,0,1]]\nb = [[1,1,1]]\n', /holds 2 patterns: the second begins on line 3/],
  ['[0, 1, 0]\n[0, 0, 1]\n\n[1, 1, 1]\n', /holds 2 patterns: the second begins on line 4/],
  [',1,1\n  \n1,,1\n', /holds 2 patterns/],
  ['[[0,1,0],[0,None,1]]', /Row 2 has "None" where one cell is expected/],
  ['#r /2/3\n.O.\n..2\n', /Line 3 leaves in doubt/],
  ['⬜⬛\n⬛⬛\n', /the drawing has "⬜" and "⬛". Give them with marks/],
])('%j is refused', (file, cause) => {
  expect(refusalOf(() => read(file))).toMatch(cause);
});

describe('marks', () => {
  test.each([
    ['OO.\n..X\n', '.(OX)', undefined, '0,0 1,0 2,1'],
    ['.OO.\n.oo.\n', '.Oo', '/2/3', '1,0,1 2,0,1 1,1,2 2,1,2'],
    ['A wire\nHttH\n', '.Ht', 'wireworld', '0,0,1 1,0,2 2,0,2 3,0,1'],
    ['# A remark\n#a#\n', '#a', undefined, '1,0'],
    ['1,1\n1,0\n', '01', undefined, '0,0 1,0 0,1'],
    ['0,12\n1,0\n', '01', '/2/25', '1,0,12 0,1,1'],
    ['>  #\n> #\n', ' #', undefined, '1,0 0,1'],
  ])('settle %j as %s', (file, marks, rule, cells) => {
    expect(read(file, { marks, rule }).cells).toBe(cells);
  });

  test.each([
    ['.O\n.X\n', '.O', /Line 2 has "X", which is not among the marks/],
    ['.O\n.X\n', '.OX', /Line 2 has a cell in state B \(2\) in a two-state rule/],
    ['x = 1, y = 1\no!\n', '.O', /Line 1 .* not among the marks/],
    ['.O\n', '..', /marks is "..", but must be a different character for each state/],
    ['.O\n', `.O(${'x'.repeat(1000)})`, /but must be a different character for each state/],
  ])('%j with the marks %s is refused', (file, marks, cause) => {
    expect(refusalOf(() => read(file, { marks }))).toMatch(cause);
  });

  test('apply only to a file', () => {
    expect(refusalOf(() => ask('glider/0?marks=.O'))).toMatch(/marks applies only to a file/);
  });
});
