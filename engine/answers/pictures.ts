// The answers that are pictures.

import { greatestCommonDivisor } from '../geometry.ts';
import { drawChart } from '../pictures/chart.ts';
import { compose } from '../pictures/compose.ts';
import { encodePicture, type PictureFormat } from '../pictures/encode.ts';
import { chooseShot } from '../pictures/shot.ts';
import { lengthOf, stepFor } from '../steppers/series.ts';
import type { Body, Query } from './query.ts';
import type { Subject } from './subject.ts';

/** A loop is only chosen by its analysis, which must leave most of the budget and the time to the drawing. */
const ANALYSIS = { share: 1 / 3, work: 12_000_000 };
/** More than a chart has pixels across. */
const CHART_POINTS = 1000;

export function encodeGenerations(subject: Subject, { range, format, parameters }: Query): Body {
  return encodePicture(compose(subject, { ...range, step: parameters.step ?? 1 }, parameters), format as PictureFormat);
}

export function encodeFilmstrip(subject: Subject, { range, format, parameters }: Query): Body {
  const shot = { ...range, step: parameters.step ?? 1, isFilmstrip: true };
  return encodePicture(compose(subject, shot, parameters), format as PictureFormat);
}

export function encodeLoop(subject: Subject, { format, parameters }: Query): Body {
  const analysis = subject.analysis(Math.min(ANALYSIS.work, ANALYSIS.share * subject.budget.remaining));
  return encodePicture(
    compose(subject, chooseShot(subject, analysis, parameters), parameters),
    format as PictureFormat,
  );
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
