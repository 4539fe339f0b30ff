// Files as people save and paste them, each with its right answer or the cause of its refusal.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { decodeFile } from '../../../engine/formats/decode.ts';
import { parseMarks } from '../../../engine/formats/values.ts';
import { formatRule } from '../../../engine/rules/notations.ts';
import { Catalogue } from '../../../engine/starts/catalogue.ts';
import { resolveStart } from '../../../engine/starts/resolve.ts';
import { Run } from '../../../engine/steppers/run.ts';
import cases from '../../fixtures/cases.json';
import { kernel } from '../../support/engine.ts';
import { shapeOf } from '../../support/reference.ts';
import { outcomeOf, refusalOf } from './reading.ts';

const textOf = (name) =>
  decodeFile(readFileSync(new URL(`../../fixtures/cases/${name}`, import.meta.url)), new Budget());

const startOf = (file, marks) =>
  resolveStart(
    { start: 'custom', file, parameters: { marks: marks && parseMarks(marks) } },
    new Catalogue([]),
    new Budget(),
  );

/** These are refused until their marks are given. */
const MARKS = { 'wire-letters.txt': ' Ht.', 'wire-signs.txt': ' @~#' };

const isRefused = ({ file, refuse }) => refuse || file === 'raw.pbm';
const readable = cases.filter((entry) => !isRefused(entry));

test.each(readable)('$file: $kind', ({ file, rule, generation, population, cells }) => {
  const start = startOf(textOf(file), MARKS[file]);
  const universe = new Run(start, kernel, new Budget()).counted.advanceTo(generation);
  expect(formatRule(start.rule)).toBe(rule);
  expect(universe.population()).toBe(BigInt(population));
  expect(shapeOf(universe.cells().cells())).toEqual(cells);
});

test.each(readable.filter(({ file }) => !MARKS[file]))(
  '$file without its line breaks is the same, or is refused as a bad pattern',
  ({ file }) => {
    const outcome = outcomeOf(() => startOf(textOf(file).replace(/[\r\n]/g, '')));
    if (outcome instanceof Error) expect(outcome.code).toBe('bad-pattern');
    else expect(outcome).toEqual(startOf(textOf(file)));
  },
);

const REFUSALS = {
  'bad-empty.rle': /^bad-pattern: The input is empty/,
  'bad-prose.txt': /^bad-pattern: No pattern format was recognised/,
  'bad-state-in-life.rle': /^unsupported-pattern: Line 2 .* state C \(3\) in a two-state rule/,
  'bad-unknown-rule.rle': /^bad-rule: Line 1: Unknown rule "MarmaladeDrift"/,
  'bad-hex-7.rle': /^bad-rule: Line 1: .* count 7 exceeds the 6 hexagonal neighbours/,
  'bad-moore-9.rle': /^bad-rule: Line 1: .* count 9 exceeds the 8 neighbours/,
  'bad-too-big-for-torus.rle': /^outside-grid: The 6x5 pattern does not fit the 4x4 grid/,
  'bad-l106-truncated.lif': /^bad-pattern: Line 6 has no y coordinate/,
  'bad-rle-char.rle': /^bad-pattern: Line 2 has the unexpected character "\?" at column 6/,
  'bad-mc-missing-node.mc': /^bad-pattern: Line 4 uses node 3, which is not defined/,
  'bad-apg-growth.txt': /^unsupported-pattern: .* yl apgcodes do not encode a pattern/,
  'xo-upper.txt': /^bad-pattern: .* the drawing has "[XO]" and "[XO]". Give them with marks/,
  'xlife-include-list.life': /^unsupported-pattern: Line 7 builds the pattern from XLife parts with #I/,
  'viewer-paste.rle': /^unsupported-pattern: Line 3 adds cells with LifeViewer's PASTE command/,
  'two-rles.rle': /^bad-pattern: The file holds 2 patterns: the second begins on line 4/,
  'digits-dollar.txt': /^bad-pattern: Line 1 .* not RLE: they have no b or o/,
  'two-marks-brain.cells': /^bad-pattern: Line 4 .* the drawing has ".", "O" and "o". Give them with marks/,
  'pattern-after-table.rle': /^bad-pattern: The file holds 2 patterns: the second begins on line 21/,
  'wire-letters.txt': /^bad-pattern: .* the drawing has " ", "t", "H" and ".". Give them with marks/,
  'wire-signs.txt': /^bad-pattern: .* the drawing has " ", "#", "~" and "@". Give them with marks/,
  'raw.pbm': /^unsupported-pattern: Only plain PBM \(P1\) is read, and this is raw/,
  'mcell-weighted.mcl': /^unsupported-rule: The MCell file is in the family "Weighted Life"/,
};

test.each(cases.filter((entry) => isRefused(entry) || MARKS[entry.file]))(
  '$file is refused, with its cause',
  ({ file }) => {
    expect(REFUSALS).toHaveProperty([file]);
    expect(refusalOf(() => startOf(textOf(file)))).toMatch(REFUSALS[file]);
  },
);
