import type { Collisions } from '../../engine/collisions/schemas.ts';
import { counted, grouped } from '../../engine/prose.ts';
import { PLANE } from '../../engine/rules/grid.ts';
import { formatRule } from '../../engine/rules/notations.ts';
import { picked, type Settings } from '../player/settings.ts';
import { find, make } from '../site/dom.ts';
import { makeLink } from './links.ts';
import { LocalApi } from './local-api.ts';
import type { Playground } from './playground.ts';

type ListedCollision = Collisions['collisions'][number];

export function setUpCollisions(playground: Playground): void {
  const [api, pictures] = [new LocalApi(), new LocalApi()];
  const [object, ship, makes] = ['object', 'with', 'makes'].map((name) => find<HTMLInputElement>(`#collision-${name}`));
  /** The scenes in the list. Playing one of them leaves the form as it is. */
  let scenes = new Set<string | undefined>();

  /** A list may have hundreds, so each picture is drawn when it comes into view. */
  const drawings = new WeakMap<Element, () => void>();
  const inView = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      inView.unobserve(target);
      drawings.get(target)?.();
    }
  });
  const pictureOf = (settings: Settings, generation: number): HTMLElement => {
    const image = make('img', { alt: '', width: 56, height: 56 });
    drawings.set(image, () => pictures.drawIn(image, settings, generation));
    inView.observe(image);
    return image;
  };

  const itemOf = ({ scene, kind, lifespan, summary }: ListedCollision, world: Settings): HTMLElement => {
    const settings = { ...world, start: scene };
    const play = async (): Promise<void> => {
      await playground.openAndReveal(settings);
      playground.player.play();
    };
    const end = kind === 'settles' ? [pictureOf(settings, lifespan ?? 0)] : [];
    const words = make(
      'span',
      {},
      summary.replace(/^This pattern (.)/, (_, initial: string) => initial.toUpperCase()),
    );
    return make('li', {}, makeLink(settings, play, pictureOf(settings, 0), words, ...end));
  };

  const show = (summary: string, items: readonly HTMLElement[] = []): void => {
    find('#collision-summary').textContent = summary;
    find('#collision-list').replaceChildren(...items);
  };

  find('#collision-form').onsubmit = (event): void => {
    event.preventDefault();
    const world = { rule: formatRule({ ...playground.rule, grid: PLANE }), ...picked(playground.start, ['table']) };
    const wanted = makes.value.trim();
    const settings = {
      ...world,
      start: object.value.trim(),
      with: ship.value.trim(),
      ...(wanted && { makes: wanted }),
    };
    inView.disconnect();
    show('Trying every collision…');
    api.replaceTask<Collisions>(
      async () => JSON.parse(String(await api.ask({ settings, path: ['collisions'], format: 'json' }))),
      ({ total, collisions }) => {
        scenes = new Set(collisions.map(({ scene }) => scene));
        const share = wanted ? `${grouped(collisions.length)} of ` : '';
        const hint = collisions.length > 0 ? ' Click one to play it.' : '';
        show(
          `${share}${counted(total, 'collision')}.${hint}`,
          collisions.map((collision) => itemOf(collision, world)),
        );
      },
      (error) => show(error.message),
    );
  };

  playground.watchStart(() => {
    const { entry, rule, start } = playground;
    find('#collision-rule').textContent = formatRule({ ...rule, grid: PLANE });
    if (scenes.has(start.start) || ['random', 'soup', 'b', undefined].includes(start.start)) return;
    object.value = entry?.name ?? (start.start as string);
  });
}
