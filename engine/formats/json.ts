// JSON: `[[x,y],…]`, or an object with `cells` and perhaps `rule`, such as Panal's own answer.

import type { Budget } from '../budget.ts';
import { PanalError } from '../errors.ts';
import { pastLimit } from '../limits.ts';
import type { Pattern } from '../pattern.ts';
import { grouped, quoted } from '../words.ts';
import { writePairs } from './coordinates.ts';
import type { Collector, Reading } from './reading.ts';

const REMEDY = 'Send [[0,0],[1,0]], or {"cells": [[0,0],[1,0]], "rule": "B3/S23"}.';
/** Text that is denser in brackets than this would only make the parser eat memory. */
const SHORTEST_CELL = '[0,0],';
const SPARE_BRACKETS = 100;
const CHARACTER_COST = 2;

export function isJson(text: string): boolean {
  return /^\s*(\{|\[\s*([[\]{]|$))/.test(text);
}

export function readJson(text: string, collector: Collector): Reading {
  const { budget } = collector;
  if (text.length > budget.limits.jsonBytes) {
    throw pastLimit(
      budget.limits,
      'jsonBytes',
      `The JSON has ${grouped(text.length)} bytes`,
      'Send the pattern as RLE.',
    );
  }
  budget.spend(CHARACTER_COST * text.length);
  const value = parse(text);
  const fields = (Array.isArray(value) ? { cells: value } : value) as Record<string, unknown>;
  const { cells, rule, update } = fields;
  const misspelt = Object.keys(fields).find((key) => /rule/i.test(key));
  if (misspelt && rule === undefined) throw badJson(`has ${quoted(misspelt)} where "rule" is expected`);
  if (!Array.isArray(cells)) throw badJson('has no list of "cells"');
  if (typeof rule === 'string') collector.setRule(rule);
  else if (rule !== undefined && rule !== null) throw badJson('has a "rule" that is not a string');

  cells.forEach((cell: unknown, index) => {
    if (!Array.isArray(cell) || cell.length !== 2 || !cell.every(Number.isInteger)) {
      throw badJson(`has a cell, number ${grouped(index + 1)}, that is not a pair of whole numbers`);
    }
    collector.addRun(cell[0], cell[1], 1);
  });
  return { ...collector.finish(true), ...(update === 'inplace' && { update }) };
}

function parse(text: string): unknown {
  let brackets = 0;
  for (const character of text) if (character === '[' || character === '{') brackets++;
  if (brackets > text.length / SHORTEST_CELL.length + SPARE_BRACKETS) {
    throw badJson('is nested too deeply, or has more brackets than its cells could need');
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    throw badJson(`cannot be read: ${(error as SyntaxError).message.replace(/\s+/g, ' ')}`);
  }
}

function badJson(cause: string): PanalError {
  return new PanalError('bad-pattern', `The JSON ${cause}. ${REMEDY}`);
}

export function writeJsonCells(pattern: Pattern, budget: Budget): string {
  return `[${writePairs(pattern, budget, '[', '],').slice(0, -1)}]`;
}
