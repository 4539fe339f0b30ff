import { gzipSync } from 'node:zlib';
import {
  analyse,
  ask,
  census,
  censusAsync,
  draw,
  matrix,
  open,
  PanalError,
  Pattern,
  parseRule,
  patterns,
  populations,
  read,
  write,
} from 'panal';
import { expect, test } from 'vitest';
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

const SOUP = 'b2o2bo$2o2b2o$bo3bo$3o!';
const TABLE =
  '@RULE Drift\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\nvar a={0,1,2}\nvar b=a\nvar c=a\na,b,c,b\n';

test.each([
  ['the bees', 'bees', {}],
  ['an odd generation of B0', { file: SOUP }, { rule: 'B03/S23' }],
  ['updating in place', { file: SOUP }, { rule: 'mini', update: 'inplace', at: [3, -7] }],
  ['Generations', { file: SOUP }, { rule: '345/2/4' }],
  ["History's marks and boundary", { file: 'x = 6, y = 3, rule = LifeHistory\n.2A2.F$2A2.D$.A!' }, {}],
  ['a table', { file: `x = 3, y = 1, rule = Drift\nA.B!\n${TABLE}` }, {}],
])('a universe, and a file that was read, go on as their start would: %s', (_, start, options) => {
  const later = ask(start, 10, 'rle', options);
  const universe = open(start, options).advanceTo(3);
  expect(write(universe, 'rle', { generation: 7 })).toBe(later);
  for (const format of ['rle', 'mc'])
    expect(write(read(write(universe, format)), 'rle', { generation: 7 })).toBe(later);
});

test('a universe with more cells than could be listed is a start too', () => {
  expect(open(open('gosper-gun').advanceTo(999_999_000)).advanceTo(1000).population()).toBe(166666713n);
});

test.each(['rle', 'mc', 'mcl', 'cells', 'json', 'csv'])('a pattern written as %s reads back', (format) => {
  const { pattern } = read(SOUP);
  expect(read(new TextEncoder().encode(write(pattern, format)).buffer).pattern.sameShape(pattern)).toBe(true);
});

test('options may be values', () => {
  expect(matrix('3o', { at: [5, 5], view: { x: 4, y: 5, width: 3, height: 1 } })).toEqual([[0, 1, 1]]);
  const full = open('random', { seed: 1, size: { width: 4, height: 3 }, percent: 100 });
  expect(full.bounds()).toMatchObject({ width: 4, height: 3 });
  expect(populations('bees', { from: 1, to: 5, step: 2 })).toEqual([10n, 26n, 44n]);
});

test.each([
  ['B03/S238', { birth: [0, 3], survival: [2, 3, 8] }],
  ['B03/S23', { birth: [0, 3], survival: [2, 3] }],
  ['bees', { neighbourhood: 'hexagonal', birth: [2, 3, 4], survival: [2, 3], grid: null }],
  [
    'B2/S345/C4:T9,8',
    { name: '345/2/4:T9,8', states: 4, birth: [2], grid: { width: 9, height: 8, topology: 'torus' } },
  ],
  ['b3s2-i34q', { name: 'B3/S2-i34q', birth: null }],
  ['drift', { name: 'Drift', family: 'table', states: 3, survival: null }],
])('the rule %s is described', (text, expected) => {
  expect(parseRule(text, { rules: [TABLE] })).toMatchObject(expected);
});

test.each([
  [() => open('glider').advanceTo(5).advanceTo(4), /at generation 5, and cannot go back to 4/],
  [() => open('glider').advanceTo(1.5), /whole number/],
  [() => open('glider').advance(-1), /whole number/],
  [() => open('glider').advanceTo(1e16), /past the limit/],
  [() => open('glider').advanceTo(1, { signal: AbortSignal.abort() }), /advanceToAsync/],
  [() => analyse('glider', { signal: AbortSignal.abort() }), /advanceToAsync/],
  [() => open('glider').cells({ x: 0, y: 0, w: 3, h: 3 }), /width, height/],
  [() => open(), /A start is a string/],
  [() => open(Buffer.from('3o!')), /\{ file \}/],
  [() => read(), /text or bytes/],
  [() => open('glider', { rules: 5 }), /list of the texts/],
  [() => open('glider', { rul: 'life' }), /Did you mean rule/],
  [() => open({ pattern: Pattern.of([[0, 0, 3]]), rule: 'life' }), /two-state rule/],
  [() => Pattern.of([[0.5, 0]]), /whole numbers/],
  [() => Pattern.of([[0, 0, 256]]), /0 to 255/],
  [() => Pattern.of([[0, 0]]).mapStates(() => 300), /0 to 255/],
  [() => Pattern.of([[0, 0]]).at(1), /whole numbers/],
  [() => Pattern.of([[0, 0]]).mapped((x, y) => [x + 0.5, y]), /whole numbers/],
  [() => Pattern.of([[0, 0]]).flipped('z'), /x or y/],
  [() => Pattern.of([[0, 0]]).turned(60, 'hex'), /squares, hexagons or triangles/],
  [() => parseRule('B9/S'), /count 9/],
  [() => write('glider', 'png'), /rle, mc/],
  [() => draw('glider', 'rle'), /svg/],
  [() => draw('glider', 'svg', { generation: 1, to: 2 }), /not both/],
  [() => populations('glider'), /^to is/],
])('mistake %# is refused', (call, message) => {
  expect(call).toThrow(PanalError);
  expect(call).toThrow(message);
});

test('a universe that met a limit gives no more answers', () => {
  const bees = open('bees', { work: 1000 });
  expect(() => bees.advanceTo(1e6)).toThrow(/units of work/);
  expect(() => bees.bounds()).toThrow(/open another/);
});

const STOP = new Error('Enough');
const stop = () => {
  throw STOP;
};

test.each([
  ['on the plane', 'bees'],
  ['with a boundary', { file: 'x = 3, y = 3, rule = B2/SHistory:T512,512\n2A$$2.F!' }],
])('a run %s that is stopped, in either way, goes on to the right cells', async (_, start) => {
  const universe = open(start);
  expect(() => universe.advanceTo(1e6, { onProgress: stop })).toThrow(STOP);
  const first = universe.generation;
  const controller = new AbortController();
  setTimeout(() => controller.abort(STOP));
  await expect(universe.advanceToAsync(1e6, { signal: controller.signal })).rejects.toBe(STOP);
  expect(universe.generation).toBeGreaterThan(first);
  const unbroken = open(start).advanceTo(universe.generation + 5);
  expect(universe.advance(5).cells().equals(unbroken.cells())).toBe(true);
});

test('any long call reports its progress, and stops if that throws', () => {
  expect(() => analyse('bees', { at: [9, 9], onProgress: stop })).toThrow(STOP);
  expect(() => draw('bees', 'png', { generation: 1e6, onProgress: stop })).toThrow(STOP);
});

test('a census reports what it has so far, which is the census of those soups', async () => {
  const reports = [];
  const whole = await censusAsync({ soups: '0-999', onProgress: (soFar) => reports.push(soFar) });
  expect(whole).toEqual(census({ soups: { from: 0, to: 999 } }));
  expect(reports[0].to).toBeLessThan(999);
  expect(reports[0]).toEqual(census({ soups: { from: 0, to: reports[0].to } }));
  await expect(censusAsync({ soups: '0-1e9', signal: AbortSignal.timeout(1) })).rejects.toThrow(/timeout/);
});

test('a caller that changes the census so far does not change the result', () => {
  const spoil = (soFar) => {
    soFar.census[0].count = 0;
    soFar.census.length = soFar.longestLived.length = 1;
    soFar.to = 999;
  };
  expect(census({ soups: '0-999', onProgress: spoil })).toEqual(census({ soups: '0-999' }));
});

test('the rows of a matrix are a pattern only through fromRows, which keeps their place on a grid', () => {
  for (const start of ['glider', 'block', 'blinker', 'beehive', '2o']) {
    expect(() => Pattern.of(matrix(start))).toThrow(/Use Pattern.fromRows/);
    expect(Pattern.fromRows(matrix(start)).cells()).toEqual(open(start).cells().cells());
  }
  const rows = JSON.parse('[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]');
  expect(() => Pattern.of(rows)).toThrow(/Use Pattern.fromRows/);
  const later = JSON.parse('[[0,0,0],[1,0,1],[0,1,1],[0,1,0]]');
  expect(matrix(Pattern.fromRows(rows), { rule: 'life:P3,4', generation: 1 })).toEqual(later);
  expect(matrix({ pattern: Pattern.fromRows(later), rule: 'life:T3,4' })).toEqual(later);
  expect(() => Pattern.fromRows([[0, 1], [1]])).toThrow(/Row 2 is not as long/);
});

test.each([
  ['analyse', (universe, options) => analyse(universe, options)],
  ['write', (universe, options) => write(universe, 'rle', options)],
  ['open', (universe, options) => open(universe, options)],
])("%s pays for running a universe's marks, out of the universe's work and its own", (_, use) => {
  const far = (options) => open('glider', { rule: 'LifeHistory:T2000,2001', ...options }).advanceTo(1e7);
  const refusal = expect.objectContaining({ code: 'work-limit' });
  expect(() => use(far({ work: 1e5 }), {})).toThrow(refusal);
  const unlimited = far({});
  expect(() => use(unlimited, { work: 1e5 })).toThrow(refusal);
  expect(unlimited.advance(4).population()).toBe(5n);
});

test.each([{ update: 'in-place' }, { background: 'live' }])('a mistake in %j beside a pattern is refused', (typo) => {
  const pattern = read('3o!').pattern;
  expect(() => open({ pattern, rule: 'mini', ...typo })).toThrow(expect.objectContaining({ code: 'bad-parameter' }));
});

test('universes that are used in turn, and between other calls, keep their own cells and their own account of work', () => {
  const starts = ['glider', 'r-pentomino', 'bees', 'acorn'];
  const universes = starts.map((start) => open(start, { work: 100_000 }).advance(3));
  for (let generation = 4; generation <= 30; generation++) {
    universes.forEach((universe, at) => {
      expect(matrix(universe.advance())).toEqual(matrix(starts[at], { generation }));
      expect(universe.population()).toBe(populations(starts[at], { from: generation, to: generation })[0]);
    });
  }
  const marked = open('glider', { rule: 'LifeHistory' }).advance(4);
  const before = write(marked, 'rle');
  open('acorn');
  expect(write(marked, 'rle')).toBe(before);
});

test('onProgress may call the library in the middle of a run', () => {
  const seen = [];
  const onProgress = () => seen.push(open('glider').advance(4).population(), matrix('block').length);
  expect(open('bees', { onProgress }).advance(1).advanceTo(2000).population()).toBe(
    open('bees').advanceTo(2000).population(),
  );
  expect(populations('bees', { from: 2000, to: 2000, onProgress })).toEqual(
    populations('bees', { from: 2000, to: 2000 }),
  );
  expect(new Set(seen)).toEqual(new Set([5n, 2]));
});

test('memory sets the limit that a refusal names', () => {
  const explosion = (memory) => () => open('random', { rule: 'seeds', seed: 1, memory }).advanceTo(1e6);
  expect(explosion('16MiB')).toThrow(/16,777,216 bytes of engine memory.*--memory, up to 4GiB/);
  expect(explosion('5GB')).toThrow(/memory is "5GB", but must be a size from 16MiB to 4GiB/);
  expect(open('gosper-gun', { memory: '4g' }).advanceTo(1e9).population()).toBe(166666713n);
});
