// `import … from 'panal'`. `docs/library.md` is its manual.

export type { Analysis, CensusRow, Kind } from '../engine/analysis/analysis.ts';
export type { ListedPattern } from '../engine/answers/schemas.ts';
export { type Cell, Pattern } from '../engine/cells/pattern.ts';
export type { Tiling } from '../engine/cells/transform.ts';
export type { Cause, Verdict } from '../engine/checking/schemas.ts';
export type { Collisions } from '../engine/collisions/schemas.ts';
export { type ErrorCode, PanalError } from '../engine/errors.ts';
export type { Box, Point, Size } from '../engine/geometry.ts';
export type { Grid } from '../engine/rules/grid.ts';
export type { SoupCensus } from '../engine/search/soup-census.ts';
export type { Symmetry } from '../engine/starts/symmetries.ts';
export { ask, draw, drawChart, drawStrip, matrix, write } from './ask.ts';
export { census, censusAsync } from './census.ts';
export { check } from './check.ts';
export { collisions } from './collisions.ts';
export { analyse, patterns, populations } from './facts.ts';
export { open } from './open.ts';
export type * from './options.ts';
export { read } from './read.ts';
export { parseRule } from './rule.ts';
export type * from './types.ts';
