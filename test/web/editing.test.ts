import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pattern } from '../../engine/cells/pattern.ts';
import { HONEYCOMB } from '../../engine/pictures/lattice.ts';
import { cellsWithin, extentBetween, Piece } from '../../web/playground/editing/piece.ts';

const point = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 }));

test.each([
  ['squares', 90],
  ['hexagons', 60],
])('a piece of %s that is turned all the way round is back where it was', (tiling, degrees) => {
  fc.assert(
    fc.property(fc.array(point, { minLength: 1 }), point, (cells, centre) => {
      const first = Piece.of(Pattern.of(cells)).centredOn(centre);
      let piece = first;
      for (let turned = 0; turned < 360; turned += degrees) piece = piece.changed((now) => now.turned(degrees, tiling));
      expect(piece.cells.cells()).toEqual(first.cells.cells());
    }),
  );
});

test('a piece turns about its middle', () => {
  const row = Piece.of(Pattern.of([4, 5, 6].map((x) => [x, 9])));
  expect(
    row
      .changed((cells) => cells.turned(90))
      .cells.cells()
      .join(' '),
  ).toBe('5,8 5,9 5,10');
});

test('a rectangle on a honeycomb is upright, whichever corners it is dragged between', () => {
  // biome-ignore format: pairs
  const [upright, leaning] = [[[0, 0], [1, 2], [2, 4]], [[0, 2], [0, 4]]];
  const world = Pattern.of([...upright, ...leaning]);
  for (const side of [-0.2, 0.2]) {
    expect(cellsWithin(world, extentBetween([side, 0], [-side, 3.5]), HONEYCOMB).cells()).toEqual(upright);
  }
});
