import { formatRule, parseRule } from '../../engine/formats/rule-notation.ts';
import { wholeNumber } from '../../engine/formats/values.ts';
import { boxContains } from '../../engine/geometry.ts';
import { LIMITS } from '../../engine/limits.ts';
import { gridBox, isFiniteGrid, isPlane, PLANE, type Rule } from '../../engine/rule.ts';
import { MINI_LIFE } from '../../engine/starts/start.ts';
import type { Settings } from '../player/settings.ts';
import { find } from '../site/dom.ts';
import { attempting } from './notice.ts';
import type { Workbench } from './workbench.ts';

/** The cells on screen, all of them, under another rule. If they would not fit, it is refused. */
async function cellsUnder(rule: Rule, bench: Workbench): Promise<Settings> {
  const { player } = bench;
  const cells = await player.snapshot();
  const { bounds } = player;
  const { grid } = bench.rule;
  const soupSize = `${grid.width || MINI_LIFE.grid.width}x${grid.height || MINI_LIFE.grid.height}`;
  return {
    ...cells,
    rule: formatRule(rule),
    update: rule.update === 'inplace' && isFiniteGrid(rule.grid) ? rule.update : undefined,
    // Cells that lie off the new grid move to its middle.
    at: bounds && boxContains(gridBox(rule.grid), bounds) ? cells.at : undefined,
    // A soup takes its size from the grid, and would become another soup.
    size: cells.start === 'random' ? (cells.size ?? soupSize) : undefined,
  };
}

export function setUpRule(bench: Workbench): void {
  const [text, width, height, wraps, inPlace] = ['#rule', '#width', '#height', '#wraps', '#inplace'].map((id) =>
    find<HTMLInputElement>(id),
  );
  const names = find<HTMLSelectElement>('#rule-name');

  const show = (): void => {
    const { rule } = bench;
    const { grid } = rule;
    text.value = formatRule({ ...rule, grid: PLANE });
    names.value = text.value;
    if (names.selectedIndex < 0) names.value = '';
    width.value = String(grid.width || '');
    height.value = String(grid.height || '');
    Object.assign(wraps, { checked: grid.wraps, disabled: isPlane(grid) });
    Object.assign(inPlace, { checked: rule.update === 'inplace', disabled: !isFiniteGrid(grid) });
  };

  bench.watchStart(show);

  const changing = (next: (rule: Rule) => Rule): ((event: Event) => Promise<void>) =>
    attempting(async () => {
      try {
        const rule = next(bench.rule);
        if (JSON.stringify(rule) !== JSON.stringify(bench.rule)) await bench.restart(() => cellsUnder(rule, bench));
      } finally {
        show();
      }
    });

  const named = (notation: string, { grid, update }: Rule): Rule => {
    const rule = parseRule(notation);
    return { ...rule, grid: isPlane(rule.grid) ? grid : rule.grid, update };
  };
  const sideOf = ({ value }: HTMLInputElement, name: string): number =>
    wholeNumber(0, LIMITS.gridSide)(value.trim().replace(/^∞?$/, '0'), name);
  const resize = changing((rule) => {
    const size = { width: sideOf(width, 'The width'), height: sideOf(height, 'The height') };
    const grid = { ...size, wraps: rule.grid.wraps || isPlane(rule.grid) };
    return { ...rule, grid: isPlane(grid) ? PLANE : grid };
  });

  names.onchange = changing((rule) => named(names.value, rule));
  text.onchange = changing((rule) => named(text.value, rule));
  wraps.onchange = changing((rule) => ({ ...rule, grid: { ...rule.grid, wraps: wraps.checked } }));
  inPlace.onchange = changing((rule) => ({ ...rule, update: inPlace.checked ? 'inplace' : 'together' }));

  // The size is applied once both sides have had their turn.
  const size = find('#grid-form');
  size.onsubmit = resize;
  size.addEventListener('focusout', (event) => size.contains(event.relatedTarget as Node) || resize(event));
}
