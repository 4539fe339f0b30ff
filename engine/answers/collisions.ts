// `/v1/{start}/collisions`: from its parameters to its answer.

import type { Kind } from '../analysis/analysis.ts';
import { codeOf } from '../analysis/census.ts';
import { type Namer, namedRow, namerOf } from '../analysis/names.ts';
import { describeObjects } from '../analysis/nouns.ts';
import { summaryOf } from '../analysis/report.ts';
import type { Budget } from '../budget.ts';
import { distinctCollisions, type Party } from '../collisions/distinct.ts';
import { type SettledCollision, settleCollisions, thatMake } from '../collisions/outcomes.ts';
import type { Collisions } from '../collisions/schemas.ts';
import { drawSheet } from '../collisions/sheet.ts';
import { PanalError } from '../errors.ts';
import { pastLimit } from '../limits.ts';
import { encodePicture } from '../pictures/encode.ts';
import { counted, grouped, quoted } from '../prose.ts';
import { isPlane, PLANE } from '../rules/grid.ts';
import { formatRule } from '../rules/notations.ts';
import { type Rule, tilingOf, usualBackground } from '../rules/rule.ts';
import { writeInlineRle } from '../starts/inline-rle.ts';
import { resolveStart } from '../starts/resolve.ts';
import { includesKind, type Start } from '../starts/start.ts';
import { type Cycle, findOwnCycle, isMoving } from '../steppers/cycle.ts';
import type { RunContext } from '../steppers/stepper.ts';
import type { Body, Query } from './query.ts';
import type { Subject } from './subject.ts';

const NOTHING = 'nothing';
const UNCOUNTED: Partial<Record<Kind, string>> = {
  settles: 'many objects',
  gun: 'a gun',
  puffer: 'a puffer',
  grows: 'lasting growth',
};

export function encodeCollisions(subject: Subject, { format, parameters }: Query): Body {
  const { catalogue, analyses, kernel } = subject.resources;
  const { pattern, rule } = subject.withoutIdleMarks();
  const context = { ...subject.context(), rule };
  const { budget } = context;
  requireOpenPlane(rule);
  const partyNamed = (name: string, start: string): Party => {
    if ((['custom', 'random', 'soup'] as const).some((kind) => includesKind(start, kind))) {
      throw new PanalError('bad-parameter', `${name} is ${quoted(start)}. Give a catalogue name, RLE or an apgcode.`);
    }
    return partyOf(
      context,
      `${name}=${quoted(start)}`,
      resolveStart({ start, parameters: { rule } }, catalogue, budget, kernel),
    );
  };
  const { with: other = 'glider', makes } = parameters;
  const [first, second] = [partyOf(context, 'The start', { ...subject.start, pattern }), partyNamed('with', other)];
  const wanted = makes === undefined || makes.toLowerCase() === NOTHING ? undefined : partyNamed('makes', makes).cycle;
  if (!isMoving(first.cycle) && !isMoving(second.cycle)) {
    const cause = `Under ${formatRule(rule)} neither the start nor ${quoted(other)} moves, so they cannot collide.`;
    throw new PanalError('bad-parameter', `${cause} Give a spaceship as with.`);
  }

  const all = budget.attempt(budget.remaining, () =>
    settleCollisions(context, distinctCollisions(context, first, second)),
  );
  if (!all) throw tooManyCollisions(budget);
  const dying = (): SettledCollision[] => all.filter(({ findings }) => findings.kind === 'dies');
  const chosen = wanted ? thatMake(context, all, wanted) : makes === undefined ? all : dying();
  const nameOf = namerOf(catalogue, analyses, rule);
  if (format === 'svg' || format === 'png')
    return encodePicture(
      drawSheet(context, chosen, (outcome) => remainsOf(outcome, nameOf), parameters),
      format,
    );
  if (format === 'txt') return writeReport(chosen, all.length, nameOf);

  const collisions: Collisions['collisions'] = chosen.map(({ scene, findings }) => ({
    scene,
    kind: findings.kind,
    lifespan: findings.lifespan ?? null,
    census: findings.census?.map((row) => namedRow(row, nameOf)) ?? null,
    summary: summaryOf(findings, rule, nameOf),
  }));
  if (format === 'csv') return writeCsv(collisions);
  return `${JSON.stringify({ rule: formatRule(rule), total: all.length, collisions } satisfies Collisions)}\n`;
}

function tooManyCollisions({ limits, remaining }: Budget): PanalError {
  const remedy = 'Choose smaller objects, or ones of shorter period.';
  const [limit, more, command] =
    remaining < 1
      ? (['work', 'computing', 'has no such limit, unless given --work'] as const)
      : (['memoryBytes', 'memory', 'takes more with --memory'] as const);
  const api = `${remedy} The panal command ${command}.`;
  return pastLimit(limits, limit, `Settling every collision needs more ${more}`, { api, page: remedy });
}

function requireOpenPlane(rule: Rule): void {
  if (!isPlane(rule.grid)) {
    const cause = `Collisions are listed on the plane, and ${formatRule(rule)} has a grid.`;
    throw new PanalError('unsupported-rule', `${cause} Use the rule ${formatRule({ ...rule, grid: PLANE })}.`);
  }
  if (rule.background !== usualBackground(rule)) {
    throw new PanalError(
      'bad-parameter',
      'A collision begins at an even generation. Give the start one generation later.',
    );
  }
}

/** @param what How a refusal calls it. */
function partyOf(context: RunContext, what: string, { pattern, entry }: Pick<Start, 'pattern' | 'entry'>): Party {
  const { rule, budget } = context;
  const cells = pattern.toPattern(budget).near(0, 0, tilingOf(rule));
  const cycle: Cycle | undefined = cells.population > 0 ? findOwnCycle(context, cells) : undefined;
  if (cycle) return { cycle, spelling: entry?.name ?? writeInlineRle(cells, budget, tilingOf(rule)) };
  const cause = `${what} was not seen to repeat under ${formatRule(rule)}.`;
  throw new PanalError('bad-parameter', `${cause} Give a still life, an oscillator or a spaceship of that rule.`);
}

function remainsOf({ findings: { kind, census } }: SettledCollision, nameOf: Namer): string {
  if (census) return describeObjects(census, nameOf) || NOTHING;
  return UNCOUNTED[kind] ?? 'no verdict in time';
}

function writeReport(outcomes: readonly SettledCollision[], total: number, nameOf: Namer): string {
  const width = outcomes.reduce((most, { scene }) => Math.max(most, scene.length), 0);
  const lines = outcomes.map((outcome) => {
    const { lifespan } = outcome.findings;
    const when = lifespan ? `, after ${counted(lifespan, 'generation')}` : '';
    return `${outcome.scene.padEnd(width)}  ${remainsOf(outcome, nameOf)}${when}\n`;
  });
  const share = outcomes.length < total ? `${grouped(outcomes.length)} of ` : '';
  return `${share}${counted(total, 'collision')}${lines.length > 0 ? ':' : '.'}\n${lines.join('')}`;
}

/** A scene has commas, and no quotation marks. It begins with a name or RLE, so no spreadsheet takes it for a formula. */
function writeCsv(collisions: Collisions['collisions']): string {
  const rows = collisions.map(({ scene, kind, lifespan, census }) => {
    const objects = (census ?? []).map((row) => `${row.count} ${row.name ?? codeOf(row)}`).join('; ');
    return `"${scene}",${kind},${lifespan ?? ''},${objects}\n`;
  });
  return `scene,kind,lifespan,census\n${rows.join('')}`;
}
