import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { NAMED_RULES } from '../../../engine/rules/names.ts';
import { formatRule, parseRule, ruleId } from '../../../engine/rules/notations.ts';
import { ruleAfter } from '../../../engine/rules/rule.ts';
import { grids, rulesOn } from '../../support/arbitraries.ts';
import { refusalOf } from '../formats/reading.ts';

const SPELLINGS = {
  'B3/S23': ['b3s23', 'B3 / S23', 'S23/B3', 's23b3', 'b3_s23', '23/3', 'B3/23', '23/B3', 'S23/3', 'B33/S32'],
  'B3/S23:T33,33': ['mini', 'MINI', 'life:t33', '23/3:T33x33', 'LifeSuper:T33,33', "Conway's Game of Life : T33, 33"],
  'B3/S23:P40,30': ['life:P40,30', 'mini:p40,30'],
  'B3/S23:T0,5': ['life:T0,5'],
  'B3/S23:P65536,1': ['life:P65536,1'],
  'B36/S23': ['HighLife', 'high-life', '23/36', 'B63/S32', 'highlife:T0,0', 'B36/S23Super', '23/36/2'],
  'B3678/S34678': ['day-and-night', 'Day & Night', 'DayAndNight'],
  'B2/S': ['seeds', 'b2s', '/2', 'B2', 'B2/', 'S/B2'],
  'B/S012345678': ['012345678/', 'S012345678'],
  'B234/S23H': ['bees', 'b234s23h', '23/234H'],
  'B13/S012V': ['b13s012v', '012/13v'],
  'B3/S2-i34q': ['tlife', 'b3s2-i34q', 'B3_S2-i34q', 'B3/S4q32nkeca', '2-I34Q/3', 'B3/S2ac2ekn34q'],
  'B2-a/S12': ['Just Friends', 'B2cekin/S1ce2'],
  'B2o/S2m34H': ['b2os2m34h', 'B2-mp/S2m3omp4H'],
  'B2mo/SH': ['B2om/H', 'B2-p/SH'],
  'B03/S23': ['23/03', 'b30s23', 'B03/S23History', '23/03/2'],
  'R1,C0,S2-3,7,B3,NWA21101F11': ['r1,c2,s7,3,2,b3,nwa21101f11', 'R1, C1, S2-3,7-7, B3, NWA21101F11'],
  '345/2/4': [
    'B2/S345/C4',
    'B2/S345/4',
    'g4b2s345',
    'b2s345g4',
    'S345/B2/G4',
    'b2_s345_c4',
    '543 / 2 / 04',
    'Star Wars',
  ],
  '/2/3': ["Brian's Brain", 'BriansBrain', 'B2/S/C3', 'B2/S/3', 'g3b2s', 'B2/C3'],
  '34/2/256H:T8,9': ['B2/S34/G256H:T8,9', 'B2/S34H/C256:T8,9', 'g256b2s34h:T8,9'],
  '2-i34q/3/5': ['B3/S2-i34q/C5', 'g5b3s2-i34q'],
  '1/13/3V': ['b13s1v/3'],
  'B2/S34c5': ['b2s34c5'],
  'MAPA+b/cA/4': ['MAPA b_cA==/4', 'mapA+b/cA/C4'],
  'W30/3': ['w30/c3'],
  'R1,C14,S2,B3,NW212101212': ['r1, c14, s2, b3, nw212101212'],
  LifeHistory: ['B3/S23History', 'life history', '23/3history'],
  'B36/S23History:T9,9': ['HighLifeHistory:T9'],
  'LifeHistory:T33,33': ['miniHistory'],
  'B0123478/S01234678History': ['AntiLifeHistory'],
  'WireWorld:P9,9': ['wire world:P9'],
  'Langtons-Ant': ["Langton's ant"],
  W30: ['w30', 'W 030'],
  'MAPa+b/cA': ['mapa+b/cA==', 'MAPa-b_cA', 'MAPa b/cA', 'MAPa+b/cB'],
  'B3/S23:T30+5,20': ['life:T30 5,20', 'life:t30+35,20'],
  'B3/S23:T30,20-1': ['life:T30x20-1'],
  'B3/S23:T30,20': ['life:T30+0,20', 'life:T30,20+20'],
  'B3/S23:K30,20*': ['life:K30,20'],
  'B3/S23:K30*+1,20': ['life:K30*-7,20', 'life:k30* 1,20'],
  'B3/S23:K31*,20': ['life:K31*+1,20'],
  'B3/S23:C30,30': ['life:C30'],
  'B3/S23:S30': ['life:s30,30'],
};

test.each(Object.entries(SPELLINGS))('%s has other spellings', (canonical, others) => {
  expect(others.map((text) => formatRule(parseRule(text)))).toEqual(others.map(() => canonical));
});

test('notations that say the same have the same outcomes', () => {
  // Life as a MAP, from Golly's help.
  const map = 'MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA';
  expect(parseRule(map).outcomes).toEqual(parseRule('life').outcomes);
});

test.each([
  ['R1,C2,S2-3,B3,NW111101111', 'life'],
  ['R1,C2,S11-12,B3,NW010101010901010101', 'life'],
  ['R1,C2,S0-1,B2,NW111191111', 'B2/S12'],
  ['R1,C2,S2-3,B2-4,NW110101011H', 'bees'],
  // Weighted 4, 2 and 1, the row above is the number of a bit in Wolfram's rule.
  ['R1,C2,S0-7,B1-4,NW421000000', 'W30'],
])('the weighted rule %s is %s', (weighted, other) => {
  const { outcomes, neighbourhood } = parseRule(other);
  expect(parseRule(weighted)).toMatchObject({ outcomes, neighbourhood });
});

// Neighbours by their places around a hexagon: side by side, one apart, or opposite, as in a benzene ring.
test.each([
  ['2o', '01'],
  ['2m', '02'],
  ['2p', '03'],
  ['3o', '012'],
  ['3m', '013'],
  ['3p', '024'],
  ['4o', '0123'],
  ['4m', '0124'],
  ['4p', '0134'],
])('on the honeycomb, %s is the neighbours %s in any turn or mirror image, and no other letter is', (term, places) => {
  const bitsAround = [1, 2, 32, 256, 128, 8];
  for (const letter of 'omp') {
    const { outcomes } = parseRule(`B${term[0]}${letter}/SH`);
    for (const [turn, direction] of [0, 1, 2, 3, 4, 5].flatMap((turn) => [
      [turn, 1],
      [turn, 5],
    ])) {
      const cells = [...places].reduce((sum, place) => sum + bitsAround[(turn + direction * place) % 6], 0);
      expect(outcomes[cells]).toBe(Number(letter === term[1]));
    }
  }
});

test('rules with one id are the same rule', () => {
  const variants = fc.tuple(rulesOn(grids), fc.constantFrom('together', 'inplace'), fc.nat(1));
  const byId = new Map();
  for (const [some, update, generations] of fc.sample(variants, 1500)) {
    const rule = ruleAfter({ ...some, update }, generations);
    expect(byId.get(ruleId(rule)) ?? rule).toEqual(rule);
    byId.set(ruleId(rule), rule);
  }
  expect(byId.size).toBeLessThan(1500);
});

test.each(Object.entries(NAMED_RULES))('%s is %s', (name, canonical) => {
  expect(formatRule(parseRule(name))).toBe(canonical);
});

test('every rule reads back from its canonical spelling', () => {
  fc.assert(fc.property(rulesOn(grids), (rule) => void expect(parseRule(formatRule(rule))).toEqual(rule)));
});

test.each([
  [/^unsupported-rule: .*Generations rules with B0/, ['345/02/4', 'MAPgAAAAA/3']],
  [/^bad-rule: .*number of states is \d+\. Use 2 to 256/, ['345/2/1', 'B2/S/C257', 'g0b2s']],
  [/^bad-rule: .*only a two-state rule of range 1 can take History/, ['345/2/4History', 'WireWorldSuper']],
  [
    /^bad-rule: .*"z" cannot follow the count 3\. After 3, use a, c, e, i, j, k, n, q, r or y/,
    ['B3z/S23', 'B3/S23-az'],
  ],
  [/^bad-rule: .*"a" cannot follow the count 2\. After 2, use m, o or p/, ['B2a/S34H']],
  [/^bad-rule: .*"c" cannot follow the count \d\. Write \d alone/, ['B3/S8c', 'B0c/S', 'B2c/SV', 'B1c/SH']],
  [/^bad-rule: .*"2-" has no letter/, ['B3/S2-3']],
  [/^bad-rule: .*stands beside "2-a"/, ['B22-a/S', 'B2-a2c/S']],
  [/^unsupported-rule: .*Isotropic rules of range 2/, ['R2,C2,S2a3-i,B3x']],
  [/^unsupported-rule: .*Alternating/, ['B3/S23|B2/S', 'B3/S23|B/S1c2']],
  [/^unsupported-rule: .*PCA/, ['2PCA4,0,4,8,3,1,10,6,7,2,9,5,11,12,13,14,15']],
  [/^bad-rule: .*(Use counts up to 8|the lesser first)/, ['R1,C2,S9,B3,NW111101111', 'R1,C2,S3-2,B3,NW111101111']],
  [/^bad-rule: .*"o" cannot follow .* end the rule with H/, ['B2/S2o']],
  [/^bad-rule: .*7 characters follow MAP/, ['MAPabcdefg']],
  [/^bad-rule: .*"!" is no base64/, ['MAPabc!ef']],
  [/^unsupported-rule: .*Triangular/, ['B4/S345LI', '345/4/3LO']],
  [/^unsupported-rule: W\d+ is odd/, ['W1', 'W255']],
  [/^bad-rule: .*exceeds 255/, ['W256']],
  [/^unsupported-rule: .*Margolus/, ['M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15']],
  [/^unsupported-rule: .*Investigator/, ['LifeInvestigator']],
  [/^unsupported-rule: .*Rule Table Repository/, ['JvN29', 'Nobili32', 'Hutton32']],
  [/^bad-rule: Unknown rule .*put its whole @RULE text after the pattern/, ['Langtons-Loops']],
  [/^bad-rule: The grid .* both pairs/, ['life:T30+1,20+1', 'life:K30*,20*', 'life:K30*,20+1']],
  [/^bad-rule: The grid .* has a twist/, ['life:T30*,20', 'life:C30,20*']],
  [/^bad-rule: The grid .* has a shift/, ['life:P30+1,20', 'life:K30+1,20', 'life:S30+1']],
  [/^bad-rule: The grid .* must be square/, ['life:S30,20']],
  [/^bad-rule: The grid .* infinite side/, ['life:K0,20', 'life:T0,20+1', 'life:C30,0', 'life:S0']],
  [/^bad-rule: .*count \d exceeds/, ['B9/S', 'B2/S7H', 'B5/SV']],
  [/^bad-rule: The grid .* cannot be read/, ['life:', 'life:40,30', 'life:T-4,4', 'life:T4,4:T5,5']],
  [/^bad-rule: Unknown rule/, ['', 'B', '23', 'B3/B3', 'constructor', 'History', 'Conway++', 'Conway--']],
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

test('a short spelling is remembered, and a long one is not kept in memory', () => {
  const long = `R1,C2,S2-3,${' '.repeat(1000)}B3`;
  expect(parseRule(long).name).toBe('B3/S23');
  expect(parseRule(long)).not.toBe(parseRule(long));
  expect(parseRule('R1,C2,S2-3,B3')).toBe(parseRule('R1,C2,S2-3,B3'));
});
