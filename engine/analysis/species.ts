// An object's identity: of all its phases and orientations, the one with the shortest drawing, and
// of those the first in ASCII order. On a square grid that drawing is Catagolue's apgcode.

import { writeWechsler } from '../formats/apgcode.ts';
import type { Box, Point } from '../geometry.ts';
import type { Pattern } from '../pattern.ts';
import { writeInlineRle } from '../starts/inline-rle.ts';
import { openUniverse } from '../steppers/open.ts';
import type { Setting } from '../steppers/stepper.ts';
import type { Species } from './analysis.ts';
import { type Cycle, isMoving } from './cycle.ts';

type Move = (x: number, y: number) => Point;

/** Past this, Catagolue calls an object oversized, and gives only its class: `ov_p30`. */
const LONGEST_DRAWING = 1280;
/** A character draws at most five cells, and spans at most twenty columns. */
const LARGEST = { population: 5 * LONGEST_DRAWING, side: 20 * LONGEST_DRAWING };
const COST_PER_CELL = 8;

const SQUARE_TURN: Move = (x, y) => [-y, x];
const HEXAGON_TURN: Move = (x, y) => [x - y, x];
const MIRROR: Move = (x, y) => [y, x];

export function kindOf(cycle: Cycle): Species['kind'] {
  if (isMoving(cycle)) return 'spaceship';
  return cycle.period === 1 ? 'still-life' : 'oscillator';
}

export function identifySpecies(setting: Setting, cycle: Cycle): Species {
  const kind = kindOf(cycle);
  const best = leastDrawing(setting, cycle);
  const prefix = {
    'still-life': `s${cycle.pattern.population}`,
    oscillator: `p${cycle.period}`,
    spaceship: `q${cycle.period}`,
  }[kind];
  if (setting.rule.neighbourhood === 'hexagonal') {
    return { kind, apgcode: null, rle: writeInlineRle(best?.pattern ?? cycle.pattern, setting.budget) };
  }
  return { kind, apgcode: best ? `x${prefix}_${best.drawing}` : `ov_${prefix}` };
}

function leastDrawing(setting: Setting, cycle: Cycle): { drawing: string; pattern: Pattern } | undefined {
  const [turn, turns] = setting.rule.neighbourhood === 'hexagonal' ? [HEXAGON_TURN, 6] : [SQUARE_TURN, 4];
  const phases = cycle.populations.flatMap((population, phase) => (population <= LARGEST.population ? [phase] : []));
  setting.budget.spend(
    phases.reduce((sum, phase) => sum + 2 * turns * COST_PER_CELL * (8 + cycle.populations[phase]), 0),
  );

  let best: { drawing: string; pattern: Pattern } | undefined;
  const universe = openUniverse(setting, cycle.pattern);
  for (const phase of phases) {
    let turned = universe.advanceTo(phase).cells();
    const { width, height } = turned.bounds as Box;
    if (Math.max(width, height) > LARGEST.side) continue;
    setting.budget.spend(turns * (width + height));
    for (let done = 0; done < turns; done++, turned = turned.mapped(turn)) {
      for (const pattern of [turned, turned.mapped(MIRROR)]) {
        const drawing = writeWechsler(pattern);
        const saved = (best?.drawing.length ?? LONGEST_DRAWING + 1) - drawing.length;
        if (saved > 0 || (best && saved === 0 && drawing < best.drawing)) best = { drawing, pattern };
      }
    }
  }
  return best;
}
