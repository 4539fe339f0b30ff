// `panal/app`: the service, as a Hono app to mount in one's own.

import { Hono } from 'hono';
import { getRuntimeKey } from 'hono/adapter';
import { tryDecode } from 'hono/utils/url';
import player from '../dist/player/index.js?text';
import { createApp } from '../worker/app.ts';
import type { Bindings } from '../worker/environment.ts';
import { text } from '../worker/respond.ts';
import { kernelModule } from './host.ts';

const REST = ':rest{.+}';
/** Only these are claimed, so that the host's other routes stay its own, even at the root. */
const PATHS = ['/', `/v1/${REST}`, `/embed/${REST}`, '/oembed', '/openapi.json', '/panal.js'];

// With no static files, the player that the iframes and snippets load is the package's, which is one script.
const service = createApp(kernelModule()).get('/panal.js', (c) =>
  text(c, player, { 'Content-Type': 'text/javascript; charset=utf-8' }),
);

/**
 * It needs no bindings, and uses `WORK_LIMIT` and `HEAVY_REQUESTS` if they are there.
 *
 * @example export default new Hono().route('/life', panal);
 */
const app: Hono = new Hono();
for (const path of PATHS) {
  app.all(path, (c) => {
    // The host's ASSETS, if it has any, are not Panal's.
    const { WORK_LIMIT, HEAVY_REQUESTS }: Bindings = c.env ?? {};
    const BASE_PATH = basePath(
      c.req.path,
      path.replace(REST, () => c.req.param('rest') ?? ''),
    );
    const execution = getRuntimeKey() === 'workerd' ? c.executionCtx : undefined;
    return service.fetch(c.req.raw, { WORK_LIMIT, HEAVY_REQUESTS, BASE_PATH }, execution);
  });
}

/**
 * What comes before the app's own part of a path. Hono's helper for this fails if the host has another copy of Hono.
 *
 * @param own Decoded, as a parameter is.
 */
function basePath(path: string, own: string): string {
  const slash = [...path.matchAll(/\//g)].find(({ index }) => tryDecode(path.slice(index), decodeURIComponent) === own);
  return path.slice(0, slash?.index);
}

export default app;
