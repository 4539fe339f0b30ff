// `/v1/{start}…`: URL → query → version → table or engine → response.

import { answer, parseQuery } from '../engine/answers/ask.ts';
import { MEDIA_TYPES, type Query } from '../engine/answers/query.ts';
import type { Resources } from '../engine/answers/subject.ts';
import type { Budget } from '../engine/budget.ts';
import { kindOfStart, needsSeed } from '../engine/starts/start.ts';
import { postedText, withCurlHint } from './body.ts';
import { type AppContext, limitsOf } from './environment.ts';
import { metered } from './metered.ts';
import { requireMethod, splitFormat } from './request.ts';
import { conditional, NO_STORE, redirectToSeed, respond, versionOf } from './respond.ts';

export async function answerAboutStart(c: AppContext, resources: Resources): Promise<Response> {
  const url = new URL(c.req.url);
  const [words, format] = splitFormat(c.req.param('words') ?? '');
  const [start, ...path] = words.split('/');
  const isPosted = kindOfStart(start) === 'custom';
  requireMethod(c, isPosted ? 'POST' : 'GET');
  const query = parseQuery({ start, path, format, parameters: url.searchParams, origin: url.origin });
  if (needsSeed(query)) return redirectToSeed(url);

  const responder =
    (asked: Query, headers: Record<string, string>) =>
    (budget: Budget): Response => {
      const { body, source } = answer(asked, resources, budget);
      if (source === 'table') c.set('tableAnswer', body);
      return respond(body, 200, { ...headers, 'Content-Type': MEDIA_TYPES[asked.format], 'Panal-Source': source });
    };
  if (isPosted) {
    const file = await postedText(c);
    try {
      return await metered(c, responder({ ...query, file }, NO_STORE));
    } catch (error) {
      throw withCurlHint(error, file);
    }
  }

  // The limit is part of the version because an analysis looks further with more to spend.
  const version = await versionOf([
    { ...query, start: start.toLowerCase(), question: query.question.name },
    limitsOf(c.env).work,
  ]);
  return conditional(c, version, (headers) => metered(c, responder(query, headers), `${url.origin}/cached/${version}`));
}
