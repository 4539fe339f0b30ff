import type { PanalLifeElement } from '../player/panal.d.ts';
import type { Settings } from '../player/settings.ts';
import { find } from '../site/dom.ts';
import { WORLDS, type WorldName } from './figures.ts';

for (const question of document.querySelectorAll('.question')) {
  const player = find<PanalLifeElement>('panal-life', question);
  for (const choice of question.querySelectorAll<HTMLElement>('[data-world]')) {
    const world: Settings = WORLDS[choice.dataset.world as WorldName];
    choice.onclick = (): void => {
      player.pause();
      // A player that cannot be loaded says so itself.
      player.load(world).catch(() => player.reset());
    };
    // The pressed button follows the player, since Undo changes worlds too.
    player.addEventListener('generation', () => {
      const { start, rule, update } = player.source;
      choice.ariaPressed = String(start === world.start && rule === world.rule && update === world.update);
    });
  }
}
