import { nice, ticks } from 'd3-array';
import { formatRule } from '../formats/rule-notation.ts';
import { generationsOf, populationsOver, type Series } from '../steppers/series.ts';
import { escapeMarkup, grouped } from '../words.ts';
import { coloursOf } from './compose.ts';
import type { PictureOptions } from './picture.ts';
import type { Filmable } from './shot.ts';
import { backdrop, svgDocument } from './svg-document.ts';

const SIZE = { width: 720, height: 400 };
const PLOT = { top: 56, right: 680, bottom: 344 };
const CHARACTER_WIDTH = 7.5;
const POINT_COST = 20;
const STYLE = `text{fill:currentColor;font:13px system-ui,'Segoe UI',Roboto,Helvetica,Arial,sans-serif;text-anchor:middle}path{fill:none;stroke:currentColor}`;

/** Population against generation. */
export function drawChart(film: Filmable, series: Series, options: PictureOptions): string {
  const exact = populationsOver(film, series);
  film.budget.spend(POINT_COST * exact.length);
  const populations = exact.map(Number);
  const peak = exact.toSorted((a, b) => Number(b - a))[0];
  const [, ceiling] = nice(0, Math.max(1, Number(peak)), 5);

  const levels = labelled(ticks(0, ceiling, 5));
  const left = 44 + CHARACTER_WIDTH * widest(levels);
  const roomFor = (PLOT.right - left) / (CHARACTER_WIDTH * widest(labelled(ticks(series.from, series.to, 8))) + 40);
  const times = labelled(ticks(series.from, series.to, Math.max(2, Math.min(8, Math.floor(roomFor) - 1))));
  const xOf = (generation: number): string =>
    (left + (PLOT.right - left) * ((generation - series.from) / (series.to - series.from) || 0)).toFixed(1);
  const yOf = (population: number): string =>
    (PLOT.bottom - ((PLOT.bottom - PLOT.top) * population) / ceiling).toFixed(1);

  const generations = generationsOf(series);
  const line = generations.map((generation, index) => `${xOf(generation)} ${yOf(populations[index])}`).join(' ');
  const floor = `${xOf(generations[generations.length - 1])} ${PLOT.bottom} ${left} ${PLOT.bottom}`;
  const sampling = series.step > 1 ? `, every ${grouped(series.step)} generations` : '';
  const title = `${film.title}: population`;
  const description = `The population from generation ${grouped(series.from)} to ${grouped(series.to)}${sampling}, with the rule ${formatRule(film.start.rule)}. It starts at ${grouped(exact[0])}, peaks at ${grouped(peak)} and ends at ${grouped(exact[exact.length - 1])}.`;
  const content = `${backdrop(SIZE)}
<path class="grid" d="${levels.map(({ value }) => `M${left} ${yOf(value)}H${PLOT.right}`).join('')}"/>
<path class="cell" style="fill:currentColor;stroke:none" opacity=".14" d="M${line} ${floor}z"/>
<path class="rim" d="M${left} ${PLOT.bottom}H${PLOT.right}${times.map(({ value }) => `M${xOf(value)} ${PLOT.bottom}v5`).join('')}"/>
<path class="cell" stroke-width="${exact.length > 1 ? 2 : 8}" stroke-linejoin="round" stroke-linecap="round" d="M${line}h0"/>
<g class="text">
<text x="${left}" y="34" style="font-size:17px;font-weight:600;text-anchor:start">${escapeMarkup(title)}</text>
<text x="${PLOT.right}" y="34" style="text-anchor:end">${formatRule(film.start.rule)}</text>
${levels.map(({ value, label }) => `<text x="${left - 8}" y="${yOf(value)}" dy="4" style="text-anchor:end">${label}</text>`).join('')}
${times.map(({ value, label }) => `<text x="${xOf(value)}" y="${PLOT.bottom + 20}"${Number(xOf(value)) + (CHARACTER_WIDTH * label.length) / 2 > SIZE.width ? ' style="text-anchor:end"' : ''}>${label}</text>`).join('')}
<text x="${(left + PLOT.right) / 2}" y="${SIZE.height - 14}">Generation${sampling}</text>
<text transform="translate(24 ${(PLOT.top + PLOT.bottom) / 2}) rotate(-90)">Population</text>
</g>`;
  return svgDocument({ ...SIZE, ...coloursOf(film.start.rule, options), title, description }, STYLE, content);
}

interface Tick {
  readonly value: number;
  readonly label: string;
}

/** Whole ticks, as 12,000 or, where that is shorter for all of them, 1.2e9. */
function labelled(values: readonly number[]): Tick[] {
  const whole = values.filter(Number.isInteger);
  const plain = whole.map((value) => ({ value, label: grouped(BigInt(value)) }));
  const powers = whole.map((value) => ({
    value,
    label: value === 0 ? '0' : Number(value.toPrecision(15)).toExponential().replace('+', ''),
  }));
  return widest(plain) > 9 && widest(powers) < widest(plain) ? powers : plain;
}

function widest(all: readonly Tick[]): number {
  return Math.max(1, ...all.map(({ label }) => label.length));
}
