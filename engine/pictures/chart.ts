import { COST } from '../costs.ts';
import { grouped } from '../prose.ts';
import { formatRule } from '../rules/notations.ts';
import { tilingOf } from '../rules/rule.ts';
import { countPopulations, generationsOf, type Series } from '../steppers/series.ts';
import { drawPlot, highestOf, layOutPlot } from './chart-plot.ts';
import { paintChart } from './chart-raster.ts';
import type { Label } from './layout.ts';
import { type ColourOptions, coloursOf } from './palette.ts';
import { encodePng } from './png.ts';
import type { Drawable } from './shot.ts';
import { backdrop, svgDocument, textOf } from './svg-document.ts';

const SIZE = { width: 720, height: 400 };
const AREA = { left: 44, top: 56, right: 680, bottom: 344, width: SIZE.width };
const STYLE = `text{fill:currentColor;font:13px system-ui,'Segoe UI',Roboto,Helvetica,Arial,sans-serif}`;

/** Population against generation. */
export function drawChart(
  drawable: Drawable,
  series: Series,
  options: ColourOptions,
  format: 'svg' | 'png',
): string | Uint8Array<ArrayBuffer> {
  const populations = countPopulations(drawable, series);
  drawable.budget.spend(COST.chartPoint * populations.length);
  const plot = layOutPlot({ ...series, generations: generationsOf(series), populations }, AREA);

  const rule = formatRule(drawable.start.rule);
  const title = `${drawable.title}: population`;
  const sampling = series.step > 1 ? `, sampled every ${grouped(series.step)}` : '';
  // The true peak may lie between two samples.
  const peak = `${series.step > 1 ? 'reaches at least' : 'peaks at'} ${grouped(highestOf(populations))}`;
  const description =
    `The population from generation ${grouped(series.from)} to ${grouped(series.to)}${sampling}, with the rule ${rule}. ` +
    `It starts at ${grouped(populations[0])}, ${peak} and ends at ${grouped(populations[populations.length - 1])}.`;
  const heading: Label = { x: plot.left, y: 34, anchor: 'start', text: title };
  const labels: Label[] = [
    { x: AREA.right, y: 34, anchor: 'end', text: rule },
    { x: (plot.left + AREA.right) / 2, y: SIZE.height - 14, anchor: 'middle', text: `Generation${sampling}` },
    { x: 24, y: (AREA.top + AREA.bottom) / 2, anchor: 'middle', text: 'Population', isUpward: true },
  ];
  const colours = coloursOf(tilingOf(drawable.start.rule), options);
  if (format === 'png')
    return encodePng(paintChart({ ...SIZE, plot, heading, labels }, colours.palette, drawable.budget));

  const texts = [textOf(heading, ' style="font-size:17px;font-weight:600"'), ...labels.map((label) => textOf(label))];
  const content = `${backdrop(SIZE)}\n${drawPlot(plot)}\n<g class="text">${texts.join('')}</g>`;
  return svgDocument({ ...SIZE, ...colours, title, description }, STYLE, content);
}
