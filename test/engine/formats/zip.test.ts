import { gzipSync, strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { decodeFile } from '../../../engine/formats/decode.ts';
import { ask, askJson } from '../../support/ask.ts';

const zip = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, file]) => [name, typeof file === 'string' ? strToU8(file) : file]),
    ),
  );
const open = (files) => decodeFile(zip(files), new Budget());
const GLIDER = '#N Glider\nx = 3, y = 3\nbo$2bo$3o!\n';
const TABLE = 'n_states:3 states\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2; ages\n2,0,0,0,0,0// dies\n';

test('a pattern finds its own table, among scripts, descriptions and what a Mac adds', () => {
  const others = {
    'Other.rule': '@RULE Other\n@TABLE\n',
    'run.lua': 'x = 1',
    'about.txt': 'Words.',
    '__MACOSX/._a.rle': '\0',
  };
  for (const table of [{ 'Ages.rule': `@RULE Ages\n@TABLE\n${TABLE}` }, { 'rules/Ages.table': TABLE }])
    expect(
      askJson('custom/1/cells', open({ 'a.rle': 'x = 1, y = 1, rule = Ages\nA!', ...others, ...table })).cells,
    ).toEqual([[0, 0, 2]]);
});

test('pick chooses among patterns in any formats, by their names', () => {
  const file = open({ 'b.cells': '...\nOOO\n', 'a.rle.gz': gzipSync(strToU8(GLIDER)) });
  expect(() => ask('custom/0.txt', file)).toThrow(/2 patterns: 1 "a.rle.gz" and 2 "b.cells"/);
  expect(askJson('custom?pick=1', file)).toMatchObject({ title: 'Glider', population: 5 });
  expect(ask('custom/0.txt?pick=2', file)).toBe('3\n');
});

test('a zip that is cut off, too large or without a pattern is refused', () => {
  expect(() => decodeFile(zip({ 'a.rle': GLIDER }).subarray(0, 60), new Budget())).toThrow(/cut off/);
  expect(() => open({ 'a.rle': new Uint8Array(9 * 2 ** 20) })).toThrow(/too large/);
  expect(() => ask('custom/0', open({ 'run.py': 'pass' }))).toThrow(/no pattern/);
});
