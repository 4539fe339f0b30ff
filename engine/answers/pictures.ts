// The answers that are pictures.

import { greatestCommonDivisor } from '../arithmetic.ts';
import { PanalError } from '../errors.ts';
import { drawChart } from '../pictures/chart.ts';
import { compose } from '../pictures/compose.ts';
import { encodePicture, type PictureFormat } from '../pictures/encode.ts';
import { chooseShot, type Shot } from '../pictures/shot.ts';
import { hasMarks } from '../rules/facts.ts';
import { baseRule } from '../rules/history.ts';
import { hasBoundary } from '../rules/live-cells.ts';
import { formatRule } from '../rules/notations.ts';
import { lengthOf, stepFor } from '../steppers/series.ts';
import type { Body, Query } from './query.ts';
import type { Subject } from './subject.ts';

/** A loop is only chosen by its analysis, which must leave most of the budget and the time to the drawing. */
const ANALYSIS = { share: 1 / 3, work: 12_000_000 };
/** More than a chart has pixels across. */
const CHART_POINTS = 1000;

export function encodeGenerations(subject: Subject, query: Query): Body {
  return draw(subject, query, () => ({ ...query.range, step: query.parameters.step ?? 1 }));
}

export function encodeFilmstrip(subject: Subject, query: Query): Body {
  return draw(subject, query, () => ({ ...query.range, step: query.parameters.step ?? 1, isFilmstrip: true }));
}

export function encodeLoop(subject: Subject, query: Query): Body {
  const analysis = subject.analysis(Math.min(ANALYSIS.work, ANALYSIS.share * subject.budget.remaining));
  return draw(subject, query, () => chooseShot(subject, analysis, query.parameters));
}

function draw(subject: Subject, { format, parameters }: Query, choose: () => Shot): Body {
  const { pattern, rule } = subject.start;
  const hasOnlyMarks = hasMarks(rule) && !hasBoundary(pattern, rule, subject.budget);
  let shot: Shot | undefined;
  try {
    shot = choose();
    return encodePicture(compose(subject, shot, parameters), format as PictureFormat);
  } catch (error) {
    const isTooLong = shot && lengthOf(shot) > subject.budget.limits.pictureFrames;
    if (!hasOnlyMarks || isTooLong || !(error instanceof PanalError) || !error.code.endsWith('-limit')) throw error;
    const base = formatRule(baseRule(rule)).replace(/^B3\/S23(?=:|$)/, 'life');
    const remedy = `History's marks add much to a picture, and rule=${base} draws the live cells alone.`;
    throw new PanalError(error.code, `${error.message} ${remedy}`);
  }
}

export function encodeChart(subject: Subject, { range, format, parameters }: Query): Body {
  const isComplete = lengthOf({ ...range, step: 1 }) <= subject.budget.limits.rangePoints;
  const step = parameters.step ?? (isComplete ? 1 : samplingStep(range));
  return drawChart(subject, { ...range, step }, parameters, format as 'svg' | 'png');
}

/** Shares no factor with the usual periods, so that an oscillator is not drawn as a flat line. */
function samplingStep(range: Query['range']): number {
  let step = stepFor(range, CHART_POINTS);
  while (greatestCommonDivisor(step, 2 * 3 * 5 * 7) > 1) step++;
  return step;
}
