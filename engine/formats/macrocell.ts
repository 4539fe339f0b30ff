// Golly's macrocell: a quadtree, a node a line, in which a node names earlier lines as its quadrants.
// A leaf is 8×8 cells drawn with `.`, `*` and `$`, or, in a multi-state file, four states.

import type { Budget } from '../budget.ts';
import { countBits } from '../cells/bits.ts';
import { forEachLeafRow, forEachStrip, type Quadtree } from '../cells/quadtree.ts';
import { COST } from '../costs.ts';
import { type Collector, type ParsedPattern, tooFarOut } from './collector.ts';
import type { PatternFormat } from './format.ts';
import { badLine, countLineBreaks, isComment, type Line, lineNumberAt, linesOf, repeatsOf } from './lines.ts';

const REMEDY = 'Save the file again from Golly.';
const DEEPEST_LEVEL = 256;
const NODE_BYTES = 26;
const HEADER = /^\[M2\]/;

export const macrocell = {
  name: 'macrocell',
  beginsAt: (line) => HEADER.test(line.text),
  laterPatterns: (text) => repeatsOf(text, HEADER),
  read: readMacrocell,
} as const satisfies PatternFormat;

/** A file's nodes, numbered from 1, as flat lists. */
class Nodes implements Quadtree {
  leafLevel = 3;
  last = 0;
  readonly levels: Uint16Array;
  readonly populations: Float64Array;
  /** Four numbers a node: its quadrants, or a leaf's rows, two to a number. */
  private readonly parts: Int32Array;

  constructor(most: number, budget: Budget) {
    if (most * NODE_BYTES > budget.largestBuffer) throw budget.outOfMemory();
    this.levels = new Uint16Array(most + 1);
    this.populations = new Float64Array(most + 1);
    this.parts = new Int32Array(4 * (most + 1));
  }

  add(level: number, parts: readonly number[], population: number): void {
    this.last++;
    this.levels[this.last] = level;
    this.populations[this.last] = population;
    this.parts.set(parts, 4 * this.last);
  }

  addLeaf(level: number, rows: readonly number[]): void {
    this.leafLevel = level;
    const parts = [0, 2, 4, 6].map((row) => (rows[row] ?? 0) | ((rows[row + 1] ?? 0) << 8));
    this.add(
      level,
      parts,
      parts.reduce((sum, bits) => sum + countBits(bits), 0),
    );
  }

  /** Children come before their parents, so a file that is cut off ends in a leaf, or in a node no larger than an earlier one. */
  endsInRoot(): boolean {
    const level = this.levels[this.last];
    return level > this.leafLevel && this.levels.findIndex((other) => other >= level) === this.last;
  }

  child(node: number, quadrant: number): number {
    const child = this.parts[4 * node + quadrant];
    return this.populations[child] > 0 ? child : 0;
  }

  leafRow(leaf: number, row: number): number {
    return (this.parts[4 * leaf + (row >> 1)] >> (8 * (row & 1))) & 0xff;
  }
}

function readMacrocell(text: string, header: Line, collector: Collector): ParsedPattern {
  const { budget } = collector;
  collector.findRuleIn(text);
  const nodes = new Nodes(countLineBreaks(text), budget);
  let last = header;
  for (const line of linesOf(text, header)) {
    if (line.number === header.number || line.text === '' || isComment(line)) continue;
    budget.spend(COST.macrocellNode);
    const { leafLevel } = nodes;
    if (/^[.*$]/.test(line.text)) nodes.addLeaf(3, drawnRows(line));
    else addNumberedNode(line, nodes, collector);
    if (last !== header && nodes.leafLevel !== leafLevel) throw badLine(line, 'mixes two kinds of leaf', REMEDY);
    last = line;
  }
  const lastFrame = lastFrameOf(text, nodes);
  if (lastFrame === undefined && !nodes.endsInRoot()) {
    throw badLine(last, 'ends the macrocell file before its root, the one largest node', 'Send the whole file.');
  }
  addCells(nodes, lastFrame ?? nodes.last, collector);
  return collector.finish({ absolute: true });
}

/** A timeline says `#FRAMES count …`, and then `#FRAME index node` after the nodes of each frame. */
function lastFrameOf(text: string, nodes: Nodes): number | undefined {
  const count = /^[ \t]*#FRAMES +([1-9]\d*) /m.exec(text);
  if (!count) return undefined;
  const frame = new RegExp(`#FRAME +${Number(count[1]) - 1} +(\\d+)\\s`).exec(text);
  if (frame && Number(frame[1]) <= nodes.last) return Number(frame[1]);
  const line = { number: lineNumberAt(text, count.index) };
  throw badLine(line, `promises ${count[1]} frames, but the last is missing`, 'Send the whole file.');
}

function drawnRows(line: Line): number[] {
  if (!/^([.*]{0,8}\$){0,7}[.*]{0,8}\$?$/.test(line.text)) throw badLine(line, 'is not a leaf of 8×8 cells', REMEDY);
  const rows = [0];
  let cell = 1;
  for (const symbol of line.text) {
    if (symbol === '$') rows.push(0);
    else if (symbol === '*') rows[rows.length - 1] |= cell;
    cell = symbol === '$' ? 1 : cell << 1;
  }
  return rows;
}

function addNumberedNode(line: Line, nodes: Nodes, collector: Collector): void {
  const match = /^([1-9]\d*)\s+(\d+)\s+(\d+)\s+(\d+)\s+(\d+)$/.exec(line.text);
  if (!match) throw badLine(line, 'is not a level and four node numbers', REMEDY);
  const [level, ...parts] = match.slice(1).map(Number);
  if (level === 1) {
    const [nw, ne, sw, se] = parts.map((state) => Number(collector.isAlive(state, () => line.number)));
    nodes.addLeaf(1, [nw | (ne << 1), sw | (se << 1)]);
    return;
  }
  if (level > DEEPEST_LEVEL) throw tooFarOut(collector.budget);
  for (const child of parts) {
    if (child > nodes.last) throw badLine(line, `uses node ${child}, which is not defined`, REMEDY);
    if (child > 0 && nodes.levels[child] !== level - 1) {
      throw badLine(line, `uses node ${child}, which has the wrong level`, REMEDY);
    }
  }
  const population = parts.reduce((sum, child) => sum + nodes.populations[child], 0);
  nodes.add(level, parts, population);
}

function addCells(nodes: Nodes, square: number, collector: Collector): void {
  if (nodes.populations[square] === 0) return;
  collector.expect(nodes.populations[square]);

  // The root's south-east quadrant starts at (0, 1).
  const level = nodes.levels[square];
  const root = { square, level, x: -(2 ** (level - 1)), y: -(2 ** (level - 1)) };
  const anywhere = { x: -(2 ** DEEPEST_LEVEL), y: -(2 ** DEEPEST_LEVEL), width: Infinity, height: Infinity };
  const { budget } = collector;
  forEachStrip(nodes, root, anywhere, nodes.leafLevel, budget, (strip, top) => {
    budget.spend(COST.scanSquare * strip.length);
    forEachLeafRow(nodes, strip, top, (x, y, bits) => collector.addWord(x, y + 1, bits));
  });
}
