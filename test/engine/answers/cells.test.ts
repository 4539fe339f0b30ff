import { expect, test } from 'vitest';
import { parseRule } from '../../../engine/rules/notations.ts';
import { ask, askJson } from '../../support/ask.ts';
import { referenceRun } from '../../support/reference.ts';

test('a matrix covers the view, else a finite grid, else the bounds', () => {
  expect(ask('glider/0/matrix')).toBe('010\n001\n111\n');
  expect(ask('glider/0/matrix.csv?view=-1,1,3,3')).toBe('0,0,0\n0,1,1\n0,0,0\n');
  expect(ask('3o/1/matrix?rule=life:P5,4')).toBe('00000\n00100\n00100\n00100\n');
  expect(askJson('3o/1/matrix.json')).toMatchObject({
    view: { x: 1, y: -1, width: 1, height: 3 },
    rows: [[1], [1], [1]],
  });
  expect(askJson('o/1/matrix.json')).toMatchObject({ view: null, rows: [] });
  expect(() => ask('r-pentomino/1e6/matrix')).toThrow(/cells in a matrix.*view=/);
});

test('a matrix in JSON reads back with its rule, place and background, however narrow', () => {
  const readBack = (address) => askJson('custom/0/cells', ask(address));
  expect(readBack('glider/0/matrix.json?at=-7,4&view=-6,4,2,3').cells.join(' ')).toBe('-6,4 -5,5 -6,6 -5,6');
  expect(readBack('o/1/matrix.json').population).toBe(0);
  const rule = 'B013/S2:K12*,9';
  const { cells } = askJson(`glider/3/cells?rule=${rule}`);
  expect(readBack(`glider/3/matrix.json?rule=${rule}`)).toMatchObject({ rule, background: 'alive', cells });
  expect(() => readBack('glider/0-1/cells')).toThrow(/lists generations.*"cells" of one/);
});

test('a range lists the cells of each generation', () => {
  const start = askJson('r-pentomino/0/cells').cells;
  const expected = [2, 5, 8].map((generation) => {
    const cells = referenceRun(start, parseRule('life'), generation);
    return { generation, population: cells.length, cells };
  });
  expect(askJson('r-pentomino/2-9/cells?step=3').generations).toEqual(expected);
  expect(ask('3o/0-1/cells.csv?view=1,-1,2,2')).toBe('generation,x,y\n0,1,0\n0,2,0\n1,1,-1\n1,1,0\n');
  expect(() => ask('bees/0-150/cells')).toThrow(/at least .* listed cells.*shorter range/);
});

test('a generation may be written as a power', () => {
  expect(askJson('glider/2^20').generation).toBe(1_048_576);
  expect(askJson('glider/10^15').generation).toBe(1e15);
  expect(askJson('glider/2^2-2^4?step=2^3')).toMatchObject({ from: 4, to: 16, step: 8 });
  expect(() => ask('glider/2^9999')).toThrow(/past the limit/);
});
