// Rules that add up the cells within some range. Golly's help on Larger than Life is the reference.
//
//   R5,C0,M1,S34..58,B34..45,NM   Larger than Life. With M1 a cell counts itself
//   5,34,45,34,58                 the same, as Kellie Evans wrote it, and r5b34t45s34t58 as Catagolue does
//   R2,C2,S6-9,B7-8               HROT, which has lists. A cell never counts itself, unless it has a weight
//   B45/S34L                      LifeViewer's rules on triangles, with X, Y and Z for 10, 11 and 12

import type { Tiling } from '../../cells/transform.ts';
import type { PanalError } from '../../errors.ts';
import { grouped, listed, quoted } from '../../prose.ts';
import { checkStateCount, generationsWithB0 } from '../generations.ts';
import { badRule } from '../notation.ts';
import type { RangeRule } from '../rule.ts';
import { formatIntervals, type Interval, includes, merged, shifted } from './intervals.ts';
import { NEIGHBOURHOODS, type Weights, weigh } from './neighbourhoods.ts';

const LONGEST_RANGE = 500;
/** The kernel adds in 32 bits. */
const GREATEST_SUM = 2 ** 31 - 1;
const MOST_INTERVALS = 1000;
/** A neighbourhood that is spelt out has up to two digits for each cell. */
export const LONGEST_RANGE_RULE = 2 * (2 * LONGEST_RANGE + 1) ** 2 + 20 * MOST_INTERVALS;

const EVANS = /^(\d{1,9}),(\d+),(\d+),(\d+),(\d+)$/;
const CATAGOLUE = /^(?:G(\d+))?R(\d+)B(\d+)T(\d+)S(\d+)T(\d+)$/;
const GOLLY =
  /^R(?<range>\d+),C(?<states>\d+),(?:M(?<middle>\d+),)?S(?<survival>[\d,.-]*)B(?<birth>[\d,.-]*)(?:N(?<shape>.*))?$/;
const TRIANGULAR = [
  /^B(?<birth>[\dXYZ]*)\/?S(?<survival>[\dXYZ]*)(?:\/[CG]?(?<states>\d+))?(?<shape>L[EV]?)$/,
  /^S?(?<survival>[\dXYZ]*)\/B?(?<birth>[\dXYZ]*)(?:\/[CG]?(?<states>\d+))?(?<shape>L[EV]?)$/,
];
const TRIANGULAR_COUNTS = '0123456789XYZ';
const SPELT_OUT = /^(?<kind>[@W])(?<digits>[\dA-F]*)(?<tiling>[HL]?)(?:,(?<stateWeights>[\dA-F]+))?$/;

type Refuse = (cause: string, remedy: string) => PanalError;

/** A rule as it is written, before its neighbourhood is looked at. */
interface Spelling {
  readonly range: number;
  readonly states: number;
  readonly countsItself: boolean;
  readonly birth: readonly Interval[];
  readonly survival: readonly Interval[];
  readonly shape: string;
  readonly name: string;
}

/** Undefined if the text is in none of these notations. */
export function readRangeRule(text: string): RangeRule | undefined {
  const refuse: Refuse = (cause, remedy) => badRule(text, cause, remedy);
  const compact = text.replace(/\s/g, '').toUpperCase();
  const spelling = readGolly(compact, refuse) ?? readTriangular(compact);
  if (!spelling) return undefined;
  const { range, states, countsItself, name } = spelling;
  if (range < 1 || range > LONGEST_RANGE) throw refuse(`the range is ${range}`, `Use 1 to ${LONGEST_RANGE}.`);
  checkStateCount(states, text);

  const { stateWeights = [0, 1], isWeighted, ...neighbourhood } = readNeighbourhood(spelling, refuse);
  const { values } = neighbourhood.weights;
  let [least, total] = [0, 0];
  for (let at = 0; at < values.length; at++) {
    total += values[at];
    if (values[at] < 0) least += values[at];
  }
  const heaviest = Math.max(...stateWeights);
  if ((total - 2 * least) * heaviest > GREATEST_SUM)
    throw refuse('the weights add up to too much', 'Use a shorter range.');
  const middle = values[values.length >> 1];
  const greatest = (total - least) * heaviest + (isWeighted ? Number(countsItself) : 1 - middle);
  const stray = [...spelling.birth, ...spelling.survival].find(([, to]) => to > greatest);
  if (stray) throw refuse(`no cell can count ${formatIntervals([stray])}`, `Use counts up to ${grouped(greatest)}.`);

  // Empty space adds nothing to a sum, and the middle cell adds whatever weight makes the neighbourhood most regular.
  const [empty] = stateWeights;
  const birth = shifted(spelling.birth, -empty * total);
  const survival = shifted(spelling.survival, (isWeighted ? 0 : middle) - Number(countsItself) - empty * total);
  if (states > 2 && includes(birth, 0)) throw generationsWithB0(text);
  const worth = Array.from({ length: states }, (_, state) => (stateWeights[state] ?? 0) - empty);
  const ends = [Math.min(...worth), Math.max(...worth)].flatMap(
    (a, at, both) => a * (total - least) + both[1 - at] * least,
  );
  const sums: Interval = [ends[0], ends[1]];
  return { family: 'range', name, states, range, ...neighbourhood, stateWeights: worth, total, sums, birth, survival };
}

function readGolly(compact: string, refuse: Refuse): Spelling | undefined {
  const spelt = compact.replace(EVANS, 'R$1,C0,M1,S$4..$5,B$2..$3').replace(CATAGOLUE, 'R$2,C0$1,M1,S$5..$6,B$3..$4');
  const parts = GOLLY.exec(spelt)?.groups;
  if (!parts) return undefined;
  if (Number(parts.middle) > 1) throw refuse(`M is ${parts.middle}`, 'Use M1 if a cell counts itself, and else M0.');
  const [range, states] = [Number(parts.range), Math.max(2, Number(parts.states))];
  const [birth, survival] = [parts.birth, parts.survival].map((list) => readIntervals(list, refuse));
  // The "+" of a cross arrives in a URL's query as a space.
  const shape = parts.shape === '' ? '+' : (parts.shape ?? 'M');
  const head = `R${range},C${states > 2 ? states : 0}`;
  const countsItself = Number(parts.middle) === 1;
  if (parts.middle === undefined) {
    const name = `${head},S${formatIntervals(survival)},B${formatIntervals(birth)}${shape === 'M' ? '' : `,N${shape}`}`;
    return { range, states, countsItself, birth, survival, shape, name };
  }
  if (birth.length !== 1 || survival.length !== 1)
    throw refuse('M goes with one span after S and one after B', 'Write them like S34..58, or leave out M.');
  const name = `${head},M${Number(countsItself)},S${survival[0].join('..')},B${birth[0].join('..')},N${shape}`;
  return { range, states, countsItself, birth, survival, shape, name };
}

function readIntervals(list: string, refuse: Refuse): Interval[] {
  const items = list.split(',', MOST_INTERVALS + 2).filter(Boolean);
  if (items.length > MOST_INTERVALS)
    throw refuse('a list is too long', `Give at most ${MOST_INTERVALS} counts or spans.`);
  return merged(
    items.map((item) => {
      const [, from, to = from] = /^(\d{1,10})(?:(?:-|\.\.)(\d{1,10}))?$/.exec(item) ?? [];
      if (Number(from) <= Number(to)) return [Number(from), Number(to)];
      throw refuse(`${quoted(item)} is no count or span`, 'Write one like 6 or 6-9, the lesser first.');
    }),
  );
}

function readTriangular(compact: string): Spelling | undefined {
  const parts = TRIANGULAR.map((spelling) => spelling.exec(compact)?.groups).find(Boolean);
  if (!parts) return undefined;
  const [b, s] = [parts.birth, parts.survival].map((list) =>
    [...TRIANGULAR_COUNTS].filter((count) => list.includes(count)),
  );
  const [birth, survival] = [b, s].map((counts) =>
    merged(counts.map((count) => [TRIANGULAR_COUNTS.indexOf(count), TRIANGULAR_COUNTS.indexOf(count)])),
  );
  const states = Math.max(2, Number(parts.states ?? 2));
  const name = (states > 2 ? `${s.join('')}/${b.join('')}/${states}` : `B${b.join('')}/S${s.join('')}`) + parts.shape;
  return { range: 1, states, countsItself: false, birth, survival, shape: parts.shape, name };
}

interface Neighbours extends Pick<RangeRule, 'neighbourhood' | 'tiling' | 'weights' | 'letter'> {
  readonly isWeighted: boolean;
  readonly stateWeights?: readonly number[];
}

function readNeighbourhood({ shape, range, states }: Spelling, refuse: Refuse): Neighbours {
  if (Object.hasOwn(NEIGHBOURHOODS, shape) && (shape.length === 1 || range === 1)) {
    const { name, tiling = 'squares' } = NEIGHBOURHOODS[shape];
    return {
      neighbourhood: name,
      tiling,
      letter: shape,
      weights: weigh(NEIGHBOURHOODS[shape], range),
      isWeighted: shape === 'G',
    };
  }
  const { kind, digits, tiling: suffix, stateWeights } = SPELT_OUT.exec(shape)?.groups ?? {};
  if (!kind || (stateWeights && kind === '@')) {
    const letters = Object.keys(NEIGHBOURHOODS).filter((letter) => letter.length === 1);
    throw refuse(
      `${quoted(`N${shape}`)} is no neighbourhood`,
      `After N, use ${listed(letters, 'or')}, or @ or W with hex digits.`,
    );
  }
  const cells = (2 * range + 1) ** 2;
  const lengths = kind === '@' ? [(cells - 1) / 4] : [cells, 2 * cells];
  if (!lengths.includes(digits.length))
    throw refuse(
      `${digits.length} digits follow N${kind}`,
      `At range ${range}, give ${listed(lengths.map(String), 'or')}.`,
    );
  if (stateWeights && stateWeights.length !== states)
    throw refuse(`${stateWeights.length} states have a weight`, `Give one hex digit for each of the ${states}.`);
  const tiling: Tiling = suffix === 'H' ? 'hexagons' : suffix === 'L' ? 'triangles' : 'squares';
  const weights: Weights = { reach: [range, range], values: (kind === '@' ? bitsOf : weightsOf)(digits, cells) };
  return {
    neighbourhood: kind === '@' ? 'custom' : 'weighted',
    tiling,
    weights,
    isWeighted: kind === 'W',
    stateWeights: stateWeights ? Array.from(stateWeights, (digit) => Number.parseInt(digit, 16)) : undefined,
  };
}

/** A bit for each cell but the middle one, the highest first. */
function bitsOf(digits: string, cells: number): Int32Array {
  return new Int32Array(cells).map((_, at) => {
    const bit = at < cells >> 1 ? at : at - 1;
    return at === cells >> 1 ? 0 : (Number.parseInt(digits[bit >> 2], 16) >> (3 - (bit & 3))) & 1;
  });
}

/** Each weight has one hex digit or two, and its top bit is a minus sign. */
function weightsOf(digits: string, cells: number): Int32Array {
  const length = digits.length / cells;
  const sign = 16 ** length / 2;
  return new Int32Array(cells).map((_, at) => {
    const value = Number.parseInt(digits.slice(at * length, (at + 1) * length), 16);
    return value < sign ? value : sign - value;
  });
}
