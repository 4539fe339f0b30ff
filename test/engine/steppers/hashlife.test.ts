import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { MIB } from '../../../engine/limits.ts';
import { HashLife } from '../../../engine/steppers/hashlife.ts';
import { Tiles } from '../../../engine/steppers/tiles.ts';
import { plane, rulesOn, startsOn } from '../../support/arbitraries.ts';
import { kernel } from '../../support/engine.ts';
import { movedCells } from '../../support/reference.ts';
import { outcomeOf } from '../formats/reading.ts';
import { ACORN, contextOf, drawn, GLIDER, GOSPER_GUN, refusal, Solo, soupOf } from './context.ts';

const hashLife = (rule, pattern, limits) => new Solo(HashLife, contextOf(rule, limits), pattern);
const byTiles = (rule, pattern, generation) => new Solo(Tiles, contextOf(rule), pattern).advanceTo(generation).cells();

test('agrees with the tiles over runs too long for the naive simulator', () => {
  const property = fc.property(startsOn(plane), fc.integer({ min: 60, max: 260 }), ({ rule, cells }, generation) => {
    const expected = byTiles(rule, Pattern.of(cells), generation);
    expect(hashLife(rule, Pattern.of(cells)).advanceTo(generation).cells().equals(expected)).toBe(true);
  });
  fc.assert(property, { numRuns: 30 });
});

describe('far generations', () => {
  test.each([1, -1])('a glider from the furthest start is placed exactly, heading %i', (sign) => {
    const start = GLIDER.at(2 ** 30 - 3, 1 - 2 ** 30).mapped((x, y) => [sign * x, sign * y]);
    const universe = hashLife('life', start).advanceTo(1e15);
    expect(universe.cells().cells()).toEqual(movedCells(start.cells(), sign * 2.5e14, sign * 2.5e14));
    expect(universe.bounds()).toEqual(start.moved(sign * 2.5e14, sign * 2.5e14).bounds);
  });

  test('growth at the speed of light has exact bounds and an exact population', () => {
    // Fredkin's replicator has 4^k cells in a generation that has k ones in binary.
    const generation = 1e15 - 1;
    const ones = generation.toString(2).replaceAll('0', '').length;
    const universe = hashLife('B13/S13V', drawn('o').at(2 ** 30, -7)).advanceTo(generation);
    const side = 2 * generation + 1;
    expect(universe.population()).toBe(4n ** BigInt(ones));
    expect(universe.bounds()).toEqual({ x: 2 ** 30 - generation, y: -7 - generation, width: side, height: side });
  });

  test('a window and a density are read without expanding the pattern', () => {
    const near = { x: -5, y: -5, width: 200, height: 200 };
    const expected = byTiles('life', GOSPER_GUN, 3000).within(near);
    const universe = hashLife('life', GOSPER_GUN, { work: 1e6 }).advanceTo(3e12);
    expect(universe.cells(near).cells()).toEqual(expected.cells());

    const { shares } = universe.density(universe.bounds(), 34);
    const cells = shares.reduce((sum, share) => sum + share * 4 ** 34, 0);
    expect(cells / (36 + 5 * 1e11)).toBeCloseTo(1, 5);
    expect(() => universe.cells()).toThrow(/past the limit/);
  });
});

test('a hop is not mistaken for one of 65,536 steps before', () => {
  // The blinker's square is stepped by 1, and the same serial number then comes round for a step of 2.
  const stepper = new HashLife(contextOf('life'), drawn('3o'));
  stepper.advance(1, 1e6);
  const { wasm } = stepper.nodes;
  for (let step = 0; step < 65_534; step++) wasm.stepSquare(0, 7, 3 + (step & 1), 0, 1);
  stepper.advance(1, 1e6);
  stepper.advance(2, 1e6);
  expect(stepper.bounds()).toEqual(drawn('3o').bounds);
});

describe('under a small memory limit', () => {
  const memoryBytes = MIB / 4;

  test('garbage is collected, and the answer is the same', () => {
    hashLife('life', ACORN).advanceTo(5206);
    expect(kernel.peakBytes).toBeGreaterThan(4 * memoryBytes);

    const expected = byTiles('life', ACORN, 5206);
    expect(hashLife('life', ACORN, { memoryBytes }).advanceTo(5206).cells().cells()).toEqual(expected.cells());
    expect(kernel.peakBytes).toBeLessThanOrEqual(memoryBytes);
  });

  test('under any rule, in any steps, however often garbage is collected', () => {
    const collect = vi.spyOn(HashLife.prototype, 'collect');
    const stops = fc.array(fc.integer({ min: 1, max: 120 }), { minLength: 1, maxLength: 4 });
    const limits = fc.integer({ min: 150_000, max: 400_000 });
    const property = fc.property(rulesOn(plane), fc.nat(), stops, limits, (rule, seed, steps, memoryBytes) => {
      const start = soupOf(seed, 60);
      const universe = hashLife(rule, start, { memoryBytes });
      const outcome = outcomeOf(() =>
        steps.reduce((run, step) => run.advanceTo(run.generation + step), universe).cells(),
      );
      expect(kernel.peakBytes).toBeLessThanOrEqual(memoryBytes);
      fc.pre(outcome.code !== 'memory-limit');
      expect(outcome.equals(byTiles(rule, start, universe.generation))).toBe(true);
    });
    fc.assert(property, { numRuns: 40 });
    expect(collect.mock.calls.length).toBeGreaterThan(100);
    collect.mockRestore();
  });

  test.each([
    ['a start', 'life', soupOf(1, 1400, 1400, 2)],
    ['a single step', 'life', soupOf(1, 900, 900, 30)],
    ['an explosion', 'seeds', soupOf(1, 9)],
  ])('%s that cannot fit is refused for memory, and not retried for ever', (_, rule, pattern) => {
    expect(() => hashLife(rule, pattern, { memoryBytes }).advanceTo(1e6)).toThrow(refusal('memory-limit'));
    expect(hashLife('life', ACORN).advanceTo(5206).population()).toBe(633n);
  });
});
