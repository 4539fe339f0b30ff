// Growth that is not steady. It is judged a doubling of the generation at a time: first over the run,
// where every population is known, and then as far beyond as the work reaches, by samples.

import { openUniverse } from '../steppers/open.ts';
import type { Findings, Growth } from './analysis.ts';
import { FURTHEST, type Tests } from './look-ahead.ts';
import type { RunRecord } from './run-record.ts';

/** The populations after some generation, up to and including twice that. */
interface Doubling {
  readonly end: number;
  readonly least: number;
  /** The mean population of evenly spaced samples. */
  readonly mean: number;
}

/** Enough that one falls near the low point of a sawtooth. */
const SAMPLES = 8;
const LEAST_RISE = 1.01;
/**
 * The low points must rise through so many doublings. Slower growth needs more, because a sawtooth
 * may climb for over a hundred times as long as it did before.
 */
const DOUBLINGS = { quadratic: 5, other: 8 };
/** Methuselahs rise for a while too. None that is known gets this large or this old that way. */
const CONVINCING = { population: 10_000, generation: 2 ** 17 };
const EARLIEST = 1024;
/** How far an exponent may be from another, and count as the same. */
const SLACK = 0.1;
const CREEP = 0.015;

/** The low points must go on rising, doubling after doubling. */
export function* testGrowth(record: RunRecord): Tests<Findings & { lookedTo: number }> {
  const { context, generation: now, start } = record;
  const isLarge = record.peak() >= Math.max(CONVINCING.population, 4 * start.population);
  if (now < (isLarge ? EARLIEST : CONVINCING.generation)) return;
  const doublings = doublingsOf(record);
  const universe = openUniverse(context, record.present);
  for (let end = now; keepRising(doublings, DOUBLINGS.quadratic) && end <= FURTHEST; end *= 2) {
    const growth = judge(record, doublings);
    yield growth && { kind: 'grows', certainty: 'observed', growth, lookedTo: end };
    doublings.push(
      sample(2 * end, (generation) => Number(universe.advanceTo(generation - now, FURTHEST).population())),
    );
  }
}

function judge(record: RunRecord, doublings: readonly Doubling[]): Growth | undefined {
  const exponent = exponentOf(doublings);
  const order = Math.abs(exponent - 2) < SLACK ? 'quadratic' : 'other';
  // A breeder may take millions of generations to gather speed, and until then its exponent creeps up.
  const earlier = (order === 'quadratic' ? [1] : [1, 2]).map((back) => exponentOf(doublings.slice(0, -back)));
  const isSettled = earlier.every((before) => Math.abs(exponent - before) < (order === 'quadratic' ? SLACK : CREEP));
  if (!keepRising(doublings, DOUBLINGS[order]) || !isSettled || mayTurnSteady(record, doublings)) return undefined;
  return { order, exponent: Math.max(0, Math.round(10 * exponent) / 10), rate: null };
}

function sample(end: number, populationAt: (generation: number) => number): Doubling {
  const samples = Array.from({ length: SAMPLES }, (_, index) => populationAt((end / 2) * (1 + (index + 1) / SAMPLES)));
  return { end, least: Math.min(...samples), mean: samples.reduce((sum, value) => sum + value) / SAMPLES };
}

function doublingsOf(record: RunRecord): Doubling[] {
  const doublings: Doubling[] = [];
  for (let end = 2 * SAMPLES; end <= record.generation; end *= 2) {
    const least = record.trough(end / 2 + 1, end + 1);
    doublings.push({ ...sample(end, (generation) => record.populations[generation]), least });
  }
  return doublings;
}

function keepRising(doublings: readonly Doubling[], times: number): boolean {
  const lows = doublings.slice(-times - 1).map(({ least }) => least);
  return lows.length > times && lows.slice(1).every((low, before) => low >= LEAST_RISE * lows[before]);
}

/** From differences, because the start's own size is no part of the growth. */
function exponentOf(doublings: readonly Doubling[]): number {
  const [first, second, third, fourth] = doublings.slice(-4).map(({ mean }) => mean);
  return Math.log2((fourth - third) / (second - first)) / 2;
}

/** A gun or a puffer that has not yet settled down strays from a straight line only by what it flickers. */
function mayTurnSteady({ populations, generation }: RunRecord, doublings: readonly Doubling[]): boolean {
  const from = generation / 2;
  const slope = (populations[generation] - populations[from]) / from;
  const flicker = populations
    .slice(from)
    .reduce((most, population, later) => Math.max(most, Math.abs(population - populations[from] - slope * later)), 0);
  const [first, second, third] = doublings.slice(-3).map(({ mean }) => mean);
  const isNearLinear = Math.abs(exponentOf(doublings) - 1) < SLACK;
  return isNearLinear && Math.abs(third - second - 2 * (second - first)) <= 6 * flicker;
}
