// Writing the drawing of an apgcode, whose format `apgcode.ts` describes. An object's code is the least of the drawings of
// all its phases in all orientations, so thousands are begun, and most are dropped for their length.

import type { Pattern } from '../cells/pattern.ts';
import { type Tiling, type Transform, transformCell } from '../cells/transform.ts';
import type { Point } from '../geometry.ts';
import { hasDyingCells } from '../rules/facts.ts';
import { type Rule, tilingOf } from '../rules/rule.ts';
import { layersOf } from './apgcode.ts';
import { LONGEST_DRAWING, STRIP_HEIGHT } from './apgcode-sizes.ts';

/** `yz` stands for so many empty columns. */
const LONGEST_GAP = 39;
/** A character draws at most five cells, and spans at most twenty columns. */
const COLUMNS_PER_CHARACTER = 20;
export const MOST_DRAWN_CELLS = STRIP_HEIGHT * LONGEST_DRAWING;
export const MOST_COLUMNS = COLUMNS_PER_CHARACTER * LONGEST_DRAWING;
/** Further out than any cell in hand. */
const FAR = 2 ** 29;
/**
 * A column takes a character if it has cells, or is the first or fourth of a gap. This has a bit for each way in which
 * the last five columns can be full or empty.
 */
const TAKES_A_CHARACTER = 0xeeeeeeee | (1 << 0b10000);
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';

// The cells in hand, first as they were given and then as they are turned.
const givenXs = new Int32Array(MOST_DRAWN_CELLS);
const givenYs = new Int32Array(MOST_DRAWN_CELLS);
const xs = new Int32Array(MOST_DRAWN_CELLS);
const ys = new Int32Array(MOST_DRAWN_CELLS);
const layers = new Int32Array(MOST_DRAWN_CELLS);
/** The strips' columns, one strip after another, and where each strip ends. */
const columns = new Uint8Array(MOST_COLUMNS);
const stripEnds = new Int32Array(LONGEST_DRAWING + 1);

export function layerCount(rule: Rule): number {
  return 32 - Math.clz32(layersOf(hasDyingCells(rule) ? 2 : rule.states - 1, rule));
}

/**
 * A pattern's drawing in each of some orientations, unless it has more than `longest` characters. On triangles a last digit
 * says which way the top-left one points.
 *
 * @param pattern Near (0, 0).
 */
export function drawingsOf(
  pattern: Pattern,
  rule: Rule,
  transforms: readonly Transform[],
  longest: number = LONGEST_DRAWING,
): Array<string | undefined> {
  const { width = 0, height = 0 } = pattern.bounds ?? {};
  if (pattern.population > MOST_DRAWN_CELLS || Math.max(width, height) > MOST_COLUMNS) return [];
  const tiling = tilingOf(rule);
  let count = 0;
  pattern.forEachCell((x, y, state) => {
    givenXs[count] = x;
    givenYs[count] = y;
    layers[count++] = layersOf(state, rule);
  });
  return transforms.map((transform) => {
    const corner = turn(count, transform, tiling);
    const drawing = drawLayers(count, corner, layerCount(rule), Math.min(longest, LONGEST_DRAWING));
    return drawing && tiling === 'triangles' ? drawing + ((corner[0] + corner[1]) & 1) : drawing;
  });
}

/** The shorter drawing is the less, and of two as long the first in ASCII order. */
export function isLess(drawing: string, other: string | undefined): boolean {
  return !other || drawing.length < other.length || (drawing.length === other.length && drawing < other);
}

/** Turns the cells, and returns the top-left of their bounds. */
function turn(count: number, transform: Transform, tiling: Tiling): Point {
  const [a, b, c, d] = [transform[0] | 0, transform[1] | 0, transform[2] | 0, transform[3] | 0];
  const isLinear = tiling !== 'triangles';
  let [left, top] = [FAR, FAR];
  for (let at = 0; at < count; at++) {
    let x = givenXs[at];
    let y = givenYs[at];
    if (isLinear) {
      const across = (Math.imul(a, x) + Math.imul(b, y)) | 0;
      y = (Math.imul(c, x) + Math.imul(d, y)) | 0;
      x = across;
    } else [x, y] = transformCell(transform, tiling, x, y);
    xs[at] = x;
    ys[at] = y;
    left = Math.min(left, x);
    top = Math.min(top, y);
  }
  return [left, top];
}

function drawLayers(count: number, corner: Point, layerCount: number, longest: number): string | undefined {
  const drawings: string[] = [];
  for (let layer = 0; layer < layerCount; layer++) {
    const strips = fillStrips(count, corner, 1 << layer);
    if (strips === undefined || lengthOfStrips(strips) > longest) return undefined;
    drawings.push(spellStrips(strips) || '0');
  }
  const code = drawings.join('_').replace(/(_0)+$/, '');
  return code.length > longest ? undefined : code;
}

/** Puts one layer's cells into `columns`, and returns the number of strips. Undefined if no drawing could hold them. */
function fillStrips(count: number, corner: Point, layer: number): number | undefined {
  const [left, top] = [corner[0] | 0, corner[1] | 0];
  let strips = 0;
  for (let at = 0; at < count; at++) {
    if ((layers[at] & layer) === 0) continue;
    const strip = ((ys[at] - top) / STRIP_HEIGHT) | 0;
    if (strip >= LONGEST_DRAWING) return undefined;
    while (strips <= strip) stripEnds[++strips] = 0;
    stripEnds[strip + 1] = Math.max(stripEnds[strip + 1], xs[at] - left + 1);
  }
  for (let strip = 0; strip < strips; strip++) stripEnds[strip + 1] += stripEnds[strip];
  if (stripEnds[strips] > MOST_COLUMNS) return undefined;
  columns.fill(0, 0, stripEnds[strips]);
  for (let at = 0; at < count; at++) {
    if ((layers[at] & layer) === 0) continue;
    const y = ys[at] - top;
    const strip = (y / STRIP_HEIGHT) | 0;
    columns[stripEnds[strip] + xs[at] - left] |= 1 << (y - strip * STRIP_HEIGHT);
  }
  return strips;
}

/** A lower bound, which costs far less than spelling them: a character for each strip, column with cells, and gap. */
function lengthOfStrips(strips: number): number {
  let length = strips - 1;
  for (let strip = 0; strip < strips; strip++) {
    // With no branch to mispredict: `recent` has a bit for each of the last columns that had cells.
    for (let at = stripEnds[strip], end = stripEnds[strip + 1], recent = 1; at < end; at++) {
      recent = ((recent << 1) | ((columns[at] + 31) >> 5)) & 31;
      length += (TAKES_A_CHARACTER >> recent) & 1;
    }
  }
  return length;
}

function spellStrips(strips: number): string {
  let drawing = '';
  for (let strip = 0; strip < strips; strip++) {
    if (strip > 0) drawing += 'z';
    for (let at = stripEnds[strip], next = at; at < stripEnds[strip + 1]; at++) {
      if (columns[at] === 0) continue;
      drawing += (at > next ? gap(at - next) : '') + DIGITS[columns[at]];
      next = at + 1;
    }
  }
  return drawing;
}

function gap(empty: number): string {
  const rest = empty % LONGEST_GAP;
  return 'yz'.repeat(Math.floor(empty / LONGEST_GAP)) + (['', '0', 'w', 'x'][rest] ?? `y${DIGITS[rest - 4]}`);
}
