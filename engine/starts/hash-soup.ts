// Catagolue's soups. The SHA-256 of a seed is 16 rows of two bytes, with the high bit on the left, from (0, 0).
// A symmetry adds that square's images about its top-left corner, or about the cell there.

import { sha256 } from '@noble/hashes/sha2.js';
import { lowestBit } from '../cells/bits.ts';
import { type Pattern, PatternBuilder } from '../cells/pattern.ts';
import { SQUARE_TRANSFORMS, type Transform } from '../cells/transform.ts';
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
export function soupMaker(symmetry: Symmetry): (seed: string) => Int32Array {
  const family = symmetry === 'C1' ? symmetry : symmetry.replace(/_?\d$/, '');
  const images = SQUARE_TRANSFORMS.filter(FAMILIES[family]);
  const hasDiagonal = images.some(([, b, c]) => b === 1 && c === 1);
  // 1 where the centre lies between two columns, or two rows.
  const evenX = Number(/(4|C2_2|4_\+2)$/.test(symmetry));
  const evenY = Number(/(4|D2_\+2)$/.test(symmetry));

  return (seed) => {
    const hash = sha256(encoder.encode(seed));
    const rows = new Int32Array(2 * SOUP_REACH);
    const addImages = (x: number, y: number): void => {
      for (const image of images) {
        const column = image[0] * x + image[1] * y - (image[0] + image[1] < 0 ? evenX : 0);
        const row = image[2] * x + image[3] * y - (image[2] + image[3] < 0 ? evenY : 0);
        rows[SOUP_REACH + row] |= 1 << (SOUP_REACH + column);
      }
    };
    for (let y = 0; y < SOUP_REACH; y++) {
      for (let bits = (hash[2 * y] << 8) | hash[2 * y + 1]; bits !== 0; bits &= bits - 1) {
        const x = SOUP_REACH - 1 - lowestBit(bits);
        // A diagonal mirror needs only half of the square. Two that cross take the other half between them.
        if (x >= y || !hasDiagonal) addImages(x, y);
        if (x <= y && family === 'D4_x') addImages(x, -y - evenY);
      }
    }
    return rows;
  };
}

export function patternOfRows(rows: Int32Array): Pattern {
  const builder = new PatternBuilder();
  for (const [row, bits] of rows.entries()) builder.addWord(-SOUP_REACH, row - SOUP_REACH, bits);
  return builder.build();
}
