import { parseCensusQuery, searchInStages } from '../engine/answers/census.ts';
import type { SoupCensus } from '../engine/search/soup-census.ts';
import type { Abortable, CensusOptions, Watching } from './options.ts';
import { newResources } from './request.ts';
import { runStages, runStagesAsync } from './stages.ts';
import { localBudget, pairsOf, WORK_PER_REPORT } from './values.ts';

/** `onProgress` is given the census so far, so a search that is stopped loses nothing. */
type Searching = CensusOptions & Watching<SoupCensus>;

/**
 * What a range of Catagolue's soups leaves behind. It is searched on the calling thread.
 *
 * @example census({ seed: 'k_panal', soups: { from: 0, to: 999 } }).census[0].name // 'block'
 */
export function census(options: Searching = {}): SoupCensus {
  return runStages(stagesOf(options, options.onProgress && WORK_PER_REPORT), options);
}

/** As `census`, but lets the event loop turn as it goes. */
export async function censusAsync(options: Searching & Abortable = {}): Promise<SoupCensus> {
  return runStagesAsync(stagesOf(options, WORK_PER_REPORT), options);
}

function stagesOf(
  { work, onProgress: _, signal: __, ...parameters }: Searching & Abortable,
  stageWork?: number,
): Generator<SoupCensus, SoupCensus> {
  return searchInStages(parseCensusQuery(pairsOf(parameters)), newResources(), localBudget({ work }), stageWork);
}
