// Reading `@RULE` text. What the compiled tables do is checked in `states.test.ts`.

import { expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { parseRule, ruleId } from '../../../engine/rules/notations.ts';
import { nextState } from '../../../engine/rules/step.ts';
import { readRuleFile } from '../../../engine/rules/tables/rule-file.ts';
import { ruleOf } from '../../support/state-arbitraries.ts';
import { refusalOf } from '../formats/reading.ts';

const read = (text, budget = new Budget()) => readRuleFile(text, budget);
const table = (states, neighbourhood, symmetries, ...lines) =>
  [
    '@RULE Test',
    '@TABLE',
    `n_states:${states}`,
    `neighborhood:${neighbourhood}`,
    `symmetries:${symmetries}`,
    ...lines,
  ].join('\n');
const row = (...lines) => table(3, 'oneDimensional', 'none', ...lines);
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const anyOf = (states, names) => [...names].map((name) => `var ${name}={${upTo(states)}}`);

/** Each cell becomes what its northern neighbour was. */
const FALLING = ['1 0 0', '1 1 1', '2 0 0', '2 1 1', '3 2 2', '3 3 3', '4 4 4', '4 5 5', '5 6 7'];
const tree = (nodes = FALLING, count = 9) =>
  ['@RULE Test', '@TREE', 'num_states=2', 'num_neighbors = 4', `num_nodes=${count}`, ...nodes].join('\n');

test('WireWorld as a table is the built-in one', () => {
  const written = table(
    4,
    'Moore',
    'permute',
    ...anyOf(4, 'abcdefgh'),
    '1,a,b,c,d,e,f,g,h,2',
    '2,a,b,c,d,e,f,g,h,3',
    '3,1,1,1,a,b,c,d,e,3',
    '3,1,a,b,c,d,e,f,g,1',
  );
  const nines = upTo(4 ** 6).map((some) => upTo(9).map((place) => ((some * 61) >> (2 * place)) & 3));
  const [ours, builtIn] = [ruleOf(written), parseRule('wireworld')].map((rule) =>
    nines.map((nine) => nextState(rule, nine)).join(''),
  );
  expect(ours).toBe(builtIn);
});

test('a tree asks for the north first', () => {
  const nines = upTo(512).map((cells) => upTo(9).map((place) => (cells >> place) & 1));
  const rule = ruleOf(tree());
  expect(nines.map((nine) => nextState(rule, nine))).toEqual(nines.map((nine) => nine[1]));
});

test.each([
  ['without commas', row('0102', '2001')],
  ['with spaces and comments', row('# A comment', ' 0, 1,\t0, 2  # another', '', '2 0 0 1')],
  ['with variables of one state', row('var one = 1', 'var\ttwo={ 2 }', '0,one,0,two', 'two,0,0,one')],
  ['with the line endings of Windows', row('0,1,0,2', '2,0,0,1').replaceAll('\n', '\r\n')],
  ['in other capitals', row('0,1,0,2', '2,0,0,1').replace('oneDim', 'ONEDIM').replace('n_states:', 'N_states : ')],
  [
    'among other sections',
    `${row('0,1,0,2', '2,0,0,1').replace('\n', '\nProse.\n@NAMES\n0 empty\n')}\n@ICONS\n0,0,1,1\n@TREE`,
  ],
])('a table is the same %s', (_, text) => {
  expect(read(text).decisionTree).toEqual(read(row('0,1,0,2', '2,0,0,1')).decisionTree);
});

test('a bound variable takes its states in the order in which they are written, each in every symmetry', () => {
  const between = (members) =>
    nextState(
      ruleOf(table(3, 'oneDimensional', 'reflect', `var a={${members}}`, 'var b=a', '0,a,b,a')),
      [0, 0, 0, 1, 0, 2, 0, 0, 0],
    );
  expect([between('1,2'), between('2,1')]).toEqual([1, 2]);
});

test('colours are by state, and a gradient spans all but state 0', () => {
  const coloursOf = (...lines) => read(`${table(4, 'Moore', 'none')}\n@COLORS\n${lines.join('\n')}`).colours;
  expect(coloursOf('0 48 48 48 grey', '3 255 128 0', '9 1 1 1', 'stray')).toEqual([
    0x303030,
    undefined,
    undefined,
    0xff8000,
  ]);
  expect(coloursOf('0 0 255  255 0 0  blue to red', '3 1 2 3')).toEqual([undefined, 0x0000ff, 0x800080, 0x010203]);
  expect(read(row()).colours).toBeUndefined();
});

test('a table wins over a built-in name, and two of one name have different ids', () => {
  const rules = [row('0102'), row('0101')].map((text) => ruleOf(text.replace('Test', 'WireWorld')));
  expect(rules.map(({ states }) => states)).toEqual([3, 3]);
  expect(new Set([...rules, parseRule('WireWorld')].map(ruleId)).size).toBe(3);
});

test.each([
  [row('0,1,0'), /^bad-rule: Line 6, "0,1,0", has too few entries\. Give 4/],
  [row('', '0,1,3,1'), /^bad-rule: Line 7, .* has "3", which is neither a state nor a variable\. Use 0 to 2/],
  [row('0,a,0,1', 'var a={1}'), /^bad-rule: Line 6, .* has "a"/],
  [row('var a={0,x}'), /^bad-rule: Line 6, .* has "x"/],
  [row('var a={}'), /^bad-rule: Line 6, .* gives no states/],
  [row('var a={1,2}', '0,1,1,a'), /^bad-rule: Line 7, .* ends in a variable that none of its cells has/],
  [row('0001'), /^unsupported-rule: .* all of empty space comes alive/],
  [table(257, 'Moore', 'none'), /^bad-rule: Line 3, .* Use 2 to 256/],
  [table(2, 'Margolus', 'none'), /^bad-rule: Line 4, .* Use Moore, vonNeumann, hexagonal or oneDimensional/],
  [table(2, 'vonNeumann', 'rotate8'), /^bad-rule: Line 5, .* Use none, permute, reflect_horizontal, rotate4 or/],
  ['@RULE Test\n@TABLE\nn_states:2', /^bad-rule: Line 2, "@TABLE", has no neighborhood/],
  ['@RULE Test\n@COLORS', /^bad-rule: Line 1, .* has no @TABLE or @TREE/],
  ['@RULE a:b', /^bad-rule: Line 1, .* gives no name/],
  ['A remark\n\n@RULE Wow!', /^bad-rule: Line 3, .* gives no name/],
  ['@TABLE', /^bad-rule: The rule has no @RULE line/],
  [tree(FALLING.slice(0, -1)), /^bad-rule: Line 13, .* ends the tree after 8 nodes/],
  [tree(FALLING.with(1, '1 1 2')), /^bad-rule: Line 7, .* has 2, which is no state/],
  [tree(FALLING.with(4, '3 2 0')), /^bad-rule: Line 10, .* has 0, which is no earlier node of level 2/],
  [tree(FALLING.with(2, '2 0')), /^bad-rule: Line 8, .* is no node/],
  [tree().replace('= 4', '= 6'), /^bad-rule: Line 4, .* Use 4 or 8/],
  [tree().replace('num_states=2\n', ''), /^bad-rule: Line 5, .* comes too soon/],
])('refusal %#: %j', (text, refusal) => {
  expect(refusalOf(() => read(text))).toMatch(refusal);
});

test('lines are numbered as in the file that the rule came from', () => {
  expect(refusalOf(() => readRuleFile(row('oops'), new Budget(), 101))).toMatch(/Line 106, "oops"/);
});

test('bound variables that make billions of transitions are refused before any is made', () => {
  let charges = 0;
  const text = table(256, 'Moore', 'none', ...anyOf(256, 'abcd'), '1,a,a,b,b,c,c,d,d,2');
  expect(refusalOf(() => read(text, new Budget(undefined, () => charges++)))).toMatch(
    /^work-limit: Compiling the rule needs more computing/,
  );
  expect(charges).toBeLessThan(100);
});

test('a table too large for the memory is refused', () => {
  // Each of four corners must be remembered until the side beyond it is read.
  const pairs = ['1,a,a,e,f,g,h,i,j,2', '1,e,f,a,a,g,h,i,j,3', '1,e,f,g,h,a,a,i,j,4', '1,e,f,g,h,i,j,a,a,5'];
  const budget = new Budget({ ...new Budget().limits, memoryBytes: 2 ** 15 });
  expect(refusalOf(() => read(table(16, 'Moore', 'none', ...anyOf(16, 'aefghij'), ...pairs), budget))).toMatch(
    /^memory-limit: Compiling the rule needs more memory.* fewer states/,
  );
});
