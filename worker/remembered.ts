// A count from the table costs less to find than its URL costs to parse and hash. There are only a
// few hundred such answers, so an isolate keeps those that it has given.

import type { MiddlewareHandler } from 'hono';
import type { AppEnvironment } from './environment.ts';

const MOST_ANSWERS = 1000;
const LONGEST_URL = 200;
const LONGEST_ANSWER = 1000;

export function rememberTableAnswers(): MiddlewareHandler<AppEnvironment> {
  const answers = new Map<string, { body: string; headers: Headers }>();
  return async (c, next) => {
    const key = `${c.env.WORK_LIMIT} ${c.req.method} ${c.req.url}`;
    const known = answers.get(key);
    if (known && !c.req.header('If-None-Match')) return new Response(known.body, { headers: known.headers });

    await next();
    const body = c.get('tableAnswer');
    if (typeof body !== 'string' || body.length > LONGEST_ANSWER || key.length > LONGEST_URL) return;
    if (answers.size === MOST_ANSWERS) answers.clear();
    answers.set(key, { body, headers: new Headers(c.res.headers) });
  };
}
