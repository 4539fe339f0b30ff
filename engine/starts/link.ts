// The one way to spell a start in a URL. Every part is written by Panal from parsed values, in
// characters that need no escaping in a URL, and none but `&` in HTML or Markdown. A rule's `+` arrives
// as a space, which stands for it. The exceptions are a rule's `#` and a user's rule table, which `queryOf` escapes.

import type { Budget } from '../budget.ts';
import { listedStart } from '../cells/tree.ts';
import { tableTextOf } from '../formats/carried-table.ts';
import { isOddGeneration } from '../formats/run-state.ts';
import { formatSize, wholeNumber } from '../formats/values.ts';
import { movedBox, type Point } from '../geometry.ts';
import { anchorOf } from '../rules/live-cells.ts';
import { LONGEST_RULE } from '../rules/notation.ts';
import { formatRule } from '../rules/notations.ts';
import { writeInlineMacrocell } from './inline-macrocell.ts';
import { writeInlineRle } from './inline-rle.ts';
import { atDefaultPlace } from './place.ts';
import { defaultRule, includesKind, kindOfStart, type Start, type StartOptions, type StartRequest } from './start.ts';

export interface Link {
  readonly start: string;
  readonly parameters: Readonly<Record<string, string>>;
}

/** Room in a URL for the origin, the route and a few more parameters. */
export const RESERVED_BYTES = 400;

/** Null if the pattern and its rule table are too large for a URL. */
export function linkTo(start: Start, request: StartRequest, budget: Budget): Link | null {
  const { entry, rule } = start;
  const seed = spellingOfSeed(request);
  // A file's cells are not in its scene's spelling, and a seed may need escaping.
  const canSpell = !includesKind(request.start, 'custom') && /^[\w-]*$/.test(seed ?? '');
  const scene = canSpell ? start.scene : undefined;
  const kind = kindOfStart(request.start);
  const isSoup = canSpell && (kind === 'random' || kind === 'soup');
  const table = tableTextOf(rule);
  if (table && table.length > budget.limits.urlBytes) return null;
  const longest =
    budget.limits.urlBytes -
    RESERVED_BYTES -
    (table ? escaped(table + rule.name).length : Math.max(0, rule.name.length - LONGEST_RULE));
  const isDrawn = !entry && !isSoup && !scene;
  const listed = listedStart(start.pattern, budget);
  if (isDrawn && listed && listed.wordCount > longest) return null;
  const drawing = (): string => (listed ? writeInlineRle(listed, budget) : writeInlineMacrocell(start.pattern, budget));
  const spelling = scene?.spelling ?? entry?.name ?? (isSoup ? kind : drawing());
  if (spelling.length > longest) return null;

  const { size, percent, symmetry, at, background } = isDrawn ? ({} as StartOptions) : request.parameters;
  const ownRule = formatRule(defaultRule(spelling, entry ?? scene?.firstEntry));
  const parameters = Object.entries({
    seed: isDrawn ? undefined : seed,
    symmetry,
    size: size && formatSize(size),
    percent,
    rule: formatRule(rule) === ownRule && !table ? undefined : formatRule(rule),
    table,
    at: isDrawn ? listed && placeOf(start, budget) : at,
    update: rule.update === 'inplace' ? rule.update : undefined,
    // A scene's parts may run on from the background that was asked for.
    background: scene ? background : isOddGeneration(rule) ? rule.background : undefined,
  }).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  return { start: spelling, parameters: Object.fromEntries(parameters) };
}

/** To `random` alone a seed is a number, however it is written. */
function spellingOfSeed({ start, parameters: { seed } }: StartRequest): string | undefined {
  return seed === undefined || includesKind(start, 'soup') ? seed : String(wholeNumber(0)(seed, 'seed'));
}

/** Undefined if bare RLE would land there anyway. */
function placeOf({ pattern, rule }: Start, budget: Budget): Point | undefined {
  const [anchor, { bounds }] = [anchorOf(pattern, rule, budget), pattern];
  if (!anchor || !bounds) return undefined;
  const unplaced = { pattern: pattern.at(0, 0), anchor: movedBox(anchor, -bounds.x, -bounds.y), absolute: false };
  const bare = atDefaultPlace(unplaced, rule).bounds;
  return bare?.x === bounds.x && bare.y === bounds.y ? undefined : [anchor.x, anchor.y];
}

/** `?rule=B36/S23&at=3,4`, or nothing. */
export function queryOf(parameters: Link['parameters']): string {
  const spell = parameters.table === undefined ? (text: string): string => text.replace('#', '%23') : escaped;
  const pairs = Object.entries(parameters).map(([name, value]) => `${name}=${spell(value)}`);
  return pairs.length > 0 ? `?${pairs.join('&')}` : '';
}

/** A rule table is mostly commas, which need no escape. */
function escaped(text: string): string {
  return String(new URLSearchParams([['', text]]))
    .slice(1)
    .replace(/%2C|%3A/g, decodeURIComponent);
}
