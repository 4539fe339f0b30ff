import type { Budget } from '../budget.ts';
import { COST } from '../costs.ts';
import { type Box, EVERYWHERE, movedBox } from '../geometry.ts';
import { LIMITS } from '../limits.ts';
import { countBits, type WordVisitor } from './bits.ts';
import type { Cells } from './cells.ts';
import { BIT_LEAVES, BYTE_LEAVES, LEAF_PARTS, type LeafKind, leavesFor } from './leaves.ts';
import { type Pattern, PatternBuilder } from './pattern.ts';
import { countCells, countStates, measureBounds, type PlacedSquare, type Quadtree, scanSquares } from './quadtree.ts';
import { squaresOfPattern } from './quadtree-building.ts';
import { copySquares } from './quadtree-copying.ts';
import { cutSquare, cutWindow } from './quadtree-cutting.ts';

/** Cells as a quadtree in which equal squares are one: what a macrocell file and HashLife hold. */
export class Tree implements Cells {
  readonly population: number;

  /** Use `Tree.of` or a `TreeBuilder`. */
  constructor(
    readonly squares: TreeBuilder,
    readonly root: PlacedSquare,
    readonly bounds: Box | null,
  ) {
    this.population = squares.populationOf(root.square, root.level);
  }

  static of(cells: Cells, budget: Budget): Tree {
    if (cells instanceof Tree) return cells;
    const builder = new TreeBuilder(budget, leavesFor(cells.toPattern(budget).highestState));
    return builder.build(addCells(builder, cells, budget));
  }

  get bytes(): number {
    return this.squares.bytes;
  }

  exactPopulation(): bigint {
    return countCells(this.squares, this.root);
  }

  stateCounts(budget: Budget): bigint[] {
    return countStates(this.squares, this.root, budget);
  }

  mapStates(change: (state: number) => number, budget: Budget): Tree {
    const changed = this.stateCounts(budget).map((count, state) => (count > 0n ? change(state) : 0));
    const builder = new TreeBuilder(budget, leavesFor(Math.max(...changed)));
    return builder.build(copySquares(this.squares, this.root, builder, budget, change));
  }

  moved(dx: number, dy: number): Tree {
    const { squares, root, bounds } = this;
    return new Tree(squares, { ...root, x: root.x + dx, y: root.y + dy }, bounds && movedBox(bounds, dx, dy));
  }

  at(x: number, y: number): Tree {
    return this.bounds ? this.moved(x - this.bounds.x, y - this.bounds.y) : this;
  }

  within(window: Box, budget: Budget): Tree {
    const builder = new TreeBuilder(budget, this.squares.leaves);
    return builder.build(cutWindow(builder, addCells(builder, this, budget), window, budget));
  }

  equals(other: Tree, budget: Budget): boolean {
    if (this.exactPopulation() !== other.exactPopulation()) return false;
    const builder = new TreeBuilder(budget, this.squares.leaves === BIT_LEAVES ? other.squares.leaves : BYTE_LEAVES);
    const root = addCells(builder, this, budget);
    return cutSquare(builder, addCells(builder, other, budget), root, budget).square === root.square;
  }

  scan(budget: Budget, visit: WordVisitor): void {
    scanSquares(this.squares, this.root, budget, EVERYWHERE, visit);
  }

  toPattern(budget: Budget): Pattern {
    const builder = new PatternBuilder(budget);
    builder.expect(this.population);
    this.scan(budget, (x, y, bits, state) => builder.addWord(x, y, bits, state));
    const pattern = builder.build();
    budget.spend(COST.listWord * pattern.wordCount);
    return pattern;
  }
}

/** A start as a list, unless it is a tree of more cells than the service takes as a list. */
export function listedStart(cells: Cells, budget: Budget): Pattern | undefined {
  return cells instanceof Tree && cells.population > LIMITS.startCells ? undefined : cells.toPattern(budget);
}

/** Puts cells of either kind into a quadtree with either kind of leaf. */
export function addCells(to: Quadtree, cells: Cells, budget: Budget): PlacedSquare {
  return cells instanceof Tree
    ? copySquares(cells.squares, cells.root, to, budget)
    : squaresOfPattern(to, cells.toPattern(budget), budget);
}

/** A node keeps its population as a double, and its level, in the parts that its quadrants leave free. */
const POPULATION_DOUBLE = 2;
const LEVEL_PART = 6;
const MIXER = 0x9e3779b1;
const USUAL_PROBES = 8;
const SQUARE_BYTES = LEAF_PARTS * Int32Array.BYTES_PER_ELEMENT;

/** The squares of trees, numbered from 1. Each is `LEAF_PARTS` numbers, and is stored once. */
export class TreeBuilder implements Quadtree {
  /** The next square is written here before it is known to be new. */
  private next = 1;
  private parts = new Int32Array(64 * LEAF_PARTS);
  private doubles = new Float64Array(this.parts.buffer);
  /** An open-addressed hash table of squares. */
  private slots = new Int32Array(128);
  /** Set this while the squares come from a file, which lists each once. Looking for equals would double the time. */
  takesAllAsNew = false;

  constructor(
    private readonly budget: Budget,
    readonly leaves: LeafKind = BIT_LEAVES,
  ) {}

  get bytes(): number {
    return this.parts.byteLength + this.slots.byteLength;
  }

  get size(): number {
    return this.next;
  }

  /** Makes room at once for about so many squares, or as many of them as fit. */
  expect(squares: number): void {
    let capacity = this.parts.length / LEAF_PARTS;
    while (capacity < squares && 4 * capacity * SQUARE_BYTES <= this.budget.largestBuffer) capacity *= 2;
    if (capacity * LEAF_PARTS > this.parts.length) this.resize(capacity);
  }

  part(square: number, index: number): number {
    return this.parts[square * LEAF_PARTS + index];
  }

  populationOf(square: number, level: number): number {
    if (level > this.leaves.level) return this.doubles[(square * LEAF_PARTS) / 2 + POPULATION_DOUBLE];
    let population = 0;
    for (let index = 0; index < LEAF_PARTS; index++) {
      const cells = this.part(square, index);
      // Adding 127 to a byte's low bits carries into its highest, unless they are all 0.
      population += countBits(
        this.leaves === BIT_LEAVES ? cells : (((cells & 0x7f7f7f7f) + 0x7f7f7f7f) | cells) & 0x80808080,
      );
    }
    return population;
  }

  leaf(parts: ArrayLike<number>): number {
    let any = 0;
    for (let index = 0; index < LEAF_PARTS; index++) {
      this.parts[this.next * LEAF_PARTS + index] = parts[index];
      any |= parts[index];
    }
    return any === 0 ? 0 : this.intern();
  }

  join(nw: number, ne: number, sw: number, se: number, level: number): number {
    if ((nw | ne | sw | se) === 0) return 0;
    const { parts } = this;
    const at = this.next * LEAF_PARTS;
    parts[at] = nw;
    parts[at + 1] = ne;
    parts[at + 2] = sw;
    parts[at + 3] = se;
    parts[at + LEVEL_PART] = level + 1;
    parts[at + LEVEL_PART + 1] = 0;
    const north = this.populationOf(nw, level) + this.populationOf(ne, level);
    this.doubles[at / 2 + POPULATION_DOUBLE] = north + this.populationOf(sw, level) + this.populationOf(se, level);
    return this.intern();
  }

  build(root: PlacedSquare): Tree {
    return new Tree(this, root, measureBounds(this, root, this.budget));
  }

  private intern(): number {
    if (!this.takesAllAsNew) {
      const slot = this.slotOf(this.next);
      if (this.slots[slot] !== 0) return this.slots[slot];
      this.slots[slot] = this.next;
    }
    const square = this.next++;
    if (this.next * LEAF_PARTS === this.parts.length) this.resize(2 * this.next);
    return square;
  }

  /** Where a square, or its equal, is or would be in the hash table. */
  private slotOf(square: number): number {
    const { parts, slots } = this;
    const at = square * LEAF_PARTS;
    let hash = 0;
    for (let index = 0; index < LEAF_PARTS; index++) hash = Math.imul(hash ^ (hash >>> 15) ^ parts[at + index], MIXER);
    const first = hash >>> (Math.clz32(slots.length) + 1);
    for (let probes = 0; ; probes++) {
      // Squares can be chosen to share a hash.
      if (probes > USUAL_PROBES) this.budget.spend(COST.probe);
      const slot = (first + probes) & (slots.length - 1);
      const other = slots[slot] * LEAF_PARTS;
      let same = 0;
      while (same < LEAF_PARTS && parts[other + same] === parts[at + same]) same++;
      if (other === 0 || same === LEAF_PARTS) return slot;
    }
  }

  /** @param capacity A power of two. */
  private resize(capacity: number): void {
    if (capacity * SQUARE_BYTES > this.budget.largestBuffer) throw this.budget.outOfMemory();
    this.budget.hold('tree', capacity * (SQUARE_BYTES + 2 * Int32Array.BYTES_PER_ELEMENT), Infinity);
    const larger = new Int32Array(capacity * LEAF_PARTS);
    larger.set(this.parts);
    this.parts = larger;
    this.doubles = new Float64Array(larger.buffer);
    this.slots = new Int32Array(2 * capacity);
    if (this.takesAllAsNew) return;
    for (let square = 1; square < this.next; square++) this.slots[this.slotOf(square)] = square;
  }
}
