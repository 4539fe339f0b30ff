// Writing the nodes of a macrocell file. Links need that too, so it stands apart from the reader.

import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { BIT_LEAVES, type LeafKind, leafOfRows, leafRow } from '../cells/leaves.ts';
import { QUADRANTS, type Quadtree } from '../cells/quadtree.ts';
import { cutSquare } from '../cells/quadtree-cutting.ts';
import { addCells, TreeBuilder } from '../cells/tree.ts';
import { COST } from '../costs.ts';
import { LEAF_LEVEL } from '../kernel/shared.ts';
import { pastLimit } from '../limits.ts';
import { MAP_ENTRY_BYTES } from '../number-map.ts';
import { DOLLAR, DOT, NEWLINE, SPACE, STAR } from './ascii.ts';
import { digitsOf, TextBuffer } from './text-buffer.ts';

export const DRAWN_SIDE = 8;
/** The root's south-east quadrant starts at (0, 1). */
export const CENTRE_Y = 1;
/** Eight full rows, each with its `$`, and the line's end. No node's numbers are as long. */
const LONGEST_LINE = 73;

/** A line for each node, children first. Leaves of bits are drawn, and those of bytes are nodes of four states. */
export function writeNodes(cells: Cells, leaves: LeafKind, budget: Budget): string {
  if (!cells.bounds) return `${LEAF_LEVEL} 0 0 0 0\n`;
  const { x, y, width, height } = cells.bounds;
  let level = LEAF_LEVEL;
  while (2 ** (level - 1) < Math.max(-x, CENTRE_Y - y, x + width, y + height - CENTRE_Y)) level++;
  const tree = new TreeBuilder(budget, leaves);
  const centred = { level, x: -(2 ** (level - 1)), y: CENTRE_Y - 2 ** (level - 1) };
  const root = cutSquare(tree, addCells(tree, cells, budget), centred, budget);

  // Apart from the tree, which would otherwise be full before the file is.
  const quarters = new TreeBuilder(budget, leaves);
  const out = new TextBuffer(budget);
  const lineNumbers = new Map<number, number>();
  const quadrantNumber = (square: number, of: number, quadrant: number): number => {
    if (of < leaves.level) return (leafRow(quarters, square, quadrant >> 1) >>> (8 * (quadrant & 1))) & 0xff;
    const part = of === leaves.level ? copyQuarter(tree, square, quadrant, quarters) : tree.part(square, quadrant);
    return lineOf(part, of - 1);
  };
  const lineOf = (square: number, of: number): number => {
    if (square === 0) return 0;
    // A quarter, a leaf and a node may all have the same number.
    const key = 3 * square + Math.sign(of - leaves.level);
    const known = lineNumbers.get(key);
    if (known !== undefined) return known;

    if (of < leaves.level && leaves === BIT_LEAVES) putDrawing(out, quarters, square);
    else {
      const numbers = QUADRANTS.map((quadrant) => quadrantNumber(square, of, quadrant));
      putNode(out, of, numbers);
    }

    if (lineNumbers.size === budget.limits.macrocellNodes) {
      const remedy = {
        api: 'Ask for an earlier generation, or for a part with view=x,y,width,height.',
        page: 'Choose an earlier generation.',
      };
      throw pastLimit(budget.limits, 'macrocellNodes', 'The file would have too many nodes', remedy);
    }
    lineNumbers.set(key, lineNumbers.size + 1);
    budget.spend(COST.writeMacrocellNode);
    budget.hold('lines of nodes', MAP_ENTRY_BYTES * lineNumbers.size + quarters.bytes, Infinity);
    return lineNumbers.size;
  };
  lineOf(root.square, level);
  return out.toString();
}

/** The file's smallest squares are a quarter of a leaf. Each is stored as a leaf's top-left, so that equal ones are one. */
function copyQuarter(tree: Quadtree, leaf: number, quadrant: number, to: Quadtree): number {
  const half = tree.leaves.side / 2;
  const rowBits = half * tree.leaves.cellBits;
  const [top, shift, mask] = [half * (quadrant >> 1), rowBits * (quadrant & 1), (1 << rowBits) - 1];
  return leafOfRows(to, (row) => (row < half ? (leafRow(tree, leaf, top + row) >>> shift) & mask : 0));
}

function putNode(out: TextBuffer, level: number, quadrants: readonly number[]): void {
  out.reserve(LONGEST_LINE);
  out.putNumber(level, digitsOf(level));
  for (const quadrant of quadrants) {
    out.put(SPACE);
    out.putNumber(quadrant, digitsOf(quadrant));
  }
  out.put(NEWLINE);
}

/** Dead cells at the end of a row are left out, and so are empty rows at the bottom. */
function putDrawing(out: TextBuffer, tree: Quadtree, square: number): void {
  out.reserve(LONGEST_LINE);
  let rows = DRAWN_SIDE;
  while (leafRow(tree, square, rows - 1) === 0) rows--;
  for (let row = 0; row < rows; row++) {
    for (let bits = leafRow(tree, square, row); bits !== 0; bits >>= 1) out.put(bits & 1 ? STAR : DOT);
    out.put(DOLLAR);
  }
  out.put(NEWLINE);
}
