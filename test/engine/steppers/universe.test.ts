// The universes that choose for themselves: between tiles and HashLife, and when to skip a cycle.

import { afterEach, describe, expect, test, vi } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { Tree } from '../../../engine/cells/tree.ts';
import { MIB } from '../../../engine/limits.ts';
import { GridUniverse } from '../../../engine/steppers/grid-universe.ts';
import { Kernel } from '../../../engine/steppers/kernel.ts';
import { openUniverse } from '../../../engine/steppers/open.ts';
import { Tiles } from '../../../engine/steppers/tiles.ts';
import known from '../../fixtures/known-patterns.json';
import { kernel, kernelModule } from '../../support/engine.ts';
import { referenceRun } from '../../support/reference.ts';
import { ACORN, contextOf, drawn, GLIDER, GOSPER_GUN, R_PENTOMINO, refusal, Solo, soupOf } from './context.ts';

const open = (rule, pattern, limits) => openUniverse(contextOf(rule, limits), pattern);

afterEach(() => vi.restoreAllMocks());

describe('on the plane', () => {
  /** The algorithms that held the kernel during a task, in turn. */
  function tenantsDuring(task) {
    const lease = vi.spyOn(kernel, 'lease');
    task();
    return lease.mock.calls.map(([tenant]) => (tenant instanceof Tiles ? 'tiles' : 'HashLife')).join(' ');
  }

  test.each(known.filter((entry) => entry.populationAt1e9))('$name at 10^9', ({ rule, rle, populationAt1e9 }) => {
    expect(open(rule, drawn(rle)).advanceTo(1e9).population()).toBe(BigInt(populationAt1e9));
  });

  test.each(known.filter((entry) => entry.finalPopulation))('$name at 10^15', ({ rule, rle, finalPopulation }) => {
    expect(open(rule, drawn(rle)).advanceTo(1e15).population()).toBe(BigInt(finalPopulation));
  });

  test('a chaotic tree is handed to the tiles, and its ash back to HashLife, cell for cell', () => {
    const start = soupOf(3, 200).moved(-1e9, 77);
    const expected = new Solo(Tiles, contextOf('life'), start).advanceTo(40_000).cells();
    const universe = open('life', Tree.of(start, new Budget()));
    expect(tenantsDuring(() => universe.advanceTo(40_000))).toMatch(/^tiles HashLife/);
    expect(universe.cells().equals(expected)).toBe(true);
  });

  test('a sparse machine is not handed to the tiles while HashLife learns it', () => {
    const gliders = Array.from({ length: 40_000 }, (_, at) =>
      drawn('bo$2bo$3o!').at(70 * (at % 200) + (at % 7), 70 * Math.floor(at / 200) + (at % 11)),
    );
    const universe = open('life', Tree.of(Pattern.union(gliders), new Budget()));
    expect(tenantsDuring(() => universe.advanceTo(1024))).toBe('');
    expect(universe.population()).toBe(200_000n);
  });

  test('a short run stays with the tiles', () => {
    expect(tenantsDuring(() => open('life', ACORN).advanceTo(5206))).toBe('tiles');
  });

  test('HashLife is given the time to learn restless ash, and keeps it', () => {
    expect(tenantsDuring(() => open('just-friends', soupOf(1, 512, 512, 50)).advanceTo(2000))).toBe('tiles HashLife');
  });

  test.each([100, 200, 300, 400])(
    '%i scattered blinkers are run by the tiles if HashLife cannot hold them',
    (count) => {
      const places = soupOf(1, 2000, 2000, count / 40_000).cells();
      const start = Pattern.union(places.map(([x, y]) => drawn('3o').at(99_991 * x, 99_989 * y)));
      expect(
        open('life', start, { memoryBytes: MIB / 4 })
          .advanceTo(100_000)
          .cells()
          .equals(start),
      ).toBe(true);
    },
  );

  test('HashLife goes on with a run that it is losing, if the tiles cannot hold it', () => {
    const lone = Pattern.of(Array.from({ length: 2 ** 14 }, (_, at) => [1024 + 64 * (at % 128), 64 * (at >> 7)]));
    const start = Pattern.union([soupOf(1, 700), lone]);
    const universe = open('B2/S0', Tree.of(start, new Budget()), { memoryBytes: 4 * MIB });
    const run = () => {
      while (universe.generation < 150) universe.advanceTo(universe.generation + 1);
    };
    expect(tenantsDuring(run)).toMatch(/^tiles HashLife/);
    expect(universe.cells().equals(open('B2/S0', start).advanceTo(150).cells())).toBe(true);
  });

  test('an explosion is refused for memory, even with no limit on work', () => {
    const limits = { memoryBytes: MIB / 4, work: Number.POSITIVE_INFINITY };
    expect(() => open('seeds', soupOf(1, 9), limits).advanceTo(1e6)).toThrow(refusal('memory-limit'));
  });
});

describe('on a finite grid', () => {
  /** The naive way to a far generation: remember every generation until one comes again. */
  function referenceFar(pattern, rule, generation) {
    const seen = new Map();
    let cells = pattern.cells();
    for (; !seen.has(String(cells)); cells = referenceRun(cells, rule, 1)) seen.set(String(cells), seen.size);
    return referenceRun(cells, rule, (generation - seen.size) % (seen.size - seen.get(String(cells))));
  }

  test('the R-pentomino leaves 21 cells on mini', () => {
    expect(open('mini', R_PENTOMINO.at(-1, -1), { work: 1e5 }).advanceTo(1e15).population()).toBe(21n);
  });

  test.each([
    ['life:T33,31', 'together', GLIDER],
    ['life:P20,20', 'together', soupOf(2, 20)],
    ['replicator:T9,7', 'together', soupOf(3, 7)],
    ['bees:T4,5', 'together', soupOf(4, 4)],
    ['life:T5,4', 'inplace', soupOf(5, 4)],
    ['B13/S13V:P3,4', 'inplace', soupOf(6, 3)],
    // Each cell copies its eastern neighbour. In place, that ship gains a step whenever it crosses the edge.
    ['R1,C2,S1,B1,NW000001000:T61,1', 'inplace', drawn('o').at(29, 0)],
  ])('%s, updated %s, skips whole cycles', (spelling, update, pattern) => {
    const rule = { ...contextOf(spelling).rule, update };
    const universe = open(rule, pattern, { work: 1e6 });
    for (const generation of [7, 1e9 + 1, 1e15 - 1]) {
      const expected =
        generation < 10 ? referenceRun(pattern.cells(), rule, 7) : referenceFar(pattern, rule, generation);
      expect(universe.advanceTo(generation, 1e15).cells().cells()).toEqual(expected);
    }
  });

  test.each([
    ['life:T1000,999', [250e6 % 1000, 250e6 % 999]],
    ['life:T0,50', [250e6, 0]],
    ['life:T50,0', [0, 250e6]],
  ])('a glider on %s comes back displaced', (rule, [dx, dy]) => {
    const cells = open(rule, GLIDER, { work: 1e4 }).advanceTo(1e9).cells();
    expect(cells.cells()).toEqual(GLIDER.moved(dx, dy).cells());
  });

  test('a ship between walls comes back displaced', () => {
    const ship = drawn('bo2bo$o$o3bo$4o');
    expect(open('life:P0,30', ship, { work: 1e4 }).advanceTo(1e9).cells().cells()).toEqual(ship.moved(-5e8, 0).cells());
  });

  test.each(['T90+7,81', 'T77,90-3', 'P900,900', 'P0,700', 'K90*,81', 'K90,81*', 'C90,81', 'S90'])(
    'skipping on %s agrees with stepping',
    (grid) => {
      for (const start of [GLIDER, drawn('bo2bo$o$o3bo$4o')]) {
        const expected = new Solo(Tiles, contextOf(`life:${grid}`), start).advanceTo(9001).cells();
        expect(open(`life:${grid}`, start).advanceTo(9001).cells().cells()).toEqual(expected.cells());
      }
    },
  );

  test('equal digests alone prove no cycle', () => {
    const context = contextOf('life:T33,31');
    const stepper = Object.assign(new Tiles(context, GLIDER), { digest: () => 0 });
    const expected = referenceRun(GLIDER.cells(), context.rule, 3000);
    expect(new GridUniverse(context, stepper).advanceTo(3000).cells().cells()).toEqual(expected);
  });

  test('a grid too large to update in place is refused', () => {
    const rule = { ...contextOf('life:T65536,65536').rule, update: 'inplace' };
    expect(() => open(rule, GLIDER)).toThrow(refusal('memory-limit'));
  });
});

describe('the budget', () => {
  const RUNS = [
    ['life', GOSPER_GUN, 1e9],
    ['life', ACORN, 50_000],
    ['B36/S23:T70,33', soupOf(1, 33), 1e12],
  ];

  test.each(RUNS)('%s costs the same on a new kernel as after refusals', (rule, pattern, generation) => {
    const outcome = (context) => [
      openUniverse(context, pattern).advanceTo(generation).population(),
      context.budget.spent,
    ];
    const first = outcome({ ...contextOf(rule), kernel: new Kernel(kernelModule) });
    expect(() => open('bees', soupOf(1, 9), { work: 3e5 }).advanceTo(1e9)).toThrow(refusal('work-limit'));
    expect(outcome(contextOf(rule))).toEqual(first);
    expect(() => open('seeds', soupOf(1, 9), { memoryBytes: MIB / 8 }).advanceTo(1e9)).toThrow(refusal('memory-limit'));
    expect(outcome(contextOf(rule))).toEqual(first);
  });

  test('a run that is cut short anywhere is refused, and never wrong', () => {
    const outcomes = new Set();
    for (let work = 10; work < 1e6; work *= 1.3) {
      try {
        outcomes.add(open('life', GOSPER_GUN, { work }).advanceTo(1e9).population());
      } catch (error) {
        outcomes.add(error.code);
      }
    }
    expect([...outcomes]).toEqual(['work-limit', 166_666_713n]);
  });
});

describe('misuse', () => {
  test.each([4, 5.5, Number.NaN, 1e15 + 1])('generation %d cannot follow generation 5', (generation) => {
    expect(() => open('life', GLIDER).advanceTo(5).advanceTo(generation)).toThrow(RangeError);
  });

  test.each([0, 1e9])('a universe at generation %d is closed by opening another', (generation) => {
    const first = open('life', GOSPER_GUN).advanceTo(generation);
    open('life', ACORN);
    for (const ask of ['population', 'bounds', 'cells']) expect(() => first[ask]()).toThrow(/closed/);
  });
});
