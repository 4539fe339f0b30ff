import type { Analysis } from '../../engine/analysis/analysis.ts';
import { grouped } from '../../engine/prose.ts';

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
