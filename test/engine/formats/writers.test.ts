import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Budget } from '../../../engine/budget.ts';
import { Pattern } from '../../../engine/cells/pattern.ts';
import { writeCsv } from '../../../engine/formats/coordinates.ts';
import { WRITERS } from '../../../engine/formats/formats.ts';
import { writeJsonCells } from '../../../engine/formats/json.ts';
import { macrocell } from '../../../engine/formats/macrocell.ts';
import { writePlaintext } from '../../../engine/formats/plaintext.ts';
import { writeRle } from '../../../engine/formats/rle.ts';
import { LIMITS, MIB } from '../../../engine/limits.ts';
import { formatRule, parseRule } from '../../../engine/rules/notations.ts';
import { cellLists, grids, rulesOn } from '../../support/arbitraries.ts';
import { drawingOf } from '../../support/engine.ts';
import { shapeOf } from '../../support/reference.ts';
import { soupOf } from '../steppers/context.ts';
import { read, refusalOf } from './reading.ts';

const LIFE = parseRule('life');

describe.each([
  {
    name: 'RLE',
    write: writeRle,
    keeps: ['place', 'rule'],
    sample: '#CXRLE Pos=-2,-1\nx = 4, y = 3, rule = B3/S23\n2obo2$bo!\n',
  },
  {
    name: 'macrocell',
    write: WRITERS.mc.write,
    keeps: ['place', 'rule'],
    sample: '[M2] (panal)\n#R B3/S23\n$$$$$$......**$\n$$$$$$.*$\n.......*$\n4 1 2 3 0\n',
  },
  { name: 'plaintext', write: writePlaintext, keeps: ['rule'], sample: '!Rule: B3/S23\nOO.O\n....\n.O..\n' },
  { name: 'CSV', write: writeCsv, keeps: ['place'], sample: 'x,y\n-2,-1\n-1,-1\n1,-1\n-1,1\n' },
  { name: 'JSON', write: writeJsonCells, keeps: ['place'], sample: '[[-2,-1],[-1,-1],[1,-1],[-1,1]]' },
])('$name', ({ write, keeps, sample }) => {
  test('is written as other programs expect', () => {
    const pattern = Pattern.of(JSON.parse('[[-1,1],[-2,-1],[-1,-1],[1,-1]]'));
    expect(write(pattern, LIFE, new Budget())).toBe(sample);
  });

  test('reads back the same', () => {
    const property = fc.property(cellLists, rulesOn(grids), (cells, rule) => {
      const keepsPlace = keeps.includes('place') || /:[PKCS]/.test(formatRule(rule));
      expect(read(write(Pattern.of(cells), rule, new Budget()))).toEqual({
        cells: (keepsPlace ? cells : shapeOf(cells)).join(' '),
        rule: keeps.includes('rule') ? formatRule(rule) : undefined,
        absolute: keepsPlace,
      });
    });
    fc.assert(property, { examples: [[[], LIFE]] });
  });

  test('is refused, and not cut short, when it is too large', () => {
    const pattern = soupOf(1, 1000);
    const budget = new Budget({ ...LIMITS, memoryBytes: MIB });
    expect(refusalOf(() => write(pattern, LIFE, budget))).toMatch(/^(memory|past)-limit/);
  });
});

test('an apgcode reads back the same', () => {
  const someCells = cellLists.filter((cells) => cells.length > 0);
  const property = fc.property(someCells, (cells) => {
    expect(read(`xs${cells.length}_${drawingOf(Pattern.of(cells))}`).cells).toBe(shapeOf(cells).join(' '));
  });
  fc.assert(property);
});

test('RLE lines have at most 70 characters, and never end within a run', () => {
  const property = fc.property(cellLists, (cells) => {
    const lines = writeRle(Pattern.of(cells), LIFE, new Budget()).trimEnd().split('\n');
    for (const line of lines.slice(2)) expect(line).toMatch(/^.{0,69}[bo$!]$/);
  });
  fc.assert(property);
});

test('the furthest cells are written to the last digit', () => {
  const pattern = Pattern.of([-1e15 - 1, 1e15 + 1].map((place) => [place, place]));
  expect(writeCsv(pattern, LIFE, new Budget())).toBe(
    'x,y\n-1000000000000001,-1000000000000001\n1000000000000001,1000000000000001\n',
  );
  expect(writeRle(pattern, LIFE, new Budget())).toContain('\no2000000000000002$2000000000000002bo!\n');
});

test('a macrocell file of many distinct 2×2 squares is written in the memory that its tree needs', () => {
  const cells = soupOf(1, 340, 340, 35)
    .cells()
    .map(([x, y], index) => [x, y, 1 + ((Math.imul(index, index + 0x9e3779b1) >>> 8) % 200)]);
  const budget = new Budget({ ...LIMITS, memoryBytes: 4 * MIB });
  const file = macrocell.writer.write(Pattern.of(cells), parseRule('23/3/201'), budget);
  expect(read(file).cells === cells.join(' ')).toBe(true);
});
