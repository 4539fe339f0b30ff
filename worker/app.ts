// The preset whose router needs no building on the first request.
import { Hono } from 'hono/tiny';
import { TABLES } from '../data/index.ts';
import type { Resources } from '../engine/answers/subject.ts';
import { PanalError } from '../engine/errors.ts';
import { Kernel } from '../engine/steppers/kernel.ts';
import { quoted } from '../engine/words.ts';
import { answerAboutStart } from './answers.ts';
import { embedPage, oEmbed } from './embed.ts';
import type { AppEnvironment } from './environment.ts';
import { home } from './home.ts';
import { limits, patterns } from './lookups.ts';
import { problem } from './problem.ts';
import { rememberTableAnswers } from './remembered.ts';
import { checkMethod, checkUrl } from './request.ts';
import { json, preflight } from './respond.ts';

/** @param kernel `kernel.wasm`, compiled by the host. */
export function createApp(kernel: WebAssembly.Module): Hono<AppEnvironment> {
  const resources: Resources = { ...TABLES, kernel: new Kernel(kernel) };
  return (
    new Hono<AppEnvironment>({ strict: false })
      .use(rememberTableAnswers())
      .options('*', preflight)
      .use(checkUrl)
      .all('/v1/:name{patterns(?:\\.json)?}', checkMethod, patterns)
      .all('/v1/:name{limits(?:\\.json)?}', checkMethod, limits)
      .all('/v1/:words{.+}', (c) => answerAboutStart(c, resources))
      .all('/embed/:start', checkMethod, embedPage)
      .all('/oembed', checkMethod, oEmbed)
      // Imported on demand, which keeps zod out of the worker's start-up.
      .all('/openapi.json', checkMethod, async (c) => json(c, (await import('./openapi.ts')).describeApi(c)))
      .all('/', checkMethod, home)
      .notFound((c) => {
        const remedy = 'Try /v1/bees/42, or see / for examples and /docs for every route.';
        return problem(new PanalError('unknown-route', `There is no route ${quoted(c.req.path)}. ${remedy}`), c);
      })
      .onError(problem)
  );
}
