import { PRECOMPUTED } from '../../data/index.ts';
import { answer, parseQuery } from '../../engine/answers/ask.ts';
import { Budget } from '../../engine/budget.ts';
import { kernel } from './engine.ts';

/** The body that the service gives for what follows `/v1/`, without the HTTP. */
export function ask(address, file, budget = new Budget()) {
  const { pathname, searchParams, origin } = new URL(`http://panal.test/${address.replace(/^\//, '')}`);
  const [, segments, format] = /^\/(.*?)(?:\.([a-z]+))?$/.exec(decodeURIComponent(pathname));
  const [start, ...path] = segments.split('/');
  const query = parseQuery({ start, path, format, file, origin, parameters: searchParams });
  return answer(query, { ...PRECOMPUTED, kernel }, budget).body;
}

export const askJson = (...question) => JSON.parse(ask(...question));

/** A census with no places, which differ between two copies of a pattern that lie apart. */
export const unplaced = (census) => census?.map(({ places: _, ...row }) => row) ?? null;
