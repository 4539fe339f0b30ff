// Few players need the readers of files, the compiler of rule tables or Catagolue's soups. Each is downloaded when a
// start first calls for it, and the start is then read again.

import { Catalogue, type CatalogueEntry } from '../../engine/starts/catalogue.ts';
import type { StartSources } from '../../engine/starts/start.ts';
import { failureToLoad } from '../loading.ts';

const SCRIPTS = {
  'formats.js': (): Promise<Partial<StartSources>> => import('./formats.ts'),
  'extras.js': (): Promise<Partial<StartSources>> => import('./extras.ts'),
};

class NotLoaded extends Error {
  constructor(readonly script: keyof typeof SCRIPTS) {
    super(`${script} has not been loaded yet.`);
  }
}

const standIn = (script: keyof typeof SCRIPTS) => (): never => {
  throw new NotLoaded(script);
};
const code = { readPattern: standIn('formats.js'), readRuleFile: standIn('extras.js'), hashSoup: standIn('extras.js') };

export async function withSources<Result>(
  entries: readonly CatalogueEntry[],
  read: (sources: StartSources) => Result,
): Promise<Result> {
  try {
    return read({ catalogue: new Catalogue(entries), ...code });
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    const failure = (): Promise<never> => Promise.reject(failureToLoad(new URL(error.script, import.meta.url)));
    Object.assign(code, await SCRIPTS[error.script]().catch(failure));
    return withSources(entries, read);
  }
}
