import type { Analysis, Kind } from '../../engine/analysis/analysis.ts';
import { grouped } from '../../engine/words.ts';

export const KIND_NAMES: Readonly<Record<Kind, string>> = {
  'still-life': 'Still life',
  oscillator: 'Oscillator',
  spaceship: 'Spaceship',
  dies: 'Dies out',
  settles: 'Settles',
  gun: 'Gun',
  puffer: 'Puffer',
  grows: 'Grows',
  unknown: 'Unknown',
};

/** The facts that apply, by their labels. */
export function factsOf(analysis: Analysis): Array<[label: string, value: string]> {
  const facts = {
    Period: analysis.period,
    Speed: analysis.speed,
    Lifespan: analysis.lifespan || null,
    'Final population': analysis.finalPopulation,
    'Peak population': analysis.peakPopulation,
    Growth: analysis.growth?.order ?? null,
    'Watched to generation': analysis.lookedTo,
    apgcode: analysis.apgcode,
  };
  return Object.entries(facts).flatMap(([label, value]) =>
    value === null ? [] : [[label, typeof value === 'number' ? grouped(value) : value]],
  );
}
