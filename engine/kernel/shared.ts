// What the kernel and the TypeScript that drives it must agree on. Both compile this file.

/** A tile is this many cells a side. */
export const TILE_SIDE = 32;

/** HashLife's smallest square is 2^4 cells a side, under a rule with two states. */
export const LEAF_LEVEL = 4;

/** In place of a square that has not been computed. No square has an odd address. */
export const UNKNOWN_SQUARE = 1;

/** How many squares may be made after one check for room: more than a recursion through every level makes. */
export const SQUARES_IN_HAND = 320;

/** What lies beyond a grid's edge: nothing, the opposite edge as it is, or whatever `joinSide` says. */
export const WALLS = 0;
export const WRAPPED = 1;
export const JOINED = 2;

/** How the tiles keep states: in one block, with layers for Generations or for History, or as bytes. */
export const AS_TWO_STATES = 0;
export const AS_GENERATIONS = 1;
export const AS_HISTORY = 2;
export const AS_BYTES = 3;

/** The kernel counts work in ticks. A unit is one generation of one tile, under a rule with a circuit of its own. */
export const TICKS_PER_UNIT = 16;
