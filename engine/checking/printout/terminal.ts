// What a terminal would have shown of a program that moves its cursor, clears the screen or colours its cells.

import type { Budget } from '../../budget.ts';
import { COST } from '../../costs.ts';

/** Stands on a line of its own wherever the program began to draw again. */
const REDRAWN = '(redrawn)';

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what a terminal reads
const TOKEN = /\x1b\[([\d;?]{0,60})([@-~])|\x1b\][^\x07\x1b]*\x07?|\x1b[()]?.?|[\n\r\f]|[^\x1b\n\r\f]+/gs;
/** A file with none of these was saved with a carriage return alone at the end of each line. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the escape that begins a move down
const NEXT_LINE = /\n|\x1b\[\d{0,9}[BE]/;
/** Stand for the colours, in the order in which those first appear. */
const COLOUR_MARKS = '▒▓░█';
/** Black and white are among them. Only a background, or reversed colours, shows on a space. */
const BACKGROUND = /(^|;)(0?7|4[0-8]|10[0-7])(;|$)/;
const RESET = /^(0*|27|39|49)$/;
const FURTHEST_MOVE = 2000;

export function hasColours(text: string): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the escape that begins a colour
  return /\x1b\[[\d;]{1,60}m/.test(text);
}

/**
 * Each screen that was drawn, one below the other.
 *
 * @param isByColour Whether cells differ only in colour. Each colour then becomes a mark.
 */
export function screensOf(text: string, budget: Budget, isByColour: boolean): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the escape that begins a code
  if (!/[\x1b\f]/.test(text)) return text;
  const screen = new Screen(budget);
  const colours: string[] = [];
  let colour = '';
  const returnsEndLines = !NEXT_LINE.test(text);
  for (const [token, numbers, command] of text.matchAll(TOKEN)) {
    budget.spend(COST.escapeCode);
    if (command === 'm') colour = RESET.test(numbers) ? '' : numbers;
    else if (command) screen.obey(command, numbers.split(';').map(Number));
    else if (token === '\f' || token === '\x1bc') screen.clear();
    else if (token === '\n' || (token === '\r' && returnsEndLines)) screen.endLine();
    else if (token === '\r') screen.column = 0;
    else if (token.startsWith('\x1b')) continue;
    else if (!isByColour || !colour) screen.write(token);
    else {
      if (!colours.includes(colour) && colours.length < COLOUR_MARKS.length) colours.push(colour);
      const mark = COLOUR_MARKS[colours.indexOf(colour)] ?? '?';
      screen.write(token.replace(BACKGROUND.test(colour) ? /./gu : /\S/gu, mark));
    }
  }
  return screen.finish();
}

class Screen {
  column = 0;
  private row = 0;
  private lines: string[] = [];
  /** The first line of the picture that is being drawn. */
  private top = 0;
  private isChanged = false;
  private readonly shown: string[] = [];

  constructor(private readonly budget: Budget) {}

  write(text: string): void {
    const line = this.lines[this.row] ?? '';
    this.budget.spend(COST.sheetCell * (line.length + this.column));
    const before = line.slice(0, this.column).padEnd(this.column);
    this.lines[this.row] = before + text + line.slice(this.column + text.length);
    this.column += text.length;
    this.isChanged = true;
  }

  /** A line that is drawn again is drawn whole, though its characters may be fewer or narrower. */
  endLine(): void {
    if (this.column > 0 || this.row >= this.lines.length) this.eraseRestOfLine();
    [this.row, this.column] = [this.row + 1, 0];
  }

  clear(): void {
    this.moveTo(0, 0);
    this.keep();
    this.lines = [];
  }

  obey(command: string, [first, second]: number[]): void {
    const [count, other] = [first, second].map((value) => Math.min(FURTHEST_MOVE, value || 1));
    if (command === 'H' || command === 'f') this.moveTo(count - 1, other - 1);
    else if (command === 'J' && first >= 2) this.clear();
    else if (command === 'K') this.eraseRestOfLine();
    else if (command === 'G') this.column = count - 1;
    else if (command === 'C') this.column += count;
    else if (command === 'E') this.endLine();
    else if (command === 'B') this.row += count;
    else if (command === 'A' || command === 'F') {
      this.keep();
      [this.top, this.row, this.column] = [Math.max(0, this.row - count), Math.max(0, this.row - count), 0];
    }
  }

  finish(): string {
    this.keep();
    return this.shown.join(`\n${REDRAWN}\n`);
  }

  private moveTo(row: number, column: number): void {
    if (row < this.row) {
      this.keep();
      this.top = 0;
    }
    [this.row, this.column] = [row, column];
  }

  private eraseRestOfLine(): void {
    this.lines[this.row] = (this.lines[this.row] ?? '').slice(0, this.column);
  }

  private keep(): void {
    if (!this.isChanged) return;
    this.budget.spend(COST.printedLine * (this.lines.length - this.top));
    const picture = this.lines.slice(this.top).join('\n');
    this.budget.spend(COST.printedCharacter * picture.length);
    this.shown.push(picture);
    this.isChanged = false;
  }
}
