// The API, in a Web Worker: the playground's analyses, files and censuses cost the server nothing.

import entries from '../../dist/catalogue.json';
import { answer, parseQuery, type RawRequest } from '../../engine/answers/ask.ts';
import { openSearch, parseCensusQuery } from '../../engine/answers/census.ts';
import type { Body } from '../../engine/answers/query.ts';
import { type Precomputed, type Resources, Subject } from '../../engine/answers/subject.ts';
import { Budget } from '../../engine/budget.ts';
import { LIMITS, type Limits } from '../../engine/limits.ts';
import type { Search } from '../../engine/search/search.ts';
import type { SoupCensus } from '../../engine/search/soup-census.ts';
import { Catalogue } from '../../engine/starts/catalogue.ts';
import type { StartRequest } from '../../engine/starts/start.ts';
import { Kernel } from '../../engine/steppers/kernel.ts';
import { type EngineFiles, serve } from '../thread.ts';
import { type PopulationCurve, populationCurve } from './chart-data.ts';

/** About a fifth of a second. */
const WORK_FOR_BATCH = 8_000_000;

export class Answerer {
  private readonly resources: Resources;
  private search: Search | undefined;

  constructor({ kernel }: EngineFiles) {
    this.resources = { catalogue: new Catalogue(entries), kernel: new Kernel(kernel), analyses: {} };
  }

  answer(request: RawRequest, limits: Limits, analyses: Precomputed['analyses']): Body {
    return answer(parseQuery(request), { ...this.resources, analyses }, new Budget(limits)).body;
  }

  curve(start: StartRequest, to: number): PopulationCurve | undefined {
    // The chart has three ways to count, and each gets the work of one request.
    return populationCurve(new Subject(start, this.resources, new Budget({ ...LIMITS, work: 3 * LIMITS.work })), to);
  }

  /** The settings of the first call hold until the worker is ended. */
  searchSoups(
    settings: Record<string, string>,
    from: number,
    toBeat: number,
    analyses: Precomputed['analyses'],
  ): SoupCensus {
    this.search ??= openSearch(
      parseCensusQuery(Object.entries(settings)),
      { ...this.resources, analyses },
      new Budget({ ...LIMITS, work: Number.POSITIVE_INFINITY }),
    );
    return this.search.takeCensus({ from, to: Number.MAX_SAFE_INTEGER }, toBeat, WORK_FOR_BATCH);
  }
}

serve((files) => new Answerer(files));
