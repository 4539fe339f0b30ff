import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { makeSoup } from '../../../engine/starts/soup.ts';
import { cellsWithin } from '../../support/reference.ts';
import { refusalOf } from '../formats/reading.ts';

const soup = (seed, width, height, percent) => makeSoup(seed, { width, height }, percent, new Budget()).pattern.cells();

// People's links depend on these. If they fail, mend the code and not the test.
test.each([
  [0, '1,0 2,1 7,1 2,2 6,3 3,4 4,4 7,4'],
  [7, '4,0 5,1 6,1 4,2 6,3 2,4 4,4 6,4'],
  [2 ** 53 - 1, '3,0 7,0 0,2 7,2 1,3 3,3 5,3 7,3'],
])('seed %d gives the same soup for ever', (seed, cells) => {
  expect(soup(seed, 8, 5, 20).join(' ')).toBe(cells);
});

test('so does the default size', () => {
  const cells = soup(7, 33, 33, 12);
  expect(cells).toHaveLength(131);
  expect(createHash('sha256').update(cells.join(' ')).digest('hex').slice(0, 16)).toBe('3403f8105529e351');
});

test('exactly the share asked for is filled, within the size', () => {
  const side = fc.integer({ min: 1, max: 70 });
  const property = fc.property(fc.maxSafeNat(), side, side, fc.nat(100), (seed, width, height, percent) => {
    const cells = soup(seed, width, height, percent);
    expect(cells.length).toBe(Math.round((width * height * percent) / 100));
    expect(cellsWithin(cells, { x: 0, y: 0, width, height }).length).toBe(cells.length);
  });
  fc.assert(property);
});

test('every place is as likely as any other', () => {
  const counts = Array(10).fill(0);
  for (let seed = 0; seed < 5000; seed++) for (const [x] of soup(seed, 10, 1, 30)) counts[x]++;
  // Four standard deviations.
  for (const count of counts) expect(Math.abs(count - 1500)).toBeLessThan(130);
});

test.each([
  [60_000, 12, /^past-limit: .*too many cells/],
  [60_000, 0.001, /^work-limit/],
  [2 ** 51, 0, /^past-limit: .*too far out/],
])('a soup of side %d at %d percent is refused before it is made', (side, percent, cause) => {
  expect(refusalOf(() => soup(1, side, side, percent))).toMatch(cause);
});
