import type { Analysis } from '../../engine/analysis/analysis.ts';
import { grouped } from '../../engine/prose.ts';

function rounded(value: number | null): string | null {
  return value === null ? null : value.toLocaleString('en', { maximumFractionDigits: 2 });
}

/** The facts that apply, by their labels. */
export function factsOf(analysis: Analysis): Array<[label: string, value: string]> {
  const facts = {
    Period: analysis.period,
    Mod: analysis.period === 1 ? null : analysis.mod,
    Speed: analysis.speed,
    Lifespan: analysis.lifespan || null,
    'Final population': analysis.finalPopulation,
    'Peak population': analysis.peakPopulation,
    'Least population': analysis.period === 1 ? null : analysis.minPopulation,
    ...(analysis.heat && {
      Heat: rounded(analysis.heat),
      Rotor: analysis.rotor,
      Stator: analysis.stator,
      Volatility: rounded(analysis.volatility),
      'Strict volatility': rounded(analysis.strictVolatility),
    }),
    Box: analysis.box && `${grouped(analysis.box.width)} × ${grouped(analysis.box.height)}`,
    Symmetry: analysis.symmetry,
    Growth: analysis.growth?.order ?? null,
    'Cells gained a period': rounded(analysis.growth?.rate ?? null),
    'Watched to generation': analysis.lookedTo,
    apgcode: analysis.apgcode,
    'Least rule': analysis.rules?.min ?? null,
    'Greatest rule': analysis.rules?.max ?? null,
  };
  return Object.entries(facts).flatMap(([label, value]) =>
    value === null ? [] : [[label, typeof value === 'number' ? grouped(value) : value]],
  );
}
