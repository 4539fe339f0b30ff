import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../data/catalogue.ts';
import { Catalogue } from '../../engine/starts/catalogue.ts';
import { computeAnalyses } from '../../precompute/analyses.ts';
import { verifyAnalyses } from '../../precompute/verify-analyses.ts';
import { kernel } from '../support/engine.ts';

const committed = readFileSync('data/analyses.json', 'utf8');

test('the committed analyses are what the engine finds today (if not: npm run precompute)', () => {
  expect(computeAnalyses(kernel, CATALOGUE).split('\n')).toEqual(committed.split('\n'));
});

test.each([
  ['glider', { displacement: [1, -1] }],
  ['pulsar', { period: 6 }],
  ['diehard', { lifespan: 129 }],
  ['pi-heptomino', { finalPopulation: 54 }],
])('the analysis of %s verifies, but not with %j', (name, change) => {
  const [catalogue, analysis] = [new Catalogue([CATALOGUE.get(name)]), JSON.parse(committed)[name]];
  expect(verifyAnalyses(committed, catalogue)).toBe(1);
  expect(() => verifyAnalyses(JSON.stringify({ [name]: { ...analysis, ...change } }), catalogue)).toThrow(name);
});
