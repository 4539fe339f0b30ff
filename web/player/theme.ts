import type { Theme } from '../../engine/pictures/palette.ts';

const swatch = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });

/** The theme that suits a page, going by its text: few dark pages declare a `color-scheme`. */
export function themeAround(element: Element): Theme {
  if (!swatch) return 'light';
  // Painting it reads any colour syntax.
  swatch.reset();
  swatch.fillStyle = getComputedStyle(element).color;
  swatch.fillRect(0, 0, 1, 1);
  const [red, green, blue] = swatch.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? 'dark' : 'light';
}
