import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { askJson } from '../../support/ask.ts';
import { HONEYCOMBS, LOOKS, runProgram } from '../../support/printed-runs.ts';

const BEES = readFileSync('test/fixtures/bees.txt', 'utf8').match(/\d+$/gm).slice(0, 151).map(Number);
const START = [
  [0, 0],
  [1, 0],
  [0, 1],
  [2, 1],
  [3, 1],
  [1, 2],
];
const check = (printed) => askJson('bees/check', printed);

function countsOf({ side = 60, steps = 20, cells = START, at = side / 2, ...program }) {
  const start = Array.from({ length: side }, () => Array(side).fill(0));
  for (const [x, y] of cells) start[at + y][at + x] = 1;
  const boards = runProgram(start, steps, { born: [2, 3, 4], neighbours: HONEYCOMBS.diagonal, ...program });
  return boards.map((board) => board.flat().filter(Boolean).length);
}

test.each([
  ['lines', BEES.join('\n')],
  ['pairs', BEES.map((count, n) => `${n}\t${count}\r\n`).join('')],
  ['sentences', `Bees\n${BEES.map((count, n) => `Generation ${n}: ${count} bees`).join('\n')}`],
  ['a list', `[${BEES.join(', ')}]\n`],
  ['thousands', BEES.map((count) => count.toLocaleString('en')).join('\n')],
])('counts are read as %s', (_, printed) => {
  expect(check(printed)).toMatchObject({ right: true, counts: 151 });
});

test.each([
  ['6\n10\n3 26\n', /Line 3/],
  ['6\n-10\n', /Line 2/],
  ['6\n1.5\n', /Line 2/],
  ['nothing\n', /No counts/],
])('%j is refused', (printed, cause) => {
  expect(() => check(printed)).toThrow(cause);
});

const OFFSET_START = [
  [1, 0],
  [2, 0],
  [0, 1],
  [2, 1],
  [3, 1],
  [1, 2],
];

test.each([
  ['S234', () => countsOf({ survives: [2, 3, 4] }), 'rule', /B234\/S234H/],
  ['square neighbours', () => countsOf({ neighbours: undefined }), 'neighbours', /eight square/],
  ['a missed neighbour', () => countsOf({ missed: 3 }), 'neighbours', /to the right is never counted/],
  ['a step too many', () => BEES.slice(1), 'generation', /too many/],
  ['a step too few', () => [6, ...BEES], 'generation', /too few/],
  ['the other diagonal', () => countsOf({ neighbours: HONEYCOMBS.otherDiagonal }), 'start', /written for one way/],
  ['two bees out of place', () => countsOf({ cells: [...START.slice(2), [2, -1], [2, 2]] }), 'start', /another start/],
  ['a bee too few', () => countsOf({ cells: START.slice(1) }), 'start', /another start/],
  ['walls', () => countsOf({ side: 24, at: 9, steps: 40 }), 'too-small', /cut off/],
  [
    'walls round offset rows',
    () => countsOf({ side: 24, steps: 40, cells: OFFSET_START, neighbours: HONEYCOMBS.oddRows }),
    'too-small',
    /cut off/,
  ],
  ['joined edges', () => countsOf({ side: 24, steps: 40, look: LOOKS.torus }), 'too-small', /wrapped/],
])('%s is named', (_, counts, code, words) => {
  const printed = counts();
  const generation = printed.findIndex((count, n) => count !== BEES[n]);
  const verdict = check(printed.join('\n'));
  expect(verdict.firstWrong).toEqual({ generation, expected: BEES[generation], got: printed[generation] });
  expect(verdict.causes).toEqual([{ code, summary: expect.stringMatching(words) }]);
});

test('one wrong count has no cause, and nor have too few', () => {
  expect(check(BEES.with(42, 1030).join('\n'))).toMatchObject({ right: false, causes: [] });
  expect(check('0 6\n1 11\n')).toMatchObject({ causes: [], summary: expect.stringContaining('not enough') });
});
