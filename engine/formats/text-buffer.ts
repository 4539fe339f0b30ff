import type { Budget } from '../budget.ts';
import { countBits, lowestBit } from '../cells/bits.ts';
import { COST } from '../costs.ts';

const ZERO = 48;
const MINUS = 45;
const LONGEST_INTEGER = 17;
/** The integers whose text fits one word, each spelt when it is first written. */
const LEAST_SHORT = -999;
const GREATEST_SHORT = 9999;
const shortIntegers = new Int32Array(GREATEST_SHORT - LEAST_SHORT + 1);

export function digitsOf(value: number): number {
  let digits = 1;
  for (let power = 10; power <= value; power *= 10) digits++;
  return digits;
}

/** ASCII text as 32-bit words, of which each writes four characters at once. */
export interface AsciiWords {
  readonly words: readonly number[];
  readonly length: number;
}

export function asciiWords(text: string): AsciiWords {
  const words: number[] = [];
  for (let at = 0; at < text.length; at++)
    words[at >> 2] = (at & 3 ? words[at >> 2] : 0) | (text.charCodeAt(at) << (8 * at));
  return { words, length: text.length };
}

function spellShort(index: number): number {
  shortIntegers[index] = asciiWords(String(index + LEAST_SHORT)).words[0];
  return shortIntegers[index];
}

/** ASCII text that grows a byte at a time, within a budget. Far quicker than joining millions of strings. */
export class TextBuffer {
  private bytes = new Uint8Array(256);
  private view = new DataView(this.bytes.buffer);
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

  /** For each bit that is set, `first` plus that bit's place, and then an ending. It makes its own room. */
  putIntegers(first: number, bits: number, { words, length: endingLength }: AsciiWords): void {
    this.reserve(countBits(bits) * (LONGEST_INTEGER + 4 * words.length));
    const { view } = this;
    const areShort = first >= LEAST_SHORT && first + 31 <= GREATEST_SHORT;
    const firstIndex = (first - LEAST_SHORT) | 0;
    let end = this.length;
    for (let rest = bits; rest !== 0; rest &= rest - 1) {
      const place = lowestBit(rest);
      if (areShort) {
        const text = shortIntegers[firstIndex + place] || spellShort(firstIndex + place);
        view.setInt32(end, text, true);
        end += 4 - (Math.clz32(text) >> 3);
      } else end = this.putLongInteger(end, first + place);
      for (let at = 0; at < words.length; at++) view.setInt32(end + 4 * at, words[at], true);
      end += endingLength;
    }
    this.length = end;
  }

  /** Returns where it ends. */
  private putLongInteger(at: number, value: number): number {
    this.length = at;
    if (value < 0) this.put(MINUS);
    this.putNumber(Math.abs(value), digitsOf(Math.abs(value)));
    return this.length;
  }

  toString(): string {
    return new TextDecoder().decode(this.bytes.subarray(0, this.length));
  }
}
