import { make } from '../site/dom.ts';
import { fragmentOf, type LinkState } from './address.ts';
import { withNotice } from './notice.ts';

/**
 * A link within the playground. It can be copied or opened in a new tab, and a plain click does more.
 *
 * @param open What a plain click does.
 */
export function makeLink(state: LinkState, open: () => Promise<void>, ...children: Array<Node | string>): HTMLElement {
  const onclick = withNotice(async (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    await open();
  });
  return make('a', { href: fragmentOf(state), onclick }, ...children);
}
