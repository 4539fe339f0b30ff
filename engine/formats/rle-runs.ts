// The cells of RLE: `bo$2bo$3o!`. With more than two states, state 0 is `.` and the others are `A` to `X`, and then
// `pA` to `yO`.

import type { Budget } from '../budget.ts';
import type { Pattern } from '../cells/pattern.ts';
import type { PanalError } from '../errors.ts';
import type { Point, Size } from '../geometry.ts';
import { counted, quoted } from '../prose.ts';
import {
  BANG,
  DOLLAR,
  DOT,
  LOWER_B,
  LOWER_O,
  NEWLINE,
  NINE,
  UPPER_A,
  UPPER_B,
  UPPER_O,
  UPPER_X,
  ZERO,
} from './ascii.ts';
import type { Collector, ParsedPattern } from './collector.ts';
import { badLine, findLine, lineNumberAt } from './lines.ts';
import { digitsOf, TextBuffer } from './text-buffer.ts';
import { LETTERED_STATES } from './written-states.ts';

/** White space, or a comment line. */
const FILLER = /\s+|(?=#)(?<=\n[^\S\n]*)[^\n]*/y;
const DIGIT_ROWS = /^(?=[0.\s$]*1)(?=[01.\s]*\$)[01.\s$]*(!|$)/;
/** States above 24 take two letters, from `pA` on. */
const LONG_STATE = /[p-y][A-X]/y;
/** In bytes: three counts with their tags and line breaks, for the rows and the gap before a run, and for the run. */
const LONGEST_RUN = 64;

/** The state that each ASCII letter stands for, or −1. */
function statesByLetter(live: string): Int8Array {
  return Int8Array.from({ length: 128 }, (_, code) => {
    const character = String.fromCharCode(code);
    if ('b.'.includes(character)) return 0;
    if (live.includes(character)) return 1;
    return code >= UPPER_A && code <= UPPER_X ? code - UPPER_A + 1 : -1;
  });
}

const STATES = statesByLetter('o');
/** Where they can be no state, some editors mark live cells with other letters. */
const LENIENT_STATES = statesByLetter('oOxyz');

/** @param name What refusals call the text, if it is no file. */
export function readRleCells(
  text: string,
  start: number,
  collector: Collector,
  frame?: Size,
  name?: string,
): ParsedPattern<Pattern> {
  if (frame?.height && text.charCodeAt(start) === BANG && /[^\s!]/.test(text.slice(start))) {
    throw badLine(placeOf(text, start), 'ends the RLE with "!" before its first cell', 'Begin a comment with #C.');
  }
  const position = findPosition(text.slice(0, start));
  if (DIGIT_ROWS.test(text.slice(start))) {
    throw badLine(
      placeOf(text, start),
      'begins rows of 0 and 1 with "$", which are not RLE: they have no b or o',
      'Leave out the "$", and put each row on a line.',
    );
  }
  const { rows, end, endsInCount } = addRuns(text, start, position ?? [0, 0], collector, name);
  const ended = end < text.length;
  // Golly passes over a count before the "!", and published files have them. Runs with no header were typed by hand.
  if (endsInCount && !(ended && frame)) {
    throw badRun(text, Math.min(end, text.trimEnd().length), 'a count with no cell after it');
  }
  if (!ended && frame && rows < Math.max(1, frame.height)) {
    throw badLine(
      placeOf(text, text.trimEnd().length),
      `is the last, but the RLE is cut off: it has no "!" and ${counted(rows, 'row')}, where the header promises ${frame.height}`,
      'Send the whole file.',
    );
  }
  return collector.finish({ absolute: position !== undefined, frame });
}

function findPosition(preamble: string): Point | undefined {
  const line = findLine(preamble, ({ text }) => /^#CXRLE\b/i.test(text) && /\bPos\b/i.test(text));
  if (!line) return undefined;
  const match = /\bPos\s*=\s*([+-]?\d+)\s*,\s*([+-]?\d+)(\s|$)/i.exec(line.text);
  if (!match) throw badLine(line, 'has a position that cannot be read', 'Write it like #CXRLE Pos=-3,12.');
  return [Number(match[1]), Number(match[2])];
}

function addRuns(
  text: string,
  start: number,
  [left, top]: Point,
  collector: Collector,
  name?: string,
): { rows: number; end: number; endsInCount: boolean } {
  const bang = text.indexOf('!', start);
  // A file typed in capitals writes a dead cell as B, which is otherwise a second state.
  const runs = text.slice(start, bang < 0 ? undefined : bang);
  const { states } = collector;
  const capitals = states.count <= UPPER_O - UPPER_A + 1 && runs.includes('O') && !/[^\d\s$BO]/.test(runs);
  const letters = capitals || states.areLiveOrDead ? LENIENT_STATES : STATES;
  let x = 0;
  let y = 0;
  /** −1 while no digit has come. */
  let count = -1;
  let at = start;
  // Short runs are gathered into a word, which costs the collector no more than one run does.
  let wordX = 0;
  let wordY = 0;
  let wordState = 1;
  let bits = 0;
  // A variable that a closure sees is slower, so this is kept apart from `at`.
  let stateAt = at;
  const where = (): string => name ?? `Line ${placeOf(text, stateAt).number}`;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= NINE) {
      count = (count < 0 ? 0 : count * 10) + code - ZERO;
      continue;
    }
    let state = code < letters.length ? letters[code] : -1;
    if (state < 0 && code !== DOLLAR) {
      if (code === BANG) break;
      // The commonest filler, without a regular expression.
      if (code === NEWLINE) continue;
      const next = afterFiller(text, at);
      if (next > at) {
        at = next - 1;
        continue;
      }
      state = longStateAt(text, at++);
    }
    if (count === 0) throw badRun(text, at, 'a run of 0');
    const length = count < 0 ? 1 : count;
    count = -1;
    if (code === DOLLAR) {
      x = 0;
      y += length;
      continue;
    }
    if (state > 1) {
      stateAt = at;
      state = capitals && code === UPPER_B ? 0 : states.read(state, where);
    }
    if (state > 0) {
      if (y !== wordY || x + length > wordX + 32 || state !== wordState) {
        if (bits !== 0) collector.addWord(left + wordX, top + wordY, bits, wordState);
        wordState = state;
        wordX = x;
        wordY = y;
        bits = 0;
      }
      if (length > 32) collector.addRun(left + x, top + y, length, state);
      else bits |= (-1 >>> (32 - length)) << (x - wordX);
    }
    x += length;
  }
  if (bits !== 0) collector.addWord(left + wordX, top + wordY, bits, wordState);
  return { rows: x > 0 ? y + 1 : y, end: at, endsInCount: count >= 0 };
}

function longStateAt(text: string, at: number): number {
  LONG_STATE.lastIndex = at;
  if (LONG_STATE.test(text)) return LETTERED_STATES * (text.charCodeAt(at) - LOWER_O) + STATES[text.charCodeAt(at + 1)];
  throw badRun(text, at, `the unexpected character ${quoted([...text.slice(at, at + 2)][0])}`);
}

/** Skips white space and comment lines. */
export function afterFiller(text: string, start: number): number {
  let at = start;
  for (FILLER.lastIndex = at; FILLER.test(text); ) at = FILLER.lastIndex;
  return at;
}

function badRun(text: string, at: number, what: string): PanalError {
  const place = placeOf(text, at);
  return badLine(
    place,
    `has ${what} at column ${place.column}`,
    'RLE cells are b (dead), o (alive), A to X (states) and $ (next row), each after an optional count, and end with "!".',
  );
}

function placeOf(text: string, at: number): { number: number; column: number } {
  return { number: lineNumberAt(text, at), column: at - text.slice(0, at).lastIndexOf('\n') };
}

/**
 * The cells alone, from the top-left of their bounds or their board: `bo$2bo$3o!`, or with states `.A$2.B$3A!`.
 *
 * @param indent Dead columns to the left of the bounds, with which triangles keep their direction.
 */
export function writeRuns(
  pattern: Pattern,
  budget: Budget,
  hasStates: boolean = pattern.highestState > 1,
  longestLine = Number.POSITIVE_INFINITY,
  indent = 0,
): string {
  const out = new TextBuffer(budget);
  // As in Golly, a line keeps room for a state of two letters.
  const room = hasStates ? longestLine - 1 : longestLine;
  let lineStart = 0;
  const put = (count: number, tag: number, prefix = 0): void => {
    const digits = count < 10 ? (count + 14) >> 4 : digitsOf(count);
    if (out.length - lineStart + digits >= room) {
      out.put(NEWLINE);
      lineStart = out.length;
    }
    if (count < 10) {
      // With no branch on a count of 1, which is as likely as not: the tag then takes its place.
      out.put(ZERO + count);
      out.length += digits - 1;
    } else out.putNumber(count, digits);
    if (prefix > 0) out.put(LOWER_O + prefix);
    out.put(tag);
  };

  let column = 0;
  let row = 0;
  (pattern.boardSize ? pattern : pattern.at(indent, 0)).forEachRun((x, y, length, state) => {
    out.reserve(LONGEST_RUN);
    if (y > row) {
      put(y - row, DOLLAR);
      column = 0;
      row = y;
    }
    if (x > column) put(x - column, hasStates ? DOT : LOWER_B);
    if (hasStates) put(length, UPPER_A + ((state - 1) % LETTERED_STATES), Math.floor((state - 1) / LETTERED_STATES));
    else put(length, LOWER_O);
    column = x + length;
  });
  put(1, BANG);
  return out.toString();
}
