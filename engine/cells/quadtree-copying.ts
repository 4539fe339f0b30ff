// Copying squares from one quadtree to another, whose leaves may be of the other kind.

import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { MAP_ENTRY_BYTES } from '../number-map.ts';
import { BIT_LEAVES, forEachInRow, LEAF_PARTS, leafOfRows } from './leaves.ts';
import { type PlacedSquare, QUADRANTS, type Quadtree } from './quadtree.ts';

/**
 * Visits each distinct square once, and so costs what the tree holds, not what it stands for.
 *
 * @param change Gives the cells other states. Leaves of bits take every state but 0 as 1.
 */
export function copySquares(
  from: Quadtree,
  root: PlacedSquare,
  to: Quadtree,
  budget: Budget,
  change?: (state: number) => number,
): PlacedSquare {
  const isAlike = from.leaves === to.leaves && !change;
  const leastLevel = (isAlike ? from.leaves : BIT_LEAVES).level;
  const copies = from.size === undefined ? copiesInMap(budget) : copiesInArray(from.size, budget);
  const parts = new Int32Array(LEAF_PARTS);
  const copy = (square: number, level: number): number => {
    // A leaf whose rows happen to equal a node's parts may be stored as the same square.
    const key = level === leastLevel ? ~square : square;
    let made = square === 0 ? 0 : copies.get(key);
    if (made !== undefined) return made;
    budget.spend(COST.copySquare);
    if (level > leastLevel) {
      const nw = copy(from.part(square, 0), level - 1);
      const ne = copy(from.part(square, 1), level - 1);
      const sw = copy(from.part(square, 2), level - 1);
      made = to.join(nw, ne, sw, copy(from.part(square, 3), level - 1), level - 1);
    } else if (isAlike) {
      for (let index = 0; index < LEAF_PARTS; index++) parts[index] = from.part(square, index);
      made = to.leaf(parts);
    } else {
      budget.spend(COST.convertSquare);
      made = convertSquare(from, square, to, change);
    }
    copies.set(key, made);
    return made;
  };
  return { ...root, square: copy(root.square, root.level) };
}

/** The copy of each square that has one. */
interface Copies {
  get(key: number): number | undefined;
  set(key: number, copy: number): void;
}

function copiesInMap(budget: Budget): Copies {
  const copies = new Map<number, number>();
  return {
    get: (key) => copies.get(key),
    set: (key, copy) => budget.hold('copies', MAP_ENTRY_BYTES * copies.set(key, copy).size, Infinity),
  };
}

/** Several times as fast. A copy may be the empty square, so each is kept as its complement. */
function copiesInArray(squares: number, budget: Budget): Copies {
  budget.hold('copies', 2 * squares * Int32Array.BYTES_PER_ELEMENT, Infinity);
  const copies = new Int32Array(2 * squares);
  return {
    get: (key) => (copies[squares + key] === 0 ? undefined : ~copies[squares + key]),
    set: (key, copy) => {
      copies[squares + key] = ~copy;
    },
  };
}

/** Copies a square as large as a leaf of bits, cell by cell. */
function convertSquare(
  from: Quadtree,
  square: number,
  to: Quadtree,
  change = (state: number): number => state,
): number {
  const { side } = BIT_LEAVES;
  const states = new Uint8Array(side * side);
  const placeOf = (quadrant: number, level: number): number => ((quadrant & 1) + side * (quadrant >> 1)) << (level - 1);
  const read = (part: number, level: number, at: number): void => {
    if (part === 0) return;
    if (level > from.leaves.level) {
      for (const quadrant of QUADRANTS) read(from.part(part, quadrant), level - 1, at + placeOf(quadrant, level));
      return;
    }
    for (let row = 0; row < from.leaves.side; row++) {
      forEachInRow(from, part, row, (column, state) => {
        states[at + row * side + column] = change(state);
      });
    }
  };
  const make = (level: number, at: number): number => {
    if (level > to.leaves.level) {
      const [nw, ne, sw, se] = QUADRANTS.map((quadrant) => make(level - 1, at + placeOf(quadrant, level)));
      return to.join(nw, ne, sw, se, level - 1);
    }
    const { cellBits } = to.leaves;
    return leafOfRows(to, (row) => {
      let bits = 0;
      for (let column = 0; column < to.leaves.side; column++) {
        bits |= Math.min(states[at + row * side + column], (1 << cellBits) - 1) << (column * cellBits);
      }
      return bits;
    });
  };
  read(square, BIT_LEAVES.level, 0);
  return make(BIT_LEAVES.level, 0);
}
