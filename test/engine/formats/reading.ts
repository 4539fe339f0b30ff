import { expect } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { PanalError } from '../../../engine/errors.ts';
import { readPattern } from '../../../engine/formats/read.ts';
import { formatRule, parseRule } from '../../../engine/formats/rule-notation.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { PLANE } from '../../../engine/rule.ts';
import { placeStart } from '../../../engine/starts/place.ts';

/** What a file says, in a form that is short to write: `{ cells: '0,0 1,0', rule: 'B3/S23', absolute: false }`. */
export function read(file, { rule, ...limits } = {}) {
  const budget = new Budget({ ...LIMITS, ...limits });
  const reading = readPattern(file, budget, rule && parseRule(rule));
  return {
    cells: placeStart(reading, PLANE, budget).cells().join(' '),
    rule: reading.rule && formatRule(reading.rule),
    absolute: reading.absolute,
  };
}

/** The task's result or its refusal. Any other error is thrown. */
export function outcomeOf(task) {
  try {
    return task();
  } catch (error) {
    if (error instanceof PanalError) return error;
    throw error;
  }
}

/** A refusal as `code: message`. */
export function refusalOf(task) {
  const outcome = outcomeOf(task);
  expect(outcome).toBeInstanceOf(PanalError);
  return `${outcome.code}: ${outcome.message}`;
}

export const GLIDER = '1,0 2,1 0,2 1,2 2,2';

/** The glider at (0, 0) under HighLife, in every format that has lines. */
export const SAMPLES = {
  rle: '#N Glider\nx = 3, y = 3, rule = B36/S23\nbo$2bo$\n3o!\n',
  'headerless RLE': '#r 23/36\nbo$2bo$\n3o!\n',
  plaintext: '!Name: Glider\n!Rule: B36/S23\n.O.\n..O\nOOO\n',
  'Life 1.05': '#Life 1.05\n#R 23/36\n#P 1 0\n*\n.*\n#P 0 2\n***\n',
  'Life 1.06': '#Life 1.06\n#R 23/36\n1 0\n2 1\n0 2\n1 2\n2 2\n',
  csv: '# rule: highlife\nx,y\n1,0\n2,1\n0,2\n1,2\n2,2\n',
  json: '{\n"rule": "B36/S23",\n"cells": [[1,0], [2,1],\n[0,2], [1,2], [2,2]]\n}\n',
  macrocell: '[M2] (golly 3.3)\n#R B36/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n',
  apgcode: '#r B36/S23\nxq4_456\n',
};
