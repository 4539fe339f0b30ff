// The answers that are text: counts, pattern files, analyses and descriptions.

import { isOutOfMemory } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { listedStart } from '../cells/tree.ts';
import { type PatternSuffix, WRITERS } from '../formats/formats.ts';
import { readNotes } from '../formats/notes.ts';
import { writeRle } from '../formats/rle.ts';
import { pastLimit } from '../limits.ts';
import { formatRule } from '../rules/notations.ts';
import { hasB0, ruleAfter } from '../rules/rule.ts';
import { linkTo, queryOf } from '../starts/link.ts';
import { isWithinReach } from '../starts/place.ts';
import { countPopulations } from '../steppers/series.ts';
import type { Universe } from '../steppers/universe.ts';
import type { Query } from './query.ts';
import type { Fields, Heading } from './schemas.ts';
import { snippetsOf } from './snippets.ts';
import type { Subject } from './subject.ts';

/** A count that a JSON reader would round is written as a string of digits. */
export function exactly(count: bigint): number | string {
  return count <= Number.MAX_SAFE_INTEGER ? Number(count) : String(count);
}

/** @param generation The one whose background is stated, under a B0 rule. */
export function jsonAbout({ start }: Subject, fields: object, generation = 0): string {
  const heading: Heading = {
    start: { name: start.entry?.name ?? null, population: exactly(start.pattern.exactPopulation()) },
    rule: formatRule(start.rule),
    update: start.rule.update === 'inplace' ? start.rule.update : undefined,
    background: hasB0(start.rule) ? ruleAfter(start.rule, generation).background : undefined,
  };
  return JSON.stringify(Object.assign(heading, fields));
}

export function runToGeneration(subject: Subject, { range }: Query): Universe {
  return subject.open(range.to).advanceTo(range.to);
}

export function stateOf(subject: Subject, universe: Universe): Fields<'population'> {
  return {
    generation: universe.generation,
    population: exactly(universe.population()),
    bounds: universe.bounds(),
    source: subject.source,
  };
}

export function encodePopulation(subject: Subject, query: Query): string {
  const universe = runToGeneration(subject, query);
  return `${query.format === 'txt' ? universe.population() : jsonAbout(subject, stateOf(subject, universe), query.range.to)}\n`;
}

/** A far start that is run on can pass the limit on coordinates. Its file could not be read back, so none is written. */
export function writeCells(cells: Cells, { start, budget }: Subject, { format, range }: Query): string {
  if (cells.bounds && !isWithinReach(cells.bounds, budget.limits)) {
    const remedy = 'Ask for an earlier generation, or move the start with at=x,y.';
    throw pastLimit(budget.limits, 'coordinate', 'A cell has travelled too far out to be written', remedy);
  }
  return WRITERS[format as PatternSuffix].write(cells, ruleAfter(start.rule, range.to), budget);
}

export function encodeFile(subject: Subject, query: Query): string {
  const { limits } = subject.budget;
  const { view } = query.parameters;
  const universe = runToGeneration(subject, query);
  if (WRITERS[query.format as PatternSuffix].writesTrees) return writeCells(universe.tree(view), subject, query);
  try {
    return writeCells(universe.cells(view), subject, query);
  } catch (error) {
    if (!isOutOfMemory(error)) throw error;
    const remedy = 'Ask for .mc, which lists no cells, or for a part with view=x,y,width,height.';
    throw pastLimit(limits, 'memoryBytes', `Writing every cell as .${query.format} needs more memory`, remedy);
  }
}

export function encodePopulations(subject: Subject, { range, format, parameters: { step = 1 } }: Query): string {
  const populations = countPopulations(subject, { ...range, step });
  if (format === 'txt') return `${populations.join('\n')}\n`;
  if (format === 'csv') {
    const rows = populations.map((population, index) => `${range.from + index * step},${population}\n`);
    return `generation,population\n${rows.join('')}`;
  }
  const fields: Fields<'populations'> = {
    ...range,
    step,
    source: subject.source,
    populations: populations.map(exactly),
  };
  return `${jsonAbout(subject, fields, range.from)}\n`;
}

export function encodeAnalysis(subject: Subject, { format }: Query): string {
  const { summary, ...findings } = subject.analysis();
  const fields: Fields<'analysis'> = { ...findings, source: subject.source, summary };
  return `${format === 'txt' ? summary : jsonAbout(subject, fields)}\n`;
}

export function encodeDescription(subject: Subject, query: Query): string {
  const { start, budget } = subject;
  const { entry, pattern, rule } = start;
  const link = linkTo(start, query, budget);
  const notes = query.file === undefined ? undefined : readNotes(query.file, budget, query.parameters);
  const listed = listedStart(pattern, budget);
  const description: Fields<'description'> = {
    name: entry?.name ?? null,
    title: entry?.title ?? notes?.title ?? null,
    description: entry?.description ?? null,
    discoverer: entry?.discoverer ?? null,
    year: entry?.year ?? null,
    author: notes?.author ?? null,
    comments: notes?.comments ?? [],
    population: exactly(pattern.exactPopulation()),
    bounds: pattern.bounds,
    rle: listed ? writeRle(listed, rule, budget) : null,
    link: link && `${query.origin}/v1/${link.start}${queryOf(link.parameters)}`,
    snippets: link && snippetsOf(query.origin, link, subject.title),
    source: subject.source,
  };
  return `${jsonAbout(subject, description)}\n`;
}
