// Text with a character for each cell. Most of it is empty, so a blank page is made once, and only the live cells are written.

import type { Pattern } from '../cells/pattern.ts';

/**
 * @param blankLines In ASCII, without their line ends. Row y of the cells goes on line y.
 * @param marks The character of each state.
 * @param columnOf Where in its line a cell goes.
 */
export function drawerOn(
  blankLines: readonly string[],
  marks: string,
  columnOf: (x: number, y: number) => number = (x) => x,
): (cells: Pattern) => string {
  const blank = new TextEncoder().encode(blankLines.map((line) => `${line}\n`).join(''));
  const lineStarts = [0];
  for (const { length } of blankLines) lineStarts.push(lineStarts[lineStarts.length - 1] + length + 1);
  return (cells) => {
    const page = blank.slice();
    cells.forEachCell((x, y, state) => {
      page[lineStarts[y] + columnOf(x, y)] = marks.charCodeAt(state);
    });
    return new TextDecoder().decode(page);
  };
}
