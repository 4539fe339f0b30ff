import type { Analysis, CensusRow } from '../../engine/analysis/analysis.ts';
import { KIND_NAMES } from '../../engine/answers/listing.ts';
import type { Box } from '../../engine/geometry.ts';
import { grouped } from '../../engine/prose.ts';
import { PLANE } from '../../engine/rules/grid.ts';
import { formatRule } from '../../engine/rules/notations.ts';
import { picked } from '../player/settings.ts';
import { find, make } from '../site/dom.ts';
import { fragmentOf } from './address.ts';
import { factsOf } from './findings.ts';
import { makeLink } from './links.ts';
import { LocalApi } from './local-api.ts';
import type { Playground } from './playground.ts';
import { type Spotlight, viewOfPlace } from './spotlight.ts';

export function setUpAnalysis(playground: Playground, spotlight: Spotlight): void {
  const api = new LocalApi();

  const labelOf = ({ name, apgcode, rle, count }: CensusRow): Array<Node | string> => [
    make('b', {}, grouped(count)),
    ` ${name ? playground.catalogue.get(name).title : (apgcode ?? rle)}`,
  ];

  /** Each click shows the next of the object's places. */
  const placedItem = (row: CensusRow & { places: readonly Box[] }, { lifespan }: Analysis): HTMLElement => {
    const start = { ...playground.start, ...picked(playground.state, ['shape', 'theme', 'fg', 'bg']) };
    let clicks = 0;
    const show = (): Promise<void> => spotlight.show(start, lifespan, row.places[clicks++ % row.places.length]);
    return make('li', {}, makeLink(viewOfPlace(start, lifespan, row.places[0]), show, ...labelOf(row)));
  };

  /** What a gun fires has no place, and opens on its own. */
  const firedItem = (row: CensusRow): HTMLElement => {
    const href = fragmentOf({
      start: row.name ?? row.apgcode ?? row.rle,
      rule: formatRule({ ...playground.rule, grid: PLANE }),
      ...picked(playground.start, ['table']),
    });
    return make('li', {}, make('a', { href }, ...labelOf(row)));
  };

  const show = (summary: string, analysis?: Analysis): void => {
    const facts = analysis ? factsOf(analysis) : [];
    find('#summary').textContent = summary;
    find('#kind').hidden = !analysis;
    find('#kind').textContent = analysis ? `${KIND_NAMES[analysis.kind]} · ${analysis.certainty}` : '';
    find('#facts').replaceChildren(
      ...facts.map(([label, value]) => make('div', {}, make('dt', {}, label), make('dd', {}, value))),
    );
    const items = analysis?.census?.map((row) => placedItem(row, analysis)) ?? analysis?.emits?.map(firedItem);
    find('#census').replaceChildren(...(items ?? []));
    Object.assign(find('#catagolue'), { hidden: !analysis?.catagolue, href: analysis?.catagolue ?? '' });
  };

  playground.watchStart(() => {
    show('Working out what this pattern does…');
    const request = { settings: playground.start, path: ['analysis'], format: 'json' } as const;
    api.replaceTask<Analysis>(
      async () => JSON.parse(String(await api.ask(request))),
      (analysis) => show(analysis.summary, analysis),
      (error) => show(error.message),
    );
  });
}
