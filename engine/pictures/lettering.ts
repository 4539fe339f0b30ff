// Text for the formats that have only pixels.

import font from 'oled-font-5x7';
import { Pattern } from '../cells/pattern.ts';

/** In the font's dots: from one letter to the next, and from the top of a capital to the baseline. */
export const LETTER = { advance: font.width + 1, height: font.height };

/** A line of text, with a live cell for each dot. */
export function lettering(line: string): Pattern {
  const cells = [...line.replaceAll('…', '-')].flatMap((character, index) => {
    const first = font.width * font.lookup.indexOf(font.lookup.includes(character) ? character : '?');
    return font.fontData
      .slice(first, first + font.width)
      .flatMap((bits, column) =>
        Array.from({ length: font.height + 1 }, (_, row) => [index * LETTER.advance + column, row] as const).filter(
          ([, row]) => (bits >> row) & 1,
        ),
      );
  });
  return Pattern.of(cells);
}
