import { type Body, MEDIA_TYPES } from '../../engine/answers/query.ts';
import { LIMITS, LOCAL_LIMITS, MIB } from '../../engine/limits.ts';
import type { Settings } from '../player/settings.ts';
import { find, make } from '../site/dom.ts';
import { fitsInLink, fragmentOf } from './address.ts';
import { Asker } from './asker.ts';
import { attempting } from './notice.ts';
import { asPicture, curlOf, type FileFormat, fileNameOf, questionFor, snippetsFor } from './sharing.ts';
import type { Workbench } from './workbench.ts';

const CONFIRMATION_MILLISECONDS = 1500;
/** Long enough for any browser to have begun saving. */
const BLOB_MILLISECONDS = 60_000;

/** A file is made on the user's own machine, and may take some seconds. */
const asker = new Asker({ ...LOCAL_LIMITS, work: 20 * LIMITS.work, memoryBytes: 256 * MIB });

/** A button that shows when its work is under way, and when it is done. */
function onPress(id: string, work: () => Promise<void>): void {
  const button = find(id);
  button.onclick = attempting(async () => {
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

function save(body: Body, name: string, format: FileFormat): void {
  const href = URL.createObjectURL(new Blob([body], { type: MEDIA_TYPES[format] }));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), BLOB_MILLISECONDS);
}

export function setUpSharing(bench: Workbench): void {
  const { player } = bench;
  const { origin } = location;
  const snippets = ['markdown', 'iframe', 'webComponent'] as const;

  const picture = (): Settings => asPicture(player.settings, bench.rule);
  const download = async (settings: Settings, format: FileFormat): Promise<void> => {
    const name = fileNameOf(bench.title, Number(settings.generation ?? 0), format);
    save(await asker.ask(questionFor(settings, format)), name, format);
  };

  onPress('#copy-curl', () => copy(curlOf(origin, player.settings, bench.title)));
  onPress('#copy-link', () => copy(`${origin}/${fragmentOf(bench.state)}`));
  onPress('#copy-rle', async () => copy(String(await asker.ask(questionFor(player.settings, 'rle')))));
  for (const kind of snippets) {
    const settings = (): Settings => (kind === 'markdown' ? picture() : player.settings);
    onPress(`#copy-${kind}`, () => copy(snippetsFor(origin, settings(), bench.title)[kind]));
  }
  for (const format of ['rle', 'png', 'gif'] as const)
    onPress(`#download-${format}`, () => download(picture(), format));
  onPress('#download-start', () => download(bench.start, 'rle'));

  let title = '';
  bench.watchStart(() => {
    const { settings } = player;
    title = bench.title;
    find('#unlinked').hidden = fitsInLink(settings);
    for (const kind of ['link', ...snippets]) find<HTMLButtonElement>(`#copy-${kind}`).disabled = !fitsInLink(settings);
  });
  bench.watch(() => {
    find('#curl').textContent = curlOf(origin, player.settings, title);
    find('#reply').textContent = String(player.population);
  });
}
