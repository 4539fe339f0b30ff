import type { PanalLife } from '../player/element.ts';
import { find } from '../site/dom.ts';
import { WORLDS, type WorldName } from './figures.ts';

for (const question of document.querySelectorAll('.question')) {
  const player = find<PanalLife>('panal-life', question);
  const choices = question.querySelectorAll<HTMLElement>('[data-world]');
  for (const choice of choices) {
    choice.onclick = (): void => {
      for (const other of choices) other.ariaPressed = String(other === choice);
      player.pause();
      player.load(WORLDS[choice.dataset.world as WorldName]);
    };
  }
}
