import { formatRule } from '../../engine/rules/notations.ts';
import { Catalogue } from '../../engine/starts/catalogue.ts';
import { download } from '../download.ts';
import type { PanalLifeElement } from '../player/panal.d.ts';
import { find } from '../site/dom.ts';
import { setUpAnalysis } from './analysis-panel.ts';
import { setUpCatalogue } from './catalogue-dialog.ts';
import { setUpCells } from './cells-panel.ts';
import { setUpCensus } from './census-panel.ts';
import { setUpChart } from './chart-panel.ts';
import { setUpCollisions } from './collisions-panel.ts';
import { setUpEditing } from './editing/toolbar.ts';
import { setUpImporting } from './importing.ts';
import { notify, setUpNotice, withNotice } from './notice.ts';
import { Playground } from './playground.ts';
import { RuleChange } from './rule-change.ts';
import { RuleForm } from './rule-form.ts';
import { setUpRule } from './rule-panel.ts';
import { setUpSharing } from './share-panel.ts';
import { setUpShortcuts } from './shortcuts.ts';
import { Spotlight } from './spotlight.ts';
import { setUpStatePicker } from './state-picker.ts';
import { TableDialog } from './table-dialog.ts';
import { TableShelf } from './table-shelf.ts';
import { WORLDS } from './worlds.ts';

function setUpHeading(playground: Playground): void {
  playground.watchStart(() => {
    const { entry, title, start } = playground;
    const credit = [entry?.discoverer, entry?.year].filter(Boolean).join(', ');
    find('#title').textContent = title;
    find('#byline').textContent = credit || 'Press play, or click and drag to draw.';
    // An entry's description holds under its own rule only.
    find('#description').textContent = entry && !start.rule ? entry.description : '';
  });
}

function setUpWorlds(playground: Playground): void {
  for (const [name, { settings, rule }] of Object.entries(WORLDS)) {
    const button = find(`[data-world=${name}]`);
    button.onclick = withNotice(() => playground.open(settings));
    playground.watchStart(() => button.setAttribute('aria-pressed', String(formatRule(playground.rule) === rule)));
  }
}

async function start(): Promise<void> {
  const entries = await (await download('catalogue.json')).json();
  await customElements.whenDefined('panal-life');
  const playground = new Playground(find<PanalLifeElement>('panal-life'), new Catalogue(entries));
  const shelf = new TableShelf();
  const form = new RuleForm(shelf);
  const change = new RuleChange(playground);
  setUpHeading(playground);
  setUpWorlds(playground);
  setUpRule(playground, form, change);
  setUpStatePicker(playground);
  setUpCells(playground, form);
  setUpChart(playground);
  const spotlight = new Spotlight(playground);
  setUpAnalysis(playground, spotlight);
  setUpCollisions(playground);
  setUpCensus(playground, spotlight);
  setUpSharing(playground);
  setUpCatalogue(playground, setUpEditing(playground));
  setUpImporting(playground, shelf, new TableDialog(playground, change, shelf));
  setUpShortcuts(playground);
  await playground.openFirstPage();
}

setUpNotice();
start().catch(notify);
