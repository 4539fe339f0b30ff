import { type Box, EVERYWHERE, modulo, type Point, type Size } from './geometry.ts';

export type Neighbourhood = 'moore' | 'hexagonal' | 'von-neumann';

/** A width or height of 0 is infinite. A finite axis either wraps or ends in walls. */
export interface Grid extends Size {
  readonly wraps: boolean;
}

export interface Rule {
  /** Bit n is set if a dead cell with n live neighbours is born. */
  readonly birth: number;
  /** Bit n is set if a live cell with n live neighbours survives. */
  readonly survival: number;
  readonly neighbourhood: Neighbourhood;
  readonly grid: Grid;
  /** `inplace`: each cell changes as soon as it has counted, row by row from the top-left. */
  readonly update: 'together' | 'inplace';
}

export const PLANE: Grid = { width: 0, height: 0, wraps: false };

// biome-ignore format: each is laid out as it lies on the grid
export const NEIGHBOURS: Readonly<Record<Neighbourhood, readonly Point[]>> = {
  moore: [
    [-1, -1], [0, -1], [1, -1],
    [-1,  0],          [1,  0],
    [-1,  1], [0,  1], [1,  1],
  ],
  hexagonal: [
    [-1, -1], [0, -1],
    [-1,  0],          [1,  0],
              [0,  1], [1,  1],
  ],
  'von-neumann': [
              [0, -1],
    [-1,  0],          [1,  0],
              [0,  1],
  ],
};

/** The rule's verdict on one cell. */
export function livesNext(rule: Rule, alive: boolean, neighbours: number): boolean {
  return (((alive ? rule.survival : rule.birth) >> neighbours) & 1) === 1;
}

export function isPlane(grid: Grid): boolean {
  return grid.width === 0 && grid.height === 0;
}

export function isFiniteGrid(grid: Grid): boolean {
  return grid.width > 0 && grid.height > 0;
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

/** Where a coordinate lands on an axis of the given size that wraps. */
export function wrapped(coordinate: number, size: number): number {
  return size ? modulo(coordinate - centredStart(size), size) + centredStart(size) : coordinate;
}
