// The start that gives a program's counts, if that is not the one that was meant.

import { Pattern } from '../../cells/pattern.ts';
import { COST } from '../../costs.ts';
import { type Box, type Point, paddedBox } from '../../geometry.ts';
import { isPlane } from '../../rules/grid.ts';
import { hasB0 } from '../../rules/rule.ts';
import { layoutsOf, NINE } from '../layouts.ts';
import type { Mistake } from '../mistake.ts';
import { isReproduced, isUnbroken, type Suspect } from './suspect.ts';

/** Every start of as many cells, within a cell of the right one's bounds, is tried if there are no more than this. */
const MOST_STARTS = 2_100_000;
/** Generations that a start must get right before the engine is asked. */
const SKETCHED = 6;

export function findOtherStart(suspect: Suspect): Mistake | undefined {
  const { pattern, rule, counts } = suspect;
  if (!pattern.bounds || !isPlane(rule.grid) || hasB0(rule)) return undefined;
  const layouts = layoutsOf(rule);
  const misread = layouts.flatMap((drawnFor) =>
    layouts.flatMap((readAs) =>
      readAs === drawnFor ? [] : pattern.mapped((x, y) => readAs.cellAt(...drawnFor.placeOf(x, y))),
    ),
  );
  if (misread.some((start) => isReproduced({ ...suspect, pattern: start })))
    return { code: 'start', describe: (say) => say.misreadStart };
  const found =
    isUnbroken(counts) && counts.length > SKETCHED ? searchStarts(suspect, paddedBox(pattern.bounds, 1)) : undefined;
  return found && { code: 'start', describe: (say) => say.otherStart(found.cells()) };
}

/** A small field that always knows how many cells will live in the next generation. */
class Sketch {
  nextCount = 0;
  private readonly surroundings: Uint16Array;
  private readonly shifts: readonly number[];

  constructor(
    private readonly outcomes: Uint8Array,
    { width, height }: Box,
  ) {
    this.surroundings = new Uint16Array(width * height);
    this.shifts = NINE.map(([dx, dy]) => dy * width + dx);
  }

  toggle(at: number): void {
    const { surroundings, outcomes, shifts } = this;
    for (let bit = 0; bit < 9; bit++) {
      const other = at - shifts[bit];
      this.nextCount -= outcomes[surroundings[other]];
      surroundings[other] ^= 1 << bit;
      this.nextCount += outcomes[surroundings[other]];
    }
  }

  nextCells(): number[] {
    const { surroundings, outcomes } = this;
    const cells: number[] = [];
    for (let at = 0; at < surroundings.length; at++) if (outcomes[surroundings[at]]) cells.push(at);
    return cells;
  }
}

function searchStarts(suspect: Suspect, area: Box): Pattern | undefined {
  const { counts, rule, budget } = suspect;
  const [places, size] = [area.width * area.height, Number(counts[0].count)];
  let starts = 1;
  for (let chosen = 0; chosen < size && starts <= MOST_STARTS; chosen++) starts *= (places - chosen) / (chosen + 1);
  if (starts > MOST_STARTS || size > places / 2 || places > 1000) return undefined;

  const field = paddedBox(area, SKETCHED + 1);
  const sketches = Array.from({ length: SKETCHED }, () => new Sketch(rule.outcomes, field));
  const cellOf = (place: number): Point => [area.x + (place % area.width), area.y + Math.floor(place / area.width)];
  const indices = Array.from({ length: places }, (_, place) => cellOf(place)).map(
    ([x, y]) => (y - field.y) * field.width + x - field.x,
  );
  const wanted = counts.slice(1, SKETCHED + 1).map(({ count }) => Number(count));
  const goesOnRight = (generation: number): boolean => {
    if (sketches[generation].nextCount !== wanted[generation]) return false;
    if (generation + 1 === SKETCHED) return true;
    const cells = sketches[generation].nextCells();
    budget.spend(COST.sketchCell * 2 * cells.length + COST.sheetCell * field.width * field.height);
    for (const at of cells) sketches[generation + 1].toggle(at);
    const isRight = goesOnRight(generation + 1);
    for (const at of cells) sketches[generation + 1].toggle(at);
    return isRight;
  };
  const chosen: number[] = [];
  const search = (from: number): Pattern | undefined => {
    if (chosen.length === size) {
      // A start that could move left is tried there.
      const pattern =
        chosen.some((place) => place % area.width === 0) && goesOnRight(0) && Pattern.of(chosen.map(cellOf));
      return pattern && isReproduced({ ...suspect, pattern }) ? pattern.at(0, 0) : undefined;
    }
    const end = chosen.length === 0 ? area.width : places;
    budget.spend(COST.sketchCell * 2 * (end - from));
    for (let place = from; place < end; place++) {
      chosen.push(place);
      sketches[0].toggle(indices[place]);
      const found = search(place + 1);
      sketches[0].toggle(indices[chosen.pop() as number]);
      if (found) return found;
    }
    return undefined;
  };
  return search(0);
}
