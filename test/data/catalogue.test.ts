import { expect, test } from 'vitest';
import { TABLES } from '../../data/index.ts';
import known from '../fixtures/known-patterns.json';
import { askJson } from '../support/ask.ts';

const { catalogue, analyses } = TABLES;

test('it has at least 80 patterns, of every kind, and only its replicators are unknown', () => {
  expect(catalogue.entries.length).toBeGreaterThanOrEqual(80);
  const kinds = new Set(Object.values(analyses).map(({ kind }) => kind));
  expect([...kinds].sort()).toEqual([
    'dies',
    'grows',
    'gun',
    'oscillator',
    'puffer',
    'settles',
    'spaceship',
    'still-life',
    'unknown',
  ]);
  expect(Object.keys(analyses).filter((name) => analyses[name].kind === 'unknown' && !/replicator/.test(name))).toEqual(
    [],
  );
});

test('the names that links rely on exist', () => {
  const names = 'bees block beehive blinker pulsar glider lwss r-pentomino acorn diehard gosper-gun puffer-train max';
  for (const name of names.split(' ')) expect(catalogue.get(name).name).toBe(name);
});

test.each(known)(
  '$name is in it, with its accepted figures',
  ({ name, rule, rle, displacement, census, populationAt1e9, ...figures }) => {
    const entry = catalogue.get(name);
    expect(entry.rule).toBe(rule);
    expect(analyses[entry.name]).toMatchObject(figures);
  },
);

test('a looked-up analysis is the live one', () => {
  const looked = askJson('r-pentomino/analysis');
  const live = askJson('r-pentomino/analysis?at=5,5');
  expect([looked.source, live.source]).toEqual(['table', 'live']);
  expect({ ...live, source: 'table' }).toEqual(looked);
});
