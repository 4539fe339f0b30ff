// Hono's smallest preset, whose router needs no compiling on the first request.
import { Hono } from 'hono/tiny';
import { getPathNoStrict } from 'hono/utils/url';
import { PRECOMPUTED } from '../data/index.ts';
import type { Resources } from '../engine/answers/subject.ts';
import { PanalError } from '../engine/errors.ts';
import { quoted } from '../engine/prose.ts';
import { Kernel } from '../engine/steppers/kernel.ts';
import { answerAboutStart } from './answers.ts';
import { census } from './census.ts';
import { embedPage, oEmbed } from './embed.ts';
import type { AppContext, AppEnvironment, Bindings } from './environment.ts';
import { home } from './home.ts';
import { limits, openApi, patterns } from './lookups.ts';
import { problem } from './problem.ts';
import { checkUrl, refuseImage, requireMethod } from './request.ts';
import { preflight } from './respond.ts';

type Handler = (c: AppContext) => Response | Promise<Response>;

/** What every route does first. It wraps the handler, because a chain of middleware takes as long as a table lookup. */
function route(handler: Handler): Handler {
  return (c) => {
    if (c.req.method === 'OPTIONS') return preflight();
    checkUrl(c);
    return handler(c);
  };
}

function getRoute(handler: Handler): Handler {
  return route((c) => {
    requireMethod(c, 'GET');
    refuseImage(c);
    return handler(c);
  });
}

/** The path without a final slash, and without what the app is mounted under. */
function getPath(request: Request, options?: { env?: Bindings }): string {
  return getPathNoStrict(request).slice(options?.env?.BASE_PATH?.length) || '/';
}

function unknownRoute(c: AppContext): never {
  const remedy = 'Try /v1/bees/42, or see / for examples and /docs for every route.';
  throw new PanalError('unknown-route', `There is no route ${quoted(c.req.path)}. ${remedy}`);
}

/** The service. The host gives it `kernel.wasm`, compiled, and any rule tables of its own. */
export function createApp(
  kernel: WebAssembly.Module,
  findRuleTable?: Resources['findRuleTable'],
): Hono<AppEnvironment> {
  const { bees, catalogue, analyses } = PRECOMPUTED;
  // An answer comes from the verified table of `bees` where it can, and otherwise from the `kernel`.
  const resources = { bees, catalogue, analyses, kernel: new Kernel(kernel), findRuleTable };
  const answers: Handler = (c) => answerAboutStart(c, resources);
  return new Hono<AppEnvironment>({ getPath })
    .all('/v1/:name{patterns(?:\\.\\w+)?}', getRoute(patterns))
    .all('/v1/:name{limits(?:\\.\\w+)?}', getRoute(limits))
    .all(
      '/v1/:name{census(?:\\.\\w+)?}',
      getRoute((c) => census(c, resources)),
    )
    .all('/v1/:address{.+}', route(answers))
    .all(
      '/embed/*',
      getRoute((c) => embedPage(c, resources)),
    )
    .all(
      '/oembed',
      getRoute((c) => oEmbed(c, resources)),
    )
    .all('/openapi.json', getRoute(openApi))
    .all('/', getRoute(home))
    .notFound(route(unknownRoute))
    .onError(problem);
}
