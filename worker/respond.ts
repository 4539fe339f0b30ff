// The headers of every response, and conditional requests.

import { build } from '../dist/version.json';
import { type Body, MEDIA_TYPES } from '../engine/answers/query.ts';
import { freshSeed } from '../engine/starts/start.ts';
import type { AppContext } from './environment.ts';

type Headers = Record<string, string>;

const DAY = 86_400;

/** Any site may read or embed any response. */
export const OPEN_HEADERS: Headers = {
  'Access-Control-Allow-Origin': '*',
  'Cross-Origin-Resource-Policy': 'cross-origin',
  'X-Content-Type-Options': 'nosniff',
};

const ANSWER_HEADERS: Headers = {
  ...OPEN_HEADERS,
  'Access-Control-Expose-Headers': 'ETag, Panal-Source, Retry-After',
  // Nothing may run, not even in an SVG that is opened as a page.
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'",
};

export const NO_STORE: Headers = { 'Cache-Control': 'no-store' };

export function respond(body: Body | null, status: number, headers: Headers): Response {
  return new Response(body, { status, headers: { ...ANSWER_HEADERS, ...headers } });
}

export function preflight(): Response {
  return respond(null, 204, {
    'Access-Control-Allow-Methods': 'GET, HEAD, POST, OPTIONS',
    'Access-Control-Allow-Headers': '*',
    'Access-Control-Max-Age': String(DAY),
  });
}

/** Names an answer before it is computed. It changes with the build, so a fix reaches every cache. */
export async function versionOf(canonicalRequest: unknown): Promise<string> {
  const text = new TextEncoder().encode(JSON.stringify([build, canonicalRequest]));
  const words = new BigUint64Array(await crypto.subtle.digest('SHA-256', text));
  return `${words[0].toString(36)}-${words[1].toString(36)}`;
}

/** A 304 if the client has this version, and otherwise what `fresh` makes with the headers for caching it. */
export function conditional(
  c: AppContext,
  version: string,
  fresh: (headers: Headers) => Response | Promise<Response>,
): Response | Promise<Response> {
  const headers = { ETag: `"${version}"`, 'Cache-Control': `public, max-age=${DAY}` };
  const known = c.req.header('If-None-Match');
  return known === '*' || known?.includes(headers.ETag) ? respond(null, 304, headers) : fresh(headers);
}

/** For text that costs nothing to make. */
export async function text(c: AppContext, body: string, headers: Headers): Promise<Response> {
  return conditional(c, await versionOf(body), (caching) => respond(body, 200, { ...caching, ...headers }));
}

export function json(c: AppContext, value: unknown): Promise<Response> {
  return text(c, `${JSON.stringify(value)}\n`, { 'Content-Type': MEDIA_TYPES.json });
}

/** Sends `random` without a seed to a soup that a link can keep. */
export function redirectToSeed(url: URL): Response {
  const location = `${url.pathname}${url.search ? `${url.search}&` : '?'}seed=${freshSeed()}`;
  return respond(`See ${url.origin}${location} (curl -L follows this).\n`, 302, {
    ...NO_STORE,
    'Content-Type': MEDIA_TYPES.txt,
    Location: location,
  });
}
