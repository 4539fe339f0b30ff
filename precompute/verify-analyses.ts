// Checks the catalogue's analyses against the reference simulator, as far as that can go in a few seconds: the period and
// motion of what repeats, and the populations of what soon settles or dies. It runs only rules that count neighbours.

import type { Analysis } from '../engine/analysis/analysis.ts';
import type { Catalogue } from '../engine/starts/catalogue.ts';
import { cellOf, type Law, type LiveCells, nextGeneration, worldOf } from './reference.ts';

const LONGEST_RUN = 1200;

function lawOf(rule: string): Law | undefined {
  const [, born, survives, isHexagonal] = /^B([1-8]*)\/S(\d*)(H?)$/.exec(rule) ?? [];
  if (born === undefined) return undefined;
  const around = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));
  // A honeycomb has no neighbours to the north-east and south-west.
  const offsets = around.filter(([dx, dy]) => (isHexagonal ? dx + dy !== 0 : dx !== 0 || dy !== 0));
  return {
    born: [...born].map(Number),
    survives: [...survives].map(Number),
    neighbours: ([x, y]) => offsets.map(([dx, dy]) => [x + dx, y + dy]),
  };
}

/** Throws at the first mismatch. Returns how many patterns it could check. */
export function verifyAnalyses(text: string, catalogue: Catalogue): number {
  const analyses: Record<string, Analysis> = JSON.parse(text);
  return catalogue.entries.filter((entry) => {
    const analysis = analyses[entry.name];
    const length = analysis.lifespan || analysis.period;
    const law = lawOf(entry.rule);
    if (!law || analysis.certainty !== 'proved' || !length || length > LONGEST_RUN) return false;
    const cells = catalogue.read(entry).pattern.cells();
    const worlds = [worldOf(cells.map(([x, y]) => [x, y]))];
    while (worlds.length <= length) worlds.push(nextGeneration(worlds[worlds.length - 1], law));
    const mismatch = mismatchOf(analysis, worlds);
    if (mismatch) throw new Error(`The analysis of ${entry.name} has the wrong ${mismatch}.`);
    return true;
  }).length;
}

/** @param worlds Up to the lifespan, or else through one period. */
function mismatchOf(analysis: Analysis, worlds: readonly LiveCells[]): string | undefined {
  const { lifespan, period, displacement, finalPopulation } = analysis;
  if (lifespan) return worlds[lifespan].size === finalPopulation ? undefined : 'lifespan or final population';
  const [dx, dy] = displacement ?? [0, 0];
  const moved = [...worlds[0]].map(cellOf).map(([x, y]) => String([x + dx, y + dy]));
  const isBack = (world: LiveCells): boolean => world.size === moved.length && moved.every((cell) => world.has(cell));
  return worlds.slice(1).findIndex(isBack) + 1 === period ? undefined : 'period or displacement';
}
