// An object's identity: of all its phases, in each orientation that the rule treats alike, the one with the
// shortest drawing, and of those the first in ASCII order. On squares, under any rule but a rule table, that drawing is
// Catagolue's apgcode.

import type { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { LONGEST_DRAWING, layerCount, writeLayers } from '../formats/apgcode.ts';
import type { Box } from '../geometry.ts';
import { goesByLiveCells } from '../rules/facts.ts';
import { symmetriesOf } from '../rules/properties.ts';
import { ruleAfter, tilingOf, usualBackground } from '../rules/rule.ts';
import { writeInlineRle } from '../starts/inline-rle.ts';
import { openUniverse } from '../steppers/open.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { Species } from './analysis.ts';
import { type Cycle, isMoving } from './cycle.ts';

/** A character draws at most five cells, and spans at most twenty columns. */
const LARGEST = { population: 5 * LONGEST_DRAWING, side: 20 * LONGEST_DRAWING };

export function kindOf(cycle: Cycle): Species['kind'] {
  if (isMoving(cycle)) return 'spaceship';
  return cycle.period === 1 ? 'still-life' : 'oscillator';
}

export function identifySpecies(context: RunContext, cycle: Cycle): Species {
  const kind = kindOf(cycle);
  const tiling = tilingOf(context.rule);
  const best = leastDrawing(context, cycle);
  const prefix = {
    'still-life': `s${cycle.pattern.population}`,
    oscillator: `p${cycle.period}`,
    spaceship: `q${cycle.period}`,
  }[kind];
  if (tiling !== 'squares' || !goesByLiveCells(context.rule)) {
    return { kind, apgcode: null, rle: writeInlineRle(best?.pattern ?? cycle.pattern, context.budget, tiling) };
  }
  return { kind, apgcode: best ? `x${prefix}_${best.drawing}` : `ov_${prefix}` };
}

function leastDrawing(context: RunContext, cycle: Cycle): { drawing: string; pattern: Pattern } | undefined {
  const { rule, budget } = context;
  const [symmetries, tiling] = [symmetriesOf(rule), tilingOf(rule)];
  // An apgcode is read as a start, so it must draw a phase on the usual background.
  const phases = cycle.populations.flatMap((population, phase) =>
    population <= LARGEST.population && ruleAfter(rule, phase).background === usualBackground(rule) ? [phase] : [],
  );
  budget.spend(
    phases.reduce(
      (sum, phase) =>
        sum + symmetries.length * (COST.orientation + COST.moveCell * layerCount(rule) * cycle.populations[phase]),
      0,
    ),
  );

  let best: { drawing: string; pattern: Pattern } | undefined;
  const universe = openUniverse(context, cycle.pattern);
  for (const phase of phases) {
    // From (0, 0), since a honeycomb's turn adds coordinates, which far out would not be exact.
    const cells = universe.advanceTo(phase).cells().near(0, 0, tiling);
    const { width, height } = cells.bounds as Box;
    if (Math.max(width, height) > LARGEST.side) continue;
    for (const pattern of symmetries.map((symmetry) => cells.transformed(symmetry, tiling).near(0, 0, tiling))) {
      const layers = writeLayers(pattern, rule, best?.drawing.length ?? LONGEST_DRAWING);
      if (!layers) continue;
      // The same drawing, one cell further right, is other triangles.
      const drawing = tiling === 'triangles' ? layers + pattern.bounds?.x : layers;
      if (
        !best ||
        drawing.length < best.drawing.length ||
        (drawing.length === best.drawing.length && drawing < best.drawing)
      )
        best = { drawing, pattern };
    }
  }
  return best;
}
