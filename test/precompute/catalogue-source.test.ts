import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readEntries } from '../../precompute/catalogue-source.ts';

const BLOCK = '#N Block\n#C A square.\nx = 2, y = 2, rule = B3/S23\n2o$2o!\n';

function entriesOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'panal-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, `${name}.rle`), text);
  return readEntries(folder);
}

test.each([
  ['clean', (text) => text],
  ['saved on Windows', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
])('one file, %s, is one entry', (_, save) => {
  const source = '#N Row\n#O Ann Other, 1970\n#C Aliases: line, bar\n#C Three cells.\nx = 3, y = 1, rule = 23/3\n3o!';
  expect(entriesOf({ row: save(source) })).toEqual([
    {
      name: 'row',
      aliases: ['line', 'bar'],
      title: 'Row',
      description: 'Three cells.',
      discoverer: 'Ann Other',
      year: 1970,
      rule: 'B3/S23',
      population: 3,
      rle: '3o!',
    },
  ]);
});

test.each([
  [{ bob: BLOCK }, /bob.rle: "bob" would be read as another kind of start/],
  [{ random: BLOCK }, /another kind of start/],
  [{ limits: BLOCK }, /"limits" is taken/],
  [{ 'a-z': BLOCK, az: BLOCK }, /"az" is taken/],
  [{ Block: BLOCK }, /Spell "Block"/],
  [{ square: BLOCK.replace('#C A square.\n', '') }, /a #C line/],
  [{ square: BLOCK.replace('2o$', '2q$') }, /square.rle: Line 4/],
])('a bad source is refused by name: %#', (files, message) => {
  expect(() => entriesOf(files)).toThrow(message);
});
