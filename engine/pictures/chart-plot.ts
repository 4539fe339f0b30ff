// A curve of population against generation, with its axes, at any size. The API's chart and the
// playground's are both this. Its colours come from the classes grid, rim, cell and text.

import type { Range } from '../formats/values.ts';
import { escapeMarkup } from '../prose.ts';
import { type ChartAxis, generationAxis, populationAxis, type Tick, widthOf } from './chart-axes.ts';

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
  /** Of the whole picture, which no label may leave. */
  readonly width: number;
}

export interface Plot {
  /** SVG elements. */
  readonly markup: string;
  /** Where the first generation lies. */
  readonly left: number;
  readonly across: ChartAxis;
}

export function highestOf(populations: readonly bigint[]): bigint {
  return populations.toSorted((a, b) => Number(b - a))[0];
}

export function label(x: number, y: number, anchor: 'start' | 'middle' | 'end', text: string, more = ''): string {
  return `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" text-anchor="${anchor}"${more}>${escapeMarkup(text)}</text>\n`;
}

export function drawPlot(data: ChartData, outer: PlotArea): Plot {
  const up = populationAxis(Number(highestOf(data.populations)), outer.bottom, outer.top);
  const area = { ...outer, left: outer.left + widthOf(up.ticks) };
  const across = generationAxis(data, area.left, area.right);
  const parts = [gridLines(across, up, area), curve(data, across, up, area), tickLabels(across, up, area)];
  return { markup: parts.join('\n'), left: area.left, across };
}

function gridLines(across: ChartAxis, up: ChartAxis, { left, right, bottom }: PlotArea): string {
  const levels = up.ticks.map(({ value }) => `M${left} ${up.place(value).toFixed(1)}H${right}`);
  const notches = across.ticks.map(({ value }) => `M${across.place(value).toFixed(1)} ${bottom}v5`);
  return `<path class="grid" stroke="currentColor" d="${levels.join('')}"/>
<path class="rim" stroke="currentColor" d="M${left} ${bottom}H${right}${notches.join('')}"/>`;
}

function curve(
  { generations, populations }: ChartData,
  across: ChartAxis,
  up: ChartAxis,
  { bottom }: PlotArea,
): string {
  const line = generations
    .map(
      (generation, index) =>
        `${across.place(generation).toFixed(1)} ${up.place(Number(populations[index])).toFixed(1)}`,
    )
    .join(' ');
  // A lone point is drawn as a dot.
  const stroke = `stroke="currentColor" stroke-width="${generations.length > 1 ? 2 : 8}" stroke-linejoin="round" stroke-linecap="round"`;
  return `<path class="cell" fill="currentColor" opacity=".14" d="M${line}V${bottom}H${across.place(generations[0])}z"/>
<path class="cell" fill="none" ${stroke} d="M${line}h0"/>`;
}

function tickLabels(across: ChartAxis, up: ChartAxis, { left, bottom, width }: PlotArea): string {
  const reach = widthOf(across.ticks) / 2;
  const middleOf = (tick: Tick): number =>
    Math.max(widthOf([tick]) / 2, Math.min(width - reach, across.place(tick.value)));
  const labels = [
    ...up.ticks.map((tick) => label(left - 8, up.place(tick.value) + 4, 'end', tick.label)),
    ...across.ticks.map((tick) => label(middleOf(tick), bottom + 20, 'middle', tick.label)),
  ];
  return `<g class="text">${labels.join('')}</g>`;
}
