import { nice, ticks } from 'd3-array';
import type { Range } from '../formats/values.ts';
import { grouped } from '../prose.ts';

export interface Tick {
  readonly value: number;
  readonly label: string;
}

export interface ChartAxis {
  readonly ticks: readonly Tick[];
  /** From a value to a pixel. */
  place(value: number): number;
}

const CHARACTER_WIDTH = 7.5;
const LABEL_GAP = 40;
const LEAST_ROW_HEIGHT = 28;
/** Longer than this, 1.2e9 reads better than 1,200,000,000. */
const LONGEST_PLAIN_LABEL = 9;

export function widthOf(labels: readonly Tick[]): number {
  return CHARACTER_WIDTH * Math.max(1, ...labels.map(({ label }) => label.length));
}

/** From 0 up to a round number. */
export function populationAxis(peak: number, bottom: number, top: number): ChartAxis {
  const count = Math.max(2, Math.min(5, Math.floor((bottom - top) / LEAST_ROW_HEIGHT)));
  const [, ceiling] = nice(0, Math.max(1, peak), count);
  return {
    ticks: ticksOver({ from: 0, to: ceiling }, count),
    place: (value) => bottom - ((bottom - top) * value) / ceiling,
  };
}

/** With as many ticks as have room for their labels. */
export function generationAxis(range: Range, left: number, right: number): ChartAxis {
  const room = Math.floor((right - left) / (widthOf(ticksOver(range, 8)) + LABEL_GAP)) - 1;
  return {
    ticks: ticksOver(range, Math.max(2, Math.min(8, room))),
    place: (value) => left + (right - left) * ((value - range.from) / (range.to - range.from) || 0),
  };
}

function ticksOver({ from, to }: Range, count: number): Tick[] {
  const values = ticks(from, to, count).filter(Number.isInteger);
  const plain = values.map((value) => ({ value, label: grouped(BigInt(value)) }));
  const powers = values.map((value) => ({
    value,
    label: value === 0 ? '0' : Number(value.toPrecision(15)).toExponential().replace('+', ''),
  }));
  return widthOf(plain) > CHARACTER_WIDTH * LONGEST_PLAIN_LABEL && widthOf(powers) < widthOf(plain) ? powers : plain;
}
