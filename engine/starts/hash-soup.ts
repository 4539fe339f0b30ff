// Catagolue's soups. The SHA-256 of a seed is 16 rows of two bytes, with the high bit on the left, from (0, 0).
// A symmetry adds that square's images about its top-left corner, or about the cell there.

import { sha256 } from '@noble/hashes/sha2.js';
import { type Pattern, PatternBuilder } from '../cells/pattern.ts';
import { SQUARE_TRANSFORMS, type Transform } from '../cells/transform.ts';
import type { Symmetry } from './symmetries.ts';

/** The side of the hash's square. With its images, a soup reaches this far each way from (0, 0). */
export const SOUP_REACH = 16;

/** 1 where the centre lies between two columns, or two rows, and 0 where it lies on one. */
interface Centre {
  readonly evenX: number;
  readonly evenY: number;
}

const MIRRORED_BYTES = Uint8Array.from({ length: 256 }, (_, byte) =>
  [0, 1, 2, 3, 4, 5, 6, 7].reduce((bits, bit) => (bits << 1) | ((byte >> bit) & 1), 0),
);

const encoder = new TextEncoder();
let seedBytes = new Uint8Array();

/** Which turns and mirror images each group has. */
const GROUPS: Readonly<Record<string, (transform: Transform) => boolean>> = {
  C1: ([a, , , d]) => a === 1 && d === 1,
  C2: ([a, b, , d]) => b === 0 && a === d,
  C4: ([a, b, c, d]) => a * d - b * c === 1,
  'D2_+': ([a]) => a === 1,
  D2_x: ([a, b, c, d]) => a + b === 1 && c + d === 1,
  'D4_+': ([, b]) => b === 0,
  D4_x: ([a, b, c, d]) => a + b === c + d,
  D8: () => true,
};

/** Words of 32 cells in reading order, with the lowest bit on the left. */
export interface Soup {
  readonly words: readonly number[];
  readonly wordsAcross: number;
  /** The x, and also the y, of the first word. */
  readonly corner: number;
}

export function soupMaker(symmetry: Symmetry): (seed: string) => Soup {
  if (symmetry === 'iC1') {
    const doubled = (row: number): number => Number.parseInt(row.toString(2).replace(/./g, '$&$&'), 2) | 0;
    return (seed) => ({
      words: squareOf(seed).flatMap((row) => Array(2).fill(doubled(row))),
      wordsAcross: 1,
      corner: 0,
    });
  }
  const width = Number(/^\dx(\d+)$/.exec(symmetry)?.[1]);
  if (width) {
    const paired = (rows: number[]): number[] => rows.flatMap((row, y) => (y % 2 ? [] : row | (rows[y + 1] << 16)));
    return (seed) => ({ words: paired(squareOf(seed)), wordsAcross: width / 32, corner: 0 });
  }
  const makeRows = symmetricRows(symmetry);
  return (seed) => ({ words: makeRows(seed), wordsAcross: 1, corner: -SOUP_REACH });
}

/** Each soup is 32 rows, from (−16, −16). */
function symmetricRows(symmetry: Symmetry): (seed: string) => number[] {
  const group = symmetry === 'C1' ? symmetry : symmetry.replace(/_?\d$/, '');
  const transforms = SQUARE_TRANSFORMS.filter(GROUPS[group]);
  const hasDiagonal = transforms.some(([, b, c]) => b === 1 && c === 1);
  const centre = { evenX: Number(/(4|C2_2|4_\+2)$/.test(symmetry)), evenY: Number(/(4|D2_\+2)$/.test(symmetry)) };
  const others = SQUARE_TRANSFORMS.filter((transform) => !transforms.includes(transform));
  return (seed) => {
    const square = squareOf(seed);
    const rows = new Array<number>(2 * SOUP_REACH).fill(0);
    // A diagonal mirror needs only half of the square. Two that cross take the other half between them.
    addImages(rows, hasDiagonal ? square.map((row, y) => row & (-1 << y)) : square, transforms, centre);
    if (group === 'D4_x')
      addImages(
        rows,
        square.map((row, y) => row & ~(-2 << y)),
        others,
        centre,
      );
    return rows;
  };
}

function squareOf(seed: string): number[] {
  // A new buffer for each seed would take longer than its hash.
  if (seedBytes.length < 3 * seed.length) seedBytes = new Uint8Array(3 * seed.length);
  const hash = sha256(seedBytes.subarray(0, encoder.encodeInto(seed, seedBytes).written));
  const square: number[] = [];
  for (let y = 0; y < SOUP_REACH; y++) square.push(mirrored((hash[2 * y] << 8) | hash[2 * y + 1]));
  return square;
}

function addImages(
  rows: number[],
  square: readonly number[],
  transforms: readonly Transform[],
  { evenX, evenY }: Centre,
): void {
  let columns: number[] | undefined;
  for (const transform of transforms) {
    if (transform[0] === 0) columns ??= transposed(square);
    const lines = (transform[0] === 0 && columns) || square;
    const goesLeft = transform[0] + transform[1] < 0;
    const goesUp = transform[2] + transform[3] < 0;
    for (let y = 0; y < SOUP_REACH; y++) {
      rows[SOUP_REACH + (goesUp ? -y - evenY : y)] |= goesLeft
        ? mirrored(lines[y]) << (1 - evenX)
        : lines[y] << SOUP_REACH;
    }
  }
}

function mirrored(row: number): number {
  return (MIRRORED_BYTES[row & 255] << 8) | MIRRORED_BYTES[row >> 8];
}

function transposed(square: readonly number[]): number[] {
  return square.map((_, x) => {
    let column = 0;
    for (let y = 0; y < SOUP_REACH; y++) column |= ((square[y] >> x) & 1) << y;
    return column;
  });
}

export function hashSoup(seed: string, symmetry: Symmetry = 'C1'): Pattern {
  return patternOfSoup(soupMaker(symmetry)(seed));
}

export function patternOfSoup({ words, wordsAcross, corner }: Soup): Pattern {
  const builder = new PatternBuilder();
  for (const [at, bits] of words.entries())
    builder.addWord(corner + 32 * (at % wordsAcross), corner + Math.floor(at / wordsAcross), bits);
  return builder.build();
}
