// A far generation on a small grid is never refused: its cycle is always found.

import { expect, test } from 'vitest';
import { PRECOMPUTED } from '../../../data/index.ts';
import { Budget } from '../../../engine/budget.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { parseRule } from '../../../engine/rules/notations.ts';
import { askJson } from '../../support/ask.ts';
import { referenceRun } from '../../support/reference.ts';

const FAR = 1e9 + 7;

/** By the naive simulator, which remembers every generation until one comes again. */
function farCells(start, rule) {
  const [run, seen] = [[], new Map()];
  let cells = start;
  for (; !seen.has(String(cells)); cells = referenceRun(cells, rule, 1)) seen.set(String(cells), run.push(cells) - 1);
  const first = seen.get(String(cells));
  return run[first + ((FAR - first) % (run.length - first))];
}

function expectFarCells(name, spelling) {
  const cellsAt = (generation) =>
    askJson(`${name}/${generation}/cells?rule=${spelling}`, undefined, new Budget({ ...LIMITS, work: 1e6 })).cells;
  expect(cellsAt(FAR), `${name} on ${spelling}`).toEqual(farCells(cellsAt(0), parseRule(spelling)));
}

test.each([
  ['glider', 'life:T12,12'],
  ['lwss', 'life:T10,10'],
  ['blocker', 'life:T100,100'],
])('%s on %s', expectFarCells);

test('the catalogue on small tori', () => {
  const { catalogue, analyses } = PRECOMPUTED;
  const repeating = catalogue.entries.filter(({ name, rule }) => rule === 'B3/S23' && analyses[name].period > 1);
  let swept = 0;
  for (const entry of repeating) {
    const { width, height } = catalogue.read(entry).pattern.bounds;
    const side = Math.max(width, height);
    const margins = side > 14 ? [] : analyses[entry.name].kind === 'spaceship' ? [2, 3, 4, 5, 6, 7, 8, 9] : [3, 6];
    for (const margin of margins) expectFarCells(entry.name, `life:T${side + margin},${side + margin}`);
    swept += margins.length;
  }
  expect(swept).toBeGreaterThan(100);
});

test('every ship of the catalogue is followed along a tube, however its phases resemble each other', () => {
  const { catalogue, analyses } = PRECOMPUTED;
  const ships = catalogue.entries.filter(({ name }) => analyses[name].kind === 'spaceship');
  for (const { name, rule, population } of ships) {
    const [dx] = analyses[name].displacement;
    const address = `${name}/${analyses[name].period * 1e10}?rule=${rule}:${dx ? 'T0,300' : 'T300,0'}`;
    expect(askJson(address).population, name).toBe(population);
  }
  expect(ships.length).toBeGreaterThan(20);
});
