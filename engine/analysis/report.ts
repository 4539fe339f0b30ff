// From findings to the answer: names, the speed, and one plain sentence.

import { counted, grouped, listed } from '../prose.ts';
import { isPlane } from '../rules/grid.ts';
import { type Rule, tilingOf } from '../rules/rule.ts';
import type { Analysis, Census, CensusRow, Fall, Findings } from './analysis.ts';
import { type Namer, namedRow } from './names.ts';
import { formatSpeed } from './speed.ts';

export function report(findings: Findings, rule: Rule, nameOf: Namer): Analysis {
  const { period = null, displacement = null } = findings;
  const speed = displacement && period ? formatSpeed(displacement, period, tilingOf(rule)) : null;
  const named = (census: Census | undefined): CensusRow[] | null => census?.map((row) => namedRow(row, nameOf)) ?? null;
  return {
    kind: findings.kind,
    certainty: findings.certainty,
    period,
    displacement,
    speed,
    lifespan: findings.lifespan ?? null,
    finalPopulation: findings.finalPopulation ?? null,
    peakPopulation: findings.peakPopulation ?? null,
    minPopulation: findings.minPopulation ?? null,
    mod: findings.mod ?? null,
    heat: findings.heat ?? null,
    rotor: findings.rotor ?? null,
    stator: findings.stator ?? null,
    volatility: findings.volatility ?? null,
    strictVolatility: findings.strictVolatility ?? null,
    box: findings.box ?? null,
    symmetry: findings.symmetry ?? null,
    rules: findings.rules ?? null,
    apgcode: findings.apgcode ?? null,
    census: named(findings.census),
    emits: named(findings.emits),
    growth: findings.growth ?? null,
    lookedTo: findings.lookedTo ?? null,
    summary: summaryOf(findings, rule, speed, nameOf),
  };
}

function summaryOf(findings: Findings, rule: Rule, speed: string | null, nameOf: Namer): string {
  const { period, lifespan, lookedTo, fall } = findings;
  const soFar = `at least as far as generation ${grouped(lookedTo ?? 0)}`;
  const every = period === 1 ? 'every generation' : `every ${counted(period ?? 0, 'generation')}`;
  switch (findings.kind) {
    case 'still-life':
      return `This is a still life: its ${counted(findings.finalPopulation ?? 0, 'cell')} will never change.`;
    case 'oscillator':
      return `This is an oscillator: it comes back to the same cells ${every}.`;
    case 'spaceship':
      return `This is a spaceship: ${every} it has the same shape again, a little further on (speed ${speed}).`;
    case 'dies':
      return lifespan
        ? `This pattern dies out after ${counted(lifespan, 'generation')}.`
        : 'This pattern is empty: nothing lives in it.';
    case 'settles':
      return settling(findings, rule, every);
    case 'gun':
      return `This is a gun: it stays in place and fires ${shots(findings.emits ?? [], nameOf)} ${every}, ${soFar}.`;
    case 'puffer':
      return `This is a puffer: it travels (speed ${speed}), repeats ${every} and leaves a trail behind it, ${soFar}.`;
    case 'grows':
      return `This pattern keeps growing, ${pace(findings)}, ${soFar}.`;
    case 'unknown':
      if (lookedTo === 0)
        return 'What becomes of this pattern is not known: not one generation of it could be followed within the limits.';
      return `What becomes of this pattern is not known: it was followed for ${counted(lookedTo ?? 0, 'generation')} without a verdict${fall ? fallClause(fall) : ''}.`;
  }
}

function fallClause({ from, to, generation }: Fall): string {
  return `, and after a peak of ${counted(from, 'cell')} it was back to ${grouped(to)} at generation ${grouped(generation)}`;
}

function settling({ lifespan, period, census }: Findings, rule: Rule, every: string): string {
  const opening = lifespan
    ? `This pattern settles after ${counted(lifespan, 'generation')} into`
    : 'This pattern has already settled into';
  const nouns = { 'still-life': 'still life', oscillator: 'oscillator', spaceship: 'spaceship' };
  const parts = Object.entries(nouns).flatMap(([kind, noun]) => {
    const count = (census ?? []).reduce((sum, row) => sum + (row.kind === kind ? row.count : 0), 0);
    return count > 0 ? [counted(count, noun)] : [];
  });
  const remains = listed(parts, 'and');
  if (!period || (isPlane(rule.grid) && remains))
    return `${opening} ${remains || 'objects that will never meet again'}.`;
  if (period === 1) return `${opening} ${remains || 'cells that never change'}.`;
  return `${opening} a cycle that repeats ${every}${remains && `, made of ${remains}`}.`;
}

function shots(emits: Census, nameOf: Namer): string {
  const nounOf = (title = 'spaceship'): string =>
    title.replace(/^[A-Z](?=[^A-Z]*$)/, (initial) => initial.toLowerCase());
  return listed(
    emits.map((row) => counted(row.count, nounOf(nameOf(row)?.title))),
    'and',
  );
}

function pace({ growth }: Findings): string {
  if (growth?.order === 'linear') return 'linearly (twice the time gives twice the cells)';
  if (growth?.order === 'quadratic') return 'quadratically (twice the time gives four times the cells)';
  if (growth?.exponent === 1) return 'almost in step with the time, but never steadily';
  return growth?.exponent ? `roughly as the time to the power ${growth.exponent}` : 'ever more slowly';
}
