// The lines of a macrocell file, read where they lie. A machine has millions, and a string for each would take longer than
// all the rest of loading it.

import { DOLLAR, DOT, LAST_PRINTABLE, NINE, SPACE, STAR, ZERO } from './ascii.ts';
import { isComment, type Line } from './lines.ts';
import { DRAWN_SIDE } from './macrocell-nodes.ts';

/** Reads the lines of a macrocell's nodes, one after another. */
export class NodeLine {
  number: number;
  /** The line runs from `start` to `end` without the white space around it, and to `lineBreak` with that. */
  private start = 0;
  private end = 0;
  private lineBreak: number;
  private readonly numbers = [0, 0, 0, 0, 0];

  constructor(
    private readonly text: string,
    header: Line,
  ) {
    this.number = header.number;
    this.lineBreak = this.lineBreakFrom(header.offset);
  }

  /** Passes over empty lines and comments. False at the end of the text. */
  next(): boolean {
    while (this.lineBreak < this.text.length) {
      let start = this.lineBreak + 1;
      let end = this.lineBreakFrom(start);
      this.lineBreak = end;
      this.number++;
      while (start < end && this.isSpace(start)) start++;
      while (start < end && this.isSpace(end - 1)) end--;
      this.start = start;
      this.end = end;
      if (start === end) continue;
      // Both characters that begin a comment come before `$` in ASCII.
      if (this.text.charCodeAt(start) >= DOLLAR || !isComment({ text: this.text.slice(start, end) })) return true;
    }
    return false;
  }

  get isDrawn(): boolean {
    const first = this.text.charCodeAt(this.start);
    return first === DOLLAR || first === DOT || first === STAR;
  }

  /** Sets the bits of eight rows, from `first` on. False if the line is no such drawing. */
  readDrawing(rows: Uint16Array, first: number): boolean {
    const { text, end } = this;
    let row = 0;
    let column = 0;
    for (let at = this.start; at < end; at++) {
      const code = text.charCodeAt(at);
      if (row === DRAWN_SIDE) return false;
      if (code === DOLLAR) {
        row++;
        column = 0;
      } else if (column === DRAWN_SIDE || (code | (DOT ^ STAR)) !== DOT) return false;
      // The two marks differ in one bit.
      else rows[first + row] |= ((DOT - code) >> 2) << column++;
    }
    return true;
  }

  /** A level and four more numbers, in a list that the next line reuses. */
  readNumbers(): readonly number[] | undefined {
    const { text, end, numbers } = this;
    let at = this.start;
    for (let index = 0; index < numbers.length; index++) {
      while (at < end && this.isSpace(at)) at++;
      const first = at;
      let value = 0;
      for (; at < end; at++) {
        const code = text.charCodeAt(at);
        if (code < ZERO || code > NINE) break;
        value = 10 * value + (code - ZERO);
      }
      if (at === first) return undefined;
      numbers[index] = value;
    }
    return at === end && numbers[0] > 0 ? numbers : undefined;
  }

  private lineBreakFrom(offset: number): number {
    const lineBreak = this.text.indexOf('\n', offset);
    return lineBreak < 0 ? this.text.length : lineBreak;
  }

  private isSpace(at: number): boolean {
    const code = this.text.charCodeAt(at);
    return code === SPACE || ((code < SPACE || code > LAST_PRINTABLE) && /\s/.test(this.text[at]));
  }
}
