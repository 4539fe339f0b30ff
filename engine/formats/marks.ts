// The characters that people draw cells with, and the state that each stands for.

import { PanalError } from '../errors.ts';
import { listed, quoted } from '../prose.ts';
import type { Marks } from './values.ts';

export const DEAD_MARKS = '.0_·□○-';
export const LIVE_MARKS = 'Oo*Xx#1@+■●█';
const MOST_LISTED = 8;

/** The marks that a board uses, each with where it is first, such as "Line 3". */
export type UsedMarks = ReadonlyMap<string, string>;

export function isDeadMark(mark: string): boolean {
  return mark.length === 1 && DEAD_MARKS.includes(mark);
}

/** The state of each mark, as the user gave them or as is usual. Any doubt is refused, and no two share a state unasked. */
export function statesOfMarks(used: UsedMarks, given?: Marks): Map<string, number> {
  const states = new Map<string, number>();
  for (const [mark, where] of used) {
    const state = given ? givenState(mark, given) : usualState(mark);
    if (state === undefined && given) {
      const cause = `${where} has ${quoted(mark)}, which is not among the marks`;
      throw new PanalError('bad-pattern', `${cause}. Add it to marks, or correct the cell.`);
    }
    if (state === undefined || (!given && isInDoubt(mark, state, states))) throw unknownMarks(where, [...used.keys()]);
    states.set(mark, state);
  }
  return states;
}

/** A state above 9 has no one character, so it is always its number. */
function givenState(mark: string, given: Marks): number | undefined {
  return given.get(mark) ?? (/^\d\d+$/.test(mark) ? Number(mark) : undefined);
}

function usualState(mark: string): number | undefined {
  if (/^\d+$/.test(mark)) return Number(mark);
  if (isDeadMark(mark)) return 0;
  return mark.length === 1 && LIVE_MARKS.includes(mark) ? 1 : undefined;
}

/** Beside a higher state, a live mark such as `O` need not be state 1. */
function isInDoubt(mark: string, state: number, earlier: ReadonlyMap<string, number>): boolean {
  const isLetterForOne = (other: string, its: number): boolean => its === 1 && other !== '1';
  return [...earlier].some(
    ([other, its]) =>
      its === state || (its > 1 && isLetterForOne(mark, state)) || (state > 1 && isLetterForOne(other, its)),
  );
}

export function unknownMarks(where: string, marks: readonly string[]): PanalError {
  const word = marks.find((mark) => [...mark].length > 1 && /\D/.test(mark));
  if (word) {
    const remedy = 'Give each cell as one character, or as the number of its state.';
    return new PanalError('bad-pattern', `${where} has ${quoted(word)} where one cell is expected. ${remedy}`);
  }
  const shown = [...marks.slice(0, MOST_LISTED).map(quoted), ...(marks.length > MOST_LISTED ? ['others'] : [])];
  const cause = `${where} leaves in doubt which state each mark stands for: the drawing has ${listed(shown, 'and')}`;
  const remedy = 'Give them with marks, from state 0 on. For example, marks=.O reads "." as dead and "O" as alive';
  const space = marks.includes(' ') ? ', and a space is %20 in a URL' : '';
  const group = marks.length > 2 ? '. marks=.(OX) reads both letters as alive' : '';
  return new PanalError('bad-pattern', `${cause}. ${remedy}${space}${group}.`);
}
