// Cells as a file in every format, and the ways in which a file can be dressed up or spoilt.

import { gzipSync } from 'node:zlib';
import { Budget } from '../../../engine/budget.ts';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { WRITERS } from '../../../engine/formats/formats.ts';
import { LOCAL_LIMITS } from '../../../engine/limits.ts';
import { parseRule } from '../../../engine/rules/notations.ts';

const LARGEST_DRAWING = 2000;

function written(suffix, cells, states) {
  const rule = parseRule(states > 2 ? `/2/${states}` : 'life');
  return WRITERS[suffix].write(Pattern.of(cells), rule, new Budget(LOCAL_LIMITS));
}

const runsOf = (cells, states) => written('rle', cells, states).replace(/^[#x].*\n/gm, '');

const topLeftOf = (cells, side) => cells.filter(([x, y]) => Math.min(x, y) >= 0 && Math.max(x, y) < side);

function drawing(cells, dead, live, between = '') {
  const shown = topLeftOf(cells, LARGEST_DRAWING);
  const [width, height] = [0, 1].map((axis) => shown.reduce((most, cell) => Math.max(most, cell[axis] + 1), 3));
  const rows = Array.from({ length: height }, () => Array(width).fill(dead));
  for (const [x, y] of shown) rows[y][x] = live;
  return rows.map((row) => row.join(between));
}

/** Only the first two carry a rule's definition. */
export const FORMATS = {
  RLE: (cells, { name, states }) => `x = 0, y = 0, rule = ${name}\n${runsOf(cells, states)}`,
  macrocell: (cells, { name, states }) => written('mc', cells, states).replace(/#R .*/, `#R ${name}`),
  plaintext: (cells) => drawing(cells, '.', 'O').join('\n'),
  'rows of digits': (cells) => drawing(cells, 0, 1, ',').join('\n'),
  'JSON rows': (cells) => `[[${drawing(cells, 0, 1, ',').join('],[')}]]`,
  'JSON pairs': (cells) => JSON.stringify(cells),
  'JSON objects': (cells) => JSON.stringify(cells.map(([x, y, state]) => ({ x, y, state }))),
  CSV: (cells, { states }) => `x,y${states > 2 ? ',state' : ''}\n${cells.join('\n')}`,
  'CSV with names': (cells) => `id,x,y\n${cells.map(([x, y], id) => `"a${id}",${x},${y}`).join('\n')}`,
  'Life 1.06': (cells) => `#Life 1.06\n${cells.map(([x, y]) => `${x} ${y}`).join('\n')}`,
  'Life 1.05': (cells) => `#Life 1.05\n${cells.map(([x, y]) => `#P ${x} ${y}\n*`).join('\n')}`,
  MCell: (cells, { states }) =>
    `#MCell 4.20\n#GAME Life\n${runsOf(cells, Math.max(3, states))
      .replace('!', '')
      .replace(/^(?=.)/gm, '#L ')}`,
  dblife: (cells) =>
    `! A comment\n${drawing(cells, '.', 'O')
      .join('\n')
      .replace(/\.{2,}/g, (run) => `${run.length}.`)}`,
  PBM: (cells) => {
    const rows = drawing(cells, 0, 1);
    return `P1\n${rows[0].length} ${rows.length}\n${rows.join('\n')}`;
  },
  apgcode: (cells) => `xp2_${cells.map(([x, y]) => (y % 97 ? (x & 31).toString(32) : 'z')).join('')}`,
};

const FILLERS = [
  '\n',
  ' ',
  '\r',
  '#C a\n',
  '#C [[ ',
  '!\n',
  '> ',
  '```\n',
  '9',
  '[',
  '"',
  ',',
  '$',
  '.',
  'o!\n',
  '@RULE a\n',
  '…',
  'var a={0}\n',
];

/** The file with a filler, or a few of its own characters, repeated many times in one place. */
export function stuffed(dice, file) {
  const at = dice.oneOf(0, file.length, dice.below(Math.min(60, file.length)), dice.below(file.length));
  const filler = dice.oneOf(dice.oneOf(...FILLERS), file.slice(at, at + dice.between(1, 40))) || ' ';
  return file.slice(0, at) + filler.repeat(dice.size(20_000, 800_000) / Buffer.byteLength(filler)) + file.slice(at);
}

const asForm = (parts) => ({
  body: Buffer.concat([...parts, '--x--\r\n'].map((part) => Buffer.from(part))),
  headers: { 'Content-Type': 'multipart/form-data; boundary=x' },
});
const FIELD = '--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n';

export const WRAPPINGS = {
  gzip: (file) => ({ body: gzipSync(file) }),
  'gzip in many members': (file, dice) => ({
    body: Buffer.concat([gzipSync(file), ...Array(dice.size(1000, 20_000)).fill(gzipSync(''))]),
  }),
  'UTF-16': (file) => ({ body: Buffer.from(`\ufeff${file}`, 'utf16le') }),
  'a form': (file) => asForm([FIELD, '\r\n', file, '\r\n']),
  'a form of many fields': (_, dice) => asForm([`${FIELD}\r\n\r\n`.repeat(dice.size(100, 6000))]),
  'a form of many headers': (_, dice) => asForm([FIELD, 'A: b\r\n'.repeat(dice.size(1000, 65_000)), '\r\no!\r\n']),
};
