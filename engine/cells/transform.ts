import { modulo } from '../arithmetic.ts';
import { PanalError } from '../errors.ts';
import type { Point } from '../geometry.ts';

/** A turn or a mirror image about (0, 0): (x, y) goes to (ax + by, cx + dy). On triangles it moves their centres. */
export type Transform = readonly [a: number, b: number, c: number, d: number];

const IDENTITY: Transform = [1, 0, 0, 1];
/** Turns are clockwise as drawn. */
const QUARTER_TURN: Transform = [0, -1, 1, 0];
const SIXTH_TURN: Transform = [1, -1, 1, 0];
const SIXTH_TURN_OF_TRIANGLES: Transform = [0.5, -0.5, 1.5, 0.5];
/** The mirror image that squares and hexagons have in common. */
const TRANSPOSITION: Transform = [0, 1, 1, 0];

export function transformPoint([a, b, c, d]: Transform, x: number, y: number): Point {
  return [a * x + b * y, c * x + d * y];
}

/** A triangle's centre is measured from the tip of the one at (0, 0): in half sides across, and in thirds of a row down. */
export function transformCell(transform: Transform, tiling: Tiling, x: number, y: number): Point {
  if (tiling !== 'triangles') return transformPoint(transform, x, y);
  const [across, down] = transformPoint(transform, x, 3 * y - 2 + modulo(x + y, 2));
  return [across + 0, Math.floor(down / 3) + 1];
}

/** Triangles point down and up by turns, so a pattern that is moved an odd number of cells is another pattern. */
export function turnsTrianglesOver(tiling: Tiling, dx: number, dy: number): boolean {
  return tiling === 'triangles' && (dx % 2 === 0) !== (dy % 2 === 0);
}

/** One transform, and then another. */
function followedBy([a, b, c, d]: Transform, second: Transform): Transform {
  const [[ax, cx], [by, dy]] = [transformPoint(second, a, c), transformPoint(second, b, d)];
  return [ax, by, cx, dy];
}

function turnsAndMirrors(turn: Transform, count: number, mirror: Transform = TRANSPOSITION): Transform[] {
  const turns = [IDENTITY];
  while (turns.length < count) turns.push(followedBy(turns[turns.length - 1], turn));
  return turns.flatMap((turned) => [turned, followedBy(turned, mirror)]);
}

/** The eight that take squares to squares, and the twelve that take a honeycomb to itself. */
export const SQUARE_TRANSFORMS: readonly Transform[] = turnsAndMirrors(QUARTER_TURN, 4);
export const HEXAGON_TRANSFORMS: readonly Transform[] = turnsAndMirrors(SIXTH_TURN, 6);

export type Tiling = 'squares' | 'hexagons' | 'triangles';

const UPRIGHT_MIRRORS = { x: [-1, 0, 0, 1], y: [1, 0, 0, -1] } as const;

/** A honeycomb's rows lean, so its mirrors must shift them to look upright as drawn. */
export const TILINGS = {
  squares: { degrees: 90, turn: QUARTER_TURN, mirrors: UPRIGHT_MIRRORS, transforms: SQUARE_TRANSFORMS },
  hexagons: {
    degrees: 60,
    turn: SIXTH_TURN,
    mirrors: { x: [-1, 1, 0, 1], y: [1, -1, 0, -1] },
    transforms: HEXAGON_TRANSFORMS,
  },
  triangles: {
    degrees: 60,
    turn: SIXTH_TURN_OF_TRIANGLES,
    mirrors: UPRIGHT_MIRRORS,
    transforms: turnsAndMirrors(SIXTH_TURN_OF_TRIANGLES, 6, UPRIGHT_MIRRORS.x),
  },
} as const;

function tilingNamed(tiling: Tiling): (typeof TILINGS)[Tiling] {
  if (Object.hasOwn(TILINGS, tiling)) return TILINGS[tiling];
  throw new PanalError('bad-parameter', `A tiling is squares, hexagons or triangles, not ${tiling}.`);
}

export function mirrorOf(axis: 'x' | 'y', tiling: Tiling): Transform {
  if (axis === 'x' || axis === 'y') return tilingNamed(tiling).mirrors[axis];
  throw new PanalError('bad-parameter', `An axis is x or y, not ${axis}.`);
}

/** Clockwise as drawn. */
export function turnBy(degrees: number, tiling: Tiling): Transform {
  const least = tilingNamed(tiling);
  if (degrees % least.degrees !== 0) {
    const remedy = `Turn by a multiple of ${least.degrees}.`;
    throw new PanalError('bad-parameter', `A pattern of ${tiling} cannot turn by ${degrees} degrees. ${remedy}`);
  }
  return Array<Transform>(modulo(degrees, 360) / least.degrees)
    .fill(least.turn)
    .reduce(followedBy, IDENTITY);
}
