// A curve of population against generation, with its axes, at any size. The API's chart and the
// playground's are both this.

import type { Range } from '../formats/values.ts';
import type { Point } from '../geometry.ts';
import { type ChartAxis, generationAxis, populationAxis, type Tick, widthOf } from './chart-axes.ts';
import type { Label } from './layout.ts';
import { textOf } from './svg-document.ts';

export interface ChartData extends Range {
  readonly generations: readonly number[];
  readonly populations: readonly bigint[];
}

/** In pixels. The labels of the ticks lie right of `left` and below `bottom`. */
export interface PlotArea {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The width of the whole picture, which no label may leave. */
  readonly width: number;
}

/** Where everything lies, in pixels. */
export interface Plot extends PlotArea {
  readonly across: ChartAxis;
  /** The heights of the grid lines, and the places of the marks along the bottom. */
  readonly levels: readonly number[];
  readonly notches: readonly number[];
  readonly curve: readonly Point[];
  readonly labels: readonly Label[];
}

export const NOTCH_LENGTH = 5;

export function highestOf(populations: readonly bigint[]): bigint {
  return populations.toSorted((a, b) => Number(b - a))[0];
}

export function layOutPlot(data: ChartData, outer: PlotArea): Plot {
  const up = populationAxis(Number(highestOf(data.populations)), outer.bottom, outer.top);
  const area = { ...outer, left: outer.left + widthOf(up.ticks) };
  const across = generationAxis(data, area.left, area.right);
  return {
    ...area,
    across,
    levels: up.ticks.map(({ value }) => up.place(value)),
    notches: across.ticks.map(({ value }) => across.place(value)),
    curve: data.generations.map((generation, at) => [across.place(generation), up.place(Number(data.populations[at]))]),
    labels: tickLabels(across, up, area),
  };
}

function tickLabels(across: ChartAxis, up: ChartAxis, { left, bottom, width }: PlotArea): Label[] {
  const reach = widthOf(across.ticks) / 2;
  const middleOf = (tick: Tick): number =>
    Math.max(widthOf([tick]) / 2, Math.min(width - reach, across.place(tick.value)));
  return [
    ...up.ticks.map((tick): Label => ({ x: left - 8, y: up.place(tick.value) + 4, anchor: 'end', text: tick.label })),
    ...across.ticks.map((tick): Label => ({ x: middleOf(tick), y: bottom + 20, anchor: 'middle', text: tick.label })),
  ];
}

/** A lone point is drawn as a dot. */
export function curveWidth({ curve }: Plot): number {
  return curve.length > 1 ? 2 : 8;
}

/** As SVG elements, whose colours come from the classes grid, rim, cell and text. */
export function drawPlot(plot: Plot): string {
  const { left, right, bottom, curve } = plot;
  const levels = plot.levels.map((y) => `M${left} ${y.toFixed(1)}H${right}`);
  const notches = plot.notches.map((x) => `M${x.toFixed(1)} ${bottom}v${NOTCH_LENGTH}`);
  const line = curve.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ');
  const stroke = `stroke="currentColor" stroke-width="${curveWidth(plot)}" stroke-linejoin="round" stroke-linecap="round"`;
  return `<path class="grid" stroke="currentColor" d="${levels.join('')}"/>
<path class="rim" stroke="currentColor" d="M${left} ${bottom}H${right}${notches.join('')}"/>
<path class="cell" fill="currentColor" opacity=".14" d="M${line}V${bottom}H${curve[0][0]}z"/>
<path class="cell" fill="none" ${stroke} d="M${line}h0"/>
<g class="text">${plot.labels.map((label) => textOf(label)).join('')}</g>`;
}
