import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { hashSoup } from '../../../engine/starts/hash-soup.ts';
import { SYMMETRIES } from '../../../engine/starts/symmetries.ts';
// apgsearch 4.2's soups for the seed k_panal17, mirrored as Catagolue shows them: rows from (−16, −16), lowest bit first.
import soups from '../../fixtures/soups.json';
import { ask, askJson } from '../../support/ask.ts';

const span = (length) => Array.from({ length }, (_, index) => index);

test('a soup is the hash of its seed, two bytes a row with the high bit on the left', () => {
  const hash = createHash('sha256').update('é 007').digest();
  const cells = span(256).flatMap((bit) => (hash[bit >> 3] & (128 >> (bit & 7)) ? [[bit % 16, bit >> 4]] : []));
  expect(askJson('soup/0/cells?seed=é+007')).toMatchObject({ rule: 'B3/S23', cells });
});

test.each(SYMMETRIES)("a %s soup is apgsearch's, and has that symmetry", (symmetry) => {
  const rows = soups[symmetry].split(' ').map((row) => Number.parseInt(row, 16));
  const cells = rows.flatMap((row, y) => span(32).flatMap((x) => ((row >>> x) & 1 ? [[x - 16, y - 16]] : [])));
  const query = `?seed=k_panal17&symmetry=${symmetry}`;
  expect(askJson(`soup/0/cells${query}`).cells).toEqual(cells);
  expect(askJson(`soup/analysis${query}`).symmetry).toBe(symmetry);
});

test('a link to a soup opens the same cells, whatever its seed', () => {
  for (const query of ['seed=k_panal17&symmetry=d4_+2&rule=highlife', 'seed=%22%3Ca%26b%20&symmetry=C4_1']) {
    const { link, rle } = askJson(`soup?${query}`);
    expect(link).not.toMatch(/["< ]/);
    expect(askJson(link.split('/v1/')[1]).rle).toBe(rle);
  }
});

test.each([
  ['soup/0?seed=a&symmetry=D3', /symmetry is "D3", but must be C1, C2_1/],
  ['soup/0?seed=a&percent=5', /percent applies only to the start "random"/],
  ['random/0?seed=1&symmetry=C1', /symmetry applies only to the start "soup"/],
  ['random/0?seed=k_panal', /seed is "k_panal", but must be a whole number/],
])('%s is refused', (address, message) => {
  expect(() => ask(address)).toThrow(message);
});

test("Catagolue's other soups lay out the same hash in longer rows, or twice as large", () => {
  const cells = hashSoup('abc').cells();
  for (const width of [32, 64, 128, 256]) {
    const laidOut = cells.map(([x, y]) => [(16 * y + x) % width, Math.floor((16 * y + x) / width)]);
    expect(hashSoup('abc', `${256 / width}x${width}`).cells()).toEqual(laidOut);
  }
  expect(
    hashSoup('abc', 'iC1')
      .mapped((x, y) => [x >> 1, y >> 1])
      .cells(),
  ).toEqual(cells);
  expect(hashSoup('abc', 'iC1').population).toBe(4 * cells.length);
});
