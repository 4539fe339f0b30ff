import { describe, expect, test } from 'vitest';
import { parseRule } from '../../../engine/rules/notations.ts';
import { ask, askJson } from '../../support/ask.ts';
import { movedCells, referenceRun, shapeOf } from '../../support/reference.ts';
import { refusalOf } from '../formats/reading.ts';

test('an answer says what the background is, under B0 alone', () => {
  const backgrounds = (rule) => [0, 1, 2].map((generation) => askJson(`glider/${generation}?rule=${rule}`).background);
  expect(backgrounds('B03/S23')).toEqual(['dead', 'alive', 'dead']);
  expect(backgrounds('antilife')).toEqual(['alive', 'alive', 'alive']);
  expect(backgrounds('life')).toEqual([undefined, undefined, undefined]);
});

test('AntiLife is Life, on a live background', () => {
  expect(ask('acorn/5206.txt?rule=antilife')).toBe('633\n');
  expect(askJson('glider/analysis?rule=antilife')).toMatchObject({ apgcode: 'xq4_153', period: 4 });
});

describe.each(['B03/S23', 'B0124-k/S1c25:T20,20', 'B01/S2H:P15,15&update=inplace'])('under %s', (rule) => {
  const expected = () => shapeOf(askJson(`acorn/12/cells?rule=${rule}`).cells);

  test.each(['.rle', '.cells', '/cells.json'])('an odd generation goes on from its %s', (route) => {
    expect(shapeOf(askJson('custom/7/cells', ask(`acorn/5${route}?rule=${rule}`)).cells)).toEqual(expected());
  });

  test('and from its link', () => {
    const { pathname, search } = new URL(askJson('custom', ask(`acorn/5.rle?rule=${rule}`)).link);
    expect(shapeOf(askJson(`${pathname.replace('/v1', '')}/7/cells${search}`).cells)).toEqual(expected());
  });
});

test('an odd Gen means nothing to a rule that does not alternate, and a background that cannot be is refused', () => {
  expect(ask('custom/4.txt', '#CXRLE Pos=0,0 Gen=7\nx = 3, y = 3\nbo$2bo$3o!')).toBe('5\n');
  expect(refusalOf(() => ask('glider/4?background=alive'))).toMatch(/^bad-parameter: .* always dead/);
});

test.each([1e9, 1e9 + 1, 1e9 + 3])('a spaceship is where the naive simulator says at %i', (generation) => {
  const { cells, rule } = askJson('b0-spaceship/0/cells');
  expect(referenceRun(cells, parseRule(rule), 4)).toEqual(movedCells(cells, 0, -2));
  const expected = movedCells(referenceRun(cells, parseRule(rule), generation % 4), 0, -2 * Math.floor(generation / 4));
  expect(askJson(`b0-spaceship/${generation}/cells`).cells).toEqual(expected);
});

test('an object has one apgcode, from whichever background it is seen', () => {
  const codes = [0, 1].map((generation) => askJson('custom/analysis', ask(`b0-spaceship/${generation}.rle`)).apgcode);
  expect(codes[1]).toBe(codes[0]);
  expect(askJson(`${codes[0]}/analysis?rule=B01367/S012`)).toMatchObject({ kind: 'spaceship', period: 4 });
});

test('changing algorithm at an odd generation keeps the background', () => {
  // This replicator is stepped by tiles and by HashLife in turn, and every stop is odd.
  const rule = 'B017/S1';
  const { populations } = askJson(`r-pentomino/1-20001?rule=${rule}&step=1000`);
  const everyOne = askJson(`r-pentomino/1-20001?rule=${rule}&step=4`).populations;
  expect(populations).toEqual(everyOne.filter((_, index) => index % 250 === 0));
});
