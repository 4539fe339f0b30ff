import { Catalogue, type CatalogueEntry } from '../../engine/starts/catalogue.ts';
import { includesKind, type StartKind, type StartSources } from '../../engine/starts/start.ts';
import { failureToLoad } from '../download.ts';

/** Downloads the code that this start needs, and leaves out what it will never call. */
export async function loadSourcesFor(start: string, entries: readonly CatalogueEntry[]): Promise<StartSources> {
  const needs = (kind: StartKind): boolean => includesKind(start, kind);
  const failure = (file: string) => (): Promise<never> => Promise.reject(failureToLoad(new URL(file, import.meta.url)));
  const [formats, soups] = await Promise.all([
    needs('custom') || needs('macrocell') ? import('./formats.ts').catch(failure('formats.js')) : undefined,
    needs('soup') ? import('./soups.ts').catch(failure('soups.js')) : undefined,
  ]);
  return {
    catalogue: new Catalogue(entries),
    readPattern: formats?.readPattern,
    hashSoup: soups?.hashSoup,
  } as StartSources;
}
