// One generation of one block, for a rule that only counts its neighbours: the inner loop of both the
// tiles and HashLife.

import { edgesOf } from './block';
import { Rows } from './rows';

@unmanaged
export class Circuit<Neighbourhood, Transition> extends Rows {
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
    out: usize, _inTile: bool,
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

  /** Stores a vector, and returns how it differs from the one that was there. */
  @inline private replace(block: usize, vector: usize, cells: v128): v128 {
    const change = v128.xor(cells, this.at(block, vector));
    v128.store(block + 16 * vector, cells);
    return change;
  }
}
