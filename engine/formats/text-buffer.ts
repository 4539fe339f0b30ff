import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { ZERO } from './ascii.ts';

export function digitsOf(value: number): number {
  let digits = 1;
  for (let power = 10; power <= value; power *= 10) digits++;
  return digits;
}

/** ASCII text that grows a byte at a time, within a budget. Far quicker than joining millions of strings. */
export class TextBuffer {
  private bytes = new Uint8Array(256);
  /** The same bytes, for writing four at a time. It is replaced as they grow. */
  view = new DataView(this.bytes.buffer);
  length = 0;

  constructor(private readonly budget: Budget) {}

  /** The text is held three times over: here, as a string, and in the response. */
  get longest(): number {
    return this.budget.largestBuffer / 2;
  }

  /** Makes room for so many more bytes, since the methods below do not check. */
  reserve(count: number): void {
    if (this.length + count > this.bytes.length) this.grow(this.length + count);
  }

  private grow(needed: number): void {
    if (needed > this.longest) throw this.budget.outOfMemory();
    const larger = new Uint8Array(Math.min(2 * needed, this.longest));
    this.budget.hold('text', 2 * larger.length);
    this.budget.spend(COST.writeByte * (larger.length - this.bytes.length));
    larger.set(this.bytes);
    this.bytes = larger;
    this.view = new DataView(larger.buffer);
  }

  put(code: number): void {
    this.bytes[this.length++] = code;
  }

  putNumber(value: number, digits: number): void {
    for (let at = this.length + digits - 1, rest = value; at >= this.length; at--) {
      const tens = Math.floor(rest / 10);
      this.bytes[at] = ZERO + (rest - 10 * tens);
      rest = tens;
    }
    this.length += digits;
  }

  toString(): string {
    return new TextDecoder().decode(this.bytes.subarray(0, this.length));
  }
}
