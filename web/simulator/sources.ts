import { readPatternIn } from '../../engine/formats/find-pattern.ts';
import { rle } from '../../engine/formats/rle.ts';
import { Catalogue, type CatalogueEntry } from '../../engine/starts/catalogue.ts';
import { includesKind, type StartKind, type StartRequest, type StartSources } from '../../engine/starts/start.ts';
import { failureToLoad } from '../loading.ts';

/** Comments, and then RLE's header. No other format would take such a file. */
const PLAINLY_RLE = /^\s*(#.*\n\s*){0,1000}x ?= ?\d+, ?y ?= ?\d/;

/** Downloads the code that this start needs, and leaves out what it will never call. */
export async function loadSourcesFor(
  { start, file = '', parameters }: StartRequest,
  entries: readonly CatalogueEntry[],
): Promise<StartSources> {
  const needs = (kind: StartKind): boolean => includesKind(start, kind);
  const failure = (name: string) => (): Promise<never> => Promise.reject(failureToLoad(new URL(name, import.meta.url)));
  const hasTable = parameters.table !== undefined || /@RULE|rules table/i.test(file);
  const isRle = PLAINLY_RLE.test(file.replaceAll('\r', '')) && parameters.pick === undefined && !parameters.marks;
  const [formats, extras] = await Promise.all([
    (needs('custom') && !isRle) || needs('macrocell') ? import('./formats.ts').catch(failure('formats.js')) : undefined,
    needs('soup') || /\/hashsoup\//i.test(start + file) || hasTable
      ? import('./extras.ts').catch(failure('extras.js'))
      : undefined,
  ]);
  return {
    catalogue: new Catalogue(entries),
    readPattern: formats?.readPattern ?? readPatternIn.bind(undefined, [rle]),
    readRuleFile: extras?.readRuleFile,
    hashSoup: extras?.hashSoup,
  } as StartSources;
}
