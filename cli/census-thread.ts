// One thread of `panal census`. It keeps its search, and so the shapes that it has learnt, from batch to batch.

import { workerData } from 'node:worker_threads';
import { openSearch } from '../engine/answers/census.ts';
import type { Range } from '../engine/formats/values.ts';
import type { BatchResult } from '../engine/search/search.ts';
import { newResources } from '../library/request.ts';
import { localBudget } from '../library/values.ts';

export interface SoupBatch {
  readonly range: Range;
  readonly toBeat: number;
}

// The pool puts its own data first.
const search = openSearch(workerData[1], newResources(), localBudget());

export default ({ range, toBeat }: SoupBatch): BatchResult => search.run(range, toBeat);
