// Parts that lie far apart have the analysis that they have when they are merely out of each other's reach.

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { askJson, unplaced } from '../../support/ask.ts';

const factsOf = (scene) => {
  const { kind, certainty, period, lifespan, finalPopulation, census, heat, rotor, rules } = askJson(
    `${scene}/analysis`,
  );
  return { kind, certainty, period, lifespan, finalPopulation, census: unplaced(census), heat, rotor, rules };
};

test('a blinker is not taken for the cells 2^32 to its left', () => {
  const scene = '2o-obo-2bo-2b2o+o-o-o@4294967298,1+2o-obo-2bo-2b2o@8589934592,0';
  expect(factsOf(scene)).toMatchObject({ kind: 'oscillator', period: 2 });
});

test('two blocks 2^32 apart are a still life', () => {
  expect(factsOf('block+block@4294967300,0')).toMatchObject({ kind: 'still-life', census: [{ count: 2 }] });
});

test('parts up to 10^15 apart are as they are when near', () => {
  const parts = fc.constantFrom('block', 'blinker', 'beehive', 'pulsar', '10o', '2o-o', 'o', 'diehard');
  const distances = fc.oneof(
    fc.tuple(fc.integer({ min: 31, max: 49 }), fc.nat(8)).map(([power, more]) => 2 ** power + more),
    fc.constantFrom(1e15, 1e9),
  );
  const directions = fc.constantFrom([1, 0], [0, 1], [1, 1], [-1, 1], [-1, -1]);
  const property = fc.property(parts, parts, distances, directions, (first, second, far, [across, down]) => {
    const apart = (distance) => factsOf(`${first}+${second}@${across * distance},${down * distance}`);
    expect(apart(far)).toEqual(apart(200));
  });
  fc.assert(property, { numRuns: 150 });
});

test('a ship that flies away from a far block has settled, and one that flies at it has not', () => {
  expect(factsOf('glider+block@-1e15,-1e15')).toMatchObject({ kind: 'settles', lifespan: 0 });
  expect(askJson('glider+block@4294967296,4294967296/analysis').kind).toBe('unknown');
});

test('a gun with a far block is answered, and not wrongly', () => {
  expect(factsOf('gosper-gun+block@-1e10,1e10')).toMatchObject({ kind: 'gun', period: 30 });
  // A signal could not cross this start before the last generation.
  expect(factsOf('gosper-gun+block@-1e15,1e15').kind).toBe('unknown');
});
