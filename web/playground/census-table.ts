import { codeOf } from '../../engine/analysis/census.ts';
import { grouped } from '../../engine/prose.ts';
import type { SoupCensus, SoupRow } from '../../engine/search/soup-census.ts';
import { summarise } from '../../engine/search/summary.ts';
import { find, make } from '../site/dom.ts';
import { makeLink } from './links.ts';
import { LocalApi } from './local-api.ts';
import type { Playground } from './playground.ts';
import type { Spotlight } from './spotlight.ts';

/** Of a longer census, only so many of the commonest and of the rarest are shown. */
const SHOWN = { commonest: 50, rarest: 250 };
const SHOWN_SOUPS = 3;
const SHOWN_UNSETTLED = 10;

/** A census of soups as it grows. Elements are kept from one update to the next, so that a click or the focus is not lost. */
export class CensusTable {
  private readonly api = new LocalApi();
  private elements = new Map<string, HTMLElement>();

  constructor(
    private readonly playground: Playground,
    private readonly spotlight: Spotlight,
  ) {}

  show(census: SoupCensus | undefined): void {
    find('#soup-summary').textContent = census ? summarise(census) : 'Searching…';
    find('#soup-results').hidden = !census;
    const kept = this.elements;
    this.elements = new Map();
    if (!census) return;

    const fill = <Item>(
      id: string,
      items: readonly Item[],
      keyOf: (item: Item) => string | number,
      create: (item: Item) => HTMLElement,
    ): HTMLElement[] => {
      const children = items.map((item) => {
        const key = `${id} ${keyOf(item)}`;
        return this.elements.set(key, kept.get(key) ?? create(item)).get(key) as HTMLElement;
      });
      arrange(find(id), children);
      return children;
    };

    const all = census.census;
    const rows = all.filter((_, index) => index < SHOWN.commonest || index >= all.length - SHOWN.rarest);
    fill('#soup-objects', rows, codeOf, (row) => this.rowOf(row, census)).forEach((element, index) => {
      const { count, soups } = rows[index];
      find('.count', element).textContent = grouped(count);
      const links = find('.soups', element);
      links.append(
        ...soups
          .slice(links.childElementCount, SHOWN_SOUPS)
          .map((soup) => this.soupLink(census, soup, '', codeOf(rows[index]))),
      );
    });
    find('#soup-omitted').textContent =
      rows.length < all.length
        ? `${grouped(all.length - rows.length)} kinds between the commonest and the rarest are not shown.`
        : '';

    const item = (soup: number, note: string): HTMLElement => make('li', {}, this.soupLink(census, soup, `: ${note}`));
    const bySoup = ({ soup }: { soup: number }): number => soup;
    fill('#soup-longest', census.longestLived, bySoup, ({ soup, lifespan }) =>
      item(soup, `${grouped(lifespan)} generations`),
    );
    fill('#soup-unsettled', census.unsettled.slice(0, SHOWN_UNSETTLED), bySoup, ({ soup, kind, exploded }) =>
      item(soup, exploded ? 'exploded' : kind),
    );
  }

  private rowOf(row: SoupRow, { rule }: SoupCensus): HTMLElement {
    const code = codeOf(row);
    const picture = make('img', { alt: '', width: 44, height: 44 });
    const title = row.name ? this.playground.catalogue.get(row.name).title : code;
    const label = [picture, make('span', { title: code }, title)];
    // An oversized object has no code that draws it.
    const settings = code.startsWith('ov_') ? undefined : { start: code, rule };
    if (settings) this.api.drawIn(picture, settings, 0);
    return make(
      'tr',
      {},
      make(
        'th',
        { scope: 'row' },
        settings ? makeLink(settings, () => this.playground.openAndReveal(settings), ...label) : code,
      ),
      make('td', { className: 'count' }),
      make('td', { className: 'soups' }),
    );
  }

  /** @param object The code of an object to show at the soup's end. */
  private soupLink({ rule, symmetry, seed }: SoupCensus, soup: number, note: string, object?: string): HTMLElement {
    const start = { start: 'soup', seed: seed + soup, symmetry, rule };
    const open = (): Promise<void> =>
      object ? this.spotlight.find(start, object) : this.playground.openAndReveal(start);
    const link = makeLink(start, open, make('b', {}, String(soup)), note);
    return Object.assign(link, { ariaLabel: `Soup ${soup}${note}` });
  }
}

/** Moves no child that is already in its place. */
function arrange(parent: HTMLElement, children: readonly HTMLElement[]): void {
  const wanted = new Set<Element>(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}
