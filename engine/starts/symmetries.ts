import { badValue, type Parser, withSchema } from '../formats/values.ts';
import { listed } from '../prose.ts';

/**
 * Catagolue's symmetries of square cells. C has turns, and D mirrors too: + along the axes, x along the
 * diagonals. The first number counts the images, and the last the cells that touch the centre or the mirror.
 */
// biome-ignore format: by family
export const SYMMETRIES = [
  'C1', 'C2_1', 'C2_2', 'C2_4', 'C4_1', 'C4_4',
  'D2_+1', 'D2_+2', 'D2_x', 'D4_+1', 'D4_+2', 'D4_+4', 'D4_x1', 'D4_x4', 'D8_1', 'D8_4',
] as const;

/** Catagolue lists these soups among its symmetries: the same 256 cells in longer rows, and C1 with each cell 2×2. */
export const SOUP_SYMMETRIES = [...SYMMETRIES, '8x32', '4x64', '2x128', '1x256', 'iC1'] as const;

export type Symmetry = (typeof SOUP_SYMMETRIES)[number];

export const parseSymmetry: Parser<Symmetry> = withSchema(
  { type: 'string', enum: [...SOUP_SYMMETRIES] },
  (text, name) => {
    // A "+" in a URL's query arrives as a space.
    const symmetry = SOUP_SYMMETRIES.find((known) => known.toLowerCase() === text.toLowerCase().replace(' ', '+'));
    if (!symmetry) throw badValue(name, text, listed(SOUP_SYMMETRIES, 'or'));
    return symmetry;
  },
);
