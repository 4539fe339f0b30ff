import type { Body } from '../../engine/answers/query.ts';
import { PanalError } from '../../engine/errors.ts';
import { LIMITS, LOCAL_LIMITS, MIB } from '../../engine/limits.ts';
import { without } from '../player/settings.ts';
import { find } from '../site/dom.ts';
import { fitsInLink, fragmentOf } from './address.ts';
import { CommandLine } from './command-line.ts';
import { LocalApi } from './local-api.ts';
import { withNotice } from './notice.ts';
import type { Playground } from './playground.ts';
import { save } from './save.ts';
import {
  downloadSettings,
  type FileFormat,
  fileNameOf,
  framedAs,
  type OnScreen,
  type PictureSettings,
  requestFor,
  snippetsFor,
  startFormatOf,
} from './sharing.ts';

const CONFIRMATION_MILLISECONDS = 1500;

/** A file is made on the user's own machine, and may take some seconds. */
const DOWNLOAD_LIMITS = { ...LOCAL_LIMITS, work: 20 * LIMITS.work, memoryBytes: 256 * MIB };

/** A button that shows when its work is under way, and when it is done. */
function onPress(id: string, work: () => Promise<void>): void {
  const button = find(id);
  button.onclick = withNotice(async () => {
    if (button.dataset.state === 'busy') return;
    button.dataset.state = 'busy';
    await work().finally(() => delete button.dataset.state);
    button.dataset.state = 'done';
    setTimeout(() => button.dataset.state === 'done' && delete button.dataset.state, CONFIRMATION_MILLISECONDS);
  });
}

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page served over plain HTTP has no clipboard.
    prompt('Copy this:', text);
  }
}

function screenOf({ player, controller }: Playground): OnScreen {
  const showsAll = !player.settings.view && controller.state.shown?.isWhole === true;
  return { appearance: player.appearance, width: controller.stage.viewport.width, showsAll };
}

export function setUpSharing(playground: Playground): void {
  const { player } = playground;
  const { origin } = location;
  const snippets = ['markdown', 'iframe', 'webComponent'] as const;

  const api = new LocalApi();
  const commandLine = new CommandLine(playground);

  const fileOf = (settings: PictureSettings, format: FileFormat): Promise<Body> =>
    api.ask(requestFor(settings, format), DOWNLOAD_LIMITS);
  const download = async (settings: PictureSettings, format: FileFormat): Promise<void> => {
    const name = fileNameOf(playground.title, Number(settings.generation ?? 0), format);
    const body = await fileOf(settings, format).catch((error) => {
      if (!(error instanceof PanalError) || !['bad-parameter', 'past-limit', 'memory-limit'].includes(error.code))
        throw error;
      // A picture that has to be smaller than the screen has no room for details.
      return fileOf({ ...without(settings, ['cell', 'grid', 'preview']), fit: settings.view && 'fill' }, format);
    });
    save(body, name, format);
  };

  onPress('#copy-curl', async () => copy(await commandLine.text()));
  onPress('#copy-link', () => copy(`${origin}/${fragmentOf(playground.state)}`));
  onPress('#copy-rle', async () => copy(String(await fileOf(player.settings, 'rle'))));
  for (const kind of snippets) {
    const settings = (): PictureSettings =>
      kind === 'markdown' ? framedAs(player.settings, screenOf(playground)) : player.settings;
    onPress(`#copy-${kind}`, () => copy(snippetsFor(origin, settings(), playground.title)[kind]));
  }
  for (const format of ['rle', 'mc', 'png', 'gif'] as const) {
    const settings = (): PictureSettings => downloadSettings(player.settings, screenOf(playground), format);
    onPress(`#download-${format}`, () => download(settings(), format));
  }
  onPress('#download-start', () => download(playground.start, startFormatOf(playground.start)));

  playground.watchStart(() => {
    const { settings } = player;
    find('#unlinked').hidden = fitsInLink(settings);
    for (const kind of ['link', ...snippets]) find<HTMLButtonElement>(`#copy-${kind}`).disabled = !fitsInLink(settings);
  });
}
