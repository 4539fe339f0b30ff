import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatRule, NAMED_RULES, parseRule } from '../../../engine/formats/rule-notation.ts';
import { grids, rulesOn } from '../../support/arbitraries.ts';
import { refusalOf } from './reading.ts';

const SPELLINGS = {
  'B3/S23': ['b3s23', 'B3 / S23', 'S23/B3', 's23b3', 'b3_s23', '23/3', 'B3/23', '23/B3', 'S23/3', 'B33/S32'],
  'B3/S23:T33,33': ['mini', 'MINI', 'life:t33', '23/3:T33x33', 'LifeHistory:T33,33', "Conway's Game of Life : T33, 33"],
  'B3/S23:P40,30': ['life:P40,30', 'mini:p40,30'],
  'B3/S23:T0,5': ['life:T0,5'],
  'B3/S23:P65536,1': ['life:P65536,1'],
  'B36/S23': ['HighLife', 'high-life', '23/36', 'B63/S32', 'highlife:T0,0', 'B36/S23History'],
  'B3678/S34678': ['day-and-night', 'Day & Night', 'DayAndNight'],
  'B2/S': ['seeds', 'b2s', '/2', 'B2', 'B2/', 'S/B2'],
  'B/S012345678': ['012345678/', 'S012345678'],
  'B234/S23H': ['bees', 'b234s23h', '23/234H'],
  'B13/S012V': ['b13s012v', '012/13v'],
};

test.each(Object.entries(SPELLINGS))('%s has other spellings', (canonical, others) => {
  expect(others.map((text) => formatRule(parseRule(text)))).toEqual(others.map(() => canonical));
});

test('a rule is its masks, its neighbourhood and its grid', () => {
  expect(parseRule('B24/S03H:P7,0')).toEqual({
    birth: 0b10100,
    survival: 0b1001,
    neighbourhood: 'hexagonal',
    grid: { width: 7, height: 0, wraps: false },
    update: 'together',
  });
});

test.each(Object.entries(NAMED_RULES))('%s is %s', (name, canonical) => {
  expect(formatRule(parseRule(name))).toBe(canonical);
});

test('every rule reads back from its canonical spelling', () => {
  fc.assert(fc.property(rulesOn(grids), (rule) => void expect(parseRule(formatRule(rule))).toEqual(rule)));
});

test.each([
  [/^unsupported-rule: B0 rules/, ['B03/S23', '23/03', 'B0']],
  [/^unsupported-rule: .*Generations/, ['345/2/4', 'B2/S/C3', 'B2/S/3', 'g4b2s345', 'B2/S34/G3H']],
  [/^unsupported-rule: .*Isotropic/, ['B2-a/S12', 'b3s23-a4i', 'B2o/S2m34H', 'B3_S2ek3']],
  [/^unsupported-rule: .*Larger than Life/, ['R5,C0,M1,S34..58,B34..45,NM:T400,400', '5,34,45,34,58']],
  [/^unsupported-rule: .*MAP/, [`MAP${'ARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAA/+'.repeat(2)}`]],
  [/^unsupported-rule: .*Triangular/, ['B4/S345L']],
  [/^unsupported-rule: .*One-dimensional/, ['W110']],
  [/^unsupported-rule: .*rule tables/, ['WireWorld', 'Langtons-Loops', 'LifeInvestigator']],
  [/^unsupported-rule: .*Klein bottle/, ['life:K40*,20']],
  [/^unsupported-rule: .*cross-surface/, ['life:C40,20']],
  [/^unsupported-rule: .*sphere/, ['life:S30']],
  [/^unsupported-rule: .*shifted torus/, ['life:T30+7,20', 'life:T30,20-1', 'life:T30 7,20']],
  [/^bad-rule: .*count \d exceeds/, ['B9/S', 'B2/S7H', 'B5/SV']],
  [/^bad-rule: The grid .* cannot be read/, ['life:', 'life:T', 'life:40,30', 'life:T-4,4', 'life:T4,4:T5,5']],
  [/^bad-rule: Unknown rule/, ['', 'B', '23', 'B3/B3', 'constructor', 'History']],
  [/^bad-rule: Unknown rule "hihglife".* such as highlife/, ['hihglife']],
  [/^bad-rule: .*too long/, [`B${'3'.repeat(200)}/S`]],
  [/^past-limit: .*65,536/, ['life:T65537,1', 'life:P1,65537']],
])('refuses with %s', (cause, rules) => {
  for (const rule of rules)
    expect(
      refusalOf(() => parseRule(rule)),
      rule,
    ).toMatch(cause);
});
