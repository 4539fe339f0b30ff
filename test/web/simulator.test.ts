import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../engine/budget.ts';
import { Pattern } from '../../engine/cells/pattern.ts';
import { extentOfBox, HONEYCOMB, SQUARES } from '../../engine/pictures/lattice.ts';
import { BOUNDARY } from '../../engine/rules/history.ts';
import { parseRule } from '../../engine/rules/notations.ts';
import { ruleAfter } from '../../engine/rules/rule.ts';
import { momentAfter } from '../../web/player/moment.ts';
import { drawnPointAt, fitted, following, viewOf, zoomed } from '../../web/simulator/camera.ts';
import { drawnOn } from '../../web/simulator/drawing.ts';
import { Timeline } from '../../web/simulator/timeline.ts';
import { kernel } from '../support/engine.ts';
import { referenceRun } from '../support/reference.ts';
import { referenceRunStates } from '../support/reference-states.ts';

const R_PENTOMINO = [
  [1, 0],
  [2, 0],
  [0, 1],
  [1, 1],
  [1, 2],
];

const between = (min, max) => fc.integer({ min, max });
const cameras = fc.record({ x: between(-500, 500), y: between(-500, 500), scale: between(1, 10) });
const viewports = fc.record({ width: between(300, 1500), height: between(300, 1000) });

test.each(['life', 'life:T12,9', 'B013/S2:K12*,9'])('a timeline of %s gives any generation, in any order', (name) => {
  const rule = parseRule(name);
  const expected = [referenceRun(R_PENTOMINO, rule, 0)];
  while (expected.length <= 200) expected.push(referenceRun(expected.at(-1), ruleAfter(rule, expected.length - 1), 1));
  fc.assert(
    fc.property(fc.array(between(0, 200), { size: 'medium', maxLength: 20 }), (generations) => {
      const timeline = new Timeline({ pattern: Pattern.of(R_PENTOMINO), rule }, kernel, new Budget());
      for (const generation of generations)
        expect(timeline.at(generation).cells().cells()).toEqual(expected[generation]);
    }),
  );
});

test.each([4, BOUNDARY])(
  'a timeline of History with a cell in state %i counts the live cells, in any order',
  (mark) => {
    const rule = parseRule('LifeHistory');
    const cells = [...R_PENTOMINO, [-4, 0, mark]];
    const timeline = new Timeline({ pattern: Pattern.of(cells), rule }, kernel, new Budget());
    for (const generation of [3, 80, 79, 70, 2, 20]) {
      const expected = referenceRunStates(cells, rule, generation);
      expect(timeline.at(generation).cells().cells()).toEqual(expected);
      expect(timeline.countedAt(generation).population()).toBe(BigInt(expected.filter((cell) => cell[2] % 2).length));
    }
  },
);

test('stepping back again runs from a checkpoint, and not from the start', () => {
  const budget = new Budget();
  const timeline = new Timeline({ pattern: Pattern.of(R_PENTOMINO), rule: parseRule('bees') }, kernel, budget);
  const costOf = (generation) => {
    const before = budget.spent;
    timeline.at(generation);
    return budget.spent - before;
  };
  const [first, , again] = [1000, 999, 998].map(costOf);
  expect(again).toBeLessThan(first / 2);
});

describe('a stroke', () => {
  const cellsIn = (text) => text.split(' ').map((cell) => cell.split(',').map(Number));
  const after = (rule, cells, state, stroke) =>
    drawnOn(Pattern.of(cellsIn(cells)), { state, cells: cellsIn(stroke) }, parseRule(rule).grid)
      .cells()
      .join(' ');

  test('draws, erases if it begins on a live cell, and stays on the grid', () => {
    expect(after('life:P5,5', '0,0', 1, '3,0 2,0 1,0')).toBe('0,0 1,0 2,0');
    expect(after('life:P5,5', '0,0 1,0 2,0', 1, '1,0 1,1')).toBe('0,0 2,0');
    expect(after('life:P5,5', '0,0 1,0 2,0', 0, '0,1 0,0')).toBe('1,0 2,0');
  });

  test('paints over other states, and erases if it begins on its own', () => {
    const onWire = (state) => after('wireworld', '0,0,3 1,0,3 2,0,3', state, '2,0 3,0');
    expect([2, 3, 0].map(onWire)).toEqual(['0,0,3 1,0,3 2,0,2 3,0,2', '0,0,3 1,0,3', '0,0,3 1,0,3']);
  });
});

test('half-steps go through each mark, both ways, and stop at the start', () => {
  let moment = { generation: 0, hasPreview: false };
  const path = [1, 1, 1, -1, -1, -1, -1].map((steps) => {
    moment = momentAfter(moment, steps, { halfstep: true });
    return `${moment.generation}${moment.hasPreview ? '*' : ''}`;
  });
  expect(path).toEqual(['0*', '1', '1*', '1', '0*', '0', '0']);
});

test('zooming changes the scale, and keeps the point under the pointer', () => {
  fc.assert(
    fc.property(cameras, viewports, fc.tuple(between(0, 300), between(0, 300)), (camera, viewport, pixel) => {
      const [x, y] = drawnPointAt(camera, viewport, pixel);
      const closer = zoomed(camera, viewport, 3, pixel);
      expect(closer.scale).toBe(3 * camera.scale);
      expect(drawnPointAt(closer, viewport, pixel)).toEqual([expect.closeTo(x), expect.closeTo(y)]);
    }),
  );
});

test("a link's view puts the camera back, to within a cell", () => {
  fc.assert(
    fc.property(cameras, viewports, fc.constantFrom(SQUARES, HONEYCOMB), (camera, viewport, lattice) => {
      const again = fitted(extentOfBox(lattice, viewOf(camera, viewport, lattice)), viewport, 1);
      expect(Math.hypot(again.x - camera.x, again.y - camera.y)).toBeLessThan(1);
      expect(Math.abs(viewport.width / again.scale - viewport.width / camera.scale)).toBeLessThan(2);
    }),
  );
});

test('a following camera moves only as far as it must', () => {
  const [camera, viewport] = [
    { x: 0, y: 0, scale: 10 },
    { width: 200, height: 100 },
  ];
  expect(following(camera, { x: -3, y: -3, width: 6, height: 6 }, viewport, 1)).toEqual(camera);
  expect(following(camera, { x: 9, y: 0, width: 3, height: 3 }, viewport, 1)).toEqual({ ...camera, x: 2 });
  expect(following(camera, { x: -10, y: -10, width: 20, height: 20 }, viewport, 1)).toEqual({ ...camera, scale: 5 });
});
