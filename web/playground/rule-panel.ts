import { ruleId } from '../../engine/rules/notations.ts';
import { messageInPage } from '../loading.ts';
import { find } from '../site/dom.ts';
import type { Playground } from './playground.ts';
import type { RuleChange } from './rule-change.ts';
import type { RuleForm } from './rule-form.ts';
import { ruleInWords } from './rule-words.ts';

export function setUpRule(playground: Playground, form: RuleForm, change: RuleChange): void {
  // Beside the fields, which keep what was typed: Clear or Randomise may yet make it work.
  const explain = (refusal?: Error): void => {
    find('#rule-error').hidden = !refusal;
    find('#rule-error p').textContent = refusal ? messageInPage(refusal) : '';
  };
  const show = (): void => {
    form.show(playground.rule);
    find('#rule-words').textContent = ruleInWords(playground.rule);
    explain();
  };
  playground.watchStart(show);
  find('#put-back').onclick = show;

  const apply = async (event: Event): Promise<void> => {
    if (event.type === 'submit') event.preventDefault();
    try {
      const rule = form.read();
      await change.apply(rule, () => {
        if (ruleId(rule) !== ruleId({ ...playground.rule, background: rule.background })) return true;
        // What was refused has been typed back, or the same rule was spelt another way.
        show();
        return false;
      });
    } catch (refusal) {
      explain(refusal as Error);
      // Someone who has only left a field may have a finger on something else.
      if (event.type !== 'focusout') find('#rule-error').scrollIntoView({ block: 'nearest' });
    }
  };
  for (const field of [form.text, form.wraps, form.inPlace]) field.onchange = apply;
  form.gridKind.onchange = (event): Promise<void> => {
    form.suggestSize(playground.player.bounds);
    return apply(event);
  };
  form.names.onchange = (event): Promise<void> => {
    form.takeChosenName();
    return apply(event);
  };

  // The size is applied once both sides have had their turn.
  const size = find('#grid-form');
  size.onsubmit = apply;
  size.addEventListener('focusout', (event) => size.contains(event.relatedTarget as Node) || apply(event));
  // These controls apply what was typed in their own way, so pressing one must not first apply it by leaving its field.
  for (const control of document.querySelectorAll('#randomise, #clear, #put-back, .toggle:has(#wraps, #inplace)')) {
    control.addEventListener('mousedown', (event) => event.preventDefault());
  }
}
