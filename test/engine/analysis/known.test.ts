import { describe, expect, test } from 'vitest';
import known from '../../fixtures/known-patterns.json';
import { askJson } from '../../support/ask.ts';

const SYMMETRIES = [1, -1].flatMap((sx) =>
  [1, -1].flatMap((sy) => [([x, y]) => [sx * x, sy * y], ([x, y]) => [sx * y, sy * x]]),
);

describe.each(known)('$name', ({ name, rule, rle, displacement, census, populationAt1e9, ...figures }) => {
  const { cells } = askJson('custom/0/cells', rle);
  // Its verdict takes the whole budget, and once is enough for that.
  const symmetries = name === 'HighLife replicator' ? SYMMETRIES.slice(0, 1) : SYMMETRIES;

  test.each(symmetries.map((move, index) => ({ move, index })))('in orientation $index', ({ move, index }) => {
    const analysis = askJson(`custom/analysis?rule=${rule}`, index === 0 ? rle : JSON.stringify(cells.map(move)));
    expect(analysis).toMatchObject(figures);
    expect(analysis.certainty).toBe(
      ['gun', 'puffer', 'grows', 'unknown'].includes(figures.kind) ? 'observed' : 'proved',
    );
    if (displacement) expect(String(analysis.displacement)).toBe(String(move(displacement)));
    if (census) expect(Object.fromEntries(analysis.census.map((row) => [row.apgcode, row.count]))).toEqual(census);
  });
});
