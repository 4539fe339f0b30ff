// Golly's macrocell: a quadtree, a node a line, in which a node names earlier lines as its quadrants.
// A leaf is 8×8 cells drawn with `.`, `*` and `$`, or, in a multi-state file, four states.

import { countBits } from '../bits.ts';
import { forEachLeafRow, forEachStrip, type Quadtree } from '../quadtree.ts';
import { badLine, isComment, type Line, linesFrom } from './lines.ts';
import { type Collector, checkCoordinates, type Reading } from './reading.ts';

const REMEDY = 'Save the file again from Golly.';
const DEEPEST_LEVEL = 256;

/** A file's nodes, numbered from 1, as flat lists: a node takes a few dozen bytes. */
class Nodes implements Quadtree {
  leafLevel = 3;
  readonly levels = [0];
  readonly populations = [0];
  /** Four numbers a node: its quadrants, or a leaf's rows, two to a number. */
  private readonly parts = [0, 0, 0, 0];

  add(level: number, parts: readonly number[], population: number): void {
    this.levels.push(level);
    this.populations.push(population);
    this.parts.push(parts[0], parts[1], parts[2], parts[3]);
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

  child(node: number, quadrant: number): number {
    const child = this.parts[4 * node + quadrant];
    return this.populations[child] > 0 ? child : 0;
  }

  leafRow(leaf: number, row: number): number {
    return (this.parts[4 * leaf + (row >> 1)] >> (8 * (row & 1))) & 0xff;
  }
}

export function readMacrocell(text: string, signature: Line, collector: Collector): Reading {
  collector.findRuleBefore(text, text.length);
  const nodes = new Nodes();
  const unused = new Set<number>();
  let last = signature;
  for (const line of linesFrom(text, signature)) {
    if (line.number === signature.number || line.text === '' || isComment(line)) continue;
    const { leafLevel } = nodes;
    if (/^[.*$]/.test(line.text)) nodes.addLeaf(3, drawnRows(line));
    else for (const child of addNumberedNode(line, nodes, collector)) unused.delete(child);
    if (last !== signature && nodes.leafLevel !== leafLevel) throw badLine(line, 'mixes two kinds of leaf', REMEDY);
    unused.add(nodes.levels.length - 1);
    last = line;
  }
  // The root comes last and holds all the rest, so a file that is cut off has several roots.
  if (unused.size !== 1) throw badLine(last, 'ends the macrocell file before its last node', 'Send the whole file.');
  addCells(nodes, collector);
  return collector.finish(true);
}

function drawnRows(line: Line): number[] {
  if (!/^([.*]{0,8}\$){1,8}$/.test(line.text)) throw badLine(line, 'is not a leaf of 8×8 cells', REMEDY);
  return line.text
    .split('$')
    .map((row) => [...row].reduce((bits, cell, x) => (cell === '*' ? bits | (1 << x) : bits), 0));
}

/** Returns the nodes that it uses. */
function addNumberedNode(line: Line, nodes: Nodes, collector: Collector): number[] {
  if (!/^\d+(\s+\d+){4}$/.test(line.text)) throw badLine(line, 'is not a level and four node numbers', REMEDY);
  const [level, ...parts] = line.text.split(/\s+/).map(Number);
  if (level === 1) {
    const [nw, ne, sw, se] = parts.map((state) => Number(collector.isAlive(state, line)));
    nodes.addLeaf(1, [nw | (ne << 1), sw | (se << 1)]);
    return [];
  }
  if (level > DEEPEST_LEVEL) checkCoordinates(collector.budget, 0, 2 ** level);
  for (const child of parts) {
    if (child >= nodes.levels.length) throw badLine(line, `uses node ${child}, which is not defined`, REMEDY);
    if (child > 0 && nodes.levels[child] !== level - 1)
      throw badLine(line, `uses node ${child}, which has the wrong level`, REMEDY);
  }
  nodes.add(
    level,
    parts,
    parts.reduce((sum, child) => sum + nodes.populations[child], 0),
  );
  return parts;
}

function addCells(nodes: Nodes, collector: Collector): void {
  const square = nodes.levels.length - 1;
  if (nodes.populations[square] === 0) return;
  collector.expect(nodes.populations[square]);

  // The root's south-east quadrant starts at (0, 1).
  const level = nodes.levels[square];
  const root = { square, level, x: -(2 ** (level - 1)), y: -(2 ** (level - 1)) };
  const anywhere = { x: -(2 ** DEEPEST_LEVEL), y: -(2 ** DEEPEST_LEVEL), width: Infinity, height: Infinity };
  forEachStrip(
    nodes,
    root,
    anywhere,
    nodes.leafLevel,
    (strip, top) => forEachLeafRow(nodes, strip, top, (x, y, bits) => collector.addWord(x, y + 1, bits)),
    (squares) => collector.budget.spend(2 + squares),
  );
}
