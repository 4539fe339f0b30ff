// Writing a list of cells, for CSV and for JSON. A list may have millions, so it is written four characters at a time.

import type { Budget } from '../budget.ts';
import { countBits, lowestBit } from '../cells/bits.ts';
import type { Cells } from '../cells/cells.ts';
import { COST } from '../costs.ts';
import { listsStates } from '../rules/live-cells.ts';
import type { Rule } from '../rules/rule.ts';
import { MINUS } from './ascii.ts';
import { digitsOf, TextBuffer } from './text-buffer.ts';

const LONGEST_COORDINATE = 17;
/** The coordinates of at most four characters, each packed when it is first written. */
const LEAST_SHORT = -999;
const GREATEST_SHORT = 9999;
const shortCoordinates = new Int32Array(GREATEST_SHORT - LEAST_SHORT + 1);

/** What follows each x of a row, packed: the y, perhaps a state, and the text between two cells, which may hold a generation. */
const ending = new Int32Array(16);

/** Every cell as `x,y` or `x,y,state`, between two pieces of text. */
export function writeList(cells: Cells, rule: Rule, budget: Budget, before: string, after: string): string {
  const pattern = cells.toPattern(budget);
  const hasStates = listsStates(rule);
  budget.spend((COST.writePair + (hasStates ? COST.writeState : 0)) * pattern.population);
  if (pattern.population === 0) return '';
  const out = new TextBuffer(budget);
  out.reserve(pattern.population * `${before}0,0${after}`.length);
  const between = after + before;
  let [row, rowState, endingLength] = [Number.NaN, 0, 0];
  const putCells = (x: number, y: number, bits: number, state: number): void => {
    // What follows x is the same along a row, so it is spelt once.
    if (y !== row || state !== rowState) {
      const stateAt = pack(String(y), ending, pack(',', ending, 0));
      endingLength = pack(between, ending, hasStates ? pack(`,${state}`, ending, stateAt) : stateAt);
      row = y;
      rowState = state;
    }
    putColumns(out, x, bits, endingLength);
  };
  if (hasStates) pattern.forEachCell((x, y, state) => putCells(x, y, 1, state));
  else pattern.forEachWord(putCells);
  out.length -= before.length;
  return before + out.toString();
}

/** Writes ASCII text from a character's place on, four characters to each integer, and returns where it ends. */
function pack(text: string, fours: Int32Array, from: number): number {
  for (let index = 0, at = from; index < text.length; index++, at++)
    fours[at >> 2] = (at & 3 ? fours[at >> 2] : 0) | (text.charCodeAt(index) << (8 * at));
  return from + text.length;
}

/** The x of each cell of a word, and after each the ending. */
function putColumns(out: TextBuffer, x: number, bits: number, endingLength: number): void {
  out.reserve(countBits(bits) * (LONGEST_COORDINATE + endingLength + 8));
  const first = ending[0];
  const second = ending[1];
  const { view } = out;
  const areShort = x >= LEAST_SHORT && x + 31 <= GREATEST_SHORT;
  const firstIndex = (x - LEAST_SHORT) | 0;
  let end = out.length | 0;
  for (let rest = bits | 0; rest !== 0; rest &= rest - 1) {
    const place = lowestBit(rest);
    if (areShort) {
      const text = shortCoordinates[firstIndex + place] || packShort(firstIndex + place);
      view.setInt32(end, text, true);
      end += 4 - (Math.clz32(text) >> 3);
    } else end = putLong(out, end, x + place);
    // Most endings have eight characters or fewer.
    view.setInt32(end, first, true);
    view.setInt32(end + 4, second, true);
    for (let at = 8; at < endingLength; at += 4) view.setInt32(end + at, ending[at >> 2], true);
    end += endingLength;
  }
  out.length = end;
}

function packShort(index: number): number {
  pack(String(index + LEAST_SHORT), shortCoordinates, 4 * index);
  return shortCoordinates[index];
}

/** Returns where the coordinate ends. */
function putLong(out: TextBuffer, at: number, coordinate: number): number {
  out.length = at;
  if (coordinate < 0) out.put(MINUS);
  out.putNumber(Math.abs(coordinate), digitsOf(Math.abs(coordinate)));
  return out.length;
}
