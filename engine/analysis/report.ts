// From findings to the answer: names, the speed, and one plain sentence.

import { counted, grouped } from '../prose.ts';
import { isPlane } from '../rules/grid.ts';
import { type Rule, tilingOf } from '../rules/rule.ts';
import type { Catalogue } from '../starts/catalogue.ts';
import type { Snapshot } from '../steppers/run.ts';
import type { Analysis, Fall, Findings } from './analysis.ts';
import { catagoluePage, entryOfWhole, type Namer, namedRow } from './names.ts';
import { describeObjects, withThe } from './nouns.ts';
import { formatSpeed } from './speed.ts';

export function report(findings: Findings, start: Snapshot, catalogue: Catalogue, nameOf: Namer): Analysis {
  const { rule } = start;
  const { period = null, displacement = null } = findings;
  const entry = entryOfWhole(findings, start, catalogue, nameOf);
  return {
    kind: findings.kind,
    certainty: findings.certainty,
    period,
    displacement,
    speed: speedOf(findings, rule),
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
    name: entry?.name ?? null,
    catagolue: catagoluePage(findings.apgcode, rule),
    census: findings.census?.map((row) => ({ ...namedRow(row, nameOf), places: row.places ?? [] })) ?? null,
    emits: findings.emits?.map((row) => namedRow(row, nameOf)) ?? null,
    growth: findings.growth ?? null,
    lookedTo: findings.lookedTo ?? null,
    summary: summaryOf(findings, rule, nameOf, entry?.title),
  };
}

function speedOf({ displacement, period }: Findings, rule: Rule): string | null {
  return displacement && period ? formatSpeed(displacement, period, tilingOf(rule)) : null;
}

/** @param title The catalogue's title for the whole pattern. */
export function summaryOf(findings: Findings, rule: Rule, nameOf: Namer, title?: string): string {
  const speed = speedOf(findings, rule);
  const thisIs = title ? `This is ${withThe(title)},` : 'This is';
  const subject = title ? `This is ${withThe(title)}. It` : 'This pattern';
  const { period, lifespan, lookedTo, fall } = findings;
  const soFar = `at least as far as generation ${grouped(lookedTo ?? 0)}`;
  const every = period === 1 ? 'every generation' : `every ${counted(period ?? 0, 'generation')}`;
  switch (findings.kind) {
    case 'still-life':
      return `${thisIs} a still life: its ${counted(findings.finalPopulation ?? 0, 'cell')} will never change.`;
    case 'oscillator':
      return `${thisIs} an oscillator: it comes back to the same cells ${every}.`;
    case 'spaceship':
      return `${thisIs} a spaceship: ${every} it has the same shape again, a little further on (speed ${speed}).`;
    case 'dies':
      return lifespan
        ? `${subject} dies out after ${counted(lifespan, 'generation')}.`
        : 'This pattern is empty: nothing lives in it.';
    case 'settles':
      return `${subject} ${settling(findings, rule, every, nameOf)}`;
    case 'gun':
      return `${thisIs} a gun: it stays in place and fires ${describeObjects(findings.emits ?? [], nameOf)} ${every}, ${soFar}.`;
    case 'puffer':
      return `${thisIs} a puffer: it travels (speed ${speed}), repeats ${every} and leaves a trail behind it, ${soFar}.`;
    case 'grows':
      return `${subject} keeps growing, ${pace(findings)}, ${soFar}.`;
    case 'unknown':
      if (lookedTo === 0)
        return 'What becomes of this pattern is not known: not one generation of it could be followed within the limits.';
      return `What becomes of this pattern is not known: it was followed for ${counted(lookedTo ?? 0, 'generation')} without a verdict${fall ? fallClause(fall) : ''}.`;
  }
}

function fallClause({ from, to, generation }: Fall): string {
  return `, and after a peak of ${counted(from, 'cell')} it was back to ${grouped(to)} at generation ${grouped(generation)}`;
}

function settling({ lifespan, period, census }: Findings, rule: Rule, every: string, nameOf: Namer): string {
  const opening = lifespan ? `settles after ${counted(lifespan, 'generation')} into` : 'has already settled into';
  const remains = describeObjects(census ?? [], nameOf);
  if (!period || (isPlane(rule.grid) && remains))
    return `${opening} ${remains || 'objects that will never meet again'}.`;
  if (period === 1) return `${opening} ${remains || 'cells that never change'}.`;
  return `${opening} a cycle that repeats ${every}${remains && `, made of ${remains}`}.`;
}

function pace({ growth }: Findings): string {
  if (growth?.order === 'linear') return 'linearly (twice the time gives twice the cells)';
  if (growth?.order === 'quadratic') return 'quadratically (twice the time gives four times the cells)';
  if (growth?.exponent === 1) return 'almost in step with the time, but never steadily';
  return growth?.exponent ? `roughly as the time to the power ${growth.exponent}` : 'ever more slowly';
}
