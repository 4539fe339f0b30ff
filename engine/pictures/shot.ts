// What to show: which generations, and how the view moves.

import type { Analysis } from '../analysis/analysis.ts';
import { METHUSELAH_LIFESPAN } from '../analysis/kinds.ts';
import { leastCommonMultiple } from '../arithmetic.ts';
import type { Pattern } from '../cells/pattern.ts';
import { type Box, boxAround, movedBox, type Point, paddedBox } from '../geometry.ts';
import { hasMarks } from '../rules/facts.ts';
import { isFiniteGrid } from '../rules/grid.ts';
import type { Start } from '../starts/start.ts';
import type { Run } from '../steppers/run.ts';
import { type Series, stepFor } from '../steppers/series.ts';

export interface Shot extends Series {
  /** The view follows at this many cells a generation, from generation 0. */
  readonly velocity?: Point;
  /** Only cells in here decide the framing. The rest may run off the edge. */
  readonly focus?: Box;
  /** With `core`, ships that have escaped do not decide the framing. */
  readonly fit?: 'all' | 'core';
  /** A `loop` runs on into its first frame. A `story` pauses at its end. */
  readonly ending?: 'loop' | 'story';
  /** Whether the frames lie side by side, and do not move. */
  readonly isFilmstrip?: boolean;
}

export interface Drawable extends Run<Start> {
  readonly title: string;
}

/** A run that has no period to show ends at the first of these, once it has its fewest frames. */
const STORY = { generations: 240, side: 112, cellsDrawn: 250_000, fewestFrames: 4 };
const AFTERMATH = 12;
/** A methuselah takes long to settle, and is never so crowded that its core is costly to find. */
const METHUSELAH = { leastLifespan: METHUSELAH_LIFESPAN, mostCells: 5000 };
const SHORTEST_STREAM = 18;
/** In periods. */
const LONGEST_TRAIL = 256;

/** The animation that best shows what a pattern is. */
export function chooseShot(
  drawable: Drawable,
  analysis: Analysis,
  { step, view }: { step?: number; view?: Box },
): Shot {
  const { kind, period, displacement, lifespan, lookedTo } = analysis;
  const { bounds } = drawable.start.pattern;
  if (!period || !bounds || kind === 'settles' || kind === 'puffer') {
    const length = lifespan === null ? STORY.generations : lifespan + (kind === 'dies' ? 0 : AFTERMATH);
    const fit = isMethuselah(analysis) ? 'core' : 'all';
    const best = drawable.start.entry?.bestGeneration ?? 0;
    if (best > STORY.generations) {
      const stride = step ?? Math.ceil(best / STORY.generations);
      return { ...story(drawable, Math.min(best, stride * STORY.generations), stride), fit };
    }
    return { ...story(drawable, Math.min(length, STORY.generations), step ?? 1), fit };
  }

  const loop = loopOf(period, drawable.budget.limits.pictureFrames, step);
  if (kind === 'gun' && lookedTo) {
    const focus = paddedBox(bounds, Math.max(SHORTEST_STREAM, Math.floor(Math.min(bounds.width, bounds.height) / 2)));
    const from = steadyFrom(drawable, boxAround(view ?? null, focus), period, lookedTo);
    return { ...loop, from, to: from + loop.to, focus };
  }
  const velocity = displacement ? ([displacement[0] / period, displacement[1] / period] as const) : undefined;
  if (!hasMarks(drawable.start.rule)) return { ...loop, velocity };
  // History's marks take a period to settle, and a ship's trail must cross the view.
  const around = boxAround(view ?? null, paddedBox(bounds, SHORTEST_STREAM));
  const from = velocity ? steadyFrom(drawable, around, period, LONGEST_TRAIL * period, velocity) : period;
  return { ...loop, from, to: from + loop.to, velocity };
}

function isMethuselah({ kind, lifespan, peakPopulation }: Analysis): boolean {
  const { leastLifespan, mostCells } = METHUSELAH;
  return kind === 'settles' && (lifespan ?? 0) >= leastLifespan && (peakPopulation ?? Infinity) <= mostCells;
}

/** Whole periods in equal steps, if that can be done in the frames allowed. Otherwise the last step is short. */
function loopOf(period: number, mostFrames: number, wantedStep?: number): Shot {
  const least = stepFor({ from: 0, to: period - 1 }, mostFrames);
  const divisor = Array.from({ length: 3 * least }, (_, more) => least + more).find((step) => period % step === 0);
  // Whole periods of a step change nothing that shows.
  const step = (wantedStep ?? divisor ?? least) % period || period;
  const length = leastCommonMultiple(period, step);
  return { from: 0, to: (length / step <= mostFrames ? length : period) - 1, step, ending: 'loop' };
}

/** A whole number of periods, after which a gun's stream or a ship's trail repeats right across a box and its margin. */
function steadyFrom(drawable: Drawable, shown: Box, period: number, latest: number, [dx, dy]: Point = [0, 0]): number {
  const window = paddedBox(shown, Math.ceil(Math.max(shown.width, shown.height) / 4));
  const universe = drawable.open(2 * latest);
  const cellsAt = (generation: number): Pattern => {
    const [x, y] = [Math.round(dx * generation), Math.round(dy * generation)];
    return universe
      .advanceTo(generation)
      .cells(movedBox(window, x, y))
      .moved(-x, -y);
  };
  let from = period;
  while (from < latest && !cellsAt(from).equals(cellsAt(from + period))) from *= 2;
  return from;
}

function story(drawable: Drawable, length: number, step: number): Shot {
  const { pattern, rule } = drawable.start;
  const sideOf = (box: Box | null): number => Math.max(box?.width ?? 0, box?.height ?? 0);
  const widest = isFiniteGrid(rule.grid) ? Infinity : Math.max(STORY.side, 1.5 * sideOf(pattern.bounds));
  const longest = Math.min(step * Math.ceil(length / step), drawable.budget.limits.generation);
  const universe = drawable.open(longest);
  let seen = pattern.bounds;
  let drawn = pattern.population;
  let to = 0;
  for (; to + step <= longest; to += step) {
    seen = boxAround(seen, universe.advanceTo(to + step).bounds());
    drawn += Number(universe.population());
    const isFull = sideOf(seen) > widest || drawn > STORY.cellsDrawn;
    if (isFull && to / step + 1 >= STORY.fewestFrames) break;
  }
  return { from: 0, to, step, ending: 'story' };
}
