import { COST } from '../costs.ts';
import { grouped } from '../prose.ts';
import { formatRule } from '../rules/notations.ts';
import { countPopulations, generationsOf, type Series } from '../steppers/series.ts';
import { drawPlot, highestOf, label } from './chart-plot.ts';
import { type ColourOptions, coloursOf } from './palette.ts';
import type { Drawable } from './shot.ts';
import { backdrop, svgDocument } from './svg-document.ts';

const SIZE = { width: 720, height: 400 };
const AREA = { left: 44, top: 56, right: 680, bottom: 344, width: SIZE.width };
const STYLE = `text{fill:currentColor;font:13px system-ui,'Segoe UI',Roboto,Helvetica,Arial,sans-serif}`;

/** Population against generation. */
export function drawChart(drawable: Drawable, series: Series, options: ColourOptions): string {
  const populations = countPopulations(drawable, series);
  drawable.budget.spend(COST.chartPoint * populations.length);
  const { markup, left } = drawPlot({ ...series, generations: generationsOf(series), populations }, AREA);

  const rule = formatRule(drawable.start.rule);
  const title = `${drawable.title}: population`;
  const sampling = series.step > 1 ? `, sampled every ${grouped(series.step)}` : '';
  // The true peak may lie between two samples.
  const peak = `${series.step > 1 ? 'reaches at least' : 'peaks at'} ${grouped(highestOf(populations))}`;
  const description =
    `The population from generation ${grouped(series.from)} to ${grouped(series.to)}${sampling}, with the rule ${rule}. ` +
    `It starts at ${grouped(populations[0])}, ${peak} and ends at ${grouped(populations[populations.length - 1])}.`;
  const labels = [
    label(left, 34, 'start', title, ' style="font-size:17px;font-weight:600"'),
    label(AREA.right, 34, 'end', rule),
    label((left + AREA.right) / 2, SIZE.height - 14, 'middle', `Generation${sampling}`),
    label(-(AREA.top + AREA.bottom) / 2, 24, 'middle', 'Population', ' transform="rotate(-90)"'),
  ];
  const content = `${backdrop(SIZE)}\n${markup}\n<g class="text">${labels.join('')}</g>`;
  return svgDocument(
    { ...SIZE, ...coloursOf(drawable.start.rule.neighbourhood, options), title, description },
    STYLE,
    content,
  );
}
