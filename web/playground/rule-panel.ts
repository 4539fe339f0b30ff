import { formatSize } from '../../engine/formats/values.ts';
import { boxContains } from '../../engine/geometry.ts';
import { gridBox } from '../../engine/rules/grid.ts';
import { alternates, type Rule } from '../../engine/rules/rule.ts';
import { requireFit } from '../../engine/starts/place.ts';
import { soupSize } from '../../engine/starts/start.ts';
import { isSame, type Settings } from '../player/settings.ts';
import { find } from '../site/dom.ts';
import { notify, withNotice } from './notice.ts';
import type { Playground } from './playground.ts';
import { type RuleForm, settingsOfRule } from './rule-form.ts';

/** The cells on screen, all of them, under another rule. If they would not fit, it is refused. */
async function cellsUnder(rule: Rule, playground: Playground): Promise<Settings> {
  const { player } = playground;
  player.pause();
  const cells = await player.snapshot();
  const { bounds } = player;
  // The engine would refuse it too, but cannot name the playground's remedies.
  if (bounds)
    requireFit(bounds, rule.grid, 'Choose a larger grid, or press Clear or Randomise to start afresh on this one.');
  return {
    ...cells,
    ...settingsOfRule(rule),
    // Only a B0 rule that alternates can go on from an odd generation's background.
    background: alternates(rule) ? cells.background : undefined,
    // Cells that lie off the new grid move to its middle.
    at: bounds && boxContains(gridBox(rule.grid), bounds) ? cells.at : undefined,
    // A soup takes its size from the grid, and would become another soup.
    size: cells.start === 'random' ? (cells.size ?? formatSize(soupSize(playground.rule.grid))) : undefined,
  };
}

export function setUpRule(playground: Playground, form: RuleForm): void {
  const show = (): void => form.show(playground.rule);
  playground.watchStart(show);
  find('#dismiss').addEventListener('click', show);

  const apply = withNotice(() => {
    const rule = form.read();
    return playground.restart(() => {
      if (!isSame(settingsOfRule(rule), settingsOfRule(playground.rule), ['rule', 'update'])) {
        return cellsUnder(rule, playground);
      }
      // What was refused has been put back, or the same rule was spelt another way.
      notify();
      show();
      return undefined;
    });
  });
  for (const field of [form.text, form.wraps, form.inPlace]) field.onchange = apply;
  form.gridKind.onchange = (event): Promise<void> => {
    form.suggestSize(playground.player.bounds);
    return apply(event);
  };
  form.names.onchange = (event): Promise<void> => {
    form.text.value = form.names.value;
    return apply(event);
  };

  // The size is applied once both sides have had their turn.
  const size = find('#grid-form');
  size.onsubmit = apply;
  size.addEventListener('focusout', (event) => size.contains(event.relatedTarget as Node) || apply(event));
  // These apply what was typed in their own way, so pressing one must not first apply it by leaving its field.
  for (const control of document.querySelectorAll('#randomise, #clear, .toggle:has(#wraps, #inplace)')) {
    control.addEventListener('mousedown', (event) => event.preventDefault());
  }
}
