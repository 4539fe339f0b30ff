// `panal serve`: the worker's own app, with Node in Cloudflare's place.

import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createAdaptorServer } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { wholeNumber } from '../engine/formats/values.ts';
import { LIMITS } from '../engine/limits.ts';
import { kernelModule } from '../library/host.ts';
import { ruleTableFinder } from '../library/rule-tables.ts';
import { createApp } from '../worker/app.ts';
import type { Bindings } from '../worker/environment.ts';
import { EMBEDDER_POLICY, OPEN_HEADERS } from '../worker/respond.ts';

interface ServeOptions {
  readonly port: string;
  readonly host: string;
  readonly work?: string;
  readonly rules?: string;
}

/** Beside the bundle's folder, `dist/node`. */
const PAGES_FOLDER = join(import.meta.dirname, '../public');
/** Node refuses a longer request head by itself. This size leaves that to the app, which says why. */
const LONGEST_HEAD = 8 * LIMITS.urlBytes;

/** As Cloudflare serves assets: `/learn` is `learn.html`, and any site may load them. */
function pages(): Hono {
  const fileOf = (path: string): string =>
    /\.\w+$/.test(path) ? path : `${path === '/' ? '/index' : path.replace(/\/$/, '')}.html`;
  return new Hono().get(
    '*',
    (c, next) => {
      const own = c.req.path.startsWith('/builds/')
        ? { ...EMBEDDER_POLICY, 'Cache-Control': 'public, max-age=31536000, immutable' }
        : { 'Cache-Control': 'no-cache' };
      for (const [name, value] of Object.entries({ ...OPEN_HEADERS, ...own })) c.header(name, value);
      return next();
    },
    serveStatic({ root: PAGES_FOLDER, rewriteRequestPath: fileOf }),
  );
}

export async function serve({ port, host, rules, work = String(LIMITS.work) }: ServeOptions): Promise<void> {
  const app = createApp(kernelModule(), ruleTableFinder(rules));
  const ASSETS = pages();
  const bindings: Bindings = {
    ASSETS,
    WORK_LIMIT: wholeNumber(1)(work, '--work'),
    RULES_VERSION: rules && Date.now().toString(36),
  };
  const fetch = async (request: Request): Promise<Response> => {
    const isFile = request.method === 'GET' || request.method === 'HEAD';
    const page = isFile && !/^\/($|v1\/)/.test(new URL(request.url).pathname) ? await ASSETS.fetch(request) : undefined;
    return page?.ok ? page : app.fetch(request, bindings);
  };

  const server = createAdaptorServer({ fetch, serverOptions: { maxHeaderSize: LONGEST_HEAD } });
  await once(server.listen(wholeNumber(0, 65_535)(port, '--port'), host), 'listening');
  const address = host.includes(':') ? `[${host}]` : host;
  console.log(`Panal is ready on http://${address}:${(server.address() as AddressInfo).port}`);
}
