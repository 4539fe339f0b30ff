import { formatRule } from '../../engine/rules/notations.ts';
import { Catalogue } from '../../engine/starts/catalogue.ts';
import { download } from '../download.ts';
import type { PanalLife } from '../player/element.ts';
import { find } from '../site/dom.ts';
import { setUpAnalysis } from './analysis-panel.ts';
import { setUpCatalogue } from './catalogue-dialog.ts';
import { setUpCells } from './cells-panel.ts';
import { setUpChart } from './chart-panel.ts';
import { isTextField, setUpImporting } from './importing.ts';
import { attempting, notify } from './notice.ts';
import { setUpRule } from './rule-panel.ts';
import { setUpSharing } from './share-panel.ts';
import { Workbench } from './workbench.ts';
import { WORLDS } from './worlds.ts';

function setUpHeading(bench: Workbench): void {
  bench.watchStart(() => {
    const { entry, title, start } = bench;
    const credit = [entry?.discoverer, entry?.year].filter(Boolean).join(', ');
    find('#title').textContent = title;
    find('#byline').textContent = credit || 'Press play, or click and drag to draw.';
    // An entry's description holds under its own rule only.
    find('#description').textContent = entry && !start.rule ? entry.description : '';
  });
}

function setUpWorlds(bench: Workbench): void {
  for (const [name, { settings, rule }] of Object.entries(WORLDS)) {
    const button = find(`[data-world=${name}]`);
    button.onclick = attempting(() => bench.open(settings));
    bench.watchStart(() => button.setAttribute('aria-pressed', String(formatRule(bench.rule) === rule)));
  }
}

/** The player's keys work anywhere on the page, but for those that mean something where they are pressed. */
function setUpKeys({ player }: Workbench): void {
  addEventListener('keydown', (event) => {
    const target = event.target as Element;
    const isTaken = isTextField(target) || target.closest('panal-life, select, dialog');
    if (isTaken || (target !== document.body && ['Enter', ' '].includes(event.key))) return;
    const { key, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
    const copy = new KeyboardEvent('keydown', { key, ctrlKey, metaKey, altKey, shiftKey, repeat, cancelable: true });
    if (!player.dispatchEvent(copy)) event.preventDefault();
  });
}

const PARTS = [
  setUpHeading,
  setUpWorlds,
  setUpRule,
  setUpCells,
  setUpChart,
  setUpAnalysis,
  setUpSharing,
  setUpCatalogue,
  setUpImporting,
  setUpKeys,
];

async function start(): Promise<void> {
  const entries = await (await download('catalogue.json')).json();
  await customElements.whenDefined('panal-life');
  const bench = new Workbench(find<PanalLife>('panal-life'), new Catalogue(entries));
  for (const setUp of PARTS) setUp(bench);
  await bench.openAddress();
}

find('#dismiss').onclick = (): void => notify();
start().catch(notify);
