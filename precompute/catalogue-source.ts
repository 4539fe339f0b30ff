// A catalogue source is an RLE file, named for its pattern:
//
//     #N Glider
//     #O Richard Guy, 1969          (either part, or the whole line, may be left out)
//     #C One sentence about it.
//     #C Aliases: featherweight     (optional)
//     #C Best generation: 100       (optional)

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Budget } from '../engine/budget.ts';
import { readPattern } from '../engine/formats/read.ts';
import { writeRuns } from '../engine/formats/rle-runs.ts';
import { parseGeneration } from '../engine/formats/values.ts';
import { isPlane } from '../engine/rules/grid.ts';
import { formatRule } from '../engine/rules/notations.ts';
import { type CatalogueEntry, catalogueKey, namesOf } from '../engine/starts/catalogue.ts';
import { kindOfStart } from '../engine/starts/start.ts';

/** Names that follow `/v1/` or `panal` without being starts. */
const RESERVED = ['patterns', 'limits', 'census', 'check', 'serve', 'help'];

function readEntry(name: string, source: string): CatalogueEntry {
  const field = (pattern: RegExp): string | undefined => pattern.exec(source)?.[1]?.trim();
  const title = field(/^#N (.+)/m);
  const description = field(/^#C (?!Aliases:|Best generation:)(.+)/m);
  const budget = new Budget();
  const { pattern, rule } = readPattern(source, budget);
  if (!title || !description) throw new Error('It needs a #N line with a title and a #C line with a sentence.');
  if (!rule || !isPlane(rule.grid)) throw new Error('Its header needs a rule, without a grid.');

  const credit = field(/^#O (.+)/m) ?? '';
  const year = /\d{4}$/.exec(credit)?.[0];
  const best = field(/^#C Best generation:(.+)/m);
  return {
    name,
    aliases: field(/^#C Aliases:(.+)/m)?.split(/\s*,\s*/) ?? [],
    title,
    description,
    discoverer: credit.replace(/,?\s*\d{4}$/, '') || null,
    year: year ? Number(year) : null,
    rule: formatRule(rule),
    population: pattern.population,
    rle: writeRuns(pattern.toPattern(budget), budget),
    ...(best && { bestGeneration: parseGeneration(best, 'The best generation') }),
  };
}

export function readEntries(folder: string): CatalogueEntry[] {
  const taken = new Set(RESERVED);
  const names = readdirSync(folder).flatMap((file) => (file.endsWith('.rle') ? [basename(file, '.rle')] : []));
  return names.sort().map((name) => {
    const path = join(folder, `${name}.rle`);
    try {
      const entry = readEntry(name, new TextDecoder().decode(readFileSync(path)));
      for (const spelling of namesOf(entry)) checkName(spelling, taken);
      for (const spelling of namesOf(entry)) taken.add(catalogueKey(spelling));
      return entry;
    } catch (error) {
      throw new Error(`${path}: ${(error as Error).message}`);
    }
  });
}

function checkName(name: string, taken: ReadonlySet<string>): void {
  if (!/^[a-z\d]+(-[a-z\d]+)*$/.test(name)) throw new Error(`Spell "${name}" with a–z, digits and hyphens.`);
  if (kindOfStart(name) !== 'name') throw new Error(`"${name}" would be read as another kind of start. Rename it.`);
  if (taken.has(catalogueKey(name))) throw new Error(`The name "${name}" is taken. Choose another.`);
}
