// Files with more than two states, and the tables that come with them.

import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { Tree } from '../../../engine/cells/tree.ts';
import { WRITERS } from '../../../engine/formats/formats.ts';
import { readPattern } from '../../../engine/formats/read.ts';
import { parseRule, ruleId } from '../../../engine/rules/notations.ts';
import { nextState } from '../../../engine/rules/step.ts';
import { grids } from '../../support/arbitraries.ts';
import { ask } from '../../support/ask.ts';
import { bgolly, gollySaveStates, macrocellStates, stateRle } from '../../support/bgolly.ts';
import { referenceStep, sortedStates } from '../../support/reference-states.ts';
import { ruleOf, stateStartsOn } from '../../support/state-arbitraries.ts';
import { FADE, read, refusalOf } from './reading.ts';

const parse = (file, options) => readPattern(file, new Budget(), options);
const statesOf = ({ pattern }) => sortedStates(pattern.toPattern(new Budget()).cells());
const write = (suffix, cells, rule) => WRITERS[suffix].write(Pattern.of(cells), rule, new Budget());
const atOrigin = (cells) => statesOf({ pattern: Pattern.of(cells).at(0, 0) });
const rle = (rule, runs) => `x = 0, y = 0, rule = ${rule}\n${runs}!\n`;
const mcell = (game, rule, runs) => `#MCell 4.20\n#GAME ${game}\n#RULE ${rule}\n#L ${runs}\n`;

test.each([
  [rle('WireWorld', 'BA.2C$oC'), '0,0,2 1,0,1 3,0,3 4,0,3 0,1,1 1,1,3'],
  [rle('/2/256', 'XpA2pXxAyO'), '0,0,24 1,0,25 2,0,48 3,0,48 4,0,217 5,0,255'],
  [rle('/2/25', 'BO'), '0,0,2 1,0,15'],
  [rle('/2/3', 'BO$O'), '1,0 0,1'],
  [rle('/2/3', 'A40B').replace('\n', ' '), `0,0,1 ${Array.from({ length: 40 }, (_, x) => `${x + 1},0,2`).join(' ')}`],
  [rle('LifeHistory', 'AxF'), '0,0,1 1,0,1 2,0,6'],
  ['#r /2/9\nHG$.F!', '0,0,8 1,0,7 1,1,6'],
  [`#r /2/9\n${'.'.repeat(40)}ABC\n$C!`, '40,0,1 41,0,2 42,0,3 0,1,3'],
  ['[M2]\n#R WireWorld\n1 1 2 0 3\n2 0 1 0 0\n3 0 0 0 2\n', '2,1,1 3,1,2 3,2,3'],
  ['* A wire\n[M2]\n#R WireWorld\n1 1 2 0 3\n2 0 1 0 0\n3 0 0 0 2\n', '2,1,1 3,1,2 3,2,3'],
  ['[M2]\n#R /2/3\n.*$\n4 0 0 0 1\n', '1,1'],
  [mcell('Generations', '345/2/256', '2B.aA$jO'), '0,0,2 1,0,2 3,0,25 0,1,255'],
  ['#MCell 4.00\n#GAME Rules table\n#GOLLY WireWorld\n#RULE 1,0\n#L BAC\n', '0,0,2 1,0,1 2,0,3'],
  ['#r wireworld\nx,y,state\n5,-1,3\n0,0,0\n1,0,1.0\n', '5,-1,3 1,0,1'],
  ['{"rule": "/2/3", "cells": [[0,1,1],[1,1,2],[2,1]]}', '0,1,1 1,1,2 2,1,1'],
  ['{"rule": "/2/3", "cells": [{"x":0,"y":1,"state":2},{"x":1,"y":1,"state":0}]}', '0,1,2'],
  ['{"rule": "/2/3", "cells": [[0,1,2,0],[2,0,0,0]]}', '1,0,1 2,0,2 0,1,2'],
  ['{"rule": "/2/3", "rows": [[0,1,2]], "view": {"x": 4, "y": 4}}', '5,4,1 6,4,2'],
  ['#r /2/3\n010\n002\n', '1,0,1 2,1,2'],
  ['#r /2/3\n20\n01\n', '0,0,2 1,1,1'],
  ['#r /2/3\n"0"; "2.0"; ; 1.000e+00;\n', '1,0,2 3,0,1'],
  ['#r /2/3\n,1,,\n1,,,1\n', '1,0 0,1 3,1'],
  ['#r /2/3\n,,0,1,,\n,,3,1,,\n', '0,1 3,1'],
  ['#r /2/3\n\t2\t0\t0\t1\n1\t0\t0\t0\t2\n', '1,0,2 4,0,1 0,1,1 4,1,2'],
  ['#r /2/3\n2 3\n010\n001\n', '1,0 2,1'],
  ['#r /2/3\n2\n01\n10\n', '1,0 0,1'],
  ['#r /2/25\n0E+00 1.2e+01 0 1\n', '1,0,12 3,0,1'],
  ['#r /2/25\n0,0,0,0\n10,0,0,1\n', '0,1,10 3,1,1'],
])('%j has the cells %s', (file, cells) => {
  expect(read(file).cells).toBe(cells);
});

test.each([
  [
    rle('WireWorld', 'A$\nD'),
    /^unsupported-pattern: Line 3 has a cell in state D \(4\), but WireWorld has only states 0 to 3/,
  ],
  [rle('WireWorld', 'AO'), /state O \(15\), but/],
  [rle('WireWorld', 'xA'), /state 217, but/],
  [rle('/2/256', 'yP'), /state 256, but/],
  [rle('/2/3', 'Ap'), /unexpected character "p"/],
  [rle('LifeHistory', 'G'), /state G \(7\), but LifeHistory has only states 0 to 6/],
  [rle('B03/S23History', 'AF'), /LifeHistory state F \(6\), which changes how its neighbours behave/],
  [`${rle('/2/9', 'A')}2H$G!\n`, /holds 2 patterns/],
  ['[M2]\n#R /2/3\n1 0 3 0 0\n2 1 0 0 0\n', /Line 3 has a cell in state C \(3\), but/],
  [mcell('Generations', '/2/3', 'C'), /The MCell file has a cell in state C/],
  [mcell('Rules table', '1,0,0,x', 'A'), /#RULE is not a table of states/],
  ['#r /2/3\nx,y,state\n0,0,3\n', /Line 3 has a cell in state C/],
  ['#r /2/9\nx,y,state,value\n0,0,3,4\n', /Line 3 has two states/],
  ['#r /2/3\n0,0,2\n', /could be a list of cells, as x,y,state, or a board.* marks=012/],
  ['0,1,2,0\n', /Line 1 has a cell in state B \(2\) in a two-state rule. Give the rule/],
  ['#r /2/3\n012\n01\n', /Line 3 is not as long/],
  ['#r /2/3\n\t1\t0\t2\t1\n1\t0\t2\t1\t\n', /Line 3 is not as long/],
  ['#r /2/3\n212\n\n012\n', /Line 4 follows a gap/],
  ['[[5,5,2]]', /The list has a cell in state B \(2\) in a two-state rule. Give the rule/],
  ['{"rule": "/2/3", "cells": [[0,1,0],[0,0,1]]}', /number 1, that has the state 0.* {"rows"/],
  ['{"rule": "/2/3", "rows": [[0,3]]}', /Row 1 has a cell in state C \(3\), but/],
])('%j is refused', (file, cause) => {
  expect(refusalOf(() => read(file))).toMatch(cause);
});

test.each([
  ['LifeHistory', 'life', '0,0 2,0 4,0'],
  ['LifeHistory', 'brians-brain', '0,0 2,0 4,0'],
  ['LifeHistory', 'B36/S23History', '0,0,1 1,0,2 2,0,3 3,0,4 4,0,5 5,0,6'],
  ['/2/9', 'LifeHistory', '0,0,1 1,0,2 2,0,3 3,0,4 4,0,5 5,0,6'],
])('the states of %s under rule=%s', (own, rule, cells) => {
  expect(read(rle(own, 'ABCDEF'), { rule }).cells).toBe(cells);
});

test('another rule drops no state but a mark, and never the boundary of a Super rule', () => {
  expect(refusalOf(() => read(rle('WireWorld', 'AB'), { rule: 'life' }))).toMatch(/state B \(2\) in a two-state rule/);
  expect(refusalOf(() => read(rle('LifeSuper', 'AF'), { rule: 'life' }))).toMatch(/LifeSuper state F/);
});

test('the states of a catalogue pattern are checked under another rule', () => {
  expect(refusalOf(() => ask('langtons-ant/0?rule=life'))).toMatch(
    /langtons-ant has a cell in state .* two-state rule/,
  );
});

describe('a table after the pattern', () => {
  const named = (name) => FADE.replace('Fade', name);

  test.each([
    ['named in the header', rle('Fade:T8,8', 'AB') + FADE, {}, 'Fade:T8,8'],
    ['named nowhere', `x,y,state\n0,0,1\n1,0,2\n${FADE}`, {}, 'Fade'],
    ['named by the parameter', rle('life', 'AB') + FADE, { rule: 'fade:P9,9' }, 'Fade:P9,9'],
    ['given as a parameter', rle('Fade:T8,8', 'AB'), { table: FADE }, 'Fade:T8,8'],
    ['under the name of a built-in rule', rle('Seeds', 'AB') + named('Seeds'), {}, 'Seeds'],
    ['under a name that ends in History', rle('MyHistory', 'AB') + named('MyHistory'), {}, 'MyHistory'],
    ['indented, in comments', `#r Fade\nAB!\n${FADE.replace(/.*\n/g, '#| $&')}`.replace(/.+/g, '  $&'), {}, 'Fade'],
    ['given with a pattern before it', rle('Fade', 'AB'), { table: rle('Fade', 'B') + FADE }, 'Fade'],
    ['quoted in an email', (rle('Fade', 'AB') + FADE).replace(/.*\n/g, '> $&').replaceAll('\n', '\r\n'), {}, 'Fade'],
  ])('is the rule when %s', (_, file, options, rule) => {
    expect(read(file, options)).toMatchObject({ cells: '0,0,1 1,0,2', rule });
    expect(parse(file, options).rule.source.text).toBe(named(rule.split(':')[0]));
  });

  test('is not compiled when another rule is asked for', () => {
    expect(read(`${rle('Fade', 'o')}@RULE Fade\n@TABLE\nnonsense\n`, { rule: 'life' }).rule).toBe('B3/S23');
  });

  test('is passed over if it only colours a built-in rule', () => {
    const file = `${rle('LifeHistory', 'AB')}@RULE LifeHistory\n@COLORS\n1 255 0 0\n`;
    expect(read(file)).toMatchObject({ cells: '0,0,1 1,0,2', rule: 'LifeHistory' });
  });

  test('serves each of several patterns', () => {
    expect(read(rle('Fade', 'A') + rle('Fade', 'B') + FADE, { pick: 2 }).cells).toBe('0,0,2');
  });

  test.each([
    [rle('Fade', 'A') + FADE.replace('states=3', 'states=1'), /^bad-rule: Line 6, "num_states=1"/],
    [rle('life', 'A') + FADE, /names the rule "life", but its @RULE is "Fade"/],
    [`A!\n${named('Fade:T9')}`, /Line 2, .* gives no name that a rule can have/],
    [`Try this:\n${FADE}`, /has a @RULE, but no pattern/],
    [`${rle('Fade', 'A')}@RULE\n`, /has no name/],
  ])('is refused in %j', (file, cause) => {
    expect(refusalOf(() => read(file))).toMatch(cause);
  });

  test('is paid for', () => {
    expect(refusalOf(() => read(rle('Fade', 'A') + FADE, { work: 600 }))).toMatch(/^work-limit: .* table/);
  });
});

describe("MCell's tables", () => {
  const surroundings = fc.array(fc.nat(3), { minLength: 9, maxLength: 9 });

  test('WireWorld as it is written is WireWorld, with no help from its name', () => {
    const wireWorld = parseRule('wireworld');
    const { rule } = parse(write('mcl', [[0, 0, 3]], wireWorld).replace(/#GOLLY.*\n/, ''));
    fc.assert(fc.property(surroundings, (nine) => nextState(rule, nine) === referenceStep(wireWorld)(nine)));
  });

  test('give the state in the row of a cell and the column of its firing neighbours', () => {
    const rows = fc.array(fc.nat(3), { minLength: 39, maxLength: 39 }).map((entries) => [0, ...entries, 0]);
    const property = fc.property(
      fc.nat(1),
      fc.nat(1),
      fc.nat(1),
      rows,
      surroundings,
      (cross, self, odd, table, nine) => {
        const { rule } = parse(mcell('Rules table', [1 + cross, self, odd, ...table], 'A'));
        const isCounted = (place) => (place === 4 ? self : !cross || place % 2 === 1);
        const firing = nine.filter((state, place) => isCounted(place) && (state === 1 || (odd && state === 3)));
        expect(nextState(rule, nine)).toBe(table[10 * nine[4] + firing.length]);
      },
    );
    fc.assert(property);
  });

  test('HistoricalLife is LifeHistory, with its marks numbered as in Golly', () => {
    const table = '1,0,1,0,0,0,1,0,0,0,0,0,0,2,2,1,1,2,2,2,2,2,0,2,2,2,1,2,2,2,2,2';
    expect(read(mcell('Rules table', table, 'AB'))).toMatchObject({ rule: 'LifeHistory', cells: '0,0,1 1,0,2' });
    expect(read(mcell('Rules table', `${table},0`, 'CEH')).cells).toBe('0,0,5 1,0,3 2,0,4');
  });
});

describe('what is written', () => {
  const SAMPLE = JSON.parse('[[-1,0,2],[0,0,2],[2,0,1],[0,2,25]]');

  test.each([
    ['rle', '#CXRLE Pos=-1,0\nx = 4, y = 3, rule = 345/2/26\n2B.A2$.pA!\n'],
    ['mcl', '#MCell 4.20\n#GAME Generations\n#RULE 345/2/26\n#WRAP 0\n#L 2B.A2$.aA\n'],
    ['csv', 'x,y,state\n-1,0,2\n0,0,2\n2,0,1\n0,2,25\n'],
    ['json', JSON.stringify(SAMPLE)],
  ])('as %s is what other programs expect', (suffix, text) => {
    expect(write(suffix, SAMPLE, parseRule('345/2/26'))).toBe(text);
  });

  test.each(['rle', 'mc'])('as %s reads back, with its rule and its table', (suffix) => {
    const property = fc.property(stateStartsOn(grids), ({ cells, rule }) => {
      const parsed = parse(write(suffix, cells, rule));
      expect([statesOf(parsed), ruleId(parsed.rule)]).toEqual([cells, ruleId(rule)]);
    });
    fc.assert(property);
  });

  test.each(['csv', 'json'])('as %s reads back under its rule', (suffix) => {
    const property = fc.property(stateStartsOn(grids), ({ cells, rule }) => {
      fc.pre(rule.family !== 'history');
      expect(statesOf(parse(write(suffix, cells, rule), { rule }))).toEqual(cells);
    });
    fc.assert(property, { numRuns: 40 });
  });

  const mcellRules = fc.constantFrom('/2/3', '23/3/256', 'WireWorld', 'B36/S23');
  test('as MCell reads back, but for its place', () => {
    const property = fc.property(
      stateStartsOn(fc.constantFrom('', ':T9,14'), 'together', mcellRules),
      ({ cells, rule }) => {
        const parsed = parse(write('mcl', cells, rule));
        expect([atOrigin(statesOf(parsed)), ruleId(parsed.rule)]).toEqual([atOrigin(cells), ruleId(rule)]);
      },
    );
    fc.assert(property, { examples: [[{ cells: [], rule: parseRule('life') }]] });
  });

  test('as RLE has lines of at most 70 characters, which never end within a run', () => {
    const property = fc.property(
      stateStartsOn(fc.constant(''), 'together', fc.constant('/2/256')),
      ({ cells, rule }) => {
        for (const line of write('rle', cells, rule).trimEnd().split('\n').slice(2))
          expect(line).toMatch(/^.{0,69}[.A-X$!]$/);
      },
    );
    fc.assert(property, { numRuns: 30 });
  });

  test('as macrocell has the same cells for a reader of its own, from either kind of tree', () => {
    const property = fc.property(stateStartsOn(fc.constant('')), ({ cells, rule }) => {
      const file = WRITERS.mc.write(Tree.of(Pattern.of(cells), new Budget()), rule, new Budget());
      expect(file).not.toMatch(/^[.*$@]/m);
      expect(macrocellStates(file)).toEqual(cells);
    });
    fc.assert(property, { numRuns: 40 });
  });

  test('as plaintext carries the table while it can hold the cells', () => {
    const rule = ruleOf(FADE);
    expect(ruleId(parse(write('cells', [[0, 0]], rule)).rule)).toBe(ruleId(rule));
    expect(refusalOf(() => write('cells', [[0, 0, 2]], rule))).toMatch(/only live and dead cells.* \.rle or \.mc/);
  });

  test.each(['B3/S2-i34q', 'B03/S23', 'LifeHistory', 'langtons-ant', 'life:P9,9', 'life:T0,9', FADE])(
    'is no MCell file under %j',
    (rule) => expect(refusalOf(() => write('mcl', [], ruleOf(rule)))).toMatch(/cannot hold .* \.rle or \.mc/),
  );

  test.skipIf(!bgolly).each(['rle', 'mc', 'mcl'])('as %s is read by Golly, and what Golly saves is read', (suffix) => {
    const rules = fc.constantFrom('345/2/256', 'WireWorld', ...(suffix === 'mcl' ? [] : ['LifeHistory', FADE]));
    const property = fc.property(stateStartsOn(fc.constant(''), 'together', rules), ({ cells, rule }) => {
      fc.pre(cells.length > 0);
      const saved = gollySaveStates(write(suffix, cells, rule), rule, 0);
      const expected = suffix === 'mcl' ? atOrigin(cells) : cells;
      expect(macrocellStates(saved)).toEqual(expected);
      expect(statesOf(parse(saved, { rule }))).toEqual(expected);
    });
    fc.assert(property, { numRuns: 12 });
  });
});

test('RLE by a writer of its own is read', () => {
  const property = fc.property(stateStartsOn(fc.constant('')), ({ cells, rule }) => {
    expect(statesOf(parse(stateRle(cells, rule.name) + (rule.source?.text ?? '')))).toEqual(cells);
  });
  fc.assert(property, { numRuns: 40 });
});

test('a matrix of any shape is read', () => {
  const matrices = fc.tuple(fc.constantFrom('', ','), fc.integer({ min: 1, max: 7 })).chain(([separator, size]) => {
    const state = fc.oneof(fc.nat(1), fc.nat(1), fc.nat(separator ? 24 : 9));
    const length = size + (separator ? 3 : 0);
    return fc.tuple(
      fc.constant(separator),
      fc.array(fc.array(state, { minLength: length, maxLength: length }), { minLength: 1 }),
    );
  });
  const property = fc.property(matrices, ([separator, rows]) => {
    const parsed = parse(rows.map((row) => `${row.join(separator)}\n`).join(''), { rule: '/2/25' });
    expect(statesOf(parsed)).toEqual(sortedStates(rows.flatMap((row, y) => row.map((state, x) => [x, y, state]))));
  });
  fc.assert(property, { numRuns: 1000 });
});
