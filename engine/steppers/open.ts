import type { Cells } from '../cells/cells.ts';
import type { Pattern } from '../cells/pattern.ts';
import { isRangeOne } from '../rules/facts.ts';
import { isPlane } from '../rules/grid.ts';
import { GridUniverse } from './grid-universe.ts';
import { InPlace } from './in-place.ts';
import { PlaneUniverse } from './plane-universe.ts';
import type { PlainStepper, RunContext } from './stepper.ts';
import { Tiles } from './tiles.ts';
import type { Universe } from './universe.ts';

// Opening either of these closes whatever was open on the same kernel. The pattern must lie on the
// rule's grid, as `placeStart` leaves it.

/**
 * A pattern at generation 0, to be advanced by whichever algorithm suits.
 *
 * @param isKnownToRepeat Whether most of it comes back, though perhaps too slowly for a sample to show.
 */
export function openUniverse(context: RunContext, cells: Cells, isKnownToRepeat = false): Universe {
  // HashLife steps only what sees one cell far, so a longer range is skipped by its cycles, as a grid is.
  return isPlane(context.rule.grid) && isRangeOne(context.rule)
    ? new PlaneUniverse(context, cells, isKnownToRepeat)
    : new GridUniverse(context, openStepper(context, cells));
}

/** A pattern to be watched one generation after another. */
export function openStepper(context: RunContext, cells: Cells): PlainStepper {
  return context.rule.update === 'inplace'
    ? new InPlace(context, cells.toPattern(context.budget))
    : new Tiles(context, cells);
}

export function patternAfter(context: RunContext, pattern: Pattern, generations: number): Pattern {
  return generations === 0 ? pattern : openUniverse(context, pattern).advanceTo(generations).cells();
}
