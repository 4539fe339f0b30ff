import { isTextField } from '../site/dom.ts';
import type { Playground } from './playground.ts';

/** Keys that take up a tool, after which the arrows are the player's. */
const TOOL_KEYS = /^[adespx]$/i;

/** The player's keys work anywhere on the page but in fields and dialogs. Those that scroll a page work only beside it. */
export function setUpShortcuts({ player, controller }: Playground): void {
  // Enter and Space press a button that was reached with Tab, but do not repeat one that was clicked.
  let wasClicked = false;
  addEventListener('pointerdown', () => {
    wasClicked = true;
  });
  addEventListener('keydown', (event) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
    const target = event.target as HTMLElement;
    if (key === 'Tab') wasClicked = false;
    if (isTextField(target) || target.closest('panal-life, select, dialog[open]')) return;
    if (key.startsWith('Arrow') && target.matches('[type=range], [type=radio]')) return;
    if (key === 'Enter' || key === ' ') {
      if (!wasClicked && target.matches('a, button, summary, [type=checkbox]')) return;
      target.blur();
    }
    if ((key === ' ' || key.startsWith('Arrow')) && !target.closest('#editing, #states')) return;
    const copy = new KeyboardEvent('keydown', { key, ctrlKey, metaKey, altKey, shiftKey, repeat, cancelable: true });
    if (player.dispatchEvent(copy)) return;
    event.preventDefault();
    if (TOOL_KEYS.test(key)) controller.controls.stage.focus({ preventScroll: true });
  });
}
