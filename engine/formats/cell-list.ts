// Writing a list of cells, for CSV and for JSON. A list may have millions, so it is written four characters at a time.

import type { Budget } from '../budget.ts';
import { countBits, lowestBit } from '../cells/bits.ts';
import type { Cells } from '../cells/cells.ts';
import { COST } from '../costs.ts';
import { listsStates } from '../rules/live-cells.ts';
import type { Rule } from '../rules/rule.ts';
import { MINUS } from './ascii.ts';
import { digitsOf, TextBuffer } from './text-buffer.ts';

/** ASCII text, with four characters to each integer. */
interface PackedText {
  readonly fours: readonly number[];
  readonly length: number;
}

const LONGEST_COORDINATE = 17;
/** The coordinates of at most four characters, each packed when it is first written. */
const LEAST_SHORT = -999;
const GREATEST_SHORT = 9999;
const shortCoordinates = new Int32Array(GREATEST_SHORT - LEAST_SHORT + 1);

/** Every cell as `x,y` or `x,y,state`, between two pieces of text. */
export function writeList(cells: Cells, rule: Rule, budget: Budget, before: string, after: string): string {
  const pattern = cells.toPattern(budget);
  const hasStates = listsStates(rule);
  budget.spend((COST.writePair + (hasStates ? COST.writeState : 0)) * pattern.population);
  if (pattern.population === 0) return '';
  const out = new TextBuffer(budget);
  out.reserve(pattern.population * `${before}0,0${after}`.length);
  let ending = packed('');
  let [row, rowState] = [Number.NaN, 0];
  const putCells = (x: number, y: number, bits: number, state: number): void => {
    // What follows x is the same along a row, so it is spelt once.
    if (y !== row || state !== rowState) {
      ending = packed(`,${y}${hasStates ? `,${state}` : ''}${after}${before}`);
      row = y;
      rowState = state;
    }
    putColumns(out, x, bits, ending);
  };
  if (hasStates) pattern.forEachCell((x, y, state) => putCells(x, y, 1, state));
  else pattern.forEachWord(putCells);
  out.length -= before.length;
  return before + out.toString();
}

function packed(text: string): PackedText {
  const fours: number[] = [];
  for (let at = 0; at < text.length; at++)
    fours[at >> 2] = (at & 3 ? fours[at >> 2] : 0) | (text.charCodeAt(at) << (8 * at));
  return { fours, length: text.length };
}

/** The x of each cell of a word, and after each an ending. */
function putColumns(out: TextBuffer, x: number, bits: number, { fours, length }: PackedText): void {
  out.reserve(countBits(bits) * (LONGEST_COORDINATE + 4 * fours.length));
  const { view } = out;
  const areShort = x >= LEAST_SHORT && x + 31 <= GREATEST_SHORT;
  const firstIndex = (x - LEAST_SHORT) | 0;
  let end = out.length;
  for (let rest = bits; rest !== 0; rest &= rest - 1) {
    const place = lowestBit(rest);
    if (areShort) {
      const text = shortCoordinates[firstIndex + place] || packShort(firstIndex + place);
      view.setInt32(end, text, true);
      end += 4 - (Math.clz32(text) >> 3);
    } else end = putLong(out, end, x + place);
    for (let at = 0; at < fours.length; at++) view.setInt32(end + 4 * at, fours[at], true);
    end += length;
  }
  out.length = end;
}

function packShort(index: number): number {
  shortCoordinates[index] = packed(String(index + LEAST_SHORT)).fours[0];
  return shortCoordinates[index];
}

/** Returns where it ends. */
function putLong(out: TextBuffer, at: number, coordinate: number): number {
  out.length = at;
  if (coordinate < 0) out.put(MINUS);
  out.putNumber(Math.abs(coordinate), digitsOf(Math.abs(coordinate)));
  return out.length;
}
