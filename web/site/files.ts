import { answer, parseQuery } from '../../engine/answers/ask.ts';
import type { Body } from '../../engine/answers/query.ts';
import type { Resources } from '../../engine/answers/subject.ts';
import { Budget } from '../../engine/budget.ts';
import { checkPage } from '../check/page.ts';
import { docsPage } from '../docs/page.ts';
import { lessonPage } from '../lesson/page.ts';
import { playgroundPage } from '../playground/page.ts';
import { WORLDS } from '../playground/worlds.ts';
import { render } from './shell.ts';

/**
 * The pages and their pictures, by path. As static files, they cost a server nothing.
 *
 * @param build The folder of this build's scripts.
 */
export function* siteFiles(resources: Resources, build: string): Generator<[path: string, contents: Body]> {
  const ask = (address: string): string => {
    const [, start, path, format, query] = /^(.*?)\/(.*?)(?:\.(\w+))?(?:\?(.*))?$/.exec(address) ?? [];
    const request = { start, path: path.split('/'), format, parameters: new URLSearchParams(query), origin: '' };
    return String(answer(parseQuery({ ...request, preferredFormat: 'svg' }), resources, new Budget()).body);
  };
  const translated = (['en', 'es'] as const).flatMap((language) => [lessonPage(language), checkPage(language, ask)]);
  for (const page of [playgroundPage(resources), ...translated, docsPage]) {
    yield [`${page.path === '/' ? '/index' : page.path}.html`, render(page, build)];
  }

  for (const [key, entry] of resources.catalogue.byKey) yield [`${build}/starts/${key}.json`, JSON.stringify([entry])];

  for (const [name, { emblem }] of Object.entries(WORLDS)) yield [`/pictures/worlds/${name}.svg`, ask(emblem)];
  for (const { name, bestGeneration = 0 } of resources.catalogue.entries) {
    yield [`/pictures/patterns/${name}.svg`, ask(`${name}/${bestGeneration}?theme=auto&bg=transparent&grid=0`)];
  }
}
