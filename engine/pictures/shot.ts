// What to film: which generations, and how the view moves.

import type { Analysis } from '../analysis/analysis.ts';
import { type Box, boxAround, type Point, paddedBox } from '../geometry.ts';
import { isFiniteGrid } from '../rule.ts';
import type { Start } from '../starts/start.ts';
import { type Runnable, type Series, stepFor } from '../steppers/series.ts';

export interface Shot extends Series {
  /** The view follows at this many cells a generation. */
  readonly velocity?: Point;
  /** Only cells in here decide the framing. The rest may run off the edge. */
  readonly subject?: Box;
  /** A `loop` runs on into its first frame. A `story` pauses at its end. */
  readonly ending?: 'loop' | 'story';
}

export interface Filmable extends Runnable {
  readonly start: Start;
  readonly title: string;
}

/** A run that has no period to show ends at the first of these. */
const STORY = { generations: 240, side: 112, cellsDrawn: 250_000 };
const AFTERMATH = 12;
const SHORTEST_STREAM = 18;

/** The animation that best shows what a pattern is. */
export function shotFor(film: Filmable, analysis: Analysis, step?: number): Shot {
  const { kind, period, displacement, lifespan, lookedTo } = analysis;
  const { bounds } = film.start.pattern;
  if (!period || !bounds || kind === 'settles' || kind === 'puffer') {
    const length = lifespan === null ? STORY.generations : lifespan + (kind === 'dies' ? 0 : AFTERMATH);
    return {
      from: 0,
      to: endOfStory(film, Math.min(length, STORY.generations), step ?? 1),
      step: step ?? 1,
      ending: 'story',
    };
  }

  const lap = { from: 0, to: period - 1 };
  const loop = { ...lap, step: step ?? stepFor(lap, film.budget.limits.pictureFrames), ending: 'loop' } as const;
  if (kind === 'gun' && lookedTo) {
    const subject = paddedBox(bounds, Math.max(SHORTEST_STREAM, Math.min(bounds.width, bounds.height) >> 1));
    const from = steadyFrom(film, subject, period, lookedTo);
    return { ...loop, from, to: from + loop.to, subject };
  }
  return displacement ? { ...loop, velocity: [displacement[0] / period, displacement[1] / period] } : loop;
}

/** A whole number of periods, after which a gun's stream repeats right across the view. */
function steadyFrom(film: Filmable, subject: Box, period: number, latest: number): number {
  const view = paddedBox(subject, Math.max(subject.width, subject.height) >> 2);
  const universe = film.open(2 * latest);
  let from = period;
  while (
    from < latest &&
    !universe
      .advanceTo(from)
      .cells(view)
      .equals(universe.advanceTo(from + period).cells(view))
  ) {
    from *= 2;
  }
  return from;
}

function endOfStory(film: Filmable, longest: number, step: number): number {
  const { pattern, rule } = film.start;
  const sideOf = (box: Box | null): number => Math.max(box?.width ?? 0, box?.height ?? 0);
  const widest = isFiniteGrid(rule.grid)
    ? Number.POSITIVE_INFINITY
    : Math.max(STORY.side, 1.5 * sideOf(pattern.bounds));
  let seen = pattern.bounds;
  let drawn = pattern.population;
  const universe = film.open(longest);
  for (let end = 0; end + step <= longest; end += step) {
    seen = boxAround(seen, universe.advanceTo(end + step).bounds());
    drawn += Number(universe.population());
    if (sideOf(seen) > widest || drawn > STORY.cellsDrawn) return end;
  }
  return longest;
}
