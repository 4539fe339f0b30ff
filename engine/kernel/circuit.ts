// One generation of one block: the inner loop of both the tiles and HashLife.

import { EMPTY_BLOCK, edgesOf } from './block';
import { Bees, DayAndNight, Hexagonal, Life, Moore, Polynomial, setPolynomial, VonNeumann } from './logic';

enum Choice {
  Life,
  Bees,
  DayAndNight,
  AnyMoore,
  AnyHexagonal,
  AnyVonNeumann,
}

let choice = Choice.Life;

/** What one block's generation costs, in ticks. */
export let blockCost: i64 = 0;

/** Bit n of `birth` and `survival` is the outcome for n neighbours, of 8, 6 or 4. */
export function setRule(birth: i32, survival: i32, neighbours: i32): void {
  choice = circuitFor(birth, survival, neighbours);
  blockCost = choice < Choice.AnyMoore ? 16 : 26;
  if (choice >= Choice.AnyMoore) setPolynomial(birth, survival);
}

function circuitFor(birth: i32, survival: i32, neighbours: i32): Choice {
  if (neighbours === 4) return Choice.AnyVonNeumann;
  if (neighbours === 6) return birth === 0b11100 && survival === 0b1100 ? Choice.Bees : Choice.AnyHexagonal;
  if (birth === 0b1000 && survival === 0b1100) return Choice.Life;
  return birth === 0b111001000 && survival === 0b111011000 ? Choice.DayAndNight : Choice.AnyMoore;
}

/** Calls `Task.run<Circuit>(a, b)`, compiled for the present rule's circuit. */
export function withCircuit<Task>(a: u32, b: u64): void {
  const task = changetype<Task>(0);
  if (choice === Choice.Life) task.run<Circuit<Moore, Life>>(a, b);
  else if (choice === Choice.Bees) task.run<Circuit<Hexagonal, Bees>>(a, b);
  else if (choice === Choice.DayAndNight) task.run<Circuit<Moore, DayAndNight>>(a, b);
  else if (choice === Choice.AnyMoore) task.run<Circuit<Moore, Polynomial>>(a, b);
  else if (choice === Choice.AnyHexagonal) task.run<Circuit<Hexagonal, Polynomial>>(a, b);
  else task.run<Circuit<VonNeumann, Polynomial>>(a, b);
}

@unmanaged
class Circuit<Neighbourhood, Transition> {
  /**
   * Writes the next generation of block `c`, which the other eight surround, over the block `out`.
   * Returns the edges of the cells in which `out` changed. `out` may be `c` itself.
   *
   * V8 does not unroll a loop this size, and as a loop it takes half as long again. Each row is
   * summed for three results, which the optimiser notices and does once.
   */
  // biome-ignore format: the parameters lie as the blocks do, and the body is a table
  @inline evolve(
    nw: usize, n: usize, ne: usize,
    w: usize,  c: usize, e: usize,
    sw: usize, s: usize, se: usize,
    out: usize,
  ): v128 {
    const cN = this.before(n, c), lN = this.left(this.before(nw, w), cN), rN = this.right(cN, this.before(ne, e));
    const c0 = this.at(c, 0), l0 = this.left(this.at(w, 0), c0), r0 = this.right(c0, this.at(e, 0));
    const c1 = this.at(c, 1), l1 = this.left(this.at(w, 1), c1), r1 = this.right(c1, this.at(e, 1));
    const first = this.replace(out, 0, this.next(lN, cN, rN, l0, c0, r0, l1, c1, r1));
    const c2 = this.at(c, 2), l2 = this.left(this.at(w, 2), c2), r2 = this.right(c2, this.at(e, 2));
    let changes = v128.or(first, this.replace(out, 1, this.next(l0, c0, r0, l1, c1, r1, l2, c2, r2)));
    const c3 = this.at(c, 3), l3 = this.left(this.at(w, 3), c3), r3 = this.right(c3, this.at(e, 3));
    changes = v128.or(changes, this.replace(out, 2, this.next(l1, c1, r1, l2, c2, r2, l3, c3, r3)));
    const c4 = this.at(c, 4), l4 = this.left(this.at(w, 4), c4), r4 = this.right(c4, this.at(e, 4));
    changes = v128.or(changes, this.replace(out, 3, this.next(l2, c2, r2, l3, c3, r3, l4, c4, r4)));
    const c5 = this.at(c, 5), l5 = this.left(this.at(w, 5), c5), r5 = this.right(c5, this.at(e, 5));
    changes = v128.or(changes, this.replace(out, 4, this.next(l3, c3, r3, l4, c4, r4, l5, c5, r5)));
    const c6 = this.at(c, 6), l6 = this.left(this.at(w, 6), c6), r6 = this.right(c6, this.at(e, 6));
    changes = v128.or(changes, this.replace(out, 5, this.next(l4, c4, r4, l5, c5, r5, l6, c6, r6)));
    const c7 = this.at(c, 7), l7 = this.left(this.at(w, 7), c7), r7 = this.right(c7, this.at(e, 7));
    changes = v128.or(changes, this.replace(out, 6, this.next(l5, c5, r5, l6, c6, r6, l7, c7, r7)));
    const cS = this.after(c0, s), lS = this.left(this.after(this.at(w, 0), sw), cS), rS = this.right(cS, this.after(this.at(e, 0), se));
    const last = this.replace(out, 7, this.next(l6, c6, r6, l7, c7, r7, lS, cS, rS));
    return edgesOf(first, v128.or(changes, last), last);
  }

  /** The next state of `cells`, from the three rows around them, each as it lies and shifted both ways. */
  // biome-ignore format: the parameters lie as the neighbours do
  @inline private next(
    aboveLeft: v128, above: v128, aboveRight: v128,
    left: v128,      cells: v128, right: v128,
    belowLeft: v128, below: v128, belowRight: v128,
  ): v128 {
    const hood = changetype<Neighbourhood>(0);
    const aboveOnes = hood.aboveOnes(aboveLeft, above, aboveRight);
    const belowOnes = hood.belowOnes(belowLeft, below, belowRight);
    const sideOnes = v128.xor(left, right);
    const partial = v128.xor(aboveOnes, sideOnes);
    return changetype<Transition>(0).next(
      cells,
      v128.xor(partial, belowOnes),
      hood.aboveTwos(aboveLeft, above, aboveRight),
      v128.and(left, right),
      hood.belowTwos(belowLeft, below, belowRight),
      v128.or(v128.and(aboveOnes, sideOnes), v128.and(partial, belowOnes)),
    );
  }

  @inline private at(block: usize, vector: usize): v128 {
    const known = isConstant(block) && block === EMPTY_BLOCK;
    return known ? i32x4.splat(0) : v128.load(block + 16 * vector);
  }

  /** Rows −1, 7, 15 and 23. */
  @inline private before(north: usize, block: usize): v128 {
    return i32x4.shuffle(this.at(north, 7), this.at(block, 7), 3, 4, 5, 6);
  }

  /** Rows 8, 16, 24 and 32. */
  @inline private after(first: v128, south: usize): v128 {
    return i32x4.shuffle(first, this.at(south, 0), 1, 2, 3, 4);
  }

  @inline private left(west: v128, cells: v128): v128 {
    return v128.or(i32x4.add(cells, cells), i32x4.shr_u(west, 31));
  }

  @inline private right(cells: v128, east: v128): v128 {
    return v128.or(i32x4.shr_u(cells, 1), i32x4.shl(east, 31));
  }

  /** Stores a vector, and returns how it differs from the one that was there. */
  @inline private replace(block: usize, vector: usize, cells: v128): v128 {
    const change = v128.xor(cells, this.at(block, vector));
    v128.store(block + 16 * vector, cells);
    return change;
  }
}
