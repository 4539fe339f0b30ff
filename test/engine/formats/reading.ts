import { expect } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { PanalError } from '../../../engine/errors.ts';
import { readPattern } from '../../../engine/formats/read.ts';
import { parseMarks } from '../../../engine/formats/values.ts';
import { LIMITS } from '../../../engine/limits.ts';

import { formatRule, parseRule } from '../../../engine/rules/notations.ts';
import { placeStart } from '../../../engine/starts/place.ts';

/** What a file says, in a form that is short to write: `{ cells: '0,0 1,0', rule: 'B3/S23', absolute: false }`. */
export function read(file, { rule, table, pick, marks, ...limits } = {}) {
  const budget = new Budget({ ...LIMITS, ...limits });
  const parsed = readPattern(file, budget, { rule, table, pick, marks: marks && parseMarks(marks, 'marks') });
  return {
    cells: placeStart(parsed, parseRule('life'), budget).toPattern(budget).cells().join(' '),
    rule: parsed.rule && formatRule(parsed.rule),
    absolute: parsed.absolute,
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
  'a Catagolue link': 'https://catagolue.hatsya.com/object/xq4_456/highlife\n',
  'a drawing in #': '!Rule: B36/S23\n.#.\n..#\n###\n',
  'rows of digits': '# rule: highlife\n010\n001\n111\n',
  'a spreadsheet of digits': '# rule: highlife\n0,1,0\n0,0,1\n1,1,1\n',
  'a table': '# rule: highlife\nid,x,y\n1,1,0\n2,2,1\n3,0,2\n4,1,2\n5,2,2\n',
  'JSON rows': '{"rule": "B36/S23", "cells": [\n[0,1,0],\n[0,0,1],\n[1,1,1]]}\n',
  'a Python array': "rule = 'highlife'\ngrid = [[0, 1, 0],\n [0, 0, 1],\n [1, 1, 1]]\n",
  'a numpy array': '# rule: highlife\n[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]\n',
  'a labelled matrix': '# rule: highlife\n,0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1\n',
  '5S': '5, B36/S23, 1, 1, 4, bo$2bo$3o!\n',
  PBM: 'P1\n# rule: highlife\n3 3\n010\n001\n111\n',
  MCell: '#MCell 4.20\n#GAME Life\n#RULE 23/36\n#L .A$..\n#L A$3A\n',
  dblife: '!Rule: B36/S23\n.O\n2.O\n3O\n',
};

/** A rule of three states, in which every cell moves east and 1 becomes 2, and 2 is gone. */
export const FADE = `@RULE Fade
# "Quotes", <tags> & 100% (é) + $&.
@TREE
num_states=3
num_neighbors=4
num_nodes=8
1 0 0 0
1 2 2 2
2 0 0 0
2 1 1 1
3 2 2 2
3 3 3 3
4 4 5 4
5 6 6 6
`;

/** Files with states, for spoiling. */
export const STATE_SAMPLES = [
  'x = 5, y = 2, rule = 345/2/256\n2A.pB$.yOX!\n',
  `x = 2, y = 1, rule = Fade:T9,9\nAB!\n${FADE}`,
  `[M2]\n#R Fade\n1 1 2 0 0\n2 0 1 0 1\n3 0 0 2 2\n${FADE.replace(/.*\n/g, '#| $&')}`,
  '#MCell 4.20\n#GAME Generations\n#RULE 345/2/30\n#L 2B.aA$C\n',
  '#MCell 4.20\n#GAME Rules table\n#RULE 1,0,0,0,0,1,0,0,0,0,0,0,0,2,2,2\n#L 2B.A\n',
  '#r wireworld\nx,y,state\n0,0,3\n1,0,2\n',
  JSON.stringify({ cells: JSON.parse('[[0,0,2],[1,0,1]]'), rule: 'Fade', table: FADE }),
  '#r /2/25\n0,12,0,1\n2,0,0,0\n',
  '#r LifeHistory\n0120\n3456\n',
];
