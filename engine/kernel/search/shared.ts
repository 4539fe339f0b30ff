// What the search's kernel and the TypeScript that drives it must agree on. Both compile this file.

/** Sides 0 to 3 are west, north, east and south. This stands for every tile, in place of a side's outliers. */
export const EVERYTHING = 4;

/** In a survey's answer, beside a bit for each side that has outliers. */
export const ANY_AWAKE = 16;

/** Cells can be traced up to this far from (0, 0), along either axis. */
export const TRACE_REACH = 1024;

/** Added to every coordinate in a list of clusters, so that each is a character, and none is 0. */
export const CLUSTER_BIAS = 8192;
