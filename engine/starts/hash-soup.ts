// Catagolue's soups. The SHA-256 of a seed is 16 rows of two bytes, with the high bit on the left, from (0, 0).
// A symmetry adds that square's images about its top-left corner, or about the cell there.

import { sha256 } from '@noble/hashes/sha2.js';
import { lowestBit } from '../cells/bits.ts';
import { type Pattern, PatternBuilder } from '../cells/pattern.ts';
import { SQUARE_TRANSFORMS, type Transform } from '../cells/transform.ts';
import type { Point } from '../geometry.ts';
import type { Symmetry } from './symmetries.ts';

/** The side of the hash's square. With its images, a soup reaches this far each way from (0, 0). */
export const SOUP_REACH = 16;

const encoder = new TextEncoder();

/** Which turns and mirror images each family has. */
const FAMILIES: Readonly<Record<string, (transform: Transform) => boolean>> = {
  C1: ([a, , , d]) => a === 1 && d === 1,
  C2: ([a, b, , d]) => b === 0 && a === d,
  C4: ([a, b, c, d]) => a * d - b * c === 1,
  'D2_+': ([a]) => a === 1,
  D2_x: ([a, b, c, d]) => a + b === 1 && c + d === 1,
  'D4_+': ([, b]) => b === 0,
  D4_x: ([a, b, c, d]) => a + b === c + d,
  D8: () => true,
};

/** Makes the soups of a symmetry, each as 32 rows of 32 bits from (−16, −16). */
export function soupMaker(symmetry: Symmetry): (seed: string) => number[] {
  const imagesOf = imageFinder(symmetry);
  const places = Array.from({ length: SOUP_REACH ** 2 }, (_, bit) =>
    imagesOf(bit % SOUP_REACH, Math.floor(bit / SOUP_REACH)).map(([x, y]) => SOUP_REACH + x + 32 * (SOUP_REACH + y)),
  );
  let bytes = new Uint8Array();
  return (seed) => {
    // A new buffer for each seed would take longer than its hash.
    if (bytes.length < 3 * seed.length) bytes = new Uint8Array(3 * seed.length);
    const hash = sha256(bytes.subarray(0, encoder.encodeInto(seed, bytes).written));
    const rows = new Array<number>(2 * SOUP_REACH).fill(0);
    for (let byte = 0; byte < hash.length; byte++) {
      for (let bits = hash[byte]; bits !== 0; bits &= bits - 1) {
        for (const place of places[8 * byte + 7 - lowestBit(bits)]) rows[place >> 5] |= 1 << place;
      }
    }
    return rows;
  };
}

/** The cells that a cell of the hash's square brings to life. */
function imageFinder(symmetry: Symmetry): (x: number, y: number) => Point[] {
  const family = symmetry === 'C1' ? symmetry : symmetry.replace(/_?\d$/, '');
  const transforms = SQUARE_TRANSFORMS.filter(FAMILIES[family]);
  const hasDiagonal = transforms.some(([, b, c]) => b === 1 && c === 1);
  // 1 where the centre lies between two columns, or two rows.
  const evenX = Number(/(4|C2_2|4_\+2)$/.test(symmetry));
  const evenY = Number(/(4|D2_\+2)$/.test(symmetry));
  const images = (x: number, y: number): Point[] =>
    transforms.map(([a, b, c, d]) => [
      a * x + b * y - (a + b < 0 ? evenX : 0),
      c * x + d * y - (c + d < 0 ? evenY : 0),
    ]);
  // A diagonal mirror needs only half of the square. Two that cross take the other half between them.
  return (x, y) => [
    ...(x >= y || !hasDiagonal ? images(x, y) : []),
    ...(x <= y && family === 'D4_x' ? images(x, -y - evenY) : []),
  ];
}

export function patternOfRows(rows: readonly number[]): Pattern {
  const builder = new PatternBuilder();
  for (const [row, bits] of rows.entries()) builder.addWord(-SOUP_REACH, row - SOUP_REACH, bits);
  return builder.build();
}
