// Rules that only count their neighbours, as logic on 128 cells at once.
//
// A cell's neighbours lie in three rows, and each row adds 0–3 to its count. A neighbourhood turns
// a row (its cells, and the same shifted from the left and the right) into that two-bit number,
// `ones` and `twos`. A transition adds the three numbers and decides.
//
// The classes hold no data. They are type arguments, so that each pair compiles to straight code.

@unmanaged
export class Moore {
  @inline aboveOnes(left: v128, cells: v128, right: v128): v128 {
    return v128.xor(v128.xor(left, right), cells);
  }
  @inline aboveTwos(left: v128, cells: v128, right: v128): v128 {
    return v128.or(v128.and(left, right), v128.and(v128.xor(left, right), cells));
  }
  @inline belowOnes(left: v128, cells: v128, right: v128): v128 {
    return this.aboveOnes(left, cells, right);
  }
  @inline belowTwos(left: v128, cells: v128, right: v128): v128 {
    return this.aboveTwos(left, cells, right);
  }
}

@unmanaged
export class Hexagonal {
  @inline aboveOnes(left: v128, cells: v128, _right: v128): v128 {
    return v128.xor(left, cells);
  }
  @inline aboveTwos(left: v128, cells: v128, _right: v128): v128 {
    return v128.and(left, cells);
  }
  @inline belowOnes(_left: v128, cells: v128, right: v128): v128 {
    return v128.xor(cells, right);
  }
  @inline belowTwos(_left: v128, cells: v128, right: v128): v128 {
    return v128.and(cells, right);
  }
}

@unmanaged
export class VonNeumann {
  @inline aboveOnes(_left: v128, cells: v128, _right: v128): v128 {
    return cells;
  }
  @inline aboveTwos(_left: v128, _cells: v128, _right: v128): v128 {
    return i32x4.splat(0);
  }
  @inline belowOnes(_left: v128, cells: v128, _right: v128): v128 {
    return cells;
  }
  @inline belowTwos(_left: v128, _cells: v128, _right: v128): v128 {
    return i32x4.splat(0);
  }
}

// A transition is given the count as `odd` + 2 × (a + b + c + d).

function twosOf(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.xor(v128.xor(a, b), v128.xor(c, d));
}

/** Four neighbours or more. */
function foursOf(a: v128, b: v128, c: v128, d: v128): v128 {
  const withinPairs = v128.or(v128.and(a, b), v128.and(c, d));
  return v128.or(withinPairs, v128.and(v128.xor(a, b), v128.xor(c, d)));
}

function eightsOf(a: v128, b: v128, c: v128, d: v128): v128 {
  return v128.and(v128.and(a, b), v128.and(c, d));
}

/** B3/S23: exactly one pair of neighbours, and then an odd neighbour or the cell itself. */
@unmanaged
export class Life {
  @inline next(alive: v128, odd: v128, a: v128, b: v128, c: v128, d: v128): v128 {
    const onePair = v128.and(twosOf(a, b, c, d), v128.xor(v128.or(a, b), v128.or(c, d)));
    return v128.and(onePair, v128.or(odd, alive));
  }
}

/** B234/S23H: one pair of neighbours, or exactly two pairs around a dead cell. */
@unmanaged
export class Bees {
  @inline next(alive: v128, odd: v128, a: v128, b: v128, c: v128, d: v128): v128 {
    const twos = twosOf(a, b, c, d);
    return v128.andnot(v128.xor(twos, foursOf(a, b, c, d)), v128.andnot(v128.or(odd, alive), twos));
  }
}

/** All that a coefficient can be: 0, 1, the cell and its opposite, and those four times `odd`. */
const FACTORS = memory.data(8 * 16, 16);
const COEFFICIENT_BYTES = 9 * 4;
/** For each count from 0 to 8, the address of its term's coefficient among the factors. */
const COEFFICIENTS = memory.data(COEFFICIENT_BYTES, 4);
/** The coefficients for each phase of the rule, of which one at a time is copied above. */
const PHASES = memory.data(2 * COEFFICIENT_BYTES, 4);

/**
 * Any rule, as an AND/XOR polynomial with a term for each product of the count's bits. Looking the
 * coefficients up is cheaper than computing them.
 */
@unmanaged
export class Polynomial {
  @inline next(alive: v128, odd: v128, a: v128, b: v128, c: v128, d: v128): v128 {
    v128.store(FACTORS, alive, 32);
    v128.store(FACTORS, v128.not(alive), 48);
    v128.store(FACTORS, odd, 80);
    v128.store(FACTORS, v128.and(odd, alive), 96);
    v128.store(FACTORS, v128.andnot(odd, alive), 112);
    const twos = twosOf(a, b, c, d);
    const low = this.add(this.twoTerms(0), twos, this.twoTerms(2));
    const high = this.add(this.twoTerms(4), twos, this.twoTerms(6));
    return this.add(this.add(low, foursOf(a, b, c, d), high), eightsOf(a, b, c, d), this.term(8));
  }
  @inline private twoTerms(even: usize): v128 {
    return v128.xor(this.term(even), this.term(even + 1));
  }
  @inline private term(count: usize): v128 {
    return v128.load(load<usize>(COEFFICIENTS + count * 4));
  }
  @inline private add(sum: v128, bit: v128, factor: v128): v128 {
    return v128.xor(sum, v128.and(bit, factor));
  }
}

/** A term's coefficient is what it takes to turn the outcome of its lesser terms into its own. */
export function setPolynomial(phase: u32, birth: i32, survival: i32): void {
  v128.store(FACTORS, i32x4.splat(-1), 16);
  for (let term = 0; term <= 8; term++) {
    const whenDead = coefficientOf(term, birth);
    const whenAlive = coefficientOf(term, survival);
    const factor = 4 * (term & 1) + 2 * (whenDead ^ whenAlive) + whenDead;
    store<usize>(PHASES + phase * COEFFICIENT_BYTES + term * 4, FACTORS + 16 * factor);
  }
}

export function usePolynomial(phase: u32): void {
  memory.copy(COEFFICIENTS, PHASES + phase * COEFFICIENT_BYTES, COEFFICIENT_BYTES);
}

function coefficientOf(term: i32, outcomes: i32): i32 {
  // `foursOf` is set for eight neighbours too, so that term corrects the outcome for four.
  if (term === 8) return ((outcomes >> 8) ^ (outcomes >> 4)) & 1;
  let parity = 0;
  for (let count = 0; count <= term; count++) {
    if ((count & term) === count) parity ^= outcomes >> count;
  }
  return parity & 1;
}
