// The three ways to show a generation: its cells, its cells with their fate, and its density.

import type { Budget } from '../budget.ts';
import { type Pattern, PatternBuilder } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import type { Box } from '../geometry.ts';
import { aliveUnder } from '../rules/live-cells.ts';
import type { Rule } from '../rules/rule.ts';
import type { Universe } from '../steppers/universe.ts';
import { BORN_GLYPH, DYING_GLYPH, type Glyph } from './glyphs.ts';
import { isUpturned, type Lattice, latticeFrom, TRIANGLE_LEAN } from './lattice.ts';
import type { Pen } from './picture.ts';

export interface Layering {
  readonly pens: readonly Pen[];
  /** A pattern for each pen, from the window's top-left. */
  read(universe: Universe, window: Box): Pattern[];
}

/** The least share of live cells that each strength stands for. Even one cell in a square must show. */
const SHADES = [
  { least: 0.48, strength: 1 },
  { least: 0.38, strength: 0.86 },
  { least: Number.MIN_VALUE, strength: 0.71 },
];

function cellsIn(universe: Universe, window: Box): Pattern {
  return universe.cells(window).moved(-window.x, -window.y);
}

export function cellLayers(glyph: Glyph, lattice: Lattice, rule: Rule, hasPreview: boolean, budget: Budget): Layering {
  const layering: Layering = hasPreview
    ? previewLayers(glyph, rule, budget)
    : { pens: [{ ink: 'cell', strength: 1, glyph }], read: (universe, window) => [cellsIn(universe, window)] };
  return glyph[0].corners.length === 3 ? onTriangles(layering, glyph, lattice, budget) : layering;
}

/** Each pen becomes two: one for the triangles that point down, and one for those that point up. */
function onTriangles({ pens, read }: Layering, triangle: Glyph, lattice: Lattice, budget: Budget): Layering {
  const turned = (glyph: Glyph, sign: number): Glyph =>
    glyph.map(({ corners, radius }) => ({
      radius,
      corners: corners.map(([x, y]) => [sign * x, sign * (glyph === triangle ? y : y - TRIANGLE_LEAN)]),
    }));
  return {
    pens: pens.flatMap((pen) => [1, -1].map((sign) => ({ ...pen, glyph: turned(pen.glyph, sign) }))),
    read: (universe, window) =>
      read(universe, window).flatMap((layer) => {
        budget.spend(2 * COST.moveCell * layer.population);
        const own = latticeFrom(lattice, window.x, window.y);
        return [false, true].map((isUp) => layer.filtered((x, y) => isUpturned(own, x, y) === isUp));
      }),
  };
}

/** Reading leaves the universe a generation later. */
function previewLayers(glyph: Glyph, rule: Rule, budget: Budget): Layering {
  const isAlive = aliveUnder(rule);
  return {
    pens: [
      { ink: 'cell', strength: 1, glyph },
      { ink: 'dying', strength: 0.3, glyph },
      { ink: 'dying', strength: 1, glyph: DYING_GLYPH },
      { ink: 'born', strength: 1, glyph: BORN_GLYPH },
    ],
    read(universe, window) {
      const now = cellsIn(universe, window);
      const next = cellsIn(universe.advanceTo(universe.generation + 1), window);
      budget.spend(COST.visitCell * (isAlive ? 2 : 1) * (2 * now.population + next.population));
      budget.hold('preview', now.bytes + next.bytes, Infinity);
      const [living, livingNext] = [now, next].map((cells) =>
        isAlive ? cells.mapStates((state) => Number(isAlive(state))) : cells,
      );
      const [dying, born] = [living.without(livingNext), livingNext.without(living)];
      // A cell may be born on a mark.
      return [(isAlive ? now.without(born) : now).without(dying), dying, dying, born];
    },
  };
}

/** Each drawn cell stands for a square of 2^`level` cells a side. */
export function densityLayers(glyph: Glyph, rule: Rule, level: number, budget: Budget): Layering {
  return {
    pens: SHADES.map(({ strength }) => ({ ink: 'cell', strength, glyph })),
    read(universe, window) {
      const { width, shares, states } = universe.density(window, level, aliveUnder(rule));
      budget.spend(COST.shadeSquare * shares.length);
      const builders = SHADES.map(() => new PatternBuilder());
      for (let at = 0; at < shares.length; at++) {
        if (shares[at] > 0)
          builders[SHADES.findIndex(({ least }) => shares[at] >= least)].addWord(
            at % width,
            Math.floor(at / width),
            1,
            states?.[at],
          );
      }
      return builders.map((builder) => builder.build());
    },
  };
}
