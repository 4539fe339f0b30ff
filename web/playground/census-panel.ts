import { isTwoState } from '../../engine/rules/facts.ts';
import { PLANE } from '../../engine/rules/grid.ts';
import { baseRule } from '../../engine/rules/history.ts';
import { formatRule } from '../../engine/rules/notations.ts';
import { addCensus, lifespanToBeat, type SoupCensus } from '../../engine/search/soup-census.ts';
import { find } from '../site/dom.ts';
import { Abandoned } from '../thread.ts';
import { CensusTable } from './census-table.ts';
import { LocalApi, loadAnalyses } from './local-api.ts';
import { withNotice } from './notice.ts';
import type { Playground } from './playground.ts';
import { save } from './save.ts';
import { fileNameOf } from './sharing.ts';
import type { Spotlight } from './spotlight.ts';
import { keepInTab, keptInTab } from './tab-storage.ts';

/** If so many soups in a row leave nothing, the search stops by itself. */
const PATIENCE = 1000;

export function setUpCensus(playground: Playground, spotlight: Spotlight): void {
  const thread = new LocalApi().thread;
  const table = new CensusTable(playground, spotlight);
  const [seed, symmetry] = [find<HTMLInputElement>('#soup-seed'), find<HTMLSelectElement>('#soup-symmetry')];
  const button = find<HTMLButtonElement>('#search-soups');
  /** One for each rule, symmetry and seed that has been searched. The last is the one on show. */
  let censuses = keptInTab<SoupCensus[]>('censuses') ?? [];
  let census = censuses.at(-1);
  /** Stands for the search that is under way. */
  let running: object | undefined;

  const settings = (): Pick<SoupCensus, 'rule' | 'seed'> & { symmetry: string } => ({
    rule: formatRule({ ...baseRule(playground.rule), grid: PLANE }),
    symmetry: symmetry.value,
    seed: seed.value,
  });
  const isAsked = (kept: SoupCensus): boolean =>
    Object.entries(settings()).every(([name, value]) => kept[name as keyof SoupCensus] === value);
  const keep = (): void => {
    if (!keepInTab('censuses', censuses)) keepInTab('censuses', censuses.slice(-1));
  };
  const show = (next: SoupCensus | undefined, before = next): void => {
    census = next;
    if (next) censuses = [...censuses.filter((kept) => kept !== before), next];
    table.show(next);
    find('#save-census').hidden = !next;
  };
  const showButton = (): void => {
    const { rule } = playground;
    button.textContent = running ? 'Stop' : censuses.some(isAsked) ? 'Search on' : 'Search';
    button.disabled = !running && !isTwoState(baseRule(rule));
    find('#soup-refusal').hidden = !button.disabled;
    find('#soup-summary').hidden = button.disabled && !census;
  };
  const stop = (): void => {
    running = undefined;
    thread.end();
    keep();
    // The search may have been stopped or refused before its first result.
    if (!census) find('#soup-summary').textContent = '';
    showButton();
    find('#soup-summary').ariaBusy = 'false';
  };

  const search = async (own: object): Promise<void> => {
    const wanted = settings();
    show(censuses.find(isAsked));
    const analyses = await loadAnalyses();
    while (running === own) {
      const next = census ? census.to + 1 : 0;
      const toBeat = lifespanToBeat(census?.longestLived);
      const sum = addCensus(census, await thread.call('searchSoups', wanted, next, toBeat, analyses));
      show(sum, census);
      if (sum.objects === 0 && sum.to >= PATIENCE) return;
    }
  };

  find('#soup-form').onsubmit = withNotice(async () => {
    if (running) return stop();
    const own = {};
    running = own;
    showButton();
    // A screen reader is told the result, and not every step towards it.
    find('#soup-summary').ariaBusy = 'true';
    try {
      await search(own);
    } catch (error) {
      if (!(error instanceof Abandoned)) throw error;
    } finally {
      if (running === own) stop();
    }
  });
  find('#save-census').onclick = (): void =>
    save(`${JSON.stringify(census)}\n`, fileNameOf(`census ${census?.rule} ${census?.symmetry}`, 0, 'json'), 'json');
  addEventListener('pagehide', keep);
  if (census) {
    [seed.value, symmetry.value] = [census.seed, census.symmetry];
    show(census);
  }
  find('#soup-form').oninput = showButton;
  playground.watchStart(() => {
    find('#soup-rule').textContent = settings().rule;
    showButton();
  });
}
