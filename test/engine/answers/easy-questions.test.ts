// Questions that are easy for the right algorithm, under the service's own limits.

import { expect, test } from 'vitest';
import { ask } from '../../support/ask.ts';

test.each([
  // At generation 2^k − 1 the replicator has (5 × 4^k + (−2)^(k + 1)) / 3 cells: OEIS A246030.
  ['o/8191.txt?rule=replicator', (5 * 4 ** 13 + (-2) ** 14) / 3],
  ['o/1e6.txt?rule=B12345678/S012345678', 2_000_001 ** 2],
  ['o/3100.txt?rule=B12345678/S012345678:T6000,6000', 6000 ** 2],
  ['o/1e9.txt?rule=B12345678/S012345678:T2000,2000', 2000 ** 2],
  ['glider/1e9.txt?rule=life:T1000,999', 5],
])('%s', (url, population) => {
  expect(ask(url)).toBe(`${population}\n`);
});

test('a long chart is drawn at the least step allowed', () => {
  expect(ask('gosper-gun/0-100000/chart?step=11')).toContain('sampled every 11');
});

test('a long chart picks its own step', () => {
  expect(ask('gosper-gun/0-100000/chart')).toContain('sampled every');
  expect(ask('gosper-gun/0-9999/chart')).not.toContain('sampled every');
});
