import type { Pattern } from '../cells/pattern.ts';
import { isPlane } from '../rules/grid.ts';
import { GridUniverse } from './grid-universe.ts';
import { InPlace } from './in-place.ts';
import { PlaneUniverse } from './plane-universe.ts';
import type { PlainStepper, Setting } from './stepper.ts';
import { Tiles } from './tiles.ts';
import type { Universe } from './universe.ts';

// Opening either of these closes whatever was open on the same kernel. The pattern must lie on the
// rule's grid, as `placeStart` leaves it.

/** A pattern at generation 0, to be advanced by whichever algorithm suits. */
export function openUniverse(setting: Setting, pattern: Pattern): Universe {
  return isPlane(setting.rule.grid)
    ? new PlaneUniverse(setting, pattern)
    : new GridUniverse(setting, openStepper(setting, pattern));
}

/** A pattern to be watched one generation after another. */
export function openStepper(setting: Setting, pattern: Pattern): PlainStepper {
  return setting.rule.update === 'inplace' ? new InPlace(setting, pattern) : new Tiles(setting, pattern);
}

export function patternAfter(setting: Setting, pattern: Pattern, generations: number): Pattern {
  return generations === 0 ? pattern : openUniverse(setting, pattern).advanceTo(generations).cells();
}
