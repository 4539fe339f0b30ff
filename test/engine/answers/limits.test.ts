// The limits that no request meets exactly are moved to meet the request.

import { describe, expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { LIMITS, MIB } from '../../../engine/limits.ts';
import { parseRule } from '../../../engine/rules/notations.ts';
import { ask } from '../../support/ask.ts';
import { kernel } from '../../support/engine.ts';
import { FADE, refusalOf } from '../formats/reading.ts';

const within = (limits, address) => ask(address, undefined, new Budget({ ...LIMITS, ...limits }));

test.each(['glider.svg', 'glider.gif', 'glider/0.png', 'gosper-gun/1e9.svg'])(
  '%s may be as long as the limit, and no longer',
  (address) => {
    const pictureBytes = Buffer.byteLength(ask(address));
    expect(Buffer.byteLength(within({ pictureBytes }, address))).toBe(pictureBytes);
    expect(() => within({ pictureBytes: pictureBytes - 1 }, address)).toThrow(/bytes in a picture/);
  },
);

test('the engine may take as much memory as the limit, and no more', () => {
  // The tiles' store doubles, so the least limit that serves is found by halving.
  const serves = (memoryBytes) => {
    try {
      return within({ memoryBytes }, 'bees/400.txt') !== '';
    } catch (error) {
      expect(error.code).toBe('memory-limit');
      return false;
    } finally {
      expect(kernel.peakBytes).toBeLessThanOrEqual(memoryBytes);
    }
  };
  let [refused, served] = [2 ** 15, 2 ** 20];
  while (served - refused > 1) {
    const middle = (refused + served) >> 1;
    if (serves(middle)) served = middle;
    else refused = middle;
  }
  expect([serves(served), kernel.peakBytes, serves(refused)]).toEqual([true, served, false]);
});

describe('the total of memory', () => {
  // 16 MiB of pixels, and 22 MiB or more of tiles.
  const PICTURE = '.png?view=0,0,4096,4096&cell=1';
  const scattered = (tiles) => `${'o63b'.repeat(tiles)}!`;
  const within36 = (address, file) => () => ask(address, file, new Budget({ ...LIMITS, totalMemoryBytes: 36 * MIB }));

  test('bounds the sum of what would each fit', () => {
    expect(within36(`o/0${PICTURE}`)).not.toThrow();
    expect(within36('custom/0.txt', scattered(70_000))).not.toThrow();
    expect(within36(`custom/0${PICTURE}`, scattered(70_000))).toThrow(/needs more memory/);
  });

  test('is the same after a request that grew the kernel', () => {
    ask('custom/0.txt', scattered(150_000));
    expect(within36(`o/0${PICTURE}`)).not.toThrow();
  });
});

test('a trap in the kernel leaves the next answer sound', () => {
  const tenant = {};
  ask('gosper-gun/1e9');
  kernel.lease(tenant, parseRule('life'), new Budget());
  const beyondMemory = 2 ** 31;
  expect(() => kernel.exportsFor(tenant).stepSquare(beyondMemory, 10, 1, 1000)).toThrow(WebAssembly.RuntimeError);
  expect([ask('acorn/5206.txt'), ask('gosper-gun/1e9.txt')]).toEqual(['633\n', '166666713\n']);
});

test.each([
  ['custom', `#N ${'\x01'.repeat(8e6)}a\no!`],
  ['custom', `${'#C "\n'.repeat(12e5)}o!`],
  ...['custom', 'custom/0/cells', 'custom/0/matrix.json', 'custom/0.mc'].map((address) => [
    address,
    `o!\n${FADE}# ${'\x01'.repeat(2e6)}a\n`,
  ]),
])('%s sends no more of a file back than the limit on echoes', (address, file) => {
  expect(refusalOf(() => ask(address, file))).toMatch(/^(past-limit: .* too long to send back|memory-limit)/);
  expect(ask('custom/0.txt', file)).toBe('1\n');
});

test('what is sent back is paid for', () => {
  const spentOn = (address) => {
    const budget = new Budget();
    ask(address, `o!\n${FADE}# ${'a'.repeat(1e6)}\n`, budget);
    return budget.spent;
  };
  expect(spentOn('custom/0/cells') - spentOn('custom/0/cells.csv')).toBeGreaterThan(1e5);
});
