// The headers of every response, and conditional requests.

import { build } from '../dist/version.json';
import { type Body, MEDIA_TYPES } from '../engine/answers/query.ts';
import { freshSeed } from '../engine/starts/start.ts';
import { type AppContext, limitsOf } from './environment.ts';

type Headers = Record<string, string>;

const DAY = 86_400;

/** Any site may read or embed any response. */
export const OPEN_HEADERS: Headers = {
  'Access-Control-Allow-Origin': '*',
  'Cross-Origin-Resource-Policy': 'cross-origin',
  'X-Content-Type-Options': 'nosniff',
};

/** A page with this policy may only frame a page that has it too, which may only start a Web Worker that has it. */
export const EMBEDDER_POLICY: Headers = { 'Cross-Origin-Embedder-Policy': 'require-corp' };

const ANSWER_HEADERS: Headers = {
  ...OPEN_HEADERS,
  'Access-Control-Expose-Headers': 'ETag, Panal-Source, Retry-After',
  // Nothing may run, not even in an SVG that is opened as a page.
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'",
};

export const NO_STORE: Headers = { 'Cache-Control': 'no-store' };

export function respond(body: Body | null, status: number, headers: Headers): Response {
  return new Response(body, { status, headers: Object.assign({}, ANSWER_HEADERS, headers) });
}

export function preflight(): Response {
  return respond(null, 204, {
    'Access-Control-Allow-Methods': 'GET, HEAD, POST, OPTIONS',
    'Access-Control-Allow-Headers': '*',
    'Access-Control-Max-Age': String(DAY),
  });
}

/**
 * With its URL, this names an answer before it is computed. It changes with the build, so a fix reaches
 * every cache, and with the work limit, because an analysis looks further with more to spend.
 */
export function versionOf(c: AppContext): string {
  return `${build}-${limitsOf(c.env).work}${c.env.RULES_VERSION ?? ''}`;
}

/**
 * A 304 if the client has this version, and otherwise what `fresh` makes.
 *
 * @param own The headers of the answer. A 304 repeats them, since its headers replace those that the client kept.
 * @param fresh Is given those, and the headers for caching.
 */
export function conditional(
  c: AppContext,
  own: Headers,
  fresh: (headers: Headers) => Response | Promise<Response>,
): Response | Promise<Response> {
  const headers = { ETag: `"${versionOf(c)}"`, 'Cache-Control': `public, max-age=${DAY}`, ...own };
  const known = c.req.header('If-None-Match');
  // "*" matches any answer, but only computing it shows that there is one.
  if (known === '*') return Promise.resolve(fresh(headers)).then(() => respond(null, 304, headers));
  return known?.includes(headers.ETag) ? respond(null, 304, headers) : fresh(headers);
}

/** A response for text that costs nothing to make. */
export function text(c: AppContext, body: string, own: Headers): Response | Promise<Response> {
  return conditional(c, own, (headers) => respond(body, 200, headers));
}

export function json(c: AppContext, value: unknown): Response | Promise<Response> {
  return text(c, `${JSON.stringify(value)}\n`, { 'Content-Type': MEDIA_TYPES.json });
}

/** Sends `random` or `soup` without a seed to a soup that a link can keep. */
export function redirectToSeed(url: URL): Response {
  const location = `${url.pathname}${url.search ? `${url.search}&` : '?'}seed=${freshSeed()}`;
  return respond(`See ${url.origin}${location} (curl -L follows this).\n`, 302, {
    ...NO_STORE,
    'Content-Type': MEDIA_TYPES.txt,
    Location: location,
  });
}
