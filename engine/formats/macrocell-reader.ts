// Reads a macrocell file's lines into a tree, without ever listing its cells.

import type { Budget } from '../budget.ts';
import { BIT_LEAVES, LEAF_PARTS, type LeafKind, leafOfRows, leavesFor } from '../cells/leaves.ts';
import type { PlacedSquare } from '../cells/quadtree.ts';
import { LEAST_ROOT_LEVEL, trimmed } from '../cells/quadtree-building.ts';
import { cutSquare } from '../cells/quadtree-cutting.ts';
import { type Tree, TreeBuilder } from '../cells/tree.ts';
import { COST } from '../costs.ts';
import { pastLimit } from '../limits.ts';
import { type Collector, type ParsedPattern, tooFarOut } from './collector.ts';
import { badLine, countLineBreaks, type Line, lineNumberAt } from './lines.ts';
import { NodeLine } from './macrocell-line.ts';
import { CENTRE_Y, DRAWN_SIDE } from './macrocell-nodes.ts';

const REMEDY = 'Save the file again from Golly.';
const DEEPEST_LEVEL = 256;
/** Places within a larger root are not exact numbers. */
const DEEPEST_EXACT_LEVEL = 53;
/** A larger root is cut down to its cells, so that it stays exact when it is moved and run. */
const DEEPEST_KEPT_LEVEL = 50;
/** A drawn leaf is 8×8 cells. */
const DRAWN_LEVEL = 3;

/** A file's nodes, numbered from 1, as squares of a tree. */
class Nodes {
  last = 0;
  readonly levels: Uint16Array;
  readonly squares: Int32Array;
  readonly builder: TreeBuilder;
  /** The rows of the nodes that are smaller than the tree's leaves. */
  readonly rows: Uint16Array;
  /** The leaf being made, as its parts and as its rows. */
  private readonly leafParts = new Int32Array(LEAF_PARTS);
  private readonly leafRows: Uint16Array | Int32Array;

  constructor(most: number, leaves: LeafKind, budget: Budget) {
    this.levels = new Uint16Array(most + 1);
    this.squares = new Int32Array(most + 1);
    this.rows = new Uint16Array(DRAWN_SIDE * (most + 1));
    this.builder = new TreeBuilder(budget, leaves);
    this.leafRows = leaves === BIT_LEAVES ? new Uint16Array(this.leafParts.buffer) : this.leafParts;
  }

  /** The node being added has its rows written here first. */
  get nextRows(): number {
    return DRAWN_SIDE * (this.last + 1);
  }

  /** A node that is smaller than a leaf, and whose rows are written. */
  addRows(level: number): void {
    this.levels[++this.last] = level;
  }

  addQuadrants(level: number, nw: number, ne: number, sw: number, se: number): void {
    const { squares, rows, builder, leafRows } = this;
    const { level: leafLevel, cellBits } = builder.leaves;
    if (level > leafLevel) {
      squares[this.last + 1] = builder.join(squares[nw], squares[ne], squares[sw], squares[se], level - 1);
    } else {
      const half = 1 << (level - 1);
      const joined = level < leafLevel ? rows : leafRows;
      const first = level < leafLevel ? this.nextRows : 0;
      for (let row = 0; row < half; row++) {
        joined[first + row] = rows[DRAWN_SIDE * nw + row] | (rows[DRAWN_SIDE * ne + row] << (half * cellBits));
        joined[first + half + row] = rows[DRAWN_SIDE * sw + row] | (rows[DRAWN_SIDE * se + row] << (half * cellBits));
      }
      if (level === leafLevel) squares[this.last + 1] = builder.leaf(this.leafParts);
    }
    this.levels[++this.last] = level;
  }

  /** Children come before their parents, so a file that is cut off ends in a leaf, or in a node no larger than an earlier one. */
  endsInRoot(leafLevel: number): boolean {
    const level = this.levels[this.last];
    return level > leafLevel && this.levels.findIndex((other) => other >= level) === this.last;
  }

  /** A node as a root whose centre is (0, 0). */
  centred(node: number): PlacedSquare {
    const { builder } = this;
    const level = Math.max(builder.leaves.level, this.levels[node]);
    const side = 2 ** this.levels[node];
    const rowAt = (row: number): number => (row < side ? this.rows[DRAWN_SIDE * node + row] : 0);
    const square = side < builder.leaves.side ? leafOfRows(builder, rowAt) : this.squares[node];
    const corner = -Math.floor(side / 2);
    const root = { square, level, x: corner, y: corner };
    return level > builder.leaves.level
      ? root
      : { ...root, square: builder.join(square, 0, 0, 0, level), level: level + 1 };
  }
}

export function readMacrocell(text: string, header: Line, collector: Collector): ParsedPattern {
  const { budget } = collector;
  const { limits } = budget;
  collector.choice.findOwnRuleIn(text);
  const hasDrawnLeaves = /^[^\S\n]*[.*$]/m.test(text.slice(header.offset));
  const highestState = hasDrawnLeaves ? 1 : (collector.choice.rule?.states ?? 2) - 1;
  const nodes = new Nodes(Math.min(countLineBreaks(text), limits.macrocellNodes), leavesFor(highestState), budget);
  const line = new NodeLine(text, header);
  // Drawn leaves, which are a fifth of a large file or more, are no squares of the tree.
  nodes.builder.expect(0.8 * nodes.levels.length);
  nodes.builder.takesAllAsNew = true;
  let lastNumber = header.number;
  let leafLevel = 0;
  while (line.next()) {
    if (nodes.last === limits.macrocellNodes) {
      const remedy = 'Use a smaller pattern. The panal command allows more than the service.';
      throw pastLimit(limits, 'macrocellNodes', 'The file has too many nodes', remedy);
    }
    budget.spend(COST.macrocellNode);
    const { isDrawn } = line;
    if (isDrawn) addDrawnNode(line, nodes);
    else addNumberedNode(line, nodes, collector);
    const level = nodes.levels[nodes.last];
    if (isDrawn || level === 1) {
      if (level !== (leafLevel || level)) throw badLine(line, 'mixes two kinds of leaf', REMEDY);
      leafLevel = level;
    }
    lastNumber = line.number;
  }
  nodes.builder.takesAllAsNew = false;
  const lastFrame = lastFrameOf(text, nodes);
  if (lastFrame === undefined && !nodes.endsInRoot(leafLevel || DRAWN_LEVEL)) {
    throw badLine(
      { number: lastNumber },
      'ends the macrocell file before its root, the one largest node',
      'Send the whole file.',
    );
  }
  return { pattern: treeOf(nodes, lastFrame ?? nodes.last, budget), rule: collector.choice.rule, absolute: true };
}

/** A timeline says `#FRAMES count …`, and then `#FRAME index node` after the nodes of each frame. */
function lastFrameOf(text: string, nodes: Nodes): number | undefined {
  const count = text.includes('#FRAMES') && /^[ \t]*#FRAMES +([1-9]\d*) /m.exec(text);
  if (!count) return undefined;
  const frame = new RegExp(`#FRAME +${Number(count[1]) - 1} +(\\d+)\\s`).exec(text);
  if (frame && Number(frame[1]) <= nodes.last) return Number(frame[1]);
  const line = { number: lineNumberAt(text, count.index) };
  throw badLine(line, `promises ${count[1]} frames, but the last is missing`, 'Send the whole file.');
}

function addDrawnNode(line: NodeLine, nodes: Nodes): void {
  if (!line.readDrawing(nodes.rows, nodes.nextRows)) throw badLine(line, 'is not a leaf of 8×8 cells', REMEDY);
  nodes.addRows(DRAWN_LEVEL);
}

function addNumberedNode(line: NodeLine, nodes: Nodes, collector: Collector): void {
  const numbers = line.readNumbers();
  if (!numbers) throw badLine(line, 'is not a level and four node numbers', REMEDY);
  const level = numbers[0];
  if (level === 1) {
    addStates(line, numbers.slice(1), nodes, collector);
    return;
  }
  if (level > DEEPEST_LEVEL) throw tooFarOut(collector.budget);
  for (let at = 1; at < numbers.length; at++) {
    const child = numbers[at];
    if (child > 0 && nodes.levels[child] !== level - 1) {
      const fault = child > nodes.last ? 'is not defined' : 'has the wrong level';
      throw badLine(line, `uses node ${child}, which ${fault}`, REMEDY);
    }
  }
  nodes.addQuadrants(level, numbers[1], numbers[2], numbers[3], numbers[4]);
}

function addStates(line: NodeLine, written: readonly number[], nodes: Nodes, collector: Collector): void {
  const [nw, ne, sw, se] = written.map((state) => collector.states.read(state, () => `Line ${line.number}`));
  const { cellBits } = nodes.builder.leaves;
  nodes.rows.set([nw | (ne << cellBits), sw | (se << cellBits)], nodes.nextRows);
  nodes.addRows(1);
}

function treeOf(nodes: Nodes, node: number, budget: Budget): Tree {
  const { builder } = nodes;
  const root = trimmed(builder, nodes.centred(node));
  if (root.level > DEEPEST_EXACT_LEVEL) throw tooFarOut(budget);
  const tree = builder.build(root).moved(0, CENTRE_Y);
  if (root.level <= DEEPEST_KEPT_LEVEL || !tree.bounds) return tree;

  const { x, y, width, height } = tree.bounds;
  let level = LEAST_ROOT_LEVEL;
  while (2 ** level < Math.max(width, height)) level++;
  return builder.build(cutSquare(builder, tree.root, { level, x, y }, budget));
}
