// `npm run bench:range GOLLY [words]`: rules of longer range, against `bgolly`. GOLLY is the folder that holds its
// Patterns. Neither side's time includes reading the cells, and ours includes reading the rule and planning its sums.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Budget } from '../../engine/budget.ts';
import { readPattern } from '../../engine/formats/read.ts';
import { writeRle } from '../../engine/formats/rle.ts';
import { LOCAL_LIMITS } from '../../engine/limits.ts';
import { formatRule, parseRule } from '../../engine/rules/notations.ts';
import { placeStart } from '../../engine/starts/place.ts';
import { makeSoup } from '../../engine/starts/soup.ts';
import { openStepper } from '../../engine/steppers/open.ts';
import { kernel } from '../support/engine.ts';
import { gollyRunTime } from './golly.ts';
import { bestOf, printTable, rounded } from './report.ts';

const [golly, words = ''] = process.argv.slice(2);
if (!golly) throw new Error("Give the path of the folder that holds Golly's Patterns.");
const FOLDER = join(golly, 'Patterns', 'Larger-than-Life');
const GENERATIONS = 256;
const budget = () => new Budget(LOCAL_LIMITS);

/** Spans around a third of the neighbours keep a soup busy. */
function soupRace(shape, range, grid) {
  const cells = parseRule(`R${range},C0,S,B1,N${shape}`).total;
  const span = (from, to) => [from, to].map((share) => Math.round(share * cells)).join('..');
  const rule = parseRule(`R${range},C0,M1,S${span(0.26, 0.46)},B${span(0.26, 0.37)},N${shape}${grid}`);
  const { pattern } = makeSoup(range, { width: 512, height: 512 }, 42, budget());
  return ['Soups', formatRule(rule), pattern.moved(-256, -256), rule];
}

function fileRace(name) {
  const read = readPattern(readFileSync(join(FOLDER, name), 'utf8'), budget());
  return ['Files', name, placeStart(read, read.rule, budget()), read.rule];
}

const RACES = [
  ...[...'MNC'].flatMap((shape) =>
    [2, 3, 5, 7, 10].flatMap((range) => [':T512,512', ''].map((grid) => soupRace(shape, range, grid))),
  ),
  ...readdirSync(FOLDER)
    .map(fileRace)
    .filter(([, , , rule]) => rule.family === 'range'),
];

/** Every generation is stepped, though a run would skip the cycles that it finds. */
function race([kind, name, pattern, rule]) {
  const generations = rule.range > 20 ? GENERATIONS / 8 : kind === 'Files' ? 8 * GENERATIONS : GENERATIONS;
  const theirs = gollyRunTime(writeRle(pattern, rule, budget()), generations, 'range');
  const { ms, result } = bestOf(() => {
    const stepper = openStepper({ kernel, rule: parseRule(formatRule(rule)), budget: budget() }, pattern);
    for (let done = 0; done < generations; ) done += stepper.advance(generations - done, Infinity);
    return String(stepper.population());
  });
  if (result !== theirs.population) throw new Error(`${name}: ${result}, not ${theirs.population}.`);
  return {
    kind,
    ratio: theirs.ms / ms,
    row: [name, generations, rounded(theirs.ms), `${rounded(ms)} (${rounded(theirs.ms / ms)}×)`],
  };
}

const results = RACES.filter(([kind, name]) => new RegExp(words).test(kind + name)).map(race);
printTable(
  ['Work', 'Generations', 'bgolly, ms', 'Panal, ms'],
  results.map(({ row }) => row),
);
for (const kind of new Set(results.map((result) => result.kind))) {
  const ratios = results.filter((result) => result.kind === kind).map(({ ratio }) => ratio);
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  console.log(`${kind}: geometric mean ${rounded(mean)}×, worst ${rounded(Math.min(...ratios))}×`);
}
