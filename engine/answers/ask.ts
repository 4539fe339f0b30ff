// From a request to its answer: `{start}[/{generation} | /{from}-{to}][/{view}][.{format}]`.

import type { Budget } from '../budget.ts';
import { PanalError } from '../errors.ts';
import { badValue, parseGeneration, parseRange, type Range } from '../formats/values.ts';
import { listed, quoted } from '../prose.ts';
import type { StartRequest } from '../starts/start.ts';
import { check } from './check.ts';
import { type ParameterName, parseParameters, START_PARAMETERS } from './parameters.ts';
import type { Answer, Format, Query, Question } from './query.ts';
import { QUESTIONS } from './questions.ts';
import { type Resources, Subject } from './subject.ts';

/** A request as it was written, be it in a URL or on a command line. */
export interface RawRequest extends Omit<StartRequest, 'parameters'> {
  /** What follows the start, such as `['0-150', 'chart']`. */
  readonly path: readonly string[];
  readonly format?: string;
  /** The format to use if none is named and the path has it. */
  readonly preferredFormat?: Format;
  readonly parameters?: Iterable<readonly [name: string, text: string]>;
  readonly origin: string;
}

const EXAMPLES = { generation: '0', range: '0-10' };

export function pathOf({ when, view }: Pick<Question, 'when' | 'view'>): string {
  return ['{start}', when && { generation: '{n}', range: '{from}-{to}' }[when], view].filter(Boolean).join('/');
}

export function parametersOf(question: Question): ParameterName[] {
  return [...START_PARAMETERS, ...question.parameters, 'v'];
}

const pathKey = ({ when, view }: { when?: string; view?: string }): string => `${when ?? ''}/${view ?? ''}`;
const VIEWS = new Set<string | undefined>(QUESTIONS.map(({ view }) => view));

/** For each path, the question that each of its formats asks. The default format is the first. */
const ROUTES = new Map<string, Map<string, { question: Question; allowed: ParameterName[] }>>();
for (const question of QUESTIONS) {
  const formats = ROUTES.get(pathKey(question)) ?? new Map();
  for (const format of question.formats) formats.set(format, { question, allowed: parametersOf(question) });
  ROUTES.set(pathKey(question), formats);
}

export function parseQuery(request: RawRequest): Query {
  const path = parsePath(request.path);
  const formats = ROUTES.get(pathKey(path));
  if (!formats) throw unknownRoute(request.path);

  const { preferredFormat = '' } = request;
  const usual = formats.has(preferredFormat) ? preferredFormat : formats.keys().next().value;
  const format = (request.format?.toLowerCase() ?? usual) as Format;
  const route = formats.get(format);
  if (!route) throw unknownFormat(format, request, [...formats.keys()]);

  const parameters = parseParameters(request.parameters ?? [], route.allowed);
  const { start, file, cells, origin } = request;
  return { start, file, cells, origin, question: route.question, range: path.range, format, parameters };
}

function parsePath(path: readonly string[]): { when: Question['when']; range: Range; view?: string } {
  const [first, ...rest] = path;
  const viewOf = (segments: readonly string[]): string | undefined => segments.join('/').toLowerCase() || undefined;
  if (!first || VIEWS.has(first.toLowerCase())) {
    return { when: undefined, range: { from: 0, to: 0 }, view: viewOf(path) };
  }
  if (/^\p{L}/u.test(first)) {
    throw badValue(
      'What follows the start',
      first,
      'a whole number such as 42, a range such as 0-150, analysis, collisions or check',
    );
  }
  if (/\d-/.test(first)) return { when: 'range', range: parseRange(first, 'The range'), view: viewOf(rest) };
  const generation = parseGeneration(first, 'The generation');
  return { when: 'generation', range: { from: generation, to: generation }, view: viewOf(rest) };
}

function unknownRoute(path: readonly string[]): PanalError {
  const paths = new Set(QUESTIONS.map(pathOf));
  return new PanalError(
    'unknown-route',
    `${quoted(path.join('/'))} cannot follow a start. Ask for ${listed([...paths], 'or')}, where n, from and to are whole numbers.`,
  );
}

function unknownFormat(format: string, { start, path }: RawRequest, formats: readonly string[]): PanalError {
  // The start is part of a path here, so it goes without the quotation marks.
  const shown = quoted(start).slice(1, -1);
  const elsewhere = QUESTIONS.find((other) => other.formats.includes(format as Format));
  const example =
    elsewhere && [shown, elsewhere.when && EXAMPLES[elsewhere.when], elsewhere.view].filter(Boolean).join('/');
  const cause = `${[shown, ...path].filter(Boolean).join('/')} comes as ${listed(formats, 'or')}, not ${quoted(format)}.`;
  return new PanalError('unknown-format', cause, example && `Ask for a path such as ${example}.${format}.`);
}

export function answer(query: Query, resources: Resources, budget: Budget): Answer {
  return resources.kernel.serve(budget, () => {
    const { encode } = query.question;
    if (!encode) return check(query, resources, budget);
    const subject = new Subject(query, resources, budget);
    const body = encode(subject, query);
    return { body, source: subject.source };
  });
}
