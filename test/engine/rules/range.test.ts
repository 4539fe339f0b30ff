import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { formatRule, parseRule } from '../../../engine/rules/notations.ts';
import { countedSums, symmetriesOf } from '../../../engine/rules/properties.ts';
import { ask, askJson } from '../../support/ask.ts';
import { rangeRules, spell } from '../../support/reference-range.ts';

const BOSCO = 'R5,C0,M1,S34..58,B34..45,NM';

test.each([
  ['bosco', BOSCO],
  ['5,34,45,34,58', BOSCO],
  ['r5b34t45s34t58', BOSCO],
  ['r5,c2,m1,s34..58,b34..45,nm:T500', `${BOSCO}:T500,500`],
  ['R2,C2,S9,6-8,B7,8,NM', 'R2,C0,S6-9,B7-8'],
  ['R2,C5,S,B2,N ', 'R2,C5,S,B2,N+'],
  ['R1,C2,S2-3,B3', 'B3/S23'],
  ['R1,C0,M1,S3..4,B3..3,NM', 'B3/S23'],
  ['R1,C3,S,B2', '/2/3'],
  ['R1,C2,S2-3,B2-4,NH', 'B234/S23H'],
  ['R1,C0,M1,S1..1,B1..1,NN', 'B1/S0V'],
  ['R1,C2,S2-3,B3,N@FF', 'B3/S23'],
  ['R1,C2,S2-3,B3,NW111101111', 'R1,C0,S2-3,B3,NW111101111'],
  ['34/54l', 'B45/S34L'],
  ['BX4/S2/4LV', '2/4X/4LV'],
  ['life:T,8', 'B3/S23:T0,8'],
  ['life:T', 'B3/S23'],
])('%s is %s', (spelling, canonical) => {
  expect(formatRule(parseRule(spelling))).toBe(canonical);
});

test.each([
  ['R501,C0,S1,B1', /1 to 500/],
  ['R2,C257,S1,B1', /2 to 256/],
  ['R2,C0,S9-6,B1', /lesser first/],
  ['R2,C0,S26,B1', /counts up to 25/],
  ['R2,C0,S2,B1,NQ', /no neighbourhood/],
  ['R2,C0,S2,B1,N@FF', /give 6/],
  ['R2,C3,S2,B0', /Generations rules with B0/],
  ['R2,C0,B1,S2', /Write it like/],
  ['R400,C0,S2,B1,NG', /too much/],
  ['bosco:K40*,30', /a torus such as/],
  ['B45/S34L:T9,8', /sides are even/],
  ['boscoHistory', /range 1/],
  ['JvN29', /Rule Table Repository.*--rules/],
])('%s is refused', (spelling, cause) => {
  expect(() => parseRule(spelling)).toThrow(cause);
});

test('a rule and its cells come back from every file, and from a link', () => {
  fc.assert(
    fc.property(rangeRules({ longest: 4 }), (rule) => {
      const query = `rule=${encodeURIComponent(spell({ ...rule, grid: undefined }))}`;
      const later = ask(`2o-3o-b3o/3.rle?${query}`);
      for (const suffix of ['.rle', '.mc', '/cells.json'])
        expect(ask('custom/2.rle', ask(`2o-3o-b3o/1${suffix}?${query}`)), suffix).toBe(later);
      const [, start, parameters = ''] = /v1\/([^?]*)(.*)/.exec(
        askJson('custom', ask(`2o-3o-b3o/1.rle?${query}`)).link,
      );
      expect(ask(`${start}/2.rle${parameters}`)).toBe(later);
    }),
    { numRuns: 60 },
  );
});

test.each([
  ['bosco', 8],
  ['R3,C0,S2,B3,NH', 12],
  ['R3,C0,S2,B3,N3', 6],
  ['B45/S34L', 12],
  ['B1/S1LE', 12],
  ['R2,C0,S1,B1,N@800000', 2],
])('%s has %i symmetries', (spelling, count) => {
  expect(symmetriesOf(parseRule(spelling))).toHaveLength(count);
});

test('the counts of neighbours leave out the cell itself', () => {
  expect(countedSums(parseRule('bosco'))).toEqual({ birth: [[34, 45]], survival: [[33, 57]] });
});

test('a triangle has three neighbours along its edges, and nine more at its corners', () => {
  expect(askJson('o/1/cells?rule=B1/SLE').cells).toEqual([
    [0, -1],
    [-1, 0],
    [1, 0],
  ]);
  expect(askJson('bo/1/cells?rule=B1/SLE').cells).toEqual([
    [0, 0],
    [2, 0],
    [1, 1],
  ]);
  expect(['LV', 'L'].map((kind) => ask(`o/1.txt?rule=B1/S${kind}`))).toEqual(['9\n', '12\n']);
});

test('triangles keep their direction when they are turned, run or centred', () => {
  const rule = 'rule=B1/S12LE';
  const count = (start, grid = '') => ask(`${start}/0-6.txt?${rule}${grid}`);
  for (const start of ['3o-bo', 'b3o-2bo-2b2o'])
    for (const change of [':r60', ':r180', ':fx', ':fy', '@1,0', '@4,7'])
      expect(count(start + change), change).toBe(count(start));
  for (const grid of [':T40,40', ':T42,40', ':P41,39']) expect(count('3o-bo', grid)).toBe(count('3o-bo'));
  expect(ask(`bo:g3/3.txt?${rule}`)).toBe(ask(`o/6.txt?${rule}`));
  const six = Array(6)
    .fill()
    .reduce(
      (cells) => cells.turned(60, 'triangles'),
      Pattern.of([
        [0, 0],
        [1, 0],
        [1, 1],
      ]),
    );
  expect(six.cells()).toEqual([
    [0, 0],
    [1, 0],
    [1, 1],
  ]);
});
