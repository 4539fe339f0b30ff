import { counted } from '../../engine/words.ts';
import { find } from '../site/dom.ts';
import { attempting } from './notice.ts';
import type { Workbench } from './workbench.ts';

export function setUpCatalogue(bench: Workbench): void {
  const dialog = find<HTMLDialogElement>('#catalogue');
  const [search, kinds] = [find<HTMLInputElement>('#search'), find<HTMLSelectElement>('#kinds')];
  const items = [...dialog.querySelectorAll('li')];

  const filter = (): void => {
    const found = new Set(bench.catalogue.search(search.value).map(({ name }) => name));
    for (const item of items) {
      const { name = '', kind } = item.dataset;
      item.hidden = !found.has(name) || (kinds.value || kind) !== kind;
    }
    const count = items.filter((item) => !item.hidden).length;
    find('#matches').textContent =
      count > 0 ? counted(count, 'pattern') : 'Nothing matches. Try fewer words, or all kinds.';
  };

  search.oninput = filter;
  kinds.onchange = filter;
  find('#browse').onclick = (): void => {
    filter();
    dialog.showModal();
  };
  for (const item of items) {
    item.onclick = attempting(() => {
      dialog.close();
      return bench.open({ start: item.dataset.name });
    });
  }
}
