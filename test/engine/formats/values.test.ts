import { describe, expect, test } from 'vitest';
import * as values from '../../../engine/formats/values.ts';
import { refusalOf } from './reading.ts';

describe.each([
  {
    name: 'a generation',
    parse: values.parseGeneration,
    good: {
      0: 0,
      '007': 7,
      '1e9': 1e9,
      '1.5E3': 1500,
      '1e+2': 100,
      '1e 2': 100,
      '999999999999999': 1e15 - 1,
      '1e15': 1e15,
    },
    bad: ['', '-1', '1.5', '1.25e1', '1e-1', '0x10', '1,000', 'Infinity', '１'],
  },
  { name: 'a whole number', parse: values.wholeNumber(1, 50), good: { 1: 1, '5e1': 50 }, bad: ['0', '51', '1e400'] },
  {
    name: 'an exact whole number',
    parse: values.wholeNumber(0),
    good: { '9007199254740991': 2 ** 53 - 1 },
    bad: ['9007199254740992', '9007199254740993'],
  },
  {
    name: 'a decimal',
    parse: values.decimal(0, 100),
    good: { 0: 0, '.5': 0.5, '12.5': 12.5, '1e-7': 1e-7, 100: 100 },
    bad: ['', '-1', '100.1', '12%', 'NaN'],
  },
  { name: 'a choice', parse: values.oneOf('light', 'dark'), good: { Dark: 'dark' }, bad: ['', 'dar'] },
  { name: 'a switch', parse: values.parseSwitch, good: { '': true, 1: true, TRUE: true, 0: false }, bad: ['2', 'no'] },
  {
    name: 'a range',
    parse: values.parseRange,
    good: { '0-1e3': { from: 0, to: 1000 }, '5-5': { from: 5, to: 5 } },
    bad: ['5', '5-', '-5', '1-2-3', '9-3', 'a-b'],
  },
  {
    name: 'a point',
    parse: values.parsePoint,
    good: { '-3,12': [-3, 12], '+1, 2': [1, 2] },
    bad: ['1', '1,', '1,2,3', '1.5,2'],
  },
  {
    name: 'a size',
    parse: values.parseSize,
    good: { '40x30': { width: 40, height: 30 }, 8: { width: 8, height: 8 } },
    bad: ['', '0x5', '4x', '-4x4', '4x4x4'],
  },
  {
    name: 'a box',
    parse: values.parseBox,
    good: { '-10,-9,40,30': { x: -10, y: -9, width: 40, height: 30 } },
    bad: ['1,2,3', '0,0,0,5', '0,0,5,-5', '4000000000000001,0,1,1'],
  },
  {
    name: 'a colour',
    parse: values.parseColour,
    good: { FFB300: '#ffb300', '#f80': '#ff8800', Transparent: 'transparent' },
    bad: ['', 'redd', 'ffb3', 'ffb300"'],
  },
])('$name', ({ parse, good, bad }) => {
  test('is read', () => {
    expect(Object.keys(good).map((text) => parse(text, 'field'))).toEqual(Object.values(good));
  });

  test('is refused under its parameter’s name', () => {
    for (const text of bad)
      expect(
        refusalOf(() => parse(text, 'field')),
        text,
      ).toMatch(/^bad-parameter: .*field is /);
  });
});

test.each(['1000000000000001', '1e16', '1e999'])('generation %s is past the limit', (text) => {
  expect(refusalOf(() => values.parseGeneration(text, 'field'))).toMatch(/^past-limit: field is /);
});
