import { formatRule } from '../rules/notations.ts';
import { generationsOf, populationsOver, type Series } from '../steppers/series.ts';
import { escapeMarkup, grouped } from '../words.ts';
import { type Axis, generationAxis, populationAxis, widthOf } from './chart-axes.ts';
import { type ColourOptions, coloursOf } from './palette.ts';
import type { Filmable } from './shot.ts';
import { backdrop, svgDocument } from './svg-document.ts';

const SIZE = { width: 720, height: 400 };
const [TOP, RIGHT, BOTTOM] = [56, 680, 344];
const AXIS_NAME_WIDTH = 44;
const POINT_COST = 20;
const STYLE = `text{fill:currentColor;font:13px system-ui,'Segoe UI',Roboto,Helvetica,Arial,sans-serif}`;

type Anchor = 'start' | 'middle' | 'end';

function label(x: number, y: number, anchor: Anchor, text: string, more = ''): string {
  return `<text x="${x.toFixed(1)}" y="${y.toFixed(1)}" text-anchor="${anchor}"${more}>${escapeMarkup(text)}</text>\n`;
}

/** Population against generation. */
export function drawChart(film: Filmable, series: Series, options: ColourOptions): string {
  const populations = populationsOver(film, series);
  film.budget.spend(POINT_COST * populations.length);
  const [peak] = populations.toSorted((a, b) => Number(b - a));
  const up = populationAxis(Number(peak), BOTTOM, TOP);
  const left = AXIS_NAME_WIDTH + widthOf(up.ticks);
  const across = generationAxis(series, left, RIGHT);

  const rule = formatRule(film.start.rule);
  const title = `${film.title}: population`;
  const sampling = series.step > 1 ? `, sampled every ${grouped(series.step)}` : '';
  const description =
    `The population from generation ${grouped(series.from)} to ${grouped(series.to)}${sampling}, with the rule ${rule}. ` +
    `It starts at ${grouped(populations[0])}, peaks at ${grouped(peak)} and ends at ${grouped(populations[populations.length - 1])}.`;
  const labels = [
    label(left, 34, 'start', title, ' style="font-size:17px;font-weight:600"'),
    label(RIGHT, 34, 'end', rule),
    label((left + RIGHT) / 2, SIZE.height - 14, 'middle', `Generation${sampling}`),
    label(-(TOP + BOTTOM) / 2, 24, 'middle', 'Population', ' transform="rotate(-90)"'),
    ...tickLabels(across, up, left),
  ];
  const content = `${backdrop(SIZE)}\n${rulings(across, up, left)}\n${curve(generationsOf(series), populations, across, up)}\n<g class="text">${labels.join('')}</g>`;
  return svgDocument(
    { ...SIZE, ...coloursOf(film.start.rule.neighbourhood, options), title, description },
    STYLE,
    content,
  );
}

function rulings(across: Axis, up: Axis, left: number): string {
  const levels = up.ticks.map(({ value }) => `M${left} ${up.place(value).toFixed(1)}H${RIGHT}`);
  const notches = across.ticks.map(({ value }) => `M${across.place(value).toFixed(1)} ${BOTTOM}v5`);
  return `<path class="grid" stroke="currentColor" d="${levels.join('')}"/>
<path class="rim" stroke="currentColor" d="M${left} ${BOTTOM}H${RIGHT}${notches.join('')}"/>`;
}

function curve(generations: readonly number[], populations: readonly bigint[], across: Axis, up: Axis): string {
  const line = generations
    .map(
      (generation, index) =>
        `${across.place(generation).toFixed(1)} ${up.place(Number(populations[index])).toFixed(1)}`,
    )
    .join(' ');
  // A lone point is drawn as a dot.
  const stroke = `stroke="currentColor" stroke-width="${generations.length > 1 ? 2 : 8}" stroke-linejoin="round" stroke-linecap="round"`;
  return `<path class="cell" fill="currentColor" opacity=".14" d="M${line}V${BOTTOM}H${across.place(generations[0])}z"/>
<path class="cell" fill="none" ${stroke} d="M${line}h0"/>`;
}

function tickLabels(across: Axis, up: Axis, left: number): string[] {
  const reach = widthOf(across.ticks) / 2;
  const withinPicture = (x: number): number => Math.max(reach, Math.min(SIZE.width - reach, x));
  return [
    ...up.ticks.map((tick) => label(left - 8, up.place(tick.value) + 4, 'end', tick.label)),
    ...across.ticks.map((tick) => label(withinPicture(across.place(tick.value)), BOTTOM + 20, 'middle', tick.label)),
  ];
}
