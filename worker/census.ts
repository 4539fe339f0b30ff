// `/v1/census`.

import { parseCensusFormat, parseCensusQuery, searchSoups, writeCensus } from '../engine/answers/census.ts';
import { MEDIA_TYPES } from '../engine/answers/query.ts';
import type { Resources } from '../engine/answers/subject.ts';
import type { AppContext } from './environment.ts';
import { metered } from './metered.ts';
import { parametersIn, splitFormat } from './request.ts';
import { conditional, respond } from './respond.ts';

export function census(c: AppContext, resources: Resources): Response | Promise<Response> {
  const format = parseCensusFormat(splitFormat(c.req.param('name') ?? '')[1] ?? 'json');
  const query = parseCensusQuery(parametersIn(c.req.url));
  return conditional(c, { 'Content-Type': MEDIA_TYPES[format] }, (headers) =>
    metered(c, (budget) => {
      const found = resources.kernel.serve(budget, () => searchSoups(query, resources, budget));
      return respond(writeCensus(found, format), 200, headers);
    }),
  );
}
