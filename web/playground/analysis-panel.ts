import type { Analysis, CensusRow } from '../../engine/analysis/analysis.ts';
import { PLANE } from '../../engine/rules/grid.ts';
import { formatRule } from '../../engine/rules/notations.ts';
import { grouped } from '../../engine/words.ts';
import { find, make } from '../site/dom.ts';
import { fragmentOf } from './address.ts';
import { Asker } from './asker.ts';
import { factsOf, KIND_NAMES } from './findings.ts';
import type { Workbench } from './workbench.ts';

export function setUpAnalysis(bench: Workbench): void {
  const asker = new Asker();

  /** Each object of a census opens on its own. */
  const itemOf = ({ name, apgcode, rle, count }: CensusRow): HTMLElement => {
    const start = name ?? apgcode ?? rle;
    const href = fragmentOf({ start, rule: formatRule({ ...bench.rule, grid: PLANE }) });
    const label = name ? bench.catalogue.get(name).title : (start ?? '');
    return make('li', {}, make('a', { href }, make('b', {}, grouped(count)), ` ${label}`));
  };

  const show = (summary: string, analysis?: Analysis): void => {
    const facts = analysis ? factsOf(analysis) : [];
    find('#summary').textContent = summary;
    find('#kind').hidden = !analysis;
    find('#kind').textContent = analysis ? `${KIND_NAMES[analysis.kind]} · ${analysis.certainty}` : '';
    find('#facts').replaceChildren(
      ...facts.map(([label, value]) => make('div', {}, make('dt', {}, label), make('dd', {}, value))),
    );
    find('#census').replaceChildren(...(analysis?.census ?? analysis?.emits ?? []).map(itemOf));
  };

  bench.watchStart(() => {
    show('Working out what this pattern does…');
    asker.follow<Analysis>(
      { settings: bench.start, path: ['analysis'], format: 'json' },
      (analysis) => show(analysis.summary, analysis),
      (error) => show(error.message),
    );
  });
}
