import { formatSize } from '../../engine/formats/values.ts';
import { isFiniteGrid } from '../../engine/rules/grid.ts';
import type { Rule } from '../../engine/rules/rule.ts';
import { freshSeed, SOUP_PERCENT, soupSize } from '../../engine/starts/start.ts';
import { parametersOf, type Settings } from '../player/settings.ts';
import { ignoreScrolls } from '../player/swipes.ts';
import { find } from '../site/dom.ts';
import { withNotice } from './notice.ts';
import type { Playground } from './playground.ts';
import { type RuleForm, settingsOfRule } from './rule-form.ts';

/** The side of a soup, along an axis that has no end. */
const SOUP_SIDE = 64;

export function setUpCells(playground: Playground, form: RuleForm): void {
  const { player } = playground;
  const [density, grid, halfstep] = ['#density', '#grid', '#halfstep'].map((id) => find<HTMLInputElement>(id));
  const shape = find<HTMLSelectElement>('#shape');

  const soupOf = (seed: string, { grid }: Rule): Settings => {
    const size = isFiniteGrid(grid) ? undefined : formatSize(soupSize(grid, SOUP_SIDE));
    return { start: 'random', seed, size, percent: density.value };
  };
  /** The cells are discarded, so the rule and grid are those typed, even if the cells did not fit them. */
  const replaceCells = (cellsFor: (rule: Rule) => Settings): Promise<void> => {
    const rule = form.read();
    return playground.restart(() => ({ ...cellsFor(rule), ...settingsOfRule(rule) }));
  };
  const onPress = (id: string, cellsFor: (rule: Rule) => Settings): void => {
    find(id).onclick = withNotice(async () => {
      await replaceCells(cellsFor);
      playground.revealPlayer();
    });
  };
  const showDensity = (): void => {
    find('#percent').textContent = `${density.value}%`;
  };
  const setLook = (name: keyof Settings, value: string): void =>
    value ? player.setAttribute(name, value) : player.removeAttribute(name);

  onPress('#clear', () => ({ start: 'b' }));
  onPress('#randomise', (rule) => soupOf(freshSeed(), rule));
  ignoreScrolls(density);
  density.oninput = showDensity;
  // A soup follows the slider. Anything else waits for the button.
  density.onchange = withNotice(() => {
    const { start, seed } = playground.start;
    return start === 'random' && seed && replaceCells((rule) => soupOf(seed, rule));
  });
  shape.onchange = (): void => setLook('shape', shape.value);
  grid.onchange = (): void => setLook('grid', grid.checked ? '' : '0');
  halfstep.onchange = (): void => {
    setLook('halfstep', halfstep.checked ? '1' : '');
    // `preview` said which half-step a link opened on. Alone, it would mark every generation.
    setLook('preview', '');
  };

  playground.watchStart(() => {
    const { start, percent = String(SOUP_PERCENT) } = playground.start;
    if (start === 'random') density.value = percent;
    showDensity();
  });
  playground.watch(() => {
    const parameters = parametersOf(player.settings);
    if (shape.value !== (parameters.shape ?? '')) shape.value = parameters.shape ?? '';
    grid.checked = parameters.grid ?? true;
    halfstep.checked = parameters.halfstep ?? false;
  });
}
