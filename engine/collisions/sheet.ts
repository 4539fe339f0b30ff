// The picture of some collisions: a panel for each, with its two objects on the left and what they leave on the right.

import { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import type { Box, Point } from '../geometry.ts';
import { pastLimit } from '../limits.ts';
import { cellGlyph, type Figure } from '../pictures/glyphs.ts';
import { cellAt, defaultShape, extentOfCells, type Lattice, latticeOf } from '../pictures/lattice.ts';
import { cellLayers } from '../pictures/layers.ts';
import { layOutCaptions } from '../pictures/layout.ts';
import type { ColourOptions } from '../pictures/palette.ts';
import type { Picture } from '../pictures/picture.ts';
import { coloursUnder } from '../pictures/state-colours.ts';
import { counted } from '../prose.ts';
import { turnsOver } from '../rules/facts.ts';
import { formatRule } from '../rules/notations.ts';
import type { Rule } from '../rules/rule.ts';
import { openUniverse, patternAfter } from '../steppers/open.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { SettledCollision } from './outcomes.ts';

/** In pixels. Each half of a panel is a square. */
const PANEL = { width: 256, height: 112, margin: 4, withCaption: 152, gap: 10 };
const LONGEST_CAPTION = 41;
const CELL = { largest: 8, least: 4 };
/** Cells are drawn small enough for so many of the panels. The others are scaled down, and say by how much. */
const SHARE_AT_FULL_SIZE = 0.8;
const USUAL_COLUMNS = 4;
/** A collision that never settles is shown at this generation. */
const UNSETTLED_AT = 100;
const ROOM = PANEL.height - 2 * PANEL.margin;

// biome-ignore format: pairs
const ARROW: readonly Figure[] = [[-9, 0], [3, -5], [3, 5]].map(([x, y]) => ({
  corners: [[PANEL.width / 2 + x, PANEL.height / 2 + y], [PANEL.width / 2 + 9, PANEL.height / 2]],
  radius: 1,
}));

/** @param describe Says in a few words what a collision leaves. */
export function drawSheet(
  context: RunContext,
  outcomes: readonly SettledCollision[],
  describe: (outcome: SettledCollision) => string,
  options: ColourOptions,
): Picture {
  const { rule, budget } = context;
  const { pictureSide } = budget.limits;
  const mostRows = Math.floor(pictureSide / PANEL.withCaption);
  const columns = Math.max(1, Math.min(USUAL_COLUMNS, outcomes.length), Math.ceil(outcomes.length / mostRows));
  if (columns * (PANEL.width + PANEL.gap) + PANEL.gap > pictureSide) {
    const cause = `A sheet of ${counted(outcomes.length, 'collision')} would be too large`;
    throw pastLimit(budget.limits, 'pictureSide', cause, 'Choose some with makes, or ask for txt.');
  }
  const shape = defaultShape(rule);
  const lattice = latticeOf(rule, shape);
  const pairs = outcomes.map(({ cells, findings }) => [
    cells,
    patternAfter(context, cells, findings.lifespan ?? UNSETTLED_AT),
  ]);
  budget.hold(
    'panels',
    pairs.reduce((bytes, [, end]) => bytes + end.bytes, 0),
  );
  const sides = pairs.map((halves) => Math.max(...halves.map((half) => sideOf(half, lattice)))).sort((a, b) => a - b);
  const usualSide = sides[Math.floor(SHARE_AT_FULL_SIZE * sides.length)] ?? 1;
  const cell = Math.max(CELL.least, Math.min(CELL.largest, Math.floor(ROOM / usualSide)));
  const { pens, read } = cellLayers(cellGlyph(shape, lattice, false), lattice, rule, false, budget);

  const panels = outcomes.map((outcome, index) => {
    const halves = pairs[index];
    const scales = halves.map((half) => Math.ceil((sideOf(half, lattice) * cell) / ROOM));
    const placed = halves.map((half, side) => {
      budget.spend(COST.moveCell * half.population);
      const middle = side === 0 ? PANEL.height / 2 : PANEL.width - PANEL.height / 2;
      return centredOn(scaledDown(half, scales[side]), [middle / cell, PANEL.height / 2 / cell], lattice, rule);
    });
    const scale = Math.max(...scales) > 1 ? ` (1:${Math.max(...scales)})` : '';
    const caption = [
      cut(describe(outcome), LONGEST_CAPTION - scale.length) + scale,
      cut(outcome.scene, LONGEST_CAPTION),
    ];
    return { cells: Pattern.union(placed, budget), caption };
  });
  if (panels.length === 0) panels.push({ cells: Pattern.EMPTY, caption: ['No collision makes that.', ''] });

  const captions = panels.map(({ caption }) => caption);
  const layout = layOutCaptions(PANEL, captions, columns);
  const everything = { x: -PANEL.width, y: -PANEL.width, width: 4 * PANEL.width, height: 4 * PANEL.width };
  return {
    ...coloursUnder(rule, options),
    width: PANEL.width,
    height: PANEL.height,
    layout,
    lattice,
    cell,
    pens,
    ground: { glyph: [], cells: everything },
    rim: outcomes.length > 0 ? ARROW : [],
    title: 'Collisions',
    description: `${counted(outcomes.length, 'collision')} under the rule ${formatRule(rule)}, each beside what it leaves.`,
    budget,
    frames: panels.map(({ cells }) => ({
      layers: read(openUniverse(context, cells), everything).map((layer) => layer.moved(everything.x, everything.y)),
      origin: [0, 0],
    })),
    frameCount: panels.length,
    fps: 1,
    lastFrameStay: 1,
    loops: false,
  };
}

/** The side of a square around the cells as drawn, in cell widths, with a cell to spare for centring. */
function sideOf(cells: Pattern, lattice: Lattice): number {
  const { width = 0, height = 0 } = extentOfCells(cells, lattice) ?? {};
  return Math.max(width, height) + 1;
}

function scaledDown(cells: Pattern, scale: number): Pattern {
  return scale > 1 ? cells.mapped((x, y) => [Math.floor(x / scale), Math.floor(y / scale)]) : cells;
}

function centredOn(cells: Pattern, [across, down]: Point, lattice: Lattice, rule: Rule): Pattern {
  if (cells.population === 0) return cells;
  const { x, y, width, height } = extentOfCells(cells, lattice) as Box;
  const [dx, dy] = cellAt(lattice, across - x - width / 2, down - y - height / 2);
  return cells.moved(turnsOver(rule, dx, dy) ? dx + 1 : dx, dy);
}

function cut(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest - 3)}...` : text;
}
