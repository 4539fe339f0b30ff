import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { parseRule } from '../../../engine/rules/notations.ts';
import { symmetriesOf } from '../../../engine/rules/properties.ts';
import { plane, startsOn } from '../../support/arbitraries.ts';
import { askJson } from '../../support/ask.ts';
import { referenceRun } from '../../support/reference.ts';

/** No cell is born, and none dies unless its only neighbours are those to the north and the north-east. */
const LOPSIDED = `MAP${Buffer.from(
  Array.from({ length: 64 }, (_, byte) => (byte === 0b011_010 ? 0x7f : byte & 2 ? 0xff : 0)),
).toString('base64url')}`;

test.each([
  ['life', 8],
  ['tlife', 8],
  ['B2/S013V', 8],
  ['B2o/S2m34H', 12],
  ['W90', 2],
  ['W30', 1],
  [LOPSIDED, 1],
])('%s has %i symmetries', (rule, count) => {
  expect(symmetriesOf(parseRule(rule))).toHaveLength(count);
});

test('under each of its symmetries, turning and running commute', () => {
  const holds = ({ rule, cells }) => {
    const few = cells.slice(0, 40);
    for (const symmetry of symmetriesOf(rule)) {
      const turned = (some) => Pattern.of(some).transformed(symmetry).cells().map(String);
      const runFirst = turned(referenceRun(few, rule, 2));
      expect(referenceRun(Pattern.of(few).transformed(symmetry).cells(), rule, 2).map(String)).toEqual(runFirst);
    }
  };
  fc.assert(fc.property(startsOn(plane), holds), { numRuns: 40 });
});

test('under a rule with none, a turned shape is another object', () => {
  const censusOf = (rule) =>
    askJson(`2o5bo-7bo/analysis?rule=${rule}`).census.map(({ apgcode, count }) => [apgcode, count]);
  expect(censusOf('B/S012345678')).toEqual([['xs2_3', 2]]);
  expect(censusOf(LOPSIDED)).toEqual([
    ['xs2_11', 1],
    ['xs2_3', 1],
  ]);
});
