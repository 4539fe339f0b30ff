import { expect, test } from 'vitest';
import { ask, askJson } from '../../support/ask.ts';

const RUNS = [
  ['glider/0-8', ''],
  ['block/0-3', ''],
  ['blinker/1-4', ''],
  ['bees/0-12', ''],
  ['bees/3-9', 'rule=bees:T20,17'],
  ['r-pentomino/100-110', 'view=-10,-10,24,20'],
  ['diehard/125-133', ''],
  ['random/0-6', 'seed=2&percent=40'],
  ['random/0-6', 'seed=2&percent=40&rule=B36/S23:K20*,12'],
  ['random/0-6', 'seed=2&percent=40&rule=B3/S2-i34q:S14'],
  ['random/0-6', 'seed=2&percent=40&rule=life:P14,12&update=inplace'],
  ['random/1-6', 'seed=2&percent=40&size=9&rule=B026/S1'],
  ['random/0-6', 'seed=2&percent=40&size=9&rule=B2/S013V'],
  ['random/0-6', 'seed=2&percent=40&size=9&rule=B2o/S2m34H'],
];

test.each(RUNS.flatMap((run) => ['text', 'matrix.json', 'matrix.txt', 'cells.json'].map((view) => [view, ...run])))(
  'the %s of %s?%s is right',
  (view, path, query) => {
    const printed = ask(`${path}/${view}?${query}`);
    // A matrix as text does not name its rule.
    const told = [...new URLSearchParams(query)].filter(
      ([name]) => view === 'matrix.txt' && ['rule', 'update'].includes(name),
    );
    const [from, to] = path.split('/')[1].split('-').map(Number);
    expect(askJson(`custom/check?${new URLSearchParams(told)}`, printed)).toMatchObject({
      right: true,
      boards: to - from + 1,
    });
  },
);

test.each([
  'glider/0-40/text?step=10',
  'bees/0-12/text?step=4',
  'acorn/0-9/cells.csv?step=3',
  'random/0-9/matrix.json?seed=1&step=3',
])('%s is right, though it skips generations', (address) =>
  expect(askJson('custom/check', ask(address)).right).toBe(true),
);

test.each(['0-150.txt', '5-150.csv?step=5', '5-150.json?step=5'])("the bees' counts as %s are right", (path) => {
  expect(askJson('bees/check', ask(`bees/${path}`)).right).toBe(true);
});

test('the bees are drawn as a honeycomb, in which each touches its six neighbours', () => {
  expect(ask('bees/0/text')).toBe('Generation 0, population 6, rule B234/S23H\n O O . .\nO . O O\n O . . .\n');
});

test('a range of matrices has one view', () => {
  expect(ask('blinker/0-1/matrix')).toBe('000\n111\n000\n\n010\n010\n010\n');
  expect(askJson('blinker/0-1/matrix.json')).toMatchObject({
    view: { x: 0, y: -1, width: 3, height: 3 },
    generations: [{ generation: 0 }, { generation: 1, rows: Array(3).fill([0, 1, 0]) }],
  });
  expect(() => ask('bees/0-150/text')).toThrow(/151 boards.*shorter range/);
});

test.each(['rle', 'mc', 'cells', 'mcl'])('a start as .%s is its generation 0', (suffix) => {
  expect(ask(`glider.${suffix}`)).toBe(ask(`glider/0.${suffix}`));
});
