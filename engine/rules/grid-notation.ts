// What follows the colon in a rule: `T40,30`, `P40,30`, `T30+5,20`, `K30*,20`, `C30,20` or `S30`.

import { PanalError } from '../errors.ts';
import { LIMITS, pastLimit } from '../limits.ts';
import { quoted } from '../prose.ts';
import { type Grid, isFiniteGrid, isPlane, PLANE, type Topology } from './grid.ts';

const LETTERS: Readonly<Record<Topology, string>> = {
  walls: 'P',
  torus: 'T',
  'klein-bottle': 'K',
  'cross-surface': 'C',
  sphere: 'S',
};

/** A length, which is infinite if it is left out, perhaps a twist, and perhaps a shift, whose "+" in a URL arrives as a space. */
const SIDE = String.raw`(\d*)(\*?)((?<=[\d*])[+ -]\d{1,9})?`;
const GRID = new RegExp(String.raw`^([a-z])\s*${SIDE}(?:\s*[,x]\s*${SIDE})?$`, 'i');
const REMEDY = 'Write it like :T40,30 (a torus), :P40,30 (walls), :T30+5,20, :K30*,20, :C30,20 or :S30.';

export function parseGrid(text: string): Grid {
  const shown = quoted(`:${text.trim()}`);
  const refuse = (cause: string): PanalError => new PanalError('bad-rule', `The grid ${shown} ${cause}. ${REMEDY}`);
  const [, letter, width, widthTwist, widthShift, height = width, heightTwist, heightShift] =
    GRID.exec(text.trim()) ?? [];
  const topology = (Object.keys(LETTERS) as Topology[]).find((name) => LETTERS[name] === letter?.toUpperCase());
  if (!topology) throw refuse('cannot be read');

  const plain: Grid = { width: Number(width), height: Number(height), topology };
  if (Math.max(plain.width, plain.height) > LIMITS.gridSide) {
    const remedy = 'Use a smaller one, or 0 for an infinite side.';
    throw pastLimit(LIMITS, 'gridSide', `The grid ${shown} is too large`, remedy);
  }
  const isKlein = topology === 'klein-bottle';
  const [skewsWidth, skewsHeight] = [widthTwist || Number(widthShift), heightTwist || Number(heightShift)];
  const shifted = Number(widthShift) || Number(heightShift) || 0;
  if (skewsWidth && skewsHeight) throw refuse('twists or shifts both pairs of edges, and only one pair may be');
  if ((widthTwist || heightTwist) && !isKlein) throw refuse('has a twist, which only a Klein bottle takes');
  if (shifted && topology !== 'torus' && !(widthTwist || heightTwist)) {
    throw refuse('has a shift, which only a torus and the twisted edges of a Klein bottle take');
  }
  if (topology === 'sphere' && plain.width !== plain.height) throw refuse('is a sphere, which must be square');
  if (!isFiniteGrid(plain) && (shifted || !['walls', 'torus'].includes(topology))) {
    throw refuse('has an infinite side, which only walls and a torus with no shift allow');
  }

  // As in Golly, a Klein bottle twists its sides unless told, and can only shift an even edge, by one.
  const side = skewsWidth ? 'width' : 'height';
  const shift = shifted % plain[side] || 0;
  if (isKlein) return { ...plain, skew: { side, shift: Number(shift !== 0 && plain[side] % 2 === 0) } };
  if (shift) return { ...plain, skew: { side, shift } };
  return isPlane(plain) ? PLANE : plain;
}

/** With its colon, as Golly writes it. Nothing for the plane. */
export function formatGrid(grid: Grid): string {
  const { topology, skew } = grid;
  if (isPlane(grid)) return '';
  const twist = topology === 'klein-bottle' ? '*' : '';
  const shift = skew?.shift ? `${skew.shift > 0 ? '+' : ''}${skew.shift}` : '';
  const sides = (['width', 'height'] as const).map(
    (side) => `${grid[side]}${skew?.side === side ? twist + shift : ''}`,
  );
  return `:${LETTERS[topology]}${topology === 'sphere' ? grid.width : sides.join()}`;
}
