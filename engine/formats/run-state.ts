// What a file must say, besides its rule, for a run to go on from it. Rule notations have no place for in-place
// updating, or for a B0 rule's background.

import { alternates, type Rule } from '../rules/rule.ts';

export type RunState = Partial<Pick<Rule, 'update' | 'background'>>;

// Each of these begins with its rarest part and then looks behind, which is several times as fast over a large file.
const IN_PLACE = /Update: inplace(?<=^[ \t]*(#C |!)Update: inplace)/im;
/** Golly tells the background by the generation, which RLE and macrocell each have a field for. */
const ODD_GENERATION = /#(?<=^[ \t]*#)(CXRLE.{0,99}\bGen ?= ?|G )[\d,]*[13579](?![\d,])/im;
const LIVE_BACKGROUND = /!Background: alive(?<=^[ \t]*!Background: alive)/im;

export function findRunState(file: string): RunState {
  return {
    ...(IN_PLACE.test(file) && { update: 'inplace' }),
    ...((ODD_GENERATION.test(file) || LIVE_BACKGROUND.test(file)) && { background: 'alive' }),
  };
}

/** A comment that begins with `prefix`, if the rule updates in place. */
export function updateComment({ update }: RunState, prefix: string): string {
  return update === 'inplace' ? `${prefix}Update: inplace\n` : '';
}

/** Is this one of the generations of a B0 rule that a file must mark as odd? */
export function isOddGeneration(rule: Rule): boolean {
  return alternates(rule) && rule.background === 'alive';
}
