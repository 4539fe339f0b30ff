// Every sentence of a verdict, in English. The page that checks a program has the same in Spanish.

import type { Cell } from '../cells/pattern.ts';
import type { Point, Size } from '../geometry.ts';
import { counted, grouped, listed, quoted } from '../prose.ts';
import type { Cause, Verdict } from './schemas.ts';

type Sides = ReadonlyArray<'top' | 'bottom' | 'left' | 'right'>;

export interface Miscount {
  readonly missed: readonly Point[];
  readonly extra: readonly Point[];
  readonly twice: readonly Point[];
  readonly self: number;
  /** Whether all eight cells around are counted, under a rule that has fewer neighbours. */
  readonly isSquare: boolean;
}

/** The counts of neighbours at which a program does what the rule does not. */
export type RuleChanges = Readonly<Record<'born' | 'unborn' | 'survive' | 'die', readonly number[]>>;

export type WrongPlace = Record<'generation' | 'row' | 'column' | 'neighbours' | 'expected', number>;

const PLACES = [
  'above left',
  'above',
  'above right',
  'to the left',
  '',
  'to the right',
  'below left',
  'below',
  'below right',
];

const size = ({ width, height }: Size): string => `${width || '∞'}x${height || '∞'}`;
const either = (counts: readonly number[]): string =>
  `${listed(counts.map(String), 'or')} neighbour${String(counts) === '1' ? '' : 's'}`;
const sides = (some: Sides): string => (some.length === 4 ? 'every edge' : `the ${listed(some, 'and')}`);

function cellsThat(places: readonly Point[], noun: string, happens: string): string | false {
  const names = listed(
    places.map(([dx, dy]) => PLACES[3 * dy + dx + 4]),
    'and',
  );
  return (
    places.length > 0 &&
    (places.length > 1 ? `The ${noun}s ${names} are ${happens}.` : `The ${noun} ${names} is ${happens}.`)
  );
}

const mistakes = {
  inPlace: (order: 'rows' | 'columns' | 'backwards'): string =>
    `Each cell is changed before its neighbours have counted it, ${{ rows: 'row by row', columns: 'column by column', backwards: 'from the last cell to the first' }[order]}. Write the new generation into a second board.`,
  aliased:
    'From the second step on, each cell is changed before its neighbours have counted it. The old board and the new have become one array: copy every row, or swap the two boards.',
  late: 'The cells that come later in the loop are read a generation late. Give every cell its new state before any cell counts.',
  leftOver:
    'Some cells are never written, so they keep what the new board held before. Write every cell in every step, dead or alive.',
  thrownAway: 'The new board is thrown away, so every board is the same. Keep what the step returns, and print that.',
  transposed: {
    all: 'Rows and columns are exchanged: each new board is the right one, mirrored along its diagonal.',
    neighbours: 'Rows and columns are exchanged where the neighbours are counted.',
  },
  someWrap: (wrapping: Sides): string =>
    `Neighbours wrap round beyond ${sides(wrapping)}, but not on the other sides.${String(wrapping) === 'top,left' ? ' In Python and Ruby, the index -1 is the last cell.' : ''} Treat all four sides alike.`,
  runsOn: (ends: Sides): string =>
    `At ${sides(ends)}, a row runs on into the next, as it does in one long array. Test the column as well as the index.`,
  skipped: (at: Sides, isCleared: boolean): string =>
    `The cells along ${sides(at)} are never computed, so they ${isCleared ? 'are always dead' : 'never change'}. Let the loops cover the whole board.`,
  uncounted: (at: Sides): string =>
    `The cells along ${sides(at)} are never counted as neighbours. The test for the edge is out by one.`,
  clamped: 'An index beyond the edge is moved back onto it, so the cells there are counted more than once.',
  mirrored: 'An index beyond the edge is reflected back into the board, so the cells there are counted twice.',
  absolute:
    'The index -1 becomes 1, where it should wrap round to the last cell. Add the size before taking the remainder.',
  wrapsShort: 'Indices wrap one cell too early. Take the remainder by the size of the board, not by its last index.',
  aliveOutside: 'Cells beyond the edge are counted as alive.',
  otherEdges: (wraps: boolean): string =>
    wraps
      ? 'The edges are those of a plain torus, which the rule does not have.'
      : 'The edges are walls, but they should be joined.',
  noEdges: 'The program has no edges, but the rule has a finite grid.',
  miscounted: ({ missed, extra, twice, self, isSquare }: Miscount): string =>
    [
      isSquare && 'All eight square neighbours are counted, which is more than a cell has in this rule.',
      cellsThat(missed, 'neighbour', 'never counted'),
      cellsThat(twice, 'neighbour', 'counted twice'),
      cellsThat(extra, 'cell', 'counted, and should not be'),
      self > 0 && 'Each cell counts itself as a neighbour.',
      self < 0 && 'Each cell subtracts itself from its count, though it was never added.',
    ]
      .filter(Boolean)
      .join(' '),
  otherRule: (ran: string, meant: string, { born, unborn, survive, die }: RuleChanges): string => {
    const changes = [
      born.length > 0 && `a cell is born with ${either(born)}`,
      unborn.length > 0 && `no cell is born with ${either(unborn)}`,
      survive.length > 0 && `a cell survives with ${either(survive)}`,
      die.length > 0 && `a cell dies with ${either(die)}`,
    ].filter((change) => change !== false);
    return `The program runs the rule ${ran}, not ${meant}${changes.length > 0 ? ': ' : ''}${listed(changes, 'and')}.`;
  },
  shifted: (isAhead: boolean): string =>
    `The program takes one step too ${isAhead ? 'many' : 'few'}. Generation 0 is the start itself, and generation N comes after N steps.`,
  misreadStart: 'The start is written for one way of keeping a honeycomb in an array, and the neighbours for another.',
  otherStart: (cells: readonly Cell[]): string =>
    `The rule is followed, but from another start, such as ${cells.map(([x, y]) => `(${x}, ${y})`).join(' ')}.`,
  tooSmall: (generation: number, wraps: boolean): string =>
    `The array is too small: by generation ${grouped(generation)} the pattern ${wraps ? 'has wrapped round and met itself' : 'is cut off at an edge'}. Use a larger array, or a set of live cells.`,
};

const refusals = {
  noBoards:
    'No boards were found. Print each generation as rows with one mark for a dead cell and one for a live cell. If there are more marks, give them with marks, such as marks=.(OX). For counts, name their start.',
  oneBoard:
    'It is not clear where one board ends and the next begins. Print at least two, with a heading such as "Generation 1" above each.',
  unevenRow: (text: string, cells: number, width: number): string =>
    `The row ${quoted(text.trim())} has ${counted(cells, 'cell')}, and most have ${width}. Print the same rectangle in every generation.`,
  unevenBoard: (board: number, rows: number, height: number): string =>
    `Board ${board} has ${counted(rows, 'row')}, and most have ${height}. Print the same rectangle in every generation, with only two marks in it.`,
  shortened:
    'The program left cells out of a list, and printed "..." for them. Print the whole array, a row at a time.',
  whichAlive: (marks: string): string =>
    `The run is wrong whichever of ${listed([...marks].map(quoted), 'and')} is alive, so it does not show which is. Give marks, with the dead one first: marks=${marks} or marks=${[...marks].reverse().join('')}.`,
  otherSize: (boards: Size, grid: Size): string =>
    `The boards are ${size(boards)}, but the rule's grid is ${size(grid)}. Give the rule a grid of their size, or none.`,
  manyStates: (rule: string): string =>
    `Boards can be checked under a rule with two states and a range of one, which ${rule} is not. Check its counts.`,
  skipsGenerations:
    'By their headings the boards are several generations apart, and they are not what the first leads to. Print every generation, so that the first wrong cell can be found.',
  tooMuch:
    'Checking this much needs more work or memory than is allowed. Send fewer or smaller boards, or earlier counts. The panal command allows far more than the service.',
  noCounts:
    'No counts were found. Print one on each line from generation 0, or each after its generation, as in "42 1029".',
  badCount: (line: number, text: string): string =>
    `Line ${line} is ${quoted(text)}. Give every line one whole number, or every line a generation and its count. For boards, name no start.`,
};

export const ENGLISH = {
  mistakes,
  refusals,
  right: (steps: number, rule: string, boards: Size, edges: Verdict['edges']): string =>
    `${steps === 1 ? 'The 1 step follows' : `All ${grouped(steps)} steps follow`} ${rule} on ${size(boards)} cells${{ walls: ', with walls at the edges', torus: ', with the edges joined as a torus', plane: ', as a window on the infinite plane', '': '' }[edges ?? '']}.`,
  layouts: {
    diagonal: 'The diagonal neighbours are above left and below right.',
    otherDiagonal: 'The diagonal neighbours are above right and below left.',
    offsetRows: 'The honeycomb is kept as offset rows.',
    offsetColumns: 'The honeycomb is kept as offset columns.',
  },
  edgesUntested: 'Nothing happened at the edges, so they were not tested.',
  partial: (rule: string, { width, height }: Size): string =>
    `That needs live cells beyond the boards. If the boards are the whole world, its edges are wrong: give the rule ${rule}:P${width},${height} for walls, or ${rule}:T${width},${height} for a torus, to see where.`,
  wrongCell: ({ generation, row, column, neighbours, expected }: WrongPlace, wasAlive: boolean): string =>
    `Generation ${grouped(generation)}, row ${row}, column ${column} has ${counted(neighbours, 'live neighbour')}, so it should ${expected ? (wasAlive ? 'stay alive' : 'be born') : wasAlive ? 'die' : 'stay dead'}.`,
  judgedWith: {
    walls: 'That is with walls at the edges.',
    torus: 'That is with the edges joined.',
    plane: 'That is on the infinite plane.',
  },
  /** Each explanation is one mistake, or several that act together. */
  explanations: (all: ReadonlyArray<readonly Cause[]>, ofCounts = false): string => {
    const run = ofCounts ? 'every count' : 'every board';
    const texts = all.map((causes) => causes.map(({ summary }) => summary).join(' Also: '));
    if (all.length === 0) return `No mistake that Panal knows reproduces ${run}.`;
    if (all.length > 1)
      return `Each of the following mistakes reproduces ${run}. ${texts.map((text, at) => `(${at + 1}) ${text}`).join(' ')}`;
    return `${all[0].length > 1 ? 'The following mistakes together reproduce' : 'The following mistake reproduces'} ${run}. ${texts[0]}`;
  },
  allDie: 'Every cell dies in the first step, which many mistakes cause. Print the count of neighbours of that cell.',
  tooLittle: 'The run is not enough to tell why.',
  onlyRim:
    'On that board only cells at the edge are wrong. If the program prints only a part of its world, print all of it.',
  tryStart: 'Five steps from the suggested start would show more.',
  cutShort: 'The last board is unfinished, and was not checked.',
  coordinates: 'The cells were read as pairs of a column and a row.',
  rightCounts: (counts: number, from: number, to: number, rule: string): string =>
    counts === 1
      ? `The count for generation ${grouped(from)} agrees with ${rule}.`
      : `All ${grouped(counts)} counts, from generation ${grouped(from)} to ${grouped(to)}, agree with ${rule}.`,
  wrongCount: (generation: number, expected: bigint, got: bigint): string =>
    `Generation ${grouped(generation)} should have ${counted(expected, 'live cell')}, not ${grouped(got)}.`,
  tooFewCounts: 'These counts are not enough to tell why. Give one for each generation from 0 to 20.',
  checkStart: "Generation 0 is the start itself, so look at the start's cells first.",
  printBoards: 'Boards show more than counts do, so print a few and check those.',
  captions: {
    title: 'A step of a program, checked',
    boards: (step: number): string[] => [
      `Generation ${grouped(step)}`,
      'Expected next',
      `Your generation ${grouped(step + 1)}`,
    ],
    part: (row: number, column: number): string => `from row ${row}, column ${column}`,
  },
};

export type Phrases = typeof ENGLISH;
