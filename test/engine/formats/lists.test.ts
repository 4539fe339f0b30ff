import { describe, expect, test } from 'vitest';
import { read, refusalOf } from './reading.ts';

const TWO_CELLS = { cells: '30,-2 -1,4', absolute: true };

describe('a list of coordinates', () => {
  test.each([
    '30 -2\n-1 4\n',
    '#Life 1.06\n-1 4\n30 -2\n-1 4\n',
    '30\t-2\n# a remark\n\n-1\t+4\n',
    'sep=;\n"x";"y"\n"30";"−2"\n"-1";"4"\n;\n',
    'My cells,\n,\nX,Y\n30.0,-2.00\n-1,4\n',
    '(30, -2),\n(-1, 4)\n',
    '[30, -2]\n[-1, 4]\n',
    '3.000000e+01 -2.000000e+00\n-1E+00 4E+00\n',
    'y,x\n-2,30\n4,-1\n',
    'cell_y,cell_x\n-2,30\n4,-1\n',
    ',x,y\n0,30,-2\n1,-1,4\n',
    'name,Y,X,note\n"a, ""b""",-2,30,\n#2,4,-1,last one\n',
    'row;x;y\n1;30;-2\n2;-1;4\n',
    '\tx\ty\n\t30\t-2\n\t-1\t4\n',
    'id x y\n7 30 -2\n8 -1 4\n',
    'x,y,alive\n30,-2,TRUE\n5,5,FALSE\n-1,4,TRUE\n',
    'Plotted by x and y\n30 -2\n-1 4\n',
    '# row col\n-2 30\n4 -1\n',
    '# y grows down, x to the right\n30 -2\n-1 4\n',
  ])('%j is read', (file) => {
    expect(read(file)).toMatchObject(TWO_CELLS);
  });

  test.each([
    ['1,2\n3\n', /Line 2 has no y coordinate/],
    ['1,2,0\n', /Line 1 has a third column/],
    ['x,y,state\n1,2,2\n', /Line 2 has a cell in state B \(2\) in a two-state rule/],
    ['x,y,filled\n1,2,0\n3,4,1\n', /Line 1 has the column "filled", which could be a state/],
    ['generation,x,y\n0,1,2\n1,1,2\n', /Line 3 has another generation/],
    ['x,y,name\n1,2,a\n1,2,b,c\n', /Line 3 has 4 fields, but the heading names 3/],
    ['x,y,name\n1,2,a\n1,,b\n', /Line 3 has "", which is not a whole number/],
    ['NaN,4\n1,2\n', /Line 1 begins no pattern format/],
    ['id,x,y\n1,2,3\nTotal,2,3\n', /Line 3 is labelled "Total"/],
    ['#R\n2 0\n#R 5 5\n2 0\n', /Line 3 moves the cells after it/],
    ['1,2\n1.5,2\n', /Line 2 has "1.5", which is not a whole number/],
    ['1,2\n1.25e1,2\n', /Line 2 has "1.25e1"/],
    ['1,2\n1.000,2\n', /Line 2 has "1.000"/],
    ['1,2\n(3),4\n', /Line 2 has "\(3\)"/],
    ['1,2\n(3),(4)\n', /Line 2 has "3\)"/],
    ['x,y\n#DIV/0!,4\n1,2\n', /Line 2 has "#DIV\/0!"/],
    ['#N/A,4\n1,2\n', /Line 1 begins no pattern format .*"#N\/A,4"/],
    ['x,y\n1,2\ny,x\n3,4\n', /Line 3 has "y"/],
  ])('%j is refused', (file, cause) => {
    expect(refusalOf(() => read(file))).toMatch(cause);
  });
});

describe('JSON', () => {
  test.each([
    '[[30,-2],[-1,4]]',
    ' [\n [-1, 4],\n [3e1, -2.0]\n]',
    '[{"x":30,"y":-2},{"id":0,"y":4,"x":-1}]',
    '[{"row":-2,"col":30,"alive":true},{"row":0,"col":0,"alive":false},{"row":4,"col":-1,"alive":true}]',
    '// Two cells\n[[30,-2],[-1,4]]',
    '{"start": {"name": "[[[[ x = 1, y = 1"}, "rule": null, "cells": [[30,-2],[-1,4]]}',
  ])('%j is read', (file) => {
    expect(read(file)).toEqual({ ...TWO_CELLS, rule: undefined });
  });

  test.each([
    ['[[1,2],[3', /Line 1 begins an array that is never closed/],
    ['{"cells": [[1,2],[3', /JSON cannot be read/],
    ['{"population": 5}', /no list of "cells"/],
    ['[[1,2],[3,4,1,1]]', /cell, number 2, that is not a pair of whole numbers/],
    ['[[1.5,2]]', /cell, number 1,/],
    ['[["1","2"]]', /cell, number 1,/],
    ['[{"x":1,"z":2}]', /cell, number 1,/],
    ['[{"x":1,"y":2,"on":false}]', /field "on", which could be a state/],
    ['[[0,1,0],[0,1]]', /Row 2 is not as long/],
    ['{"cells": [], "rule": 23}', /"rule" that is not a string/],
    ['{"cells": [], "Rule": "B36/S23"}', /has "Rule" where "rule" is expected/],
  ])('%j is refused', (file, cause) => {
    expect(refusalOf(() => read(file))).toMatch(cause);
  });

  test('a million nested brackets are refused unparsed', () => {
    expect(refusalOf(() => read('['.repeat(1e6)))).toMatch(/nested too deeply/);
  });

  test('the densest list of cells is not taken for too many brackets', () => {
    expect(read(JSON.stringify(Array(5000).fill([2, 0]))).cells).toBe('2,0');
  });

  test('has a limit of its own', () => {
    expect(read('[[1,2]]', { jsonBytes: 7 }).cells).toBe('1,2');
    expect(refusalOf(() => read('[[1,2]]', { jsonBytes: 6 }))).toMatch(/^body-too-large/);
  });
});

test.each(['0,1\n1,0\n', '0 1\n1 0\n', '0,1,,\n1,0,,\n', '[[0,1],[1,0]]'])(
  'two columns of 0 and 1 in %j are a list',
  (file) => {
    expect(read(file)).toMatchObject({ cells: '1,0 0,1', absolute: true });
  },
);
