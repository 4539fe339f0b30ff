import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { LIMITS } from '../../../engine/limits.ts';
import RUNS from '../../fixtures/runs.json';
import { ask, askJson } from '../../support/ask.ts';
import { HONEYCOMBS, LOOKS, runOnPlane, runProgram, STYLES, soupOf } from '../../support/printed-runs.ts';

const check = (printed, query = '') => askJson(`custom/check?${query}`, printed);
const codesOf = ({ causes }) => causes.map(({ code }) => code);
const SOUP = soupOf(1, 16, 14);
const GLIDER = soupOf(0, 12, 12, 0).map((row, y) =>
  row.map((_, x) => Number(['2,1', '3,2', '1,3', '2,3', '3,3'].includes(`${x},${y}`))),
);
const BEES = { born: [2, 3, 4], survives: [2, 3] };
const seeds = fc.integer({ min: 1, max: 1e6 });
const styles = fc.constantFrom(...Object.keys(STYLES));

describe('what other programs printed', () => {
  /** The mistakes whose kind is "other". Counting the cell itself is also exactly another rule. */
  const OTHERS = {
    11: ['stale'],
    13: ['neighbours', 'rule'],
    17: ['stale'],
    23: ['neighbours', 'rule'],
    29: ['neighbours'],
    33: ['neighbours', 'rule'],
    45: ['stale'],
  };

  test.each(RUNS)('$file: $style', ({ file, bug, kind, edges, rule, frames, width, height, firstWrongFrame }) => {
    const verdict = check(readFileSync(`test/fixtures/runs/${file}`, 'utf8'));
    expect(verdict).toMatchObject({ right: !bug, rule, boards: frames, width, height, ...(!bug && { edges }) });
    expect(verdict.firstWrong?.generation ?? null).toBe(firstWrongFrame);
    expect(codesOf(verdict)).toEqual(kind === 'other' ? (OTHERS[Number.parseInt(file, 10)] ?? []) : kind ? [kind] : []);
  });
});

describe('a correct run', () => {
  test('is right in every style, with any edges and at any density', () => {
    const [side, share] = [fc.integer({ min: 6, max: 18 }), fc.constantFrom(0.2, 0.35, 0.6)];
    const edges = fc.constantFrom('walls', 'torus', 'plane');
    fc.assert(
      fc.property(
        seeds,
        side,
        side,
        share,
        fc.integer({ min: 2, max: 7 }),
        edges,
        styles,
        (seed, width, height, full, steps, edge, style) => {
          const start = soupOf(seed, width, height, full);
          const boards = edge === 'plane' ? runOnPlane(start, steps) : runProgram(start, steps, { look: LOOKS[edge] });
          // A run that dies at once leaves most styles with nothing to read.
          fc.pre(boards[2].flat().includes(1));
          // A row that is all alive cannot be told from a frame of the same mark.
          fc.pre(style !== 'framedInItsOwnMark' || boards.flat().every((row) => row.includes(0)));
          expect(check(STYLES[style](boards))).toMatchObject({ right: true, firstWrong: null, causes: [] });
        },
      ),
      { numRuns: 400 },
    );
  });

  test.each(Object.keys(STYLES))('of a soup or a glider is read cell for cell in the style %s', (style) => {
    const firstBoard = SOUP.map((row) => row.map((cell) => '.O'[cell]).join(''));
    const verdict = check(STYLES[style](runProgram(SOUP, 5, { look: LOOKS.torus })));
    expect(verdict).toMatchObject({ right: true, edges: 'torus', boards: 6, firstBoard });
    expect(verdict.summary).toBe('All 5 steps follow B3/S23 on 16x14 cells, with the edges joined as a torus.');
    expect(check(STYLES[style](runProgram(GLIDER, 50, { look: LOOKS.torus })))).toMatchObject({
      right: true,
      boards: 51,
    });
  });

  test.each(Object.keys(HONEYCOMBS))('of bees is right as %s, and S234 is found there', (layout) => {
    const bees = { ...BEES, neighbours: HONEYCOMBS[layout] };
    for (const boards of [
      runProgram(SOUP, 4, bees),
      runProgram(SOUP, 4, { ...bees, look: LOOKS.torus }),
      runOnPlane(SOUP, 4, bees),
    ])
      expect(check(STYLES.plain(boards))).toMatchObject({ right: true, rule: 'B234/S23H' });
    const { causes } = check(STYLES.plain(runProgram(SOUP, 4, { ...bees, survives: [2, 3, 4] })), 'rule=bees');
    expect(causes).toEqual([{ code: 'rule', summary: expect.stringContaining('B234/S234H') }]);
  });

  test('under B0 may print cells as they are', () => {
    const boards = runProgram(SOUP, 4, { born: [0, 1, 3], survives: [2], look: LOOKS.torus });
    expect(check(STYLES.plain(boards), 'rule=B013/S2')).toMatchObject({ right: true, edges: 'torus' });
  });

  test('may be a window on a world that goes on, and is told what that assumes', () => {
    const boards = runProgram(soupOf(2, 40, 40), 5).map((board) => board.slice(10, 26).map((row) => row.slice(10, 28)));
    const printed = STYLES.plain(boards);
    expect(check(printed)).toMatchObject({
      right: true,
      edges: 'plane',
      summary: expect.stringContaining('B3/S23:P18,16'),
    });
    expect(check(printed, 'rule=B3/S23:P18,16').right).toBe(false);
  });

  test('says what it did not check', () => {
    const cut = STYLES.plain(runProgram(GLIDER, 4)).slice(0, -60);
    expect(check(cut)).toMatchObject({
      right: true,
      boards: 4,
      summary: expect.stringMatching(/edges.*not tested.*last board is unfinished/),
    });
  });

  test('may be sets of cells', () => {
    const sets = runProgram(GLIDER, 4).map(
      (board) => `{${board.flatMap((row, y) => row.flatMap((cell, x) => (cell ? `(${x}, ${y})` : []))).join(', ')}}`,
    );
    expect(check(sets.join('\n'))).toMatchObject({ right: true, boards: 5, edges: 'plane' });
    expect(check(sets.toSpliced(2, 1).join('\n')).firstWrong).toMatchObject({ generation: 2 });
  });
});

describe('a wrong run', () => {
  /** Each mistake, and what the summary of its cause must say. */
  const MISTAKES = [
    [{ isInPlace: true }, 'in-place', /row by row/],
    [{ look: LOOKS.negative }, 'edges', /wrap round beyond the top and left/],
    [{ look: LOOKS.flat }, 'edges', /runs on/],
    [{ isFrozen: true }, 'edges', /never change/],
    [{ survives: [2, 3, 4] }, 'rule', /B3\/S234, not B3\/S23: a cell survives with 4 neighbours/],
    [{ countsItself: true }, 'neighbours', /counts itself/],
    [{ missed: 2 }, 'neighbours', /above right is never counted/],
    [{ keepsOld: true }, 'stale', /never written/],
    [{ isTransposed: true }, 'transposed', /exchanged/],
  ];

  test.each(MISTAKES)('%o is named from the suggested start', (program, code, words) => {
    const start = check(STYLES.plain(runProgram(GLIDER, 3))).betterStart.map((row) =>
      [...row].map((mark) => Number(mark === 'O')),
    );
    const verdict = check(STYLES.plain(runProgram(start, 5, program)));
    expect(verdict.causes[0]).toEqual({ code, summary: expect.stringMatching(words) });
    expect(verdict.betterStart).toBeUndefined();
  });

  test('is given its own mistake or none, and any rule that is named reproduces it', () => {
    let named = 0;
    fc.assert(
      fc.property(seeds, fc.constantFrom(...MISTAKES), styles, (seed, [program, code], style) => {
        const start = soupOf(seed, 16, 16);
        const boards = runProgram(start, 5, program);
        const { right, causes } = check(STYLES[style](boards), style === 'coloured' ? '' : 'rule=life');
        expect(right).toBe(false);
        named += Number(causes.length > 0);
        for (const cause of causes.filter((each) => each.code !== code || code === 'rule')) {
          const [born, survives] = /runs the rule B(\d*)\/S(\d*)/
            .exec(cause.summary)
            .slice(1)
            .map((digits) => [...digits].map(Number));
          expect(runProgram(start, 5, { born, survives })).toEqual(boards);
        }
      }),
      { numRuns: 150 },
    );
    expect(named).toBeGreaterThan(140);
  });

  test('has its first wrong cell, and no cause if nothing reproduces it', () => {
    const boards = runProgram(SOUP, 5);
    boards[5][7][6] ^= 1;
    const neighbours = [6, 7, 8]
      .flatMap((y) => boards[4][y].slice(5, 8))
      .reduce((sum, cell) => sum + cell, -boards[4][7][6]);
    const verdict = check(STYLES.plain(boards));
    expect(verdict.firstWrong).toEqual({
      generation: 5,
      row: 7,
      column: 6,
      neighbours,
      expected: 1 - boards[5][7][6],
      got: boards[5][7][6],
    });
    expect(verdict).toMatchObject({
      causes: [],
      summary: expect.stringMatching(`^Generation 5, row 7, column 6 has ${neighbours} live`),
    });
  });

  test('may have two mistakes', () => {
    expect(codesOf(check(STYLES.plain(runProgram(SOUP, 5, { isInPlace: true, look: LOOKS.negative }))))).toEqual([
      'in-place',
      'edges',
    ]);
  });

  test('is not taken for a window when its edges are wrong in a way that has no name', () => {
    const look = (board, x, y) => (x === board[0].length ? 1 : LOOKS.negative(board, x, y));
    expect(check(STYLES.plain(runProgram(SOUP, 5, { look })))).toMatchObject({ right: false, causes: [] });
  });

  test('has the wrong edges if the rule names others', () => {
    const printed = STYLES.plain(runProgram(SOUP, 5));
    expect(codesOf(check(printed, 'rule=life:T16,14'))).toEqual(['edges']);
    expect(() => check(printed, 'rule=mini')).toThrow(/16x14, but the rule's grid is 33x33/);
  });

  test.each([
    ['two boards', runProgram(SOUP, 1, { isInPlace: true })],
    ['a glider', runProgram(GLIDER, 8, { isInPlace: true })],
  ])('of %s is not enough to tell why', (_, boards) => {
    const verdict = check(STYLES.plain(boards));
    expect(verdict).toMatchObject({ right: false, causes: [], summary: expect.stringContaining('not enough to tell') });
    expect(verdict.betterStart).toHaveLength(16);
  });

  test('asks for marks if nothing shows which is alive, and goes by them', () => {
    const printed = STYLES.plain([1, 2, 3].map((seed) => soupOf(seed, 12, 12)))
      .replaceAll('.', 'a')
      .replaceAll('#', 'b');
    expect(() => check(printed)).toThrow(/marks=ab or marks=ba/);
    expect(check(printed, 'marks=ba')).toMatchObject({ right: false, marks: 'ba' });
  });

  test('has a picture, in which a large board is cut to the wrong cell', () => {
    const boards = runProgram(soupOf(1, 100, 100), 2);
    boards[2][70][90] ^= 1;
    expect(ask('custom/check.svg', STYLES.plain(boards))).toMatch(
      /Generation 1.*Expected next.*Your generation 2.*from row 54, column 68/s,
    );
    expect([...ask('custom/check.png?width=300', STYLES.plain(boards)).subarray(16, 20)]).toEqual([0, 0, 1, 44]);
  });
});

test.each([
  ['', /No boards/],
  ['6\n10\n12\n26\n', /For counts, name their start|one board ends/],
  [STYLES.plain([SOUP]), /where one board ends/],
  [STYLES.plain([SOUP, SOUP.map((row) => row.slice(1)), SOUP]), /has 15 cells, and most have 16/],
  [STYLES.plain([SOUP, SOUP.slice(1), SOUP]), /Board 2 has 13 rows/],
  ['[[0 1 0 ... 1 0 0]\n [1 1 0 ... 0 0 1]]\n', /left cells out/],
  [STYLES.spaces([SOUP, SOUP, SOUP]).replace(/Generation (\d)/g, 'Generation $10'), /several generations apart/],
])('what cannot be judged is refused with its cause: %#', (printed, cause) => {
  expect(() => check(printed)).toThrow(cause);
});

test('any text gets a verdict or a refusal', () => {
  const pieces = fc.constantFrom(
    ...'.#01 x|[](),\n\n\n\t',
    '██',
    '🐝',
    '\x1b[H',
    '\x1b[3A',
    '\x1b[41m',
    'gen 2',
    '(1, 2)',
    '"',
    '1: ',
  );
  let judged = 0;
  fc.assert(
    fc.property(fc.array(pieces, { size: 'large' }), fc.constantFrom('json', 'svg'), (parts, format) => {
      try {
        expect(ask(`custom/check.${format}`, parts.join(''), new Budget({ ...LIMITS, work: 2e6 }))).toMatch(
          /"right"|<svg/,
        );
        judged++;
      } catch (error) {
        if (error.name !== 'PanalError') throw error;
      }
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 500) },
  );
  expect(judged).toBeGreaterThan(5);
});

test.each(['\r', '\r\n'])('a run with escape codes has the same verdict when its lines end in %j', (ending) => {
  const printed = readFileSync('test/fixtures/runs/07.txt', 'utf8');
  expect(check(printed.replaceAll('\n', ending))).toEqual({ ...check(printed), right: false });
});
