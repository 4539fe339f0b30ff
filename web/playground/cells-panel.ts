import { isFiniteGrid } from '../../engine/rules/grid.ts';
import { formatRule } from '../../engine/rules/notations.ts';
import { freshSeed, SOUP_PERCENT } from '../../engine/starts/start.ts';
import { parametersOf, type Settings } from '../player/settings.ts';
import { find } from '../site/dom.ts';
import { attempting } from './notice.ts';
import type { Workbench } from './workbench.ts';

/** The side of a soup, along an axis that has no end. */
const SOUP_SIDE = 64;

export function setUpCells(bench: Workbench): void {
  const { player } = bench;
  const [density, grid, halfstep] = ['#density', '#grid', '#halfstep'].map((id) => find<HTMLInputElement>(id));
  const shape = find<HTMLSelectElement>('#shape');

  const sameRule = (): Settings => ({ rule: formatRule(bench.rule), update: bench.start.update });
  const randomise = (seed: string): Promise<void> =>
    bench.restart(() => {
      const { grid } = bench.rule;
      const size = isFiniteGrid(grid) ? undefined : `${grid.width || SOUP_SIDE}x${grid.height || SOUP_SIDE}`;
      return { start: 'random', seed, size, percent: density.value, ...sameRule() };
    });
  const showDensity = (): void => {
    find('#percent').textContent = `${density.value}%`;
  };
  const setLook = (name: keyof Settings, value: string): void =>
    value ? player.setAttribute(name, value) : player.removeAttribute(name);

  find('#clear').onclick = attempting(() => bench.restart(() => ({ start: 'b', ...sameRule() })));
  find('#randomise').onclick = attempting(() => randomise(String(freshSeed())));
  density.oninput = showDensity;
  // A soup follows the slider. Anything else waits for the button.
  density.onchange = attempting(() => bench.start.seed && randomise(bench.start.seed));
  shape.onchange = (): void => setLook('shape', shape.value);
  grid.onchange = (): void => setLook('grid', grid.checked ? '' : '0');
  halfstep.onchange = (): void => {
    setLook('halfstep', halfstep.checked ? '1' : '');
    // It said which half a link opened on. Alone, it would mark every generation.
    setLook('preview', '');
  };

  bench.watchStart(() => {
    const { seed, percent = String(SOUP_PERCENT) } = bench.start;
    if (seed) density.value = percent;
    showDensity();
  });
  bench.watch(() => {
    const parameters = parametersOf(player.settings);
    if (shape.value !== (parameters.shape ?? '')) shape.value = parameters.shape ?? '';
    grid.checked = parameters.grid ?? true;
    halfstep.checked = parameters.halfstep ?? false;
  });
}
