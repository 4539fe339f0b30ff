// An array that the pattern outgrows. Counts say neither how large it is nor where the start lies in it, so a wall is
// put up wherever the counts first need one.

import type { Pattern } from '../../cells/pattern.ts';
import { COST } from '../../costs.ts';
import type { Point } from '../../geometry.ts';
import { centredStart, isPlane } from '../../rules/grid.ts';
import { symmetriesOf } from '../../rules/properties.ts';
import { hasB0, tilingOf } from '../../rules/rule.ts';
import { patternAfter } from '../../steppers/open.ts';
import type { Mistake } from '../mistake.ts';
import { isReproduced, isUnbroken, type Suspect } from './suspect.ts';

/** A wall lies where a·x + b·y passes its limit. */
interface Wall {
  readonly direction: Point;
  readonly limit: number;
}

/** On a honeycomb an array's sides run along rows of cells, or with offset rows, across them. */
// biome-ignore format: pairs
const DIRECTIONS = {
  squares: [[1, 0], [0, 1]],
  hexagons: [[1, 0], [0, 1], [1, -1], [2, -1], [-1, 2], [1, 1]],
} as const;
const MOST_WALLS = 4;

/** @param wrongFrom The first wrong generation. */
export function findSmallArray(suspect: Suspect, wrongFrom: number): Mistake | undefined {
  const { rule, counts, pattern } = suspect;
  if (!isPlane(rule.grid) || hasB0(rule) || wrongFrom === 0) return undefined;
  const directions = DIRECTIONS[tilingOf(rule) === 'hexagons' ? 'hexagons' : 'squares'].flatMap(([a, b]): Point[] => [
    [a, b],
    [-a, -b],
  ]);
  const start = directions.map((direction) => ({ direction, limit: reachOf(pattern, direction) }));
  const hasWalls = isUnbroken(counts) && fitsWalls(suspect, pattern, 1, start, []);
  if (!hasWalls && !fitsTorus(suspect, wrongFrom)) return undefined;
  return { code: 'too-small', describe: (say) => say.tooSmall(wrongFrom, !hasWalls) };
}

/** The greatest a·x + b·y of any cell. */
function reachOf(cells: Pattern, [a, b]: Point): number {
  let reach = -Infinity;
  cells.forEachRun((x, y, length) => {
    reach = Math.max(reach, a * (a > 0 ? x + length - 1 : x) + b * y);
  });
  return reach;
}

/** @param open For each side that has no wall, how far any cell has reached. */
function fitsWalls(
  suspect: Suspect,
  start: Pattern,
  from: number,
  open: readonly Wall[],
  walls: readonly Wall[],
): boolean {
  const { counts, budget } = suspect;
  const within = (cells: Pattern, all: readonly Wall[]): Pattern => {
    if (all.length === 0) return cells;
    budget.spend(COST.visitCell * cells.population);
    return cells.filtered((x, y) => all.every(({ direction: [a, b], limit }) => a * x + b * y <= limit));
  };
  let [cells, reached] = [start, open];
  for (let generation = from; generation < counts.length; generation++) {
    const grown = within(patternAfter(suspect, cells, 1), walls);
    budget.spend(COST.listWord * grown.population);
    const reaches = reached.map(({ direction, limit }) => Math.max(limit, reachOf(grown, direction)));
    const wanted = Number(counts[generation].count);
    if (grown.population !== wanted) {
      const possible = reached.flatMap(({ direction, limit }, side) =>
        Array.from({ length: reaches[side] - limit }, (_, more) => ({ direction, limit: limit + more })),
      );
      return choicesOf(possible, MOST_WALLS - walls.length).some((added) => {
        const kept = within(grown, added);
        if (kept.population !== wanted) return false;
        const stillOpen = reached
          .filter(({ direction }) => !added.some((wall) => wall.direction === direction))
          .map(({ direction, limit }) => ({ direction, limit: Math.max(limit, reachOf(kept, direction)) }));
        return fitsWalls(suspect, kept, generation + 1, stillOpen, [...walls, ...added]);
      });
    }
    [cells, reached] = [grown, reached.map(({ direction }, side) => ({ direction, limit: reaches[side] }))];
  }
  return true;
}

/** Every choice of one to `most` walls on different sides, the smallest first. */
function choicesOf(walls: readonly Wall[], most: number): Wall[][] {
  let choices: Wall[][] = [[]];
  for (const wall of walls) {
    const roomy = choices.filter((chosen) => chosen.length < most && chosen.at(-1)?.direction !== wall.direction);
    choices = [...choices, ...roomy.map((chosen) => [...chosen, wall])];
  }
  return choices.slice(1).sort((a, b) => a.length - b.length);
}

/** A square array whose edges are joined goes wrong once it is no wider than the pattern. */
function fitsTorus(suspect: Suspect, wrongFrom: number): boolean {
  const { rule, pattern, counts } = suspect;
  const lastRight = counts.findLast(({ generation }) => generation < wrongFrom)?.generation ?? 0;
  const [before, after] = [lastRight, wrongFrom].map((generation) => patternAfter(suspect, pattern, generation));
  return symmetriesOf(rule).some((transform) => {
    const [least, most] = [before, after].map((cells) => {
      const { width = 0, height = 0 } = cells.transformed(transform).bounds ?? {};
      return Math.max(width, height);
    });
    const turned = pattern.transformed(transform);
    const { width = 0, height = 0 } = turned.bounds ?? {};
    // Opposite sides may pass each other for a while before they meet.
    for (let side = most + 1; side >= Math.max(width, height, least / 2); side--) {
      const grid = { width: side, height: side, topology: 'torus' } as const;
      const placed = turned.at(centredStart(side), centredStart(side));
      if (isReproduced({ ...suspect, rule: { ...rule, grid }, pattern: placed })) return true;
    }
    return false;
  });
}
