// `/v1/census`: from its parameters to its answer.

import { codeOf } from '../analysis/census.ts';
import { namerOf } from '../analysis/names.ts';
import type { Budget } from '../budget.ts';
import { PanalError } from '../errors.ts';
import type { Range } from '../formats/values.ts';
import { pastLimit } from '../limits.ts';
import { counted, grouped, listed, quoted } from '../prose.ts';
import { goesByLiveCells, isTwoState } from '../rules/facts.ts';
import { isPlane, PLANE } from '../rules/grid.ts';
import { baseRule } from '../rules/history.ts';
import { formatRule, parseRule } from '../rules/notations.ts';
import { Search } from '../search/search.ts';
import { addCensus, lifespanToBeat, type SearchSettings, type SoupCensus } from '../search/soup-census.ts';
import { summarise } from '../search/summary.ts';
import { defaultRule } from '../starts/start.ts';
import { parseParameters } from './parameters.ts';
import type { Resources } from './subject.ts';

export const CENSUS_PARAMETERS = ['seed', 'soups', 'rule', 'symmetry', 'v'] as const;
export const CENSUS_FORMATS = ['json', 'txt', 'csv'] as const;
export const DEFAULT_SEED = 'k_panal';

export type CensusFormat = (typeof CENSUS_FORMATS)[number];

export interface CensusQuery extends SearchSettings {
  readonly soups: Range;
}

/** A range is searched in stages, so that a refusal can name a range that is known to fit. */
const STAGES = 8;
/** About ten seconds. It bounds what is held for the lifespans. */
const LONGEST_STAGE = 500_000_000;
const LISTED_UNSETTLED = 20;

export function parseCensusQuery(pairs: Iterable<readonly [name: string, text: string]>): CensusQuery {
  const parameters = parseParameters(pairs, CENSUS_PARAMETERS);
  const { symmetry = 'C1', seed = DEFAULT_SEED, soups = { from: 0, to: 999 } } = parameters;
  const rule = parameters.rule === undefined ? defaultRule('soup') : baseRule(parseRule(parameters.rule));
  if (!isTwoState(rule)) {
    const kind = goesByLiveCells(rule) ? `has ${rule.states} states` : 'is a rule table';
    throw new PanalError(
      'unsupported-rule',
      `Soups are searched only under two-state rules such as B36/S23, and ${quoted(rule.name)} ${kind}. For the census of one soup, ask for the analysis of the start "soup".`,
    );
  }
  if (isPlane(rule.grid)) return { rule, symmetry, seed, soups };
  throw new PanalError(
    'unsupported-rule',
    `A census is taken on the plane, and ${formatRule(rule)} has a grid. Use the rule ${formatRule({ ...rule, grid: PLANE })}.`,
  );
}

export function parseCensusFormat(format: string): CensusFormat {
  const known = CENSUS_FORMATS.find((other) => other === format.toLowerCase());
  if (known) return known;
  throw new PanalError('unknown-format', `A census comes as ${listed(CENSUS_FORMATS, 'or')}, not ${quoted(format)}.`);
}

export function openSearch(settings: SearchSettings, resources: Resources, budget: Budget): Search {
  return new Search(
    settings,
    { ...resources, nameOf: namerOf(resources.catalogue, resources.analyses, settings.rule) },
    budget,
  );
}

export function searchSoups(query: CensusQuery, resources: Resources, budget: Budget): SoupCensus {
  const stages = searchInStages(query, resources, budget);
  let stage = stages.next();
  while (!stage.done) stage = stages.next();
  return stage.value;
}

/** Gives the census so far between stages, each of which spends about `work`, and returns the whole. */
export function* searchInStages(
  query: CensusQuery,
  resources: Resources,
  budget: Budget,
  work: number = LONGEST_STAGE,
): Generator<SoupCensus, SoupCensus> {
  const search = openSearch(query, resources, budget);
  const stage = Math.min(work, budget.limits.work / STAGES);
  const { from, to } = query.soups;
  let census: SoupCensus | undefined;
  while (census?.to !== to) {
    // A copy, since whoever is given it may change it.
    if (census) yield structuredClone(census);
    const rest = { from: census ? census.to + 1 : from, to };
    const toBeat = lifespanToBeat(census?.longestLived);
    const more = budget.attempt(budget.remaining, () => search.takeCensus(rest, toBeat, stage));
    if (!more) throw tooManySoups(query.soups, rest.from - from, budget);
    census = addCensus(census, more);
  }
  return census;
}

function tooManySoups({ from, to }: Range, fitting: number, { limits }: Budget): PanalError {
  const command = 'The command "panal census" has no such limit.';
  const remedy =
    fitting > 0
      ? `The first ${grouped(fitting)} would fit: ask for soups=${from}-${from + fitting - 1}. ${command}`
      : command;
  return pastLimit(limits, 'work', `Searching ${counted(to - from + 1, 'soup')} needs more computing`, remedy);
}

export function writeCensus(census: SoupCensus, format: CensusFormat): string {
  if (format === 'json') return `${JSON.stringify(census)}\n`;
  if (format === 'txt') return writeReport(census);
  const rows = census.census.map((row) => `${codeOf(row)},${row.name ?? ''},${row.count},${row.soups.join(' ')}\n`);
  return `apgcode,name,count,soups\n${rows.join('')}`;
}

function writeReport(census: SoupCensus): string {
  const { seed, from, to, unsettled, longestLived } = census;
  const width = grouped(census.census[0]?.count ?? 0).length;
  const rows = census.census.map((row) => {
    const object = row.name ? `${codeOf(row)} (${row.name})` : codeOf(row);
    return `${grouped(row.count).padStart(width)}  ${object.padEnd(36)}  ${row.soups.slice(0, 3).join(' ')}`;
  });
  const more = unsettled.length > LISTED_UNSETTLED ? [`and ${grouped(unsettled.length - LISTED_UNSETTLED)} more`] : [];
  const notSettled = unsettled
    .slice(0, LISTED_UNSETTLED)
    .map(({ soup, kind, exploded }) => `${soup} (${exploded ? 'exploded' : kind})`);
  const longest = longestLived.map(({ soup, lifespan }) => `${soup} (${grouped(lifespan)})`);
  const paragraphs = [
    `${summarise(census)}\nSoup i has the seed ${quoted(seed)} followed by i, from ${from} to ${to}.`,
    rows.length > 0 && `Each object, with its count and the first soups that gave it:\n${rows.join('\n')}`,
    unsettled.length > 0 && `Soups that did not settle: ${[...notSettled, ...more].join(', ')}`,
    longest.length > 0 && `Longest-lived soups, with their lifespans: ${longest.join(', ')}`,
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
