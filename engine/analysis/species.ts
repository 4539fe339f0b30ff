// An object's identity: of all its phases, in each orientation that the rule treats alike, the one with the
// shortest drawing, and of those the first in ASCII order. On squares, under any rule but a rule table, that drawing is
// Catagolue's apgcode.

import type { Pattern } from '../cells/pattern.ts';
import type { Transform } from '../cells/transform.ts';
import { COST } from '../costs.ts';
import { drawingsOf, isLess, layerCount, MOST_COLUMNS, MOST_DRAWN_CELLS } from '../formats/apgcode-drawing.ts';
import { goesByLiveCells } from '../rules/facts.ts';
import { symmetriesOf } from '../rules/properties.ts';
import { ruleAfter, tilingOf, usualBackground } from '../rules/rule.ts';
import { writeInlineRle } from '../starts/inline-rle.ts';
import { type Cycle, isMoving } from '../steppers/cycle.ts';
import { openUniverse } from '../steppers/open.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { Species } from './analysis.ts';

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
  const tiling = tilingOf(rule);
  let symmetries = symmetriesOf(rule);
  /** The least drawing of the first phase that has one, and that phase. */
  let first: { drawing: string; phase: number } | undefined;
  // An apgcode is read as a start, so it must draw a phase on the usual background.
  const phases = cycle.populations.flatMap((population, phase) =>
    population <= MOST_DRAWN_CELLS && ruleAfter(rule, phase).background === usualBackground(rule) ? [phase] : [],
  );
  let best: { drawing: string; transform: Transform; cells: Pattern } | undefined;
  const universe = openUniverse(context, cycle.pattern);
  for (const phase of phases) {
    // From (0, 0), since a honeycomb's turn adds coordinates, which far out would not be exact.
    const cells = universe.advanceTo(phase).cells().near(0, 0, tiling);
    const { width = 0, height = 0 } = cells.bounds ?? {};
    const columns = Math.min((width * height) / 4, MOST_COLUMNS);
    const cellCost = tiling === 'triangles' ? COST.moveCell : COST.drawCell;
    budget.spend(
      symmetries.length *
        (COST.orientation + layerCount(rule) * (cellCost * cells.population + COST.drawColumn * columns)),
    );
    const mayBeFirstAgain = !first || cycle.period % (phase - first.phase) === 0;
    const drawings = drawingsOf(cells, rule, symmetries, mayBeFirstAgain ? undefined : best?.drawing.length);
    // From a phase that is the first one turned or mirrored, all the later ones are old too.
    if (drawings.includes(first?.drawing ?? '')) break;
    drawings.forEach((drawing, at) => {
      if (drawing && isLess(drawing, best?.drawing)) best = { drawing, transform: symmetries[at], cells };
    });
    if (best && !first) {
      first = { drawing: best.drawing, phase };
      // Orientations that give one drawing now will do so in every phase.
      symmetries = symmetries.filter((_, at) => !drawings[at] || drawings.indexOf(drawings[at]) === at);
    }
  }
  return best && { drawing: best.drawing, pattern: best.cells.transformed(best.transform, tiling).near(0, 0, tiling) };
}
