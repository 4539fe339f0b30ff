// `panal serve`: the worker's own app, with Node in Cloudflare's place.

import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { createAdaptorServer } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { wholeNumber } from '../engine/formats/values.ts';
import { LIMITS } from '../engine/limits.ts';
import { createApp } from '../worker/app.ts';
import type { Bindings } from '../worker/environment.ts';
import { KERNEL_MODULE, PAGES_FOLDER } from './host.ts';

interface Options {
  readonly port: string;
  readonly host: string;
  readonly work?: string;
}

/** Node refuses a longer request head by itself. This leaves it to the app, which says why. */
const LONGEST_HEAD = 8 * LIMITS.urlBytes;

/** As Cloudflare serves assets: `/learn` is `learn.html`. */
function pages(): Hono {
  const fileOf = (path: string): string => (/\.\w+$/.test(path) ? path : `${path === '/' ? '/index' : path}.html`);
  return new Hono().get('*', cors(), serveStatic({ root: PAGES_FOLDER, rewriteRequestPath: fileOf }), (c) =>
    c.notFound(),
  );
}

export async function serve({ port, host, work = String(LIMITS.work) }: Options): Promise<void> {
  const app = createApp(KERNEL_MODULE);
  const bindings: Bindings = { ASSETS: pages(), WORK_LIMIT: wholeNumber(1)(work, '--work') };
  const fetch = async (request: Request): Promise<Response> => {
    const isFile = request.method === 'GET' || request.method === 'HEAD';
    const page =
      isFile && !/^\/($|v1\/)/.test(new URL(request.url).pathname) ? await bindings.ASSETS.fetch(request) : undefined;
    return page?.ok ? page : app.fetch(request, bindings);
  };

  const server = createAdaptorServer({ fetch, serverOptions: { maxHeaderSize: LONGEST_HEAD } });
  await once(server.listen(wholeNumber(0, 65_535)(port, '--port'), host), 'listening');
  const address = host.includes(':') ? `[${host}]` : host;
  console.log(`Panal is ready on http://${address}:${(server.address() as AddressInfo).port}`);
}
