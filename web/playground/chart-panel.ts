import { parseGeneration } from '../../engine/formats/values.ts';
import { LIMITS } from '../../engine/limits.ts';
import { drawPlot, highestOf, layOutPlot, type Plot } from '../../engine/pictures/chart-plot.ts';
import { grouped } from '../../engine/prose.ts';
import { requestOf } from '../player/settings.ts';
import { find } from '../site/dom.ts';
import type { PopulationCurve } from './chart-data.ts';
import { LocalApi } from './local-api.ts';
import { notify, withNotice } from './notice.ts';
import type { Playground } from './playground.ts';

const SHORTEST_RANGE = 100;
/** Room for the labels of the ticks, in pixels. */
const MARGINS = { left: 8, top: 8, right: 8, bottom: 24 };
/** Only a separator between groups of three digits is one: "1,5" is not 15. */
const GROUPED_DIGITS = /^\d{1,3}([\s,_]\d{3})+$/;

/** The range doubles whenever the player leaves it. */
function rangeFor(generation: number): number {
  const doublings = Math.max(0, Math.ceil(Math.log2(generation / SHORTEST_RANGE)));
  return Math.min(LIMITS.generation, SHORTEST_RANGE * 2 ** doublings);
}

export function setUpChart(playground: Playground): void {
  const { player } = playground;
  const api = new LocalApi();
  const chart = find<SVGSVGElement>('#chart');
  let curve: PopulationCurve | undefined;
  let plot: Plot | undefined;
  let asked = 0;

  const markNow = (): void => {
    const line = plot && `M${plot.across.place(player.generation)} 0V${chart.clientHeight - MARGINS.bottom}`;
    find('.now', chart).setAttribute('d', line ?? '');
  };
  const draw = (): void => {
    const { clientWidth: width, clientHeight: height } = chart;
    plot =
      curve && layOutPlot(curve, { ...MARGINS, right: width - MARGINS.right, bottom: height - MARGINS.bottom, width });
    find('g', chart).innerHTML = plot ? drawPlot(plot) : '';
    markNow();
  };
  const show = (note: string, next?: PopulationCurve): void => {
    curve = next;
    find('#chart-note').textContent = note;
    draw();
  };

  new ResizeObserver(draw).observe(chart);
  playground.watchStart(() => {
    asked = 0;
    show('');
  });
  playground.watch(() => {
    markNow();
    // Going back within a complete chart leaves it as it is, until the player is reset. A sampled one gains detail.
    const to = Math.max(rangeFor(player.generation), player.generation > 0 && curve?.isComplete ? curve.to : 0);
    if (to === asked) return;
    asked = to;
    const start = requestOf(playground.start);
    api.replaceTask(
      () => api.thread.call('curve', start, to),
      (next) => show(next ? peakOf(next) : `too much work to chart as far as ${grouped(to)}`, next ?? curve),
      () => show('not loaded', curve),
    );
  });

  chart.onclick = ({ clientX }): void => {
    if (!plot || !curve) return;
    const share =
      (clientX - chart.getBoundingClientRect().left - plot.left) / (plot.across.place(curve.to) - plot.left);
    player.goTo(Math.round(Math.max(0, Math.min(1, share)) * curve.to));
    playground.revealPlayer();
  };

  find('#jump-form').onsubmit = withNotice(async () => {
    const text = find<HTMLInputElement>('#jump').value.trim();
    const generation = parseGeneration(GROUPED_DIGITS.test(text) ? text.replace(/\D/g, '') : text, 'The generation');
    notify();
    player.pause();
    playground.revealPlayer();
    await player.goTo(generation);
  });
}

function peakOf({ populations, isComplete }: PopulationCurve): string {
  const highest = grouped(highestOf(populations));
  return isComplete ? `up to ${highest}` : `sampled: reaches at least ${highest}`;
}
