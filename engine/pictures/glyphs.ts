// Everything in a picture is drawn with one figure, which SVG can write and a pixel can measure its
// distance from: a point, a line or a convex polygon, thickened all round.

import type { Point } from '../geometry.ts';
import {
  HONEYCOMB,
  type Lattice,
  SHAPE_WIDTH,
  type Shape,
  SQUARES,
  TILE_CORNER_RADIUS,
  TRIANGLE_LEAN,
} from './lattice.ts';

export interface Figure {
  /** Clockwise. */
  readonly corners: readonly Point[];
  readonly radius: number;
}

/** What is drawn in one cell, from its centre, in cell widths. */
export type Glyph = readonly Figure[];

export type Ground = 'none' | 'dots' | 'lines';

const HEXAGON_CORNER_RADIUS = 0.08;
const TRIANGLE_CORNER_RADIUS = 0.08;

/** @param solid Leaves no gap between neighbours, for cells too small to show one. */
export function cellGlyph(shape: Shape, { corners }: Lattice, solid: boolean): Glyph {
  if (shape === 'triangle') {
    const [radius, scale] = solid
      ? [0, 1]
      : [TRIANGLE_CORNER_RADIUS, SHAPE_WIDTH.triangle - TRIANGLE_CORNER_RADIUS / (2 * TRIANGLE_LEAN)];
    return [{ corners: corners.map(([x, y]) => [x * scale, (y + TRIANGLE_LEAN) * scale - TRIANGLE_LEAN]), radius }];
  }
  const width = solid ? 1 : SHAPE_WIDTH[shape];
  const radius = solid
    ? 0
    : { square: 0, tile: TILE_CORNER_RADIUS, hexagon: HEXAGON_CORNER_RADIUS, round: width / 2 }[shape];
  const scale = width - 2 * radius;
  return [{ corners: scale > 0 ? corners.map(([x, y]) => [x * scale, y * scale]) : [[0, 0]], radius }];
}

/** A glyph that fills a cell's column of its row, for triangles that are too small to have a shape. */
export function columnGlyph({ rowHeight }: Lattice): Glyph {
  return [{ corners: SQUARES.corners.map(([x, y]) => [x, y * rowHeight]), radius: 0 }];
}

/** @param grid Whether grid lines were asked for, refused, or neither. */
export function groundFor(shape: Shape, lattice: Lattice, grid?: boolean): Ground {
  if (grid !== undefined) return grid ? 'lines' : 'none';
  if (shape === 'square') return 'none';
  return lattice === HONEYCOMB || shape === 'triangle' ? 'lines' : 'dots';
}

/** A cell's share of the ground: its neighbours draw the rest of its outline. Triangles that point up have none. */
export function groundGlyph(ground: Ground, { corners }: Lattice, pixel: number): Glyph {
  if (ground === 'none') return [];
  if (ground === 'dots') return [{ corners: [corners[0]], radius: Math.max(pixel, 0.06) }];
  // Moved by half a pixel, so that an upright line fills one column and not half of two.
  const crisp = corners.map(([x, y]): Point => [x + pixel / 2, y + pixel / 2]);
  return crisp
    .slice(0, crisp.length === 3 ? 3 : crisp.length / 2)
    .map((corner, index) => ({ corners: [crisp.at(index - 1) as Point, corner], radius: pixel / 2 }));
}

// biome-ignore format: pairs
/** +, for a cell about to be born. */
export const BORN_GLYPH: Glyph = [
  { corners: [[-0.24, 0], [0.24, 0]], radius: 0.08 },
  { corners: [[0, -0.24], [0, 0.24]], radius: 0.08 },
];

// biome-ignore format: pairs
/** ×, for a cell about to die. */
export const DYING_GLYPH: Glyph = [
  { corners: [[-0.18, -0.18], [0.18, 0.18]], radius: 0.08 },
  { corners: [[-0.18, 0.18], [0.18, -0.18]], radius: 0.08 },
];

/** How far a point is outside a figure. It is negative inside. */
export function distanceFrom({ corners, radius }: Figure, x: number, y: number): number {
  let nearest = Number.POSITIVE_INFINITY;
  let inside = corners.length > 2;
  corners.forEach(([toX, toY], index) => {
    const [fromX, fromY] = corners.at(index - 1) as Point;
    const [edgeX, edgeY, dx, dy] = [toX - fromX, toY - fromY, x - fromX, y - fromY];
    const along = Math.max(0, Math.min(1, (dx * edgeX + dy * edgeY) / (edgeX * edgeX + edgeY * edgeY) || 0));
    nearest = Math.min(nearest, Math.sqrt((dx - along * edgeX) ** 2 + (dy - along * edgeY) ** 2));
    inside &&= edgeX * dy >= edgeY * dx;
  });
  return (inside ? -nearest : nearest) - radius;
}
