// `/v1/{start}…`: URL → query → table or engine → response.

import { answer, parseQuery } from '../engine/answers/ask.ts';
import { PICTURE_TABLE, tabledPicture } from '../engine/answers/picture-table.ts';
import { MEDIA_TYPES, type Query } from '../engine/answers/query.ts';
import type { Resources } from '../engine/answers/subject.ts';
import { withoutTracking } from '../engine/answers/tracking.ts';
import type { Budget } from '../engine/budget.ts';
import { includesKind, needsSeed } from '../engine/starts/start.ts';
import { meteredPost } from './body.ts';
import { type AppContext, serviceUrl } from './environment.ts';
import { metered } from './metered.ts';
import { isPicturePath, parametersIn, refuseImage, requireMethod, splitFormat } from './request.ts';
import { conditional, NO_STORE, redirectToSeed, respond } from './respond.ts';

export function answerAboutStart(c: AppContext, resources: Resources): Response | Promise<Response> {
  const [address, format] = splitFormat(c.req.param('address') ?? '');
  const [start, ...path] = address.split('/');
  const isCheck = path[0]?.toLowerCase() === 'check';
  const isPosted = isCheck || includesKind(start, 'custom');
  requireMethod(c, isPosted ? 'POST' : 'GET', isCheck ? 'What the program printed' : undefined);
  // A picture's link is passed around as a page's is.
  const { url } = c.req;
  const isShared = url.includes('?') && isPicturePath(c.req.path);
  const parameters = isShared ? withoutTracking(new URL(url).search) : parametersIn(url);
  const query = parseQuery({ start, path, format, parameters, origin: serviceUrl(c) });
  if (!MEDIA_TYPES[query.format].startsWith('image/')) refuseImage(c);
  if (needsSeed(query) && !isCheck) return redirectToSeed(new URL(url));

  const type = { 'Content-Type': MEDIA_TYPES[query.format] };
  const respondTo = (asked: Query, budget: Budget, headers: Record<string, string>): Response => {
    // `source` is `table` for the bees up to generation 150, and `live` for whatever had to be computed.
    const { body, source } = answer(asked, resources, budget);
    return respond(body, 200, { 'Panal-Source': source, ...headers });
  };
  if (isPosted)
    return meteredPost(c, (file, budget) => respondTo({ ...query, file }, budget, { ...type, ...NO_STORE }));
  const tabled = c.env.ASSETS && tabledPicture(query, resources.catalogue);
  return conditional(c, type, (headers) =>
    tabled ? pictureFromTable(c, tabled, headers) : metered(c, (budget) => respondTo(query, budget, headers)),
  );
}

async function pictureFromTable(c: AppContext, name: string, headers: Record<string, string>): Promise<Response> {
  const file = await c.env.ASSETS?.fetch(new Request(new URL(`/${PICTURE_TABLE}/${name}`, c.req.url)));
  if (!file?.ok) throw new Error(`The static files lack the picture ${name}.`);
  return respond(new Uint8Array(await file.arrayBuffer()), 200, { ...headers, 'Panal-Source': 'table' });
}
