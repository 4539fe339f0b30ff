import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { Tree } from '../../../engine/cells/tree.ts';
import { cellLists } from '../../support/arbitraries.ts';

const treeOf = (cells) => Tree.of(Pattern.of(cells), new Budget());
const cellsOf = (tree) => tree.toPattern(new Budget()).cells();
const near = fc.integer({ min: -90, max: 90 });

test('holds the cells that it was made of', () => {
  const property = fc.property(cellLists, (cells) => {
    const tree = treeOf(cells);
    expect([cellsOf(tree), tree.population, tree.bounds]).toEqual([cells, cells.length, Pattern.of(cells).bounds]);
  });
  fc.assert(property);
});

test('is cut to any window', () => {
  const windows = fc.record({ x: near, y: near, width: fc.nat(150), height: fc.nat(150) });
  const property = fc.property(cellLists, windows, (cells, window) => {
    const isInside = ([x, y]) =>
      x >= window.x && x < window.x + window.width && y >= window.y && y < window.y + window.height;
    expect(cellsOf(treeOf(cells).within(window, new Budget()))).toEqual(cells.filter(isInside));
  });
  fc.assert(property);
});

test('equals a tree of the same cells, however the squares of the two lie', () => {
  const property = fc.property(cellLists, near, near, (cells, dx, dy) => {
    const { bounds } = Pattern.of(cells);
    fc.pre(bounds !== null);
    const corner = [bounds.x - 1 - Math.abs(dx), bounds.y - 1 - Math.abs(dy)];
    const otherwiseCut = treeOf([corner, ...cells]).within(bounds, new Budget());
    expect(treeOf(cells).equals(otherwiseCut, new Budget())).toBe(true);
    expect(treeOf(cells).equals(otherwiseCut.moved(dx, dy), new Budget())).toBe(dx === 0 && dy === 0);
  });
  fc.assert(property);
});
