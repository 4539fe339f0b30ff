import { expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { readRuleFile } from '../../../engine/rules/tables/rule-file.ts';
import { ask, askJson } from '../../support/ask.ts';
import { soupOf } from '../../support/printed-runs.ts';

const STATES = 96;
const RING = [
  [0, 0],
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];
/** Sets that overlap in every way leave a tree nothing to share. None of the middle cell's has state 0. */
const SETS = soupOf(1, STATES, 40, 0.6).map((row) => row.flatMap((isIn, state) => (isIn || state === 0 ? state : [])));
const TRANSITIONS = Array.from({ length: 300 }, (_, at) => [
  ...RING.map((_, cell) => (7 * at + cell * (1 + (at % 4))) % 40),
  1 + (at % 95),
]);
const TABLE = `@RULE Tangle\n@TABLE\nn_states:${STATES}\nneighborhood:Moore\nsymmetries:none
${SETS.map((set, at) => `var v${at}={${set}}\nvar m${at}={${set.slice(1)}}`).join('\n')}
${TRANSITIONS.map((line) => line.map((set, cell) => (cell === 9 ? set : `${cell ? 'v' : 'm'}${set}`)).join()).join('\n')}\n`;

test('a table whose tree would be vast starts at once, and uses the first transition that fits', () => {
  const budget = new Budget();
  expect(readRuleFile(TABLE, budget).decisionTree.listWords).toBeDefined();
  expect(budget.spent).toBeLessThan(6e6);

  let cells = soupOf(2, 20, 20, 0.8).flatMap((row, y) =>
    row.flatMap((cell, x) => (cell ? [[x, y, 1 + ((x * 31 + y * 17) % 95)]] : [])),
  );
  const file = JSON.stringify({ table: TABLE, cells });
  for (let generation = 0; generation < 6; generation++) {
    const states = new Map(cells.map(([x, y, state]) => [`${x},${y}`, state]));
    const fits = (x, y) => (line) =>
      RING.every(([dx, dy], cell) => SETS[line[cell]].includes(states.get(`${x + dx},${y + dy}`) ?? 0));
    cells = cells.map(([x, y, state]) => [x, y, TRANSITIONS.find(fits(x, y))?.[9] ?? state]);
  }
  for (const grid of ['', '?rule=Tangle:P64,64']) expect(askJson(`custom/6/cells${grid}`, file).cells).toEqual(cells);
  expect(ask('custom/0.rle', file)).not.toBe(ask('custom/6.rle', file));
});
