import { PanalError } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { grouped } from '../../engine/words.ts';
import { find } from '../site/dom.ts';
import { Asker } from './asker.ts';
import { attempting, notify } from './notice.ts';
import type { Workbench } from './workbench.ts';

interface Series {
  readonly to: number;
  readonly step: number;
  readonly populations: ReadonlyArray<number | string>;
}

const SHORTEST_RANGE = 100;
const MOST_STEPS = 200;
/** The chart is drawn in a square of this side, and stretched. */
const SIDE = 100;

/** The range doubles whenever the player leaves it. */
function rangeFor(generation: number): number {
  const doublings = Math.max(0, Math.ceil(Math.log2(generation / SHORTEST_RANGE)));
  return Math.min(LIMITS.generation, SHORTEST_RANGE * 2 ** doublings);
}

export function setUpChart(bench: Workbench): void {
  const { player } = bench;
  const asker = new Asker();
  const chart = find<SVGSVGElement>('#chart');
  let series: Series | undefined;
  let asked = 0;

  const trace = (selector: string, path: string): void => find(selector, chart).setAttribute('d', path);
  const markNow = (): void => trace('.now', series ? `M${(SIDE * player.generation) / series.to} 0V${SIDE}` : '');

  const plot = (next?: Series): void => {
    series = next;
    const { to = 1, step = 1, populations = [] } = series ?? {};
    const heights = populations.map(Number);
    const peak = Math.max(0, ...heights);
    const points = heights.map((height, index) => [
      (SIDE * index * step) / to,
      SIDE * (1 - height / Math.max(1, peak)),
    ]);
    trace('.line', series ? `M${points.join('L')}` : '');
    trace('.area', series ? `M0 ${SIDE}L${points.join('L')}V${SIDE}z` : '');
    find('#chart-peak').textContent = series ? `up to ${grouped(BigInt(populations[heights.indexOf(peak)]))}` : '';
    find('#chart-end').textContent = series ? grouped(to) : '';
    find('#chart-note').textContent = step > 1 ? `every ${grouped(step)} generations` : 'generation';
    markNow();
  };

  bench.watchStart(() => {
    asked = 0;
    plot();
  });
  bench.watch(() => {
    markNow();
    // Going back within the chart leaves it as it is, until the player is reset.
    const to = Math.max(rangeFor(player.generation), player.generation > 0 ? (series?.to ?? 0) : 0);
    if (to === asked) return;
    asked = to;
    const settings = { ...bench.start, step: String(Math.ceil(to / MOST_STEPS)) };
    asker.follow<Series>({ settings, path: [`0-${to}`], format: 'json' }, plot, (error) => {
      const isRefused = error instanceof PanalError;
      find('#chart-note').textContent = isRefused ? `too much work to chart as far as ${grouped(to)}` : 'not loaded';
    });
  });

  chart.onclick = ({ clientX }): void => {
    const { left, width } = chart.getBoundingClientRect();
    if (series) player.goTo(Math.round(Math.max(0, Math.min(1, (clientX - left) / width)) * series.to));
  };

  find('#jump-form').onsubmit = attempting(() => {
    notify();
    player.pause();
    return player.goTo(find<HTMLInputElement>('#jump').value.replace(/[\s,_]/g, ''));
  });
}
