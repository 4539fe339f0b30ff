import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { analyse, ask, open, PanalError, Pattern, patterns } from '../../dist/node/library.js';
import { decodePng } from '../support/pixels.ts';

test('universes are independent of each other', () => {
  const [gun, bees] = [open('gosper-gun'), open('bees')];
  expect(gun.advanceTo(1e9).population()).toBe(166666713n);
  expect(bees.advanceTo(42).population()).toBe(1029n);
  expect(gun.advanceTo(1e9 + 30).population()).toBe(166666718n);
});

test('a file is opened with options', () => {
  const universe = open({ file: '3o!' }, { at: '5,5' }).advanceTo(1);
  expect(universe.cells().cells()).toEqual([
    [6, 4],
    [6, 5],
    [6, 6],
  ]);
});

test('it analyses, lists and draws', () => {
  expect(analyse('bo-2bo-3o').speed).toBe('c/4 diagonal');
  expect(patterns({ kind: 'dies' }).map(({ name }) => name)).toContain('diehard');
  expect(ask('bees', '0-3', 'txt')).toBe('6\n10\n12\n26\n');
  expect(decodePng(ask('glider', 0, 'png', { view: '0,0,3,3', cell: 10 })).width).toBe(30);
});

test('a refusal is a PanalError', () => {
  expect(() => open('glidr')).toThrow(PanalError);
  expect(() => open('bees', { work: 1000 }).advanceTo(1e6)).toThrow(expect.objectContaining({ code: 'work-limit' }));
});

test('a file may be bytes, and pick chooses among its patterns', () => {
  expect(open({ file: gzipSync('3o!\n5o!\n') }, { pick: 2 }).population()).toBe(5n);
  expect(() => open('glider', { pick: 1 })).toThrow(/pick applies only to a file/);
});

test('patterns are turned, placed and united as the parts of a scene are, and are starts themselves', () => {
  const glider = open('glider').cells();
  const other = open(glider.turned(180)).advanceTo(2).cells().at(12, 9);
  const both = Pattern.union([glider, other]).moved(-3, 4);
  expect(open(both).cells().cells()).toEqual(open('glider+glider:r180:g2@12,9', { at: '-3,4' }).cells().cells());
  expect(glider.flipped('y').cells()).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
    [2, 1],
    [1, 2],
  ]);
  expect(open(Pattern.EMPTY).population()).toBe(0n);
});
