import { listPatterns } from '../../engine/answers/listing.ts';
import { counted } from '../../engine/prose.ts';
import { find } from '../site/dom.ts';
import type { SelectTool } from './editing/select-tool.ts';
import { loadAnalyses } from './local-api.ts';
import { withNotice } from './notice.ts';
import type { Playground } from './playground.ts';

export function setUpCatalogue(playground: Playground, selectTool: SelectTool): void {
  const dialog = find<HTMLDialogElement>('#catalogue');
  const [search, kinds] = [find<HTMLInputElement>('#search'), find<HTMLSelectElement>('#kinds')];
  const places = find<HTMLInputElement>('#places');
  const items = [...dialog.querySelectorAll('li')];

  const filter = withNotice(async () => {
    const precomputed = { catalogue: playground.catalogue, analyses: await loadAnalyses() };
    const found = new Set(listPatterns(precomputed, { q: search.value }).map(({ name }) => name));
    for (const item of items) {
      const { name = '', kind } = item.dataset;
      item.hidden = !found.has(name) || (kinds.value || kind) !== kind;
    }
    const count = items.filter((item) => !item.hidden).length;
    find('#matches').textContent =
      count > 0 ? counted(count, 'pattern') : 'Nothing matches. Try fewer words, or all kinds.';
  });

  search.oninput = filter;
  kinds.onchange = filter;
  find('#browse').onclick = (event): void => {
    filter(event);
    places.checked = selectTool.isChosen;
    dialog.showModal();
  };
  for (const item of items) {
    item.onclick = withNotice(() => {
      dialog.close();
      const { name = '' } = item.dataset;
      if (!places.checked) return playground.open({ start: name });
      const { catalogue } = playground;
      playground.revealPlayer();
      const { pattern, rule } = catalogue.read(catalogue.get(name));
      return selectTool.float(pattern, rule.name === playground.rule.name ? undefined : rule.name);
    });
  }
}
