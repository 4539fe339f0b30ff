// Under a rule with many states, a row that shows each one's colour and count, and chooses the one to draw.

import type { Colours } from '../../engine/pictures/palette.ts';
import { coloursUnder } from '../../engine/pictures/state-colours.ts';
import { grouped } from '../../engine/prose.ts';
import { ruleId } from '../../engine/rules/notations.ts';
import { find, isTextField, make } from '../site/dom.ts';
import type { Playground } from './playground.ts';
import { stateNames } from './state-names.ts';

interface StateButton {
  readonly radio: HTMLInputElement;
  readonly count: HTMLElement;
  readonly label: HTMLElement;
}

export function setUpStatePicker(playground: Playground): void {
  const { controller } = playground;
  const { stage } = controller;
  const row = find('#states');
  /** A button for each state from 1 on. */
  let choices: StateButton[] = [];
  let shown = '';

  const choose = (state: number): void => {
    if (!choices[state - 1]) return;
    const { radio, label } = choices[state - 1];
    radio.checked = true;
    row.scrollLeft = Math.min(
      label.offsetLeft,
      Math.max(row.scrollLeft, label.offsetLeft + label.offsetWidth - row.clientWidth),
    );
    stage.drawingState = state;
    if (stage.pressedTool !== 'draw') stage.chooseTool('draw');
  };

  const rebuild = (): void => {
    const { rule } = playground;
    const colours = coloursUnder(rule, controller.parameters);
    const names = stateNames(rule);
    choices = Array.from({ length: rule.states > 2 ? rule.states - 1 : 0 }, (_, at) =>
      choiceOf(at + 1, colours, names[at]),
    );
    if (stage.drawingState > choices.length) stage.drawingState = 1;
    for (const [at, { radio }] of choices.entries()) {
      radio.checked = at + 1 === stage.drawingState;
      radio.onclick = (): void => choose(at + 1);
    }
    row.replaceChildren(make('span', { className: 'muted' }, 'Draw'), ...choices.map(({ label }) => label));
    row.hidden = choices.length === 0;
  };

  playground.watch(() => {
    const { theme, fg, bg } = controller.parameters;
    const wanted = String([ruleId(playground.rule), theme, fg, bg]);
    if (wanted !== shown) rebuild();
    shown = wanted;
    const { states } = playground.player;
    for (const [at, { count }] of choices.entries()) {
      const text = states ? grouped(states[at + 1] ?? 0) : '';
      if (count.textContent !== text) count.textContent = text;
    }
  });

  addEventListener('keydown', ({ key, target, ctrlKey, metaKey, altKey }) => {
    if (ctrlKey || metaKey || altKey || isTextField(target) || (target as Element).closest('select, dialog')) return;
    choose({ ',': stage.drawingState - 1, '.': stage.drawingState + 1 }[key] ?? Number(key));
  });
}

function choiceOf(state: number, { palette, darkPalette = palette }: Colours, name = ''): StateButton {
  const radio = make('input', { type: 'radio', name: 'state', ariaLabel: `State ${state} ${name}`.trim() });
  radio.style.color = `light-dark(${palette.states?.[state]}, ${darkPalette.states?.[state]})`;
  const count = make('small', { className: 'muted' });
  const label = make('label', {}, radio, make('b', {}, String(state)), name, count);
  return { radio, count, label };
}
