// A cell and the eight around it are its surroundings: nine bits in reading order, the lowest at the north-west.

import { HEXAGON_TRANSFORMS, SQUARE_TRANSFORMS, type Transform, transformPoint } from '../cells/transform.ts';
import type { Point } from '../geometry.ts';

export type Neighbourhood = 'moore' | 'hexagonal' | 'von-neumann';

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

/** The bit of the cell at an offset from the middle one. */
export function bitAt([dx, dy]: Point): number {
  return 1 << (3 * dy + dx + 4);
}

export const SELF: number = bitAt([0, 0]);
export const ALL_ALIVE = 0b111_111_111;

export function bitsAt(offsets: readonly Point[]): number {
  return offsets.reduce((bits, offset) => bits | bitAt(offset), 0);
}

/** The turns and mirror images that take a cell's neighbours to its neighbours. */
export function transformsOf(neighbourhood: Neighbourhood): readonly Transform[] {
  return neighbourhood === 'hexagonal' ? HEXAGON_TRANSFORMS : SQUARE_TRANSFORMS;
}

/** Cells that are no neighbours are left out. */
export function transformSurroundings(cells: number, transform: Transform, neighbourhood: Neighbourhood): number {
  const alive = NEIGHBOURS[neighbourhood].filter((offset) => cells & bitAt(offset));
  return (cells & SELF) | bitsAt(alive.map((offset) => transformPoint(transform, ...offset)));
}

/** The image of each of the 512 surroundings. It is its cells' images together, so only nine need transforming. */
export function transformAllSurroundings(transform: Transform, neighbourhood: Neighbourhood): number[] {
  const images = [0];
  for (let cell = 1; cell <= ALL_ALIVE; cell *= 2) {
    const image = transformSurroundings(cell, transform, neighbourhood);
    for (let earlier = 0; earlier < cell; earlier++) images.push(images[earlier] | image);
  }
  return images;
}

export type RingSymmetry = readonly [turns: number, isMirrored?: boolean];

/** For each image of a ring of neighbours, the index that each of them comes from. Mirrors pass through the first. */
export function imagesOfRing(length: number, [turns, isMirrored]: RingSymmetry): number[][] {
  return (isMirrored ? [1, length - 1] : [1]).flatMap((direction) =>
    Array.from({ length: turns }, (_, turn) =>
      Array.from({ length }, (_, index) => ((turn * length) / turns + direction * index) % length),
    ),
  );
}
