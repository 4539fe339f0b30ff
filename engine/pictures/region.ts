// Which part of the drawing plane, as `lattice.ts` defines it, a shot shows.

import { lowestBit } from '../cells/bits.ts';
import type { Pattern } from '../cells/pattern.ts';
import { type Box, boxAround, boxOverlap, EVERYWHERE, type Point, paddedBox } from '../geometry.ts';
import { pastLimit } from '../limits.ts';
import { gridBox, isFiniteGrid } from '../rules/grid.ts';
import { ruleAfter, rulePeriod } from '../rules/rule.ts';
import { generationsOf } from '../steppers/series.ts';
import type { Universe } from '../steppers/universe.ts';
import { coreFinder, markedBox } from './core.ts';
import { extentOfBox, type Lattice } from './lattice.ts';
import type { PictureOptions } from './picture.ts';
import type { Drawable, Shot } from './shot.ts';
import { findStrips } from './strips.ts';

/** A honeycomb's box leans, so its cells are measured too: one by one up to here, and then in strips. */
const MOST_MEASURED = 100_000;
/** What a word of cells may take, by the time it has been split into clusters. */
const CLUSTERED_WORD_BYTES = 64;

/** A part of the drawing plane, measured from a cell near it so that far coordinates stay exact. */
export interface Region {
  readonly corner: Point;
  readonly extent: Box;
}

/** Takes boxes that together hold the cells which decide the framing. */
type PieceVisitor = (piece: Box) => void;

export function chooseRegion(drawable: Drawable, shot: Shot, lattice: Lattice, { view, fit }: PictureOptions): Region {
  if (view) return whole(view, lattice);
  return withMargin(
    occupied(drawable, { ...shot, fit: fit === 'all' || fit === 'core' ? fit : shot.fit }, lattice),
    drawable,
  );
}

function whole(cells: Box, lattice: Lattice): Region {
  return { corner: [cells.x, cells.y], extent: extentOfBox(lattice, { ...cells, x: 0, y: 0 }) };
}

function withMargin({ corner, extent }: Region, { start }: Drawable): Region {
  const side = Math.max(extent.width, extent.height);
  return { corner, extent: paddedBox(extent, Math.max(isFiniteGrid(start.rule.grid) ? 1 : 2, Math.round(side / 40))) };
}

/** All that the shot's cells cover, as seen from its moving view. A finite axis is shown whole. */
function occupied(drawable: Drawable, shot: Shot, lattice: Lattice): Region {
  const { grid } = drawable.start.rule;
  const area = gridBox(grid);
  if (isFiniteGrid(grid)) return whole(area, lattice);

  let corner: Point | undefined;
  let extent: Box | null = null;
  const visitorAt = (generation: number): PieceVisitor => {
    const [dx, dy] = (shot.velocity ?? [0, 0]).map((speed) => speed * generation);
    return (piece) => {
      const { x, width } = grid.width ? area : piece;
      const { y, height } = grid.height ? area : piece;
      corner ??= [x, y];
      extent = boxAround(extent, extentOfBox(lattice, { x: x - corner[0] - dx, y: y - corner[1] - dy, width, height }));
    };
  };
  if (shot.fit === 'core') {
    for (const [generation, core] of findCores(drawable, shot)) visitWords(core, visitorAt(generation));
    const marked = shot.velocity ? null : markedBox(drawable.start);
    if (marked) visitorAt(0)(marked);
  } else {
    // The marks that a ship leaves behind run off the edge.
    const universe = shot.velocity ? drawable.openCounted(shot.to) : drawable.open(shot.to);
    for (const generation of generationsOf(shot)) {
      visitPieces(universe.advanceTo(generation, shot.to), shot, lattice, visitorAt(generation));
    }
  }
  if (!corner || !extent) return whole(boxOverlap(area, { x: -4, y: -4, width: 8, height: 8 }) as Box, lattice);
  return { corner, extent };
}

/** Every frame is read before any core is sought, because running a ship alone closes the universe. */
function* findCores(drawable: Drawable, shot: Shot): Generator<[generation: number, core: Pattern]> {
  const { budget, start } = drawable;
  const universe = drawable.openCounted(shot.to);
  let words = 0;
  const frames = generationsOf(shot).map((generation) => {
    universe.advanceTo(generation, shot.to);
    const cells = budget.trial(Infinity, () => universe.cells());
    words += cells?.wordCount ?? 0;
    if (!cells || CLUSTERED_WORD_BYTES * words > budget.largestBuffer) {
      const remedy = 'Use fit=all, or in its place a part with view=x,y,width,height.';
      throw pastLimit(budget.limits, 'memoryBytes', 'Finding the core among so many cells needs more memory', remedy);
    }
    return { generation, cells };
  });
  const finders = [0, 1].map((phase) => coreFinder({ ...drawable.context(), rule: ruleAfter(start.rule, phase) }));
  for (const { generation, cells } of frames) yield [generation, finders[generation % rulePeriod(start.rule)](cells)];
}

function visitPieces(universe: Universe, { focus }: Shot, lattice: Lattice, visit: PieceVisitor): void {
  const bounds = universe.bounds();
  if (!bounds) return;
  if (focus || (lattice.shear > 0 && universe.population() <= MOST_MEASURED)) {
    visitWords(universe.cells(focus ?? EVERYWHERE), visit);
  } else if (lattice.shear > 0) {
    for (const strip of findStrips(universe, bounds)) visit(paddedBox(strip, strip.height / 2));
  } else {
    visit(bounds);
  }
}

function visitWords(cells: Pattern, visit: PieceVisitor): void {
  cells.forEachWord((x, y, bits) => {
    visit({ x: x + lowestBit(bits), y, width: 32 - Math.clz32(bits) - lowestBit(bits), height: 1 });
  });
}
