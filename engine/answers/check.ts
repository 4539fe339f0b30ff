// `check`: the verdict on what someone's own program printed.

import type { Budget } from '../budget.ts';
import { checkBoards } from '../checking/check-boards.ts';
import { checkCounts } from '../checking/counts/check-counts.ts';
import { readCounts } from '../checking/counts/read.ts';
import { ENGLISH, type Phrases } from '../checking/phrases.ts';
import { drawVerdict } from '../checking/picture.ts';
import type { Verdict } from '../checking/schemas.ts';
import { PanalError } from '../errors.ts';
import { encodePicture } from '../pictures/encode.ts';
import { quoted } from '../prose.ts';
import { readRuleFile } from '../rules/tables/rule-file.ts';
import { includesKind, kindOfStart } from '../starts/start.ts';
import { type ParameterName, START_PARAMETERS } from './parameters.ts';
import type { Answer, Query } from './query.ts';
import { type Resources, Subject } from './subject.ts';

/** Boards bring their own start, so of a start's parameters they take only these. */
export const BOARD_PARAMETERS: readonly ParameterName[] = ['rule', 'table', 'update', 'marks'];

export interface Checked extends Answer {
  readonly verdict: Verdict;
}

export function check(query: Query, resources: Resources, budget: Budget, say: Phrases = ENGLISH): Checked {
  try {
    return (kindOfStart(query.start) === 'custom' ? ofBoards : ofCounts)(query, resources, budget, say);
  } catch (error) {
    if (!(error instanceof PanalError) || !['work-limit', 'memory-limit'].includes(error.code)) throw error;
    throw new PanalError(error.code, say.refusals.tooMuch);
  }
}

function ofBoards(
  { file = '', parameters, format }: Query,
  resources: Resources,
  budget: Budget,
  say: Phrases,
): Checked {
  const stray = START_PARAMETERS.find((name) => parameters[name] !== undefined && !BOARD_PARAMETERS.includes(name));
  if (stray) throw new PanalError('bad-parameter', `${stray} does not apply to printed boards. Leave it out.`);
  budget.hold('file', 2 * file.length, Infinity);
  const checker = { kernel: resources.kernel, budget, say };
  const checked = checkBoards(file, { ...parameters, readRuleFile, findRuleTable: resources.findRuleTable }, checker);
  const { verdict } = checked;
  const isPicture = format === 'svg' || format === 'png';
  const body = isPicture ? encodePicture(drawVerdict(checked, parameters, checker), format) : written(verdict, format);
  return { body, verdict, source: 'live' };
}

function ofCounts(query: Query, resources: Resources, budget: Budget, say: Phrases): Checked {
  const { file = '', format } = query;
  if (includesKind(query.start, 'custom'))
    throw new PanalError(
      'bad-parameter',
      'The counts are the file, so a scene cannot have another. Write that part as RLE.',
    );
  if (format === 'svg' || format === 'png')
    throw new PanalError('unknown-format', 'Only boards have a picture. Ask for the verdict on counts as json or txt.');
  const subject = new Subject(query, resources, budget);
  const verdict = checkCounts(readCounts(file, budget, say), subject, say);
  return { body: written(verdict, format), verdict, source: subject.source };
}

function written(verdict: Verdict, format: Query['format']): string {
  if (format === 'json') return `${JSON.stringify(verdict)}\n`;
  const { right, summary, marks = '', firstBoard, betterStart } = verdict;
  const [, alive] = marks;
  const paragraphs = [
    [`${right ? 'Right' : 'Wrong'}. ${summary}`],
    firstBoard && [`The first board, as it was read${alive ? `, with ${quoted(alive)} alive` : ''}:`, ...firstBoard],
    betterStart && ['The suggested start:', ...betterStart],
  ];
  return `${paragraphs.flatMap((lines) => lines?.join('\n') ?? []).join('\n\n')}\n`;
}
