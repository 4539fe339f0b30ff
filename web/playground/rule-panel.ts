import { wholeNumber } from '../../engine/formats/values.ts';
import { boxContains, type Size } from '../../engine/geometry.ts';
import { LIMITS } from '../../engine/limits.ts';
import { gridBox, isFiniteGrid, isPlane, PLANE } from '../../engine/rules/grid.ts';
import { formatRule, parseRule } from '../../engine/rules/notations.ts';
import type { Rule } from '../../engine/rules/rule.ts';
import { MINI_LIFE } from '../../engine/starts/start.ts';
import type { Settings } from '../player/settings.ts';
import { find } from '../site/dom.ts';
import { attempting } from './notice.ts';
import type { Workbench } from './workbench.ts';

type Edit = (rule: Rule) => Rule;

/** A rule that names no grid keeps the present one. */
function adopting(next: Rule): Edit {
  return ({ grid, update }) => ({ ...next, grid: isPlane(next.grid) ? grid : next.grid, update });
}

function resizing(size: Size): Edit {
  return (rule) => {
    const grid = { ...size, wraps: rule.grid.wraps || isPlane(rule.grid) };
    return { ...rule, grid: isPlane(grid) ? PLANE : grid };
  };
}

function wrapping(wraps: boolean): Edit {
  return (rule) => ({ ...rule, grid: { ...rule.grid, wraps } });
}

function updating(update: Rule['update']): Edit {
  return (rule) => ({ ...rule, update });
}

/** 0 for a side without end. */
function sideOf({ value }: HTMLInputElement, name: string): number {
  return wholeNumber(0, LIMITS.gridSide)(value.trim().replace(/^∞?$/, '0'), name);
}

/** The cells on screen, all of them, under another rule. If they would not fit, it is refused. */
async function cellsUnder(rule: Rule, bench: Workbench): Promise<Settings> {
  const { player } = bench;
  player.pause();
  const cells = await player.snapshot();
  const { bounds } = player;
  const area = gridBox(rule.grid);
  // The engine would refuse it too, but with advice about URLs.
  if (bounds && (bounds.width > area.width || bounds.height > area.height)) {
    throw new Error(
      `The ${bounds.width}×${bounds.height} pattern does not fit a ${rule.grid.width || '∞'}×${rule.grid.height || '∞'} grid. Choose a larger grid, or erase or clear cells first.`,
    );
  }
  const { grid } = bench.rule;
  const soupSize = `${grid.width || MINI_LIFE.grid.width}x${grid.height || MINI_LIFE.grid.height}`;
  return {
    ...cells,
    rule: formatRule(rule),
    update: rule.update === 'inplace' && isFiniteGrid(rule.grid) ? rule.update : undefined,
    // Cells that lie off the new grid move to its middle.
    at: bounds && boxContains(area, bounds) ? cells.at : undefined,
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

  /** A field is read at once, but its edit waits for the rule that the edits before it leave. */
  const changing = (read: () => Edit): ((event: Event) => Promise<void>) =>
    attempting(async () => {
      try {
        const edit = read();
        await bench.restart(() => {
          const rule = edit(bench.rule);
          return JSON.stringify(rule) === JSON.stringify(bench.rule) ? undefined : cellsUnder(rule, bench);
        });
      } finally {
        show();
      }
    });

  const resize = changing(() => resizing({ width: sideOf(width, 'The width'), height: sideOf(height, 'The height') }));
  names.onchange = changing(() => adopting(parseRule(names.value)));
  text.onchange = changing(() => adopting(parseRule(text.value)));
  wraps.onchange = changing(() => wrapping(wraps.checked));
  inPlace.onchange = changing(() => updating(inPlace.checked ? 'inplace' : 'together'));

  // The size is applied once both sides have had their turn.
  const size = find('#grid-form');
  size.onsubmit = resize;
  size.addEventListener('focusout', (event) => size.contains(event.relatedTarget as Node) || resize(event));
}
