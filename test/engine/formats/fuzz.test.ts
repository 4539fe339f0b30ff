// Whatever a parser is given, it returns a value or a typed refusal. `FUZZ_RUNS=1000000` tries harder.

import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PRECOMPUTED } from '../../../data/index.ts';
import { Budget } from '../../../engine/budget.ts';
import { decodeFile } from '../../../engine/formats/decode.ts';
import { readPattern } from '../../../engine/formats/read.ts';
import { writeRle } from '../../../engine/formats/rle.ts';
import * as values from '../../../engine/formats/values.ts';
import { boxContains } from '../../../engine/geometry.ts';
import { LIMITS } from '../../../engine/limits.ts';
import { gridBox, isFiniteGrid, landing } from '../../../engine/rules/grid.ts';
import { formatGrid, parseGrid } from '../../../engine/rules/grid-notation.ts';
import { NAMED_RULES } from '../../../engine/rules/names.ts';
import { formatRule, parseRule } from '../../../engine/rules/notations.ts';
import { nextState } from '../../../engine/rules/step.ts';
import { readRuleFile } from '../../../engine/rules/tables/rule-file.ts';
import { mergeCensuses } from '../../../engine/search/merge.ts';
import { hashSoup } from '../../../engine/starts/hash-soup.ts';
import { readInlineRle } from '../../../engine/starts/inline-rle.ts';
import { placeStart } from '../../../engine/starts/place.ts';
import { resolveStart } from '../../../engine/starts/resolve.ts';
import { fileIn } from '../../../worker/form.ts';
import { kernel } from '../../support/engine.ts';
import { tableTexts } from '../../support/state-arbitraries.ts';
import { GLIDER, outcomeOf, read, SAMPLES, STATE_SAMPLES } from './reading.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 1000);
const LIFE = parseRule('life');
const budget = () => new Budget({ ...LIMITS, startCells: 10_000 });

const folder = new URL('../../fixtures/cases/', import.meta.url);
const CASES = readdirSync(folder).map((name) => new TextDecoder().decode(readFileSync(new URL(name, folder))));

const insertions = fc.oneof(
  fc.constantFrom(...'\n\r\t $!#*.,;:/=-+_"[]{}()0123456789bosxyzeaimpqABOHVTPKCSW|'),
  fc.constantFrom(
    '',
    '4294967296',
    '9'.repeat(400),
    '1e999',
    '-0',
    '#P ',
    '#R ',
    'rule=',
    '[M2]',
    '```',
    'null',
    'yO',
    '@RULE ',
    '#| ',
  ),
  fc.string({ unit: 'binary', maxLength: 2 }),
);

/** A good text in which a few stretches, perhaps up to its end, are replaced. */
function mutationsOf(texts) {
  const edit = fc.tuple(fc.noBias(fc.nat(999)), fc.constantFrom(0, 0, 0, 1, 1, 1, 3, 10, 999), insertions);
  return fc.tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 4 })).map(([good, edits]) =>
    edits.reduce((text, [place, length, insertion]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + insertion + text.slice(at + length);
    }, good),
  );
}

function fuzz(texts, parse, check) {
  let accepted = 0;
  const property = fc.property(mutationsOf(texts), (text) => {
    const outcome = outcomeOf(() => parse(text));
    if (outcome instanceof Error) expect(outcome.message).toMatch(/^[^\n]{20,900}(\.|: panal .*)$/);
    else {
      accepted++;
      check(outcome);
    }
  });
  fc.assert(property, { numRuns });
  expect(accepted).toBeGreaterThan(numRuns / 100);
}

function expectSound(cells) {
  const pattern = cells.toPattern(budget());
  const rule = pattern.highestState > 1 ? parseRule('/2/256') : LIFE;
  expect(readPattern(writeRle(pattern, rule, budget()), budget()).pattern.equals(pattern)).toBe(true);
}

describe('mutated', { timeout: 60_000 + 2 * numRuns }, () => {
  test.each([
    ...Object.entries(SAMPLES).map(([name, file]) => [name, [file]]),
    ['cases', CASES],
    ['files with states', STATE_SAMPLES],
  ])('%s', (_, files) => {
    const place = (reading) => placeStart(reading, reading.rule ?? LIFE, budget());
    fuzz(files, (file) => place(readPattern(file, budget(), { soupOfLink: (_, seed) => hashSoup(seed) })), expectSound);
  });

  test('RLE in a URL', () => {
    fuzz(['bo-2bo-3o', '12b3o2$o!'], (text) => readInlineRle(text, budget()).pattern, expectSound);
    fuzz(['rle_bA-2pB', '.A$yO!'], (text) => readInlineRle(text, budget(), { rule: '/2/256' }).pattern, expectSound);
  });

  test('gzip, which unpacks to just what was packed', () => {
    const text = SAMPLES.rle.repeat(9);
    const files = [0, 9].map((level) => gzipSync(text, { level }).toString('latin1'));
    // Without its first two bytes it is no gzip, and is text as it stands.
    const unpack = (file) => decodeFile(Buffer.from(`\x1f\x8b${file.slice(2)}`, 'latin1'), budget());
    fuzz(files, unpack, (unpacked) => expect(unpacked).toBe(text));
  });

  test('forms, whose file is a part of the body', () => {
    const form = '--x\r\nContent-Disposition: form-data; name="a"\r\n\r\n3o!\r\n--x--\r\n';
    const parse = (body) => [body, String(fileIn(Buffer.from(body), 'multipart/form-data'))];
    fuzz([form], parse, ([body, file]) => expect(String(Buffer.from(body))).toContain(file));
  });

  test('scenes, and other starts in a URL', () => {
    const starts = ['glider:r90:g3+2o-2o:fx@-9,9', 'xq4_153@1,2 block', 'm2_bo-_4-0-0-0-1', 'rle_bA-2B', 'xs4_33_1'];
    const resolve = (start) => {
      const limited = new Budget({ ...LIMITS, startCells: 10_000, work: 100_000 });
      return resolveStart({ start, parameters: {} }, PRECOMPUTED.catalogue, limited, kernel).pattern;
    };
    fuzz(starts, resolve, expectSound);
  });

  test('saved censuses', () => {
    const saved = JSON.stringify({
      ...{ rule: 'B3/S23', symmetry: 'C1', seed: 'k_panal', from: 0, to: 1, objects: 2 },
      census: [{ apgcode: 'xs4_33', name: 'block', count: 2, soups: [0] }],
      unsettled: [{ soup: 1, kind: 'puffer' }],
      longestLived: [{ soup: 0, lifespan: 9 }],
    });
    const merge = (text) => mergeCensuses([{ name: 'a.json', text }]);
    expect(merge(saved).objects).toBe(2);
    fuzz([saved], merge, (census) =>
      expect(JSON.stringify(merge(JSON.stringify(census)))).toBe(JSON.stringify(census)),
    );
  });

  test('rules', () => {
    const rules = [
      ...Object.entries(NAMED_RULES).flat(),
      '23/3:P40,30',
      'B2-a/S12',
      '/2/3',
      'B1/S1V:T0,5',
      'life:K4*,4',
      'B2o/S2m34H',
      'B03/S2-i34q',
      'MAPa+b/cA',
      'W30',
      'g4b2s345',
      'B2/S34H/C25',
      'MAPA+b/cA/4',
      'B36/S23History',
      'R1,C2,S2-3,7,B3,NWA21101F11',
    ];
    fuzz(rules, parseRule, (rule) => expect(parseRule(formatRule(rule))).toEqual(rule));
  });

  test('rule tables and trees, whose text reads back and whose every step gives a state', () => {
    const tree =
      '@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=6\n1 0 1\n1 1 1\n2 0 1\n3 2 2\n4 3 3\n5 4 4\n';
    const texts = [...fc.sample(tableTexts, 10), tree, `${tree}@COLORS\n0 0 255 255 0 0\n1 9 9 9`];
    const parse = (text) => readRuleFile(text, budget());
    fuzz(texts, parse, (table) => {
      expect(parse(table.source.text).source).toEqual(table.source);
      for (let state = 0; state < table.states; state++)
        expect(nextState(table, Array(9).fill(state))).toBeLessThan(table.states);
    });
  });

  test('grids, on each of which a step over an edge lands within it', () => {
    const grids = ['T30+5,20', 'T30,20-1', 'T0,5', 'K30*+1,20', 'K30,20*', 'C30,20', 'S30', 'P4x3'];
    fuzz(grids, parseGrid, (grid) => {
      expect(parseRule(`life${formatGrid(grid)}`).grid).toEqual(grid);
      if (!isFiniteGrid(grid) || grid.topology === 'walls') return;
      const area = gridBox(grid);
      for (const beyond of [
        [area.x - 1, area.y],
        [area.x, area.y + area.height],
        [area.x + area.width, area.y - 1],
      ]) {
        const [x, y] = landing(grid, ...beyond);
        expect(boxContains(area, { x, y, width: 1, height: 1 })).toBe(true);
      }
    });
  });

  test.each([
    ['generations', values.parseGeneration, ['42', '1.5e9'], /^\d+$/],
    ['whole numbers', values.wholeNumber(0), ['42', '1e15'], /^\d+$/],
    ['decimals', values.decimal(0, 100), ['12.5', '1e-3'], /^[\d.e-]+$/],
    ['choices', values.oneOf('light', 'dark'), ['dark'], /^"(light|dark)"$/],
    ['switches', values.parseSwitch, ['1', 'false'], /^(true|false)$/],
    ['ranges', values.parseRange, ['0-150', '1e3-1e9'], /^{"from":\d+,"to":\d+}$/],
    ['points', values.parsePoint, ['-3,12'], /^\[-?\d+,-?\d+\]$/],
    ['sizes', values.parseSize, ['40x30'], /^{"width":[1-9]\d*,"height":[1-9]\d*}$/],
    ['boxes', values.parseBox, ['-10,-10,40,30'], /^{"x":-?\d+,"y":-?\d+,"width":[1-9]\d*,"height":[1-9]\d*}$/],
    ['colours', values.parseColour, ['ffb300', 'f80', 'transparent'], /^"(#[\da-f]{6}|transparent)"$/],
  ])('%s', (_, parse, texts, shape) => {
    fuzz(
      texts,
      (text) => parse(text, 'field'),
      (value) => expect(JSON.stringify(value)).toMatch(shape),
    );
  });
});

describe('a file that is cut off at any point', () => {
  const readingsOf = (file) =>
    Array.from(file, (_, end) => outcomeOf(() => read(file.slice(0, end)))).filter(
      (outcome) => !(outcome instanceof Error),
    );

  // The other formats have no way to say where they end.
  test.each(['rle', 'json', 'macrocell'])('is whole or refused, in %s', (format) => {
    const readings = readingsOf(SAMPLES[format]).map(({ cells, rule }) => `${cells} ${rule}`);
    expect(new Set(readings)).toEqual(new Set([`${GLIDER} B36/S23`]));
  });
});
