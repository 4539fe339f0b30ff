// Where cells live: the infinite plane, or a grid with edges. Golly's help on bounded grids is the reference.

import { modulo } from '../arithmetic.ts';
import { type Box, EVERYWHERE, type Point, type Size } from '../geometry.ts';

export type Topology = 'walls' | 'torus' | 'klein-bottle' | 'cross-surface' | 'sphere';

/** A width or height of 0 is infinite, which only walls and a plain torus allow. */
export interface Grid extends Size {
  readonly topology: Topology;
  /** The two edges, named by their length, that a Klein bottle twists or a torus shifts, and by how many cells. */
  readonly skew?: { readonly side: 'width' | 'height'; readonly shift: number };
}

export const PLANE: Grid = { width: 0, height: 0, topology: 'walls' };

export function isPlane(grid: Grid): boolean {
  return grid.width === 0 && grid.height === 0;
}

export function isFiniteGrid(grid: Grid): boolean {
  return grid.width > 0 && grid.height > 0;
}

/** Do opposite edges meet as they are, with no twist or shift? */
export function isPlainTorus({ topology, skew }: Grid): boolean {
  return topology === 'torus' && !skew;
}

/** The first coordinate of something `size` cells long that is centred as Golly centres. */
export function centredStart(size: number): number {
  return 0 - Math.floor(size / 2);
}

/** The cells of a grid. An infinite axis spans everywhere. */
export function gridBox({ width, height }: Grid): Box {
  return {
    x: width ? centredStart(width) : EVERYWHERE.x,
    y: height ? centredStart(height) : EVERYWHERE.y,
    width: width || EVERYWHERE.width,
    height: height || EVERYWHERE.height,
  };
}

/** The cell of the grid that a place stands for, or undefined beyond a wall. */
export function landing(grid: Grid, x: number, y: number): Point | undefined {
  const { width, height, topology } = grid;
  const [left, top] = [centredStart(width), centredStart(height)];
  let [column, row] = [x - left, y - top];
  // How many times the place has crossed the edges along an axis, forward or back.
  const crossings = (place: number, size: number): number => (size ? Math.floor(place / size) : 0);
  const [across, down] = [crossings(column, width), crossings(row, height)];
  if (across === 0 && down === 0) return [x, y];
  if (topology === 'walls') return undefined;

  if (topology === 'sphere') {
    // The top edge meets the left, and the bottom the right. So each copy of the grid is the next one, turned about a corner.
    const folded = (place: number, crossed: number): number => modulo(crossed % 2 === 0 ? place : -1 - place, width);
    [column, row] = [folded(column, across), folded(row, down)];
    return (across + down) % 2 === 0 ? [left + column, top + row] : [left + row, top + column];
  }
  column = alongEdge(grid, 'width', column, down);
  row = alongEdge(grid, 'height', row, across);
  return [left + (width ? modulo(column, width) : column), top + (height ? modulo(row, height) : row)];
}

/** Where a place along an edge ends up, once that edge has been crossed so many times. */
function alongEdge(grid: Grid, side: 'width' | 'height', place: number, crossings: number): number {
  const { topology, skew } = grid;
  if (crossings === 0 || (skew?.side !== side && topology !== 'cross-surface')) return place;
  const shift = skew?.shift ?? 0;
  if (topology === 'torus') return place + (crossings % grid[side]) * shift;
  return crossings % 2 === 0 ? place : grid[side] - 1 - place - shift;
}
