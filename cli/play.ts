// Plays the text of a range in one place on a terminal.

import { setTimeout } from 'node:timers/promises';

export const DEFAULT_FPS = 10;

/** @param text Generations with an empty line between them, each a heading and rows of one length. */
export async function play(text: string, fps: number, terminal: NodeJS.WriteStream): Promise<void> {
  let drawn = 0;
  for (const frame of text.trimEnd().split('\n\n')) {
    if (drawn > 0) await setTimeout(1000 / fps);
    const lines = fitted(frame.split('\n'), terminal);
    // Up to where the last frame began. Each line then erases whatever is left of the one beneath it.
    terminal.write(`${drawn > 0 ? `\x1b[${drawn}A` : ''}${lines.map((line) => `${line}\x1b[K\n`).join('')}`);
    drawn = lines.length;
  }
}

/** The middle of a frame that is larger than the terminal, which would otherwise wrap and scroll. */
function fitted([heading, ...all]: string[], terminal: NodeJS.WriteStream): string[] {
  const [columns, height] = [(terminal.columns || 80) - 1, Math.max(1, (terminal.rows || 24) - 2)];
  const top = Math.max(0, Math.floor((all.length - height) / 2));
  const widest = all.reduce((most, row) => Math.max(most, row.length), 0);
  // A cell is two characters wide, and every row keeps as many as every other.
  const [left, width] = [2 * Math.max(0, Math.floor((widest - columns) / 4)), columns - (columns % 2)];
  const rows = all.slice(top, top + height).map((row) => row.slice(left, left + width));
  return [heading.slice(0, columns), ...rows];
}
