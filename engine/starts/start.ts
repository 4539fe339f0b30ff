import type { Budget } from '../budget.ts';
import type { Cells } from '../cells/cells.ts';
import { Pattern } from '../cells/pattern.ts';
import { PanalError } from '../errors.ts';
import { isApgcode, isCatagolueLink, readApgcode } from '../formats/apgcode.ts';
import { Collector, type ParsedPattern, type ReadOptions } from '../formats/collector.ts';
import type { readPattern } from '../formats/read.ts';
import type { RuleSources } from '../formats/rule-choice.ts';
import type { RunState } from '../formats/run-state.ts';
import { parseSeed, wholeNumber } from '../formats/values.ts';
import type { Point, Size } from '../geometry.ts';
import { listed, quoted } from '../prose.ts';
import { goesByLiveCells, isRangeOne } from '../rules/facts.ts';
import { type Grid, isFiniteGrid } from '../rules/grid.ts';
import { anchorOf } from '../rules/live-cells.ts';
import { formatRule, parseRule, ruleId } from '../rules/notations.ts';
import { alternates, type Rule, tilingOf, usualBackground } from '../rules/rule.ts';
import type { Kernel } from '../steppers/kernel.ts';
import type { Snapshot } from '../steppers/run.ts';
import type { RunContext } from '../steppers/stepper.ts';
import { type Catalogue, type CatalogueEntry, readEntry } from './catalogue.ts';
import { type GivenCells, takeCells } from './given-cells.ts';
import type { hashSoup } from './hash-soup.ts';
import { inlineMacrocellFile, isInlineMacrocell } from './inline-macrocell.ts';
import { isInlineRle, readInlineRle, writeInlineRle } from './inline-rle.ts';
import { fitsGrid, placeStart } from './place.ts';
import { buildScene, type PartReader } from './scene.ts';
import { hasSceneSymbols, splitScene, startOfPart } from './scene-notation.ts';
import { makeSoup } from './soup.ts';
import { parseSymmetry, type Symmetry } from './symmetries.ts';

export interface StartOptions extends RunState, Pick<ReadOptions, 'rule' | 'table' | 'pick' | 'marks'> {
  readonly at?: Point;
  readonly seed?: string;
  readonly symmetry?: Symmetry;
  readonly size?: Size;
  readonly percent?: number;
}

/** A start as it was asked for. */
export interface StartRequest {
  /** A catalogue name, RLE such as `bo-2bo-3o`, an apgcode, `random`, `soup` or `custom`; or a scene made of those. */
  readonly start: string;
  /** The text that `custom` stands for. */
  readonly file?: string;
  /** What `custom` stands for, in place of a file. */
  readonly cells?: GivenCells;
  readonly parameters: StartOptions;
}

/** Generation 0, on its grid. */
export interface Start extends Snapshot {
  readonly entry?: CatalogueEntry;
  /** A scene's canonical spelling, and the entry that its rule comes from. */
  readonly scene?: { readonly spelling: string; readonly firstEntry?: CatalogueEntry };
}

/** What starts are made from. The readers and the hash are large, so a player downloads each only for a start that needs it. */
export interface StartSources extends Pick<RuleSources, 'readRuleFile' | 'findRuleTable'> {
  readonly catalogue: Catalogue;
  /** For the kinds `custom` and `macrocell`. */
  readonly readPattern: typeof readPattern;
  /** For the kind `soup`, and a link to one. */
  readonly hashSoup: typeof hashSoup;
}

export type StartKind = 'custom' | 'random' | 'soup' | 'rle' | 'macrocell' | 'apgcode' | 'name' | 'scene';

export const SOUP_PERCENT = 12;
export const FILE_PARAMETERS = ['pick', 'marks'] as const;
export const SOUP_PARAMETERS = ['seed', 'size', 'percent', 'symmetry'] as const;
const STARTS_WITH: Record<(typeof SOUP_PARAMETERS)[number], readonly StartKind[]> = {
  seed: ['random', 'soup'],
  size: ['random'],
  percent: ['random'],
  symmetry: ['soup'],
};

function isScene(start: string): boolean {
  return hasSceneSymbols(start) && !isCatagolueLink(start);
}

export function kindOfStart(start: string): StartKind {
  const name = start.toLowerCase();
  if (name === 'custom' || name === 'random' || name === 'soup') return name;
  if (isScene(start)) return 'scene';
  if (isInlineRle(start)) return 'rle';
  if (isInlineMacrocell(start)) return 'macrocell';
  return isApgcode(start) ? 'apgcode' : 'name';
}

/** What a scene's parts are made from. Any other start is its own only part. */
export function startsIn(start: string, isName?: (words: string) => boolean): string[] {
  return isScene(start) || start.includes(' ') ? splitScene(start, isName).map(startOfPart) : [start];
}

/** Is the start of this kind, or a scene with such a part? */
export function includesKind(start: string, kind: StartKind): boolean {
  return startsIn(start).some((part) => kindOfStart(part) === kind);
}

/** The rule of a start when no parameter and no file names one. */
export function defaultRule(start: string, entry?: CatalogueEntry): Rule {
  if (entry) return parseRule(entry.rule);
  return parseRule(kindOfStart(startsIn(start)[0]) === 'random' ? 'mini' : 'life');
}

/** A soup fills its grid, and is `side` cells long where the grid has no end. */
export function soupSize({ width, height }: Grid, side: number = parseRule('mini').grid.width): Size {
  return { width: width || side, height: height || side };
}

function takes(start: string, parameter: keyof typeof STARTS_WITH): boolean {
  return startsIn(start).some((part) => STARTS_WITH[parameter].includes(kindOfStart(part)));
}

export function needsSeed({ start, parameters }: StartRequest): boolean {
  return parameters.seed === undefined && takes(start, 'seed');
}

export function freshSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

/** @param kernel Runs the parts of a scene, which closes whatever was open on it. */
export function resolveStartFrom(sources: StartSources, request: StartRequest, budget: Budget, kernel: Kernel): Start {
  const { parameters } = request;
  const stray = SOUP_PARAMETERS.find((name) => parameters[name] !== undefined && !takes(request.start, name));
  if (stray) {
    const starts = listed(STARTS_WITH[stray].map(quoted), 'or');
    throw new PanalError('bad-parameter', `${stray} applies only to the start ${starts}. Leave it out.`);
  }
  const forFile = FILE_PARAMETERS.find((name) => parameters[name] !== undefined);
  if (forFile && (request.cells || !includesKind(request.start, 'custom'))) {
    throw new PanalError('bad-parameter', `${forFile} applies only to a file. Leave it out.`);
  }

  const parts = partsOfScene(request.start, sources.catalogue);
  if (parts) return resolveScene(parts, request, sources, { budget, kernel });
  const { parsed, rule, entry } = readStart(request, sources, budget);
  return { pattern: place(parsed, rule, budget, parameters.at), rule, entry };
}

function place(parsed: ParsedPattern, rule: Rule, budget: Budget, at?: Point): Cells {
  const { pattern, absolute, frame } = parsed;
  return placeStart({ pattern, absolute, frame, anchor: anchorOf(pattern, rule, budget) }, rule, budget, at);
}

/** Undefined if the start is not a scene. Bare words are a name, perhaps misspelt, unless each of them is a start. */
function partsOfScene(start: string, catalogue: Catalogue): string[] | undefined {
  if (!isScene(start) && !(start.includes(' ') && kindOfStart(start) === 'name')) return undefined;
  const isName = (words: string): boolean => catalogue.find(words) !== undefined;
  const parts = splitScene(start, isName);
  const areStarts = parts.length > 1 && parts.every((part) => kindOfStart(part) !== 'name' || isName(part));
  return isScene(start) || areStarts ? parts : undefined;
}

function resolveScene(
  parts: readonly string[],
  request: StartRequest,
  sources: StartSources,
  host: Omit<RunContext, 'rule'>,
): Start {
  const { budget } = host;
  /** Under the scene's rule it reads the same for every part. */
  let file: ReturnType<typeof readStart> | undefined;
  const readPart: PartReader = (start, sceneRule) => {
    const parameters = sceneRule
      ? { ...request.parameters, rule: { ...sceneRule, background: usualBackground(sceneRule) } }
      : request.parameters;
    const isFile = kindOfStart(start) === 'custom';
    const part = (isFile && file) || readStart({ ...request, start, parameters }, sources, budget);
    if (isFile && sceneRule) file = part;
    const { parsed, rule, entry } = part;
    const pattern = parsed.pattern.toPattern(budget);
    const isDrawn = ['rle', 'macrocell', 'apgcode'].includes(kindOfStart(start));
    return {
      pattern,
      rule,
      spelling: entry?.name ?? (isDrawn ? writeInlineRle(pattern, budget, tilingOf(rule)) : start.toLowerCase()),
    };
  };
  const { pattern, rule, spelling } = buildScene(parts, readPart, host);
  return {
    pattern: place({ pattern, absolute: true }, rule, budget, request.parameters.at),
    rule,
    scene: { spelling, firstEntry: sources.catalogue.find(startOfPart(parts[0])) },
  };
}

/** A start that is no scene, before it is placed. */
function readStart(
  request: StartRequest,
  sources: StartSources,
  budget: Budget,
): Pick<Start, 'rule' | 'entry'> & { parsed: ParsedPattern } {
  const { start, parameters } = request;
  const kind = kindOfStart(start);
  const entry = kind === 'name' ? sources.catalogue.get(start) : undefined;
  const { readRuleFile, findRuleTable } = sources;
  const soupOfLink: ReadOptions['soupOfLink'] = (symmetry, seed) =>
    sources.hashSoup(parseSeed(seed, "The link's seed"), parseSymmetry(symmetry, "The link's symmetry"));
  const options = { readRuleFile, findRuleTable, soupOfLink, ...parameters };
  const parsed = entry
    ? readCatalogued(entry, sources.catalogue, new Collector(budget, options))
    : read(kind, request, options, sources, budget);
  return { parsed, entry, rule: withRunState(parsed.rule ?? defaultRule(start), parameters, parsed) };
}

function readCatalogued(entry: CatalogueEntry, catalogue: Catalogue, collector: Collector): ParsedPattern {
  const own = catalogue.read(entry);
  const { rule = own.rule } = collector.choice;
  if (rule === own.rule) return own;
  // Under another rule its states must be checked, and its marks perhaps dropped.
  return own.pattern.highestState <= 1 ? { ...own, rule } : readEntry(entry, new Collector(collector.budget, { rule }));
}

function read(
  kind: StartKind,
  { start, file = '', cells }: StartRequest,
  parameters: StartOptions & ReadOptions,
  { readPattern, hashSoup }: StartSources,
  budget: Budget,
): ParsedPattern {
  if (cells) return takeCells(cells, new Collector(budget, parameters));
  if (kind === 'custom') return readPattern(file, budget, parameters);
  if (kind === 'macrocell')
    return readPattern(inlineMacrocellFile(start), budget, { ...parameters, pick: 1, marks: undefined });
  if (kind === 'rle') return readInlineRle(start, budget, parameters);
  const collector = new Collector(budget, parameters);
  if (kind === 'apgcode') return readApgcode(start, collector);

  const { rule = defaultRule(start) } = collector.choice;
  const { seed, percent = SOUP_PERCENT, symmetry } = parameters;
  if (seed === undefined) throw new PanalError('bad-parameter', `A ${kind} start needs a seed. Add seed=1.`);
  if (kind === 'soup') return { pattern: hashSoup(seed, symmetry), absolute: false, rule };
  const size = parameters.size ?? soupSize(rule.grid);
  // As in Golly, a rule table's soup has every state. Under any other rule, state 1 leads to the rest.
  const highestState = goesByLiveCells(rule) ? 1 : rule.states - 1;
  const random = makeSoup(wholeNumber(0)(seed, 'seed'), size, percent, budget, highestState);
  return { ...random, frame: fitsGrid(size, rule.grid) ? size : undefined, rule };
}

/** A file's background is ignored unless the rule alternates. A parameter's is refused if the rule cannot have it. */
function withRunState(rule: Rule, asked: RunState, fromFile: RunState): Rule {
  const update = asked.update ?? fromFile.update ?? rule.update;
  const background = alternates(rule) ? (asked.background ?? fromFile.background ?? rule.background) : rule.background;
  if (background !== (asked.background ?? background)) {
    throw new PanalError(
      'bad-parameter',
      `Under ${formatRule(rule)} the background is always ${background}. Leave out background.`,
    );
  }
  if (update === 'inplace' && !isRangeOne(rule)) {
    const cause = `Cells are updated in place only if they see the eight around them, and under ${quoted(rule.name)} they see more.`;
    throw new PanalError('unsupported-rule', cause, { api: 'Use update=together.', page: 'Update them all together.' });
  }
  if (update === 'inplace' && !isFiniteGrid(rule.grid)) {
    throw new PanalError(
      'unsupported-rule',
      `update=inplace begins at the top-left cell, which ${formatRule(rule)} does not have.`,
      { api: 'Use a finite grid, such as rule=mini, or update=together.', page: 'Give the grid a width and a height.' },
    );
  }
  return update === rule.update && background === rule.background ? rule : { ...rule, update, background };
}

/** Is this a catalogue pattern in its own rule and place, of which the precomputed facts hold? */
export function isAsCatalogued(start: Start, catalogue: Catalogue): boolean {
  const { entry, rule, pattern } = start;
  const own = entry && catalogue.read(entry);
  if (!own || (rule !== own.rule && ruleId(rule) !== ruleId(own.rule))) return false;
  return pattern === own.pattern || (pattern instanceof Pattern && pattern.equals(own.pattern));
}
