// The answers that are text: counts, pattern files, analyses and descriptions.

import { isOutOfMemory } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { listedStart } from '../cells/tree.ts';
import { COST } from '../costs.ts';
import { payToEcho } from '../formats/echo.ts';
import { type PatternSuffix, WRITERS } from '../formats/formats.ts';
import { readNotes } from '../formats/notes.ts';
import { writeRle } from '../formats/rle.ts';
import { pastLimit } from '../limits.ts';
import { hasMarks } from '../rules/facts.ts';
import { listsStates } from '../rules/live-cells.ts';
import { formatRule } from '../rules/notations.ts';
import { hasB0, type Rule, ruleAfter } from '../rules/rule.ts';
import { linkTo, queryOf } from '../starts/link.ts';
import { isWithinReach } from '../starts/place.ts';
import { countPopulations, lengthOf, mapSeries, type Series } from '../steppers/series.ts';
import type { Universe } from '../steppers/universe.ts';
import type { Query } from './query.ts';
import type { Fields, Heading } from './schemas.ts';
import { snippetsOf } from './snippets.ts';
import type { Subject } from './subject.ts';

/** What a count in a range takes, as a number and as text. */
const COUNT_BYTES = 16;

/** A count that a JSON reader would round is written as a string of digits. */
export function exactly(count: bigint): number | string {
  return count <= Number.MAX_SAFE_INTEGER ? Number(count) : String(count);
}

/** @param generation The one whose background is stated, under a B0 rule. */
export function jsonAbout({ start, liveStart }: Subject, fields: object, generation = 0): string {
  const heading: Heading = {
    start: { name: start.entry?.name ?? null, population: exactly(liveStart.exactPopulation()) },
    rule: formatRule(start.rule),
    update: start.rule.update === 'inplace' ? start.rule.update : undefined,
    background: hasB0(start.rule) ? ruleAfter(start.rule, generation).background : undefined,
  };
  return JSON.stringify(Object.assign(heading, fields));
}

export function runToGeneration(subject: Subject, { range }: Query): Universe {
  return subject.openCounted(range.to).advanceTo(range.to);
}

/** Under a rule with many states, the count of each that any cell is in. */
function statesOf({ start }: Subject, count: () => bigint[]): Fields<'population'>['states'] {
  if (!listsStates(start.rule)) return undefined;
  return Object.fromEntries(count().flatMap((cells, state) => (cells > 0n ? [[state, exactly(cells)]] : [])));
}

export function stateOf(subject: Subject, universe: Universe): Fields<'population'> {
  return {
    generation: universe.generation,
    population: exactly(universe.population()),
    states: statesOf(subject, () => universe.stateCounts()),
    bounds: universe.bounds(),
    source: subject.source,
  };
}

/** What each generation of a range says of itself. */
export function headingOfGeneration(
  subject: Subject,
  universe: Universe,
): Omit<Fields<'generations'>['generations'][number], 'cells'> {
  const { rule } = subject.start;
  return {
    generation: universe.generation,
    population: exactly(universe.population()),
    states: statesOf(subject, () => universe.stateCounts()),
    background: hasB0(rule) ? ruleAfter(rule, universe.generation).background : undefined,
  };
}

export function encodePopulation(subject: Subject, query: Query): string {
  const universe = runToGeneration(subject, query);
  return `${query.format === 'txt' ? universe.population() : jsonAbout(subject, stateOf(subject, universe), query.range.to)}\n`;
}

/** A far start that is run on can pass the limit on coordinates. Its file could not be read back, so none is written. */
export function writeCells(
  cells: Cells,
  { start, budget }: Subject,
  { format, range }: Query,
  rule: Rule = start.rule,
): string {
  if (cells.bounds && !isWithinReach(cells.bounds, budget.limits)) {
    const remedy = 'Ask for an earlier generation, or move the start with at=x,y.';
    throw pastLimit(budget.limits, 'coordinate', 'A cell has travelled too far out to be written', remedy);
  }
  return WRITERS[format as PatternSuffix].write(cells, ruleAfter(rule, range.to), budget);
}

export function encodeFile(subject: Subject, query: Query): string {
  const { limits } = subject.budget;
  const { view } = query.parameters;
  const { holdsStates, writesTrees } = WRITERS[query.format as PatternSuffix];
  const { to } = query.range;
  // Without its boundary a pattern would go on otherwise, so then its live cells alone are no file of it.
  const { rule } = holdsStates ? subject.start : subject.withoutIdleMarks();
  const universe = (hasMarks(rule) ? subject.open(to) : subject.openCounted(to)).advanceTo(to);
  if (writesTrees) return writeCells(universe.tree(view), subject, query);
  try {
    return writeCells(universe.cells(view), subject, query, rule);
  } catch (error) {
    if (!isOutOfMemory(error)) throw error;
    const remedy = {
      api: 'Ask for .mc, which lists no cells, or for a part with view=x,y,width,height.',
      page: 'A macrocell file holds far more cells than any other.',
    };
    throw pastLimit(limits, 'memoryBytes', `Writing every cell as .${query.format} needs more memory`, remedy);
  }
}

export function encodePopulations(subject: Subject, { range, format, parameters: { step = 1 } }: Query): string {
  const series = { ...range, step };
  const { populations, states } =
    format === 'json' && listsStates(subject.start.rule)
      ? countByState(subject, series)
      : { populations: countPopulations(subject, series), states: undefined };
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
    states,
  };
  return `${jsonAbout(subject, fields, range.from)}\n`;
}

/** Beside the populations, a list as long as theirs for each state that occurs. */
function countByState(
  subject: Subject,
  series: Series,
): Pick<Fields<'populations'>, 'states'> & { populations: bigint[] } {
  const { budget } = subject;
  const length = lengthOf(series);
  const states: Record<number, Array<number | string>> = {};
  const listFor = (): number[] => {
    if (COUNT_BYTES * length * Object.keys(states).length > budget.largestBuffer) {
      const remedy = 'Raise step, or ask for csv, which has the populations alone.';
      throw pastLimit(budget.limits, 'memoryBytes', 'Counting every state over this range needs more memory', remedy);
    }
    budget.spend(COST.writeState * length);
    return Array(length).fill(0);
  };
  const populations = mapSeries(subject, series, (universe) => {
    const point = (universe.generation - series.from) / series.step;
    for (const [state, count] of universe.stateCounts().entries()) {
      if (count === 0n) continue;
      states[state] ??= listFor();
      states[state][point] = exactly(count);
    }
    return universe.population();
  });
  return { populations, states };
}

export function encodeAnalysis(subject: Subject, { format }: Query): string {
  const { summary, ...findings } = subject.analysis();
  const fields: Fields<'analysis'> = { ...findings, source: subject.source, summary };
  return `${format === 'txt' ? summary : jsonAbout(subject, fields)}\n`;
}

export function encodeDescription(subject: Subject, query: Query): string {
  const { start, liveStart, budget } = subject;
  const { entry, pattern, rule } = start;
  const link = linkTo(start, query, budget);
  const notes = query.file === undefined ? undefined : readNotes(query.file, budget, query.parameters);
  if (notes) payToEcho([notes.title ?? '', notes.author ?? '', ...notes.comments], "The file's notes", budget);
  const listed = listedStart(pattern, budget);
  const description: Fields<'description'> = {
    name: entry?.name ?? null,
    title: entry?.title ?? notes?.title ?? null,
    description: entry?.description ?? null,
    discoverer: entry?.discoverer ?? null,
    year: entry?.year ?? null,
    author: notes?.author ?? null,
    comments: notes?.comments ?? [],
    population: exactly(liveStart.exactPopulation()),
    states: statesOf(subject, () => pattern.stateCounts(budget)),
    bounds: liveStart.bounds,
    rle: listed ? writeRle(listed, rule, budget) : null,
    link: link && `${query.origin}/v1/${link.start}${queryOf(link.parameters)}`,
    snippets: link && snippetsOf(query.origin, link, subject.title),
    source: subject.source,
  };
  return `${jsonAbout(subject, description)}\n`;
}
