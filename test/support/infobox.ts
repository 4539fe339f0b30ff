// An infobox by the definitions, from the naive simulator's lists of cells.

import { ruleAfter } from '../../engine/rules/rule.ts';
import { boundsOf, referenceRun, shapeOf, sortedCells } from './reference.ts';

/** Generations 0 to `last`. */
export function naivePhases(cells, rule, last) {
  const phases = [sortedCells(cells)];
  while (phases.length <= last) phases.push(referenceRun(phases.at(-1), ruleAfter(rule, phases.length - 1), 1));
  return phases;
}

export function naiveInfobox(cells, rule, period) {
  const phases = naivePhases(cells, rule, period);
  const sets = phases.map((phase) => new Set(phase.map(String)));
  const changed = (a, b) => [...a].filter((cell) => !b.has(cell)).length;
  const changes = sets.slice(1).map((set, before) => changed(set, sets[before]) + changed(sets[before], set));
  const common = {
    heat: changes.reduce((a, b) => a + b) / period,
    minPopulation: Math.min(...phases.map((phase) => phase.length)),
  };
  if (changed(sets[0], sets[period]) > 0) {
    const [width, height] = ['width', 'height'].map((side) => Math.max(...phases.map((p) => boundsOf(p)[side])));
    return { ...common, box: { width, height }, rotor: null, stator: null, volatility: null, strictVolatility: null };
  }
  const lives = [...new Set(phases.flat().map(String))].map((cell) =>
    sets
      .slice(1)
      .map((set) => Number(set.has(cell)))
      .join(''),
  );
  const rotor = lives.filter((life) => life.includes('0')).length;
  const strict = lives.filter((life) => (life + life).indexOf(life, 1) === period).length;
  const { width, height } = boundsOf(phases.flat());
  return {
    ...common,
    box: { width, height },
    rotor,
    stator: lives.length - rotor,
    volatility: rotor / lives.length,
    strictVolatility: period > 1 ? strict / lives.length : null,
  };
}

/** For a rule that treats all eight orientations of a square alike. */
export function naiveMod(cells, rule, period) {
  const key = (phase) => String(sortedCells(shapeOf(phase)));
  const flips = [1, -1].flatMap((a) => [1, -1].map((b) => cells.map(([x, y]) => [a * x, b * y])));
  const images = flips.flatMap((image) => [key(image), key(image.map(([x, y]) => [y, x]))]);
  return naivePhases(cells, rule, period).findIndex(
    (phase, at) => at > 0 && ruleAfter(rule, at).background === rule.background && images.includes(key(phase)),
  );
}
