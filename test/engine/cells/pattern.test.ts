import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { Pattern, PatternBuilder } from '../../../engine/cells/pattern.ts';
import { LIMITS, MIB } from '../../../engine/limits.ts';
import { cellLists, shapes, windows } from '../../support/arbitraries.ts';
import { boundsOf, cellsWithin, movedCells, sortedCells } from '../../support/reference.ts';

const check = (...parts) => fc.assert(fc.property(...parts));
const near = fc.integer({ min: -70, max: 70 });
const shift = fc.oneof(near, fc.constantFrom(-1e15, 2 ** 31, 1e15));

test('cells in any order, and repeated, make the same pattern', () => {
  const shuffled = cellLists.chain((cells) => fc.shuffledSubarray([...cells, ...cells], { minLength: cells.length }));
  check(shuffled, (cells) => {
    const pattern = Pattern.of(cells);
    const expected = sortedCells(cells);
    expect(pattern.cells()).toEqual(expected);
    expect([pattern.population, pattern.bounds]).toEqual([expected.length, boundsOf(expected)]);
  });
});

test('words and runs may begin anywhere, and overlap', () => {
  const pieces = fc.array(fc.tuple(near, fc.nat(2), fc.integer(), fc.nat(100)));
  check(pieces, (parts) => {
    const builder = new PatternBuilder();
    const cells = [];
    for (const [x, y, bits, length] of parts) {
      builder.addWord(x, y, bits);
      builder.addRun(x, y + 1, length);
      for (let bit = 0; bit < 32; bit++) if ((bits >> bit) & 1) cells.push([x + bit, y]);
      for (let step = 0; step < length; step++) cells.push([x + step, y + 1]);
    }
    const pattern = builder.build();
    expect(pattern.cells().join(' ')).toBe(sortedCells(cells).join(' '));

    const runs = [];
    pattern.forEachRun((x, y, length) => runs.push([x, y, length]));
    const alive = new Set(cells.map(String));
    const starts = sortedCells(cells).filter(([x, y]) => !alive.has(`${x - 1},${y}`));
    const lengthAt = (x, y) => (alive.has(`${x},${y}`) ? 1 + lengthAt(x + 1, y) : 0);
    expect(runs).toEqual(starts.map(([x, y]) => [x, y, lengthAt(x, y)]));
  });
});

test('a shape is the same wherever it was built', () => {
  check(shapes, shift, shift, (cells, dx, dy) => {
    const [here, there] = [Pattern.of(cells), Pattern.of(movedCells(cells, dx, dy))];
    expect(here.moved(dx, dy).cells()).toEqual(movedCells(cells, dx, dy));
    expect(here.moved(dx, dy).equals(there)).toBe(true);
    expect(there.shapeKey()).toBe(here.shapeKey());
    expect(there.equals(here)).toBe(cells.length === 0 || (dx === 0 && dy === 0));
  });
});

test('one cell more makes another shape', () => {
  check(shapes, near, near, (cells, x, y) => {
    const [before, after] = [Pattern.of(cells), Pattern.of([...cells, [x, y]])];
    const isSame = cells.some((cell) => String(cell) === `${x},${y}`);
    expect([after.sameShape(before), after.shapeKey() === before.shapeKey()]).toEqual([isSame, isSame]);
  });
});

test('windows, unions and maps agree with the same on lists of cells', () => {
  check(shapes, shapes, windows, (cells, others, window) => {
    const pattern = Pattern.of(cells);
    const turned = (x, y) => [-y, x];
    expect(pattern.within(window).cells()).toEqual(cellsWithin(cells, window));
    expect(Pattern.union([pattern, Pattern.of(others)]).cells()).toEqual(sortedCells([...cells, ...others]));
    expect(pattern.mapped(turned).cells()).toEqual(sortedCells(cells.map((cell) => turned(...cell))));
  });
});

test('a builder stops at the memory limit', () => {
  const builder = new PatternBuilder(new Budget({ ...LIMITS, memoryBytes: MIB }));
  expect(() => builder.addRun(0, 0, 1e9)).toThrow(/needs more memory/);
});
