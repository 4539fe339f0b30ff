// What every SVG of Panal's has: a title, a description, and colours that can follow the web page.

import type { Size } from '../geometry.ts';
import { escapeMarkup } from '../prose.ts';
import type { Figure } from './glyphs.ts';
import type { Label } from './layout.ts';
import type { Colours, Palette } from './palette.ts';

export const MONOSPACE = 'ui-monospace,Menlo,Consolas,monospace';

export interface SvgHeading extends Size, Colours {
  readonly title: string;
  readonly description: string;
}

/** A number, with as few digits as will draw right. */
export function short(value: number): string {
  return String(Number(value.toFixed(3)));
}

/** Each of the palette's colours is a class, which sets `currentColor`. */
function classesOf({ states: _, ...inks }: Palette): string {
  return Object.entries(inks)
    .map(([name, colour]) => `.${name}{color:${colour}}`)
    .join('');
}

export function backdrop({ width, height }: Size): string {
  return `<rect class="background" fill="currentColor" width="${width}" height="${height}"/>`;
}

export function figures(all: readonly Figure[], className: string): string {
  if (all.length === 0) return '';
  const outline = all.map(({ corners }) => `M${corners.map((corner) => corner.map(short)).join(' ')}z`).join('');
  const stroke = `stroke="currentColor" stroke-width="${short(2 * all[0].radius)}" stroke-linecap="round" stroke-linejoin="round"`;
  return `<path class="${className}" fill="currentColor" ${stroke} d="${outline}"/>`;
}

/** @param more Further attributes. */
export function textOf({ x, y, anchor, text, isUpward }: Label, more = ''): string {
  const [along, down, turn] = isUpward ? [-y, x, ' transform="rotate(-90)"'] : [x, y, ''];
  const place = `x="${along.toFixed(1)}" y="${down.toFixed(1)}" text-anchor="${anchor}"${turn}`;
  return `<text ${place}${more}>${escapeMarkup(text)}</text>\n`;
}

export function svgDocument(heading: SvgHeading, style: string, content: string): string {
  const { width, height, palette, darkPalette } = heading;
  const dark = darkPalette ? `@media (prefers-color-scheme:dark){${classesOf(darkPalette)}}` : '';
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img">
<title>${escapeMarkup(heading.title)}</title>
<desc>${escapeMarkup(heading.description)}</desc>
<style>${classesOf(palette)}${dark}${style}</style>
${content}
</svg>
`;
}
