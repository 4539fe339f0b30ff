// Catagolue's apgcodes: `xq4_153` is a spaceship of period 4, drawn in the extended Wechsler format.
// That cuts a pattern into strips five rows high, with `z` between them. A column of a strip is a
// digit in base 32, and `w`, `x` and `y0`…`yz` stand for 2, 3 and 4…39 empty columns.
//
// Under a Generations rule there are several drawings, with `_` between them: the live cells, the dying cells, and then
// each bit of how many more generations those will linger. Empty ones at the end are left out.

import type { Pattern } from '../cells/pattern.ts';
import { COST } from '../costs.ts';
import { PanalError } from '../errors.ts';
import { counted, quoted } from '../prose.ts';
import { hasDyingCells } from '../rules/facts.ts';
import type { Rule } from '../rules/rule.ts';
import { LONGEST_DRAWING, STRIP_HEIGHT } from './apgcode-sizes.ts';
import type { Collector, ParsedPattern } from './collector.ts';
import type { PatternFormat } from './format.ts';
import { badLine, contentLines, type Line } from './lines.ts';

const [W, X, Y, Z] = [...'wxyz'].map((letter) => Number.parseInt(letter, 36));

const CODE = /^(x[spq]\d+|yl\d+|ov|zz|methuselah|messless|megasized)_\w*$|^PATHOLOGICAL$/i;
/** The address of an object's page or of a soup, which also gives its rule. */
const CATAGOLUE_LINK =
  /^(?:https?:\/\/)?(?:catagolue|gol)\.[\w.]+\/(?:object\/(?<code>\w+)|hashsoup\/(?<symmetry>[^/\s]+)\/(?<seed>[^/?#\s]+))(?:\/(?<rule>[^/?#\s]+))?\/?(?:[?#]\S*)?$/i;

export const apgcode = {
  name: 'apgcode',
  beginsAt: (line) => isApgcode(line.text),
  *laterPatterns(text, first) {
    for (const line of contentLines(text, first))
      if (line.number > first.number && isApgcode(line.text)) yield line.offset;
  },
  read: readApgcodeFile,
} as const satisfies PatternFormat;

export function isApgcode(text: string): boolean {
  return CODE.test(text) || isCatagolueLink(text);
}

export function isCatagolueLink(text: string): boolean {
  return CATAGOLUE_LINK.test(text);
}

function readApgcodeFile(text: string, first: Line, collector: Collector): ParsedPattern {
  const [, extra] = contentLines(text, first);
  if (extra) throw badLine(extra, 'follows an apgcode', 'Send one apgcode, on one line.');
  const { rule } = CATAGOLUE_LINK.exec(first.text)?.groups ?? {};
  if (rule) collector.choice.setOwnRule(rule);
  collector.choice.findOwnRuleIn(text);
  return readApgcode(first.text, collector);
}

export function readApgcode(codeOrLink: string, collector: Collector): ParsedPattern<Pattern> {
  const { code = codeOrLink, symmetry, seed, rule } = CATAGOLUE_LINK.exec(codeOrLink)?.groups ?? {};
  if (rule) collector.choice.setOwnRule(rule);
  if (seed) return readSoup(symmetry, seed, collector);
  const match = /^x([spq])(\d+)_([a-z\d]+(?:_[a-z\d]+)*)$/.exec(code.toLowerCase());
  if (!match && !/^x/i.test(code)) {
    throw new PanalError(
      'unsupported-pattern',
      `${quoted(code)} only names a class: ${/^[a-z]+/i.exec(code)?.[0]} apgcodes do not encode a pattern. Use an xs, xp or xq code, or the pattern's RLE.`,
    );
  }
  if (!match) throw badCode(code, 'needs letters and digits after its underscore');

  const [, kind, number, drawings] = match;
  collector.budget.spend(COST.apgcodeCharacter * drawings.length);
  if (drawings.includes('_')) readLayers(drawings, code, collector);
  else readWechsler(drawings, code, (x, y) => collector.addRun(x, y, 1));

  const parsed = collector.finish({ absolute: false });
  const { population } = parsed.pattern;
  if (kind === 's' && population !== Number(number)) {
    throw badCode(code, `draws ${counted(population, 'cell')}, not the ${Number(number)} that its prefix promises`);
  }
  if (kind !== 's' && population === 0) throw badCode(code, 'draws no cells');
  return parsed;
}

/** @param symmetry As a link has it, like the seed. */
function readSoup(symmetry: string, seed: string, { sources, choice }: Collector): ParsedPattern<Pattern> {
  if (!sources.soupOfLink) throw new Error('A link to a soup needs soupOfLink.');
  const unescaped = (part: string): string =>
    new URLSearchParams(`=${part.replace(/[+&]/g, encodeURIComponent)}`).get('') as string;
  return { pattern: sources.soupOfLink(unescaped(symmetry), unescaped(seed)), absolute: false, rule: choice.rule };
}

function readWechsler(drawing: string, code: string, visit: (x: number, y: number) => void): void {
  let [x, y] = [0, 0];
  for (let at = 0; at < drawing.length; at++) {
    const digit = Number.parseInt(drawing[at], 36);
    if (digit === Z) [x, y] = [0, y + STRIP_HEIGHT];
    else if (digit === Y) x += 4 + Number.parseInt(drawing.charAt(++at), 36);
    else if (digit === W || digit === X) x += 2 + digit - W;
    else {
      for (let row = 0; row < STRIP_HEIGHT; row++) if ((digit >> row) & 1) visit(x, y + row);
      x++;
    }
    if (Number.isNaN(x)) throw badCode(code, 'ends in the middle of a gap');
  }
}

function readLayers(drawings: string, code: string, collector: Collector): void {
  if (drawings.length > LONGEST_DRAWING) throw badCode(code, 'is longer than any that Catagolue writes');
  const { rule } = collector.choice;
  if (!rule || !hasDyingCells(rule)) {
    const cause = `The apgcode ${quoted(code)} has several drawings, as only those of Generations rules do.`;
    throw new PanalError('bad-pattern', `${cause} Give its rule, such as brians-brain or g4b2s345.`);
  }
  const layersByCell = new Map<string, number>();
  drawings.split('_').forEach((drawing, layer) => {
    readWechsler(drawing, code, (x, y) =>
      layersByCell.set(`${x},${y}`, (layersByCell.get(`${x},${y}`) ?? 0) + 2 ** layer),
    );
  });
  const layersByState = Array.from({ length: rule.states }, (_, state) => layersOf(state, rule));
  for (const [cell, layers] of layersByCell) {
    const [x, y] = cell.split(',').map(Number);
    const state = layersByState.indexOf(layers);
    if (state < 0) throw badCode(code, `draws a cell in no state of ${rule.name}`);
    collector.addRun(x, y, 1, state);
  }
}

function badCode(code: string, cause: string): PanalError {
  return new PanalError('bad-pattern', `The apgcode ${quoted(code)} ${cause}. Copy the whole code, such as xq4_153.`);
}

/** A bit for each layer that draws a cell in this state. Under a rule table, which has no apgcodes, any bits will do. */
export function layersOf(state: number, rule: Rule): number {
  return hasDyingCells(rule) && state > 1 ? 2 + 4 * (rule.states - 1 - state) : state;
}
