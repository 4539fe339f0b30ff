import { describe, expect, test } from 'vitest';
import { PRECOMPUTED } from '../../data/index.ts';
import { createApp } from '../../worker/app.ts';
import populations from '../fixtures/bees.txt?raw';
import { json, ORIGIN, post, request, text } from './client.ts';

// biome-ignore format: pairs
const SIX_BEES = [[0, 0], [1, 0], [0, 1], [2, 1], [3, 1], [1, 2]];

describe('the bee colony', () => {
  test('has the populations that bgolly gives', async () => {
    expect(await text('/v1/bees/0-150.txt')).toBe(populations);
  });

  test('is answered in the documented shapes', async () => {
    const about = { start: { name: 'bees', population: 6 }, rule: 'B234/S23H', source: 'table' };
    const state = { ...about, generation: 0, population: 6, bounds: { x: 0, y: 0, width: 4, height: 3 } };
    expect(await json('/v1/bees/0')).toEqual(state);
    expect(await json('/v1/bees/0/cells')).toEqual({ ...state, cells: SIX_BEES });
    expect(await json('/v1/bees/0-3')).toEqual({ ...about, from: 0, to: 3, step: 1, populations: [6, 10, 12, 26] });
    expect(await text('/v1/BEES/42.txt')).toBe('1029\n');
    expect(await text('/v1/bees/1-4.csv?step=2')).toBe('generation,population\n1,10\n3,26\n');
    expect(await text('/v1/bees/0/cells.csv')).toBe('x,y\n0,0\n1,0\n0,1\n2,1\n3,1\n1,2\n');
    expect(await text('/v1/bees/0.rle')).toBe('#CXRLE Pos=0,0\nx = 4, y = 3, rule = B234/S23H\n2o$ob2o$bo!\n');
  });

  test.each([
    ['/v1/bees/150', 'table'],
    ['/v1/bees/150?rule=bees&at=0,0', 'table'],
    ['/v1/bees/151', 'live'],
    ['/v1/bees/140-151', 'live'],
    ['/v1/bees/5?at=1,0', 'live'],
    ['/v1/bees/5?rule=life', 'live'],
  ])('%s comes from the %s', async (path, source) => {
    const response = await request(path);
    expect([response.headers.get('Panal-Source'), (await response.json()).source]).toEqual([source, source]);
  });

  test('is the same live as from the table', async () => {
    const tabled = await json('/v1/bees/150/cells');
    const live = await (await post('/v1/custom/150/cells?rule=bees', JSON.stringify(SIX_BEES))).json();
    expect(tabled.cells).toHaveLength(11_932);
    expect(live).toEqual({ ...tabled, source: 'live', start: { name: null, population: 6 } });
  });

  test('needs no engine up to generation 150', async () => {
    const withoutEngine = createApp(undefined);
    for (const path of ['150', '150/cells', '0-150', '150.rle', '42.svg', 'analysis']) {
      expect((await withoutEngine.request(`/v1/bees/${path}`, {}, {})).status).toBe(200);
    }
  });

  test('is counted for less work than running it would take', async () => {
    expect(await text('/v1/bees/0-150.txt', {}, { WORK_LIMIT: 3000 })).toBe(populations);
    expect((await request('/v1/bees/0-150.txt?at=1,1', {}, { WORK_LIMIT: 3000 })).status).toBe(422);
  });
});

describe('starts', () => {
  test.each([
    ['/v1/bo-3bo-2o2b3o/5206.txt', '633\n'],
    ['/v1/bo$3bo$2o2b3o!/5206.txt', '633\n'],
    ['/v1/bo%243bo%242o2b3o%21/5206.txt', '633\n'],
    ['/v1/xq4_153/1e9.txt', '5\n'],
    ['/v1/R-Pentomino/1.103e3.txt', '116\n'],
    ['/v1/r-pentomino/1e15.txt?rule=mini', '21\n'],
    ['/v1/acorn/1e15.txt', '633\n'],
    ['/v1/random/0.txt?seed=7', '131\n'],
    ['/v1/random/0.txt?seed=7&size=10x20&percent=50&rule=life', '100\n'],
    ['/v1/random/0.txt?seed=1&size=25x15&percent=9.2', '35\n'],
    ['/v1/glider/1e15/cells.csv?view=25e13,25e13,3,1', 'x,y\n250000000000001,250000000000000\n'],
    ['/v1/blinker/0.txt/', '3\n'],
  ])('%s', async (path, answer) => {
    expect(await text(path)).toBe(answer);
  });

  test('the glider laps Mini Life in 132 generations', async () => {
    const [first, half, last] = await Promise.all([0, 66, 132].map((n) => json(`/v1/bo-2bo-3o/${n}/cells?rule=mini`)));
    expect(last.cells).toEqual(first.cells);
    expect(half.cells).not.toEqual(first.cells);
  });

  test('at moves the start, and view picks out a window', async () => {
    expect(await json('/v1/3o/1/cells?at=-10,20&view=-9,20,5,5')).toMatchObject({
      population: 3,
      cells: [
        [-9, 20],
        [-9, 21],
      ],
    });
  });

  test('a count past 2^53 is a string of digits', async () => {
    expect((await json('/v1/max/1e9')).population).toBe('250000009500000195');
    expect((await json('/v1/max/0-1e9?step=1e9')).populations).toEqual([187, '250000009500000195']);
  });

  test('random without a seed redirects to one, and keeps the rest', async () => {
    const response = await request('/v1/random/5.txt?percent=30');
    expect([response.status, response.headers.get('Cache-Control')]).toEqual([302, 'no-store']);
    expect(response.headers.get('Location')).toMatch(/^\/v1\/random\/5\.txt\?percent=30&seed=\d+$/);
  });

  test.each(['60.rle', '60/cells'])('posting %s back continues the run', async (path) => {
    const later = await (
      await post('/v1/custom/40/cells', await text(`/v1/acorn/${path}?rule=highlife:T40,30`))
    ).json();
    expect(later.cells).toEqual((await json('/v1/acorn/100/cells?rule=highlife:T40,30')).cells);
  });

  test.each(['5.rle', '5.cells', '5/cells'])(
    'posting %s of an in-place run back continues it in place',
    async (path) => {
      const run = (words) => text(`/v1/random/${words}?seed=1&update=inplace`);
      expect(await (await post('/v1/custom/5.txt', await run(path))).text()).toBe(await run('10.txt'));
    },
  );

  test.each(['1e10.rle', '1e10/cells'])(
    'the far glider of %s reads back, and can be brought home with at',
    async (path) => {
      const file = await text(`/v1/glider/${path}`);
      expect(await (await post('/v1/custom/4.rle', file)).text()).toBe(await text('/v1/glider/10000000004.rle'));
      expect(await (await post('/v1/custom/0.rle?at=0,0', file)).text()).toBe(await text('/v1/glider/0.rle'));
    },
  );

  test('a body is read whatever its Content-Type, and a form by its one field', async () => {
    const form = new FormData();
    form.set('file', new Blob(['3o!']), 'row.rle');
    const types = ['application/json', 'application/x-www-form-urlencoded', 'multipart/form-data'];
    const responses = [
      post('/v1/custom/0.txt', form),
      ...types.map((type) => post('/v1/custom/0.txt', '3o!', { 'Content-Type': type })),
    ];
    for (const response of responses) expect(await (await response).text()).toBe('3\n');
  });
});

describe('a description', () => {
  test.each([
    ['/v1/Gosper_Gun?rule=b3s23', '/v1/gosper-gun'],
    ['/v1/glider?at=3,4&rule=23/36', '/v1/glider?rule=B36/S23&at=3,4'],
    ['/v1/BO$2BO$3O!?rule=mini&update=inplace', '/v1/bo-2bo-3o?rule=B3/S23:T33,33&update=inplace'],
    ['/v1/random?seed=1e3&percent=.0000001&size=5', '/v1/random?seed=1000&size=5x5&percent=1e-7'],
    ['/v1/3o?rule=life:T5,5&at=2,2', '/v1/2o2bo?rule=B3/S23:T5,5&at=-2,2'],
  ])('of %s links to %s, which is the same start', async (path, link) => {
    const described = await json(path);
    expect(described.link).toBe(ORIGIN + link);
    expect(await json(link)).toEqual(described);
  });

  test('of a posted file has snippets whose picture can be fetched', async () => {
    const { snippets } = await (await post('/v1/custom?rule=highlife', '[[5,5],[6,5],[7,5]]')).json();
    expect(snippets.markdown).toBe(`![Pattern](${ORIGIN}/v1/3o.svg?rule=B36/S23&at=5,5)`);
    expect(snippets.html).toBe(`<img src="${ORIGIN}/v1/3o.svg?rule=B36/S23&amp;at=5,5" alt="Pattern">`);
    expect(await text('/v1/3o.svg?rule=B36/S23&at=5,5')).toContain('A loop of 2 generations');
  });

  test('of a pattern too large for a URL has no link', async () => {
    const soup = await text('/v1/random/0.rle?seed=1&size=200x200&percent=50&rule=life');
    expect(await (await post('/v1/custom', soup)).json()).toMatchObject({
      population: 20_000,
      link: null,
      snippets: null,
    });
  });
});

test('the catalogue is listed, filtered and searched', async () => {
  const namesAt = async (query) => (await json(`/v1/patterns${query}`)).patterns.map(({ name }) => name);
  expect(await namesAt('')).toHaveLength(PRECOMPUTED.catalogue.entries.length);
  expect(await namesAt('.json?kind=gun')).toEqual(expect.arrayContaining(['gosper-gun', 'simkin-gun']));
  expect(await namesAt('?kind=gun')).not.toContain('glider');
  expect(await namesAt('?q=SIMKIN+gun')).toEqual(['simkin-gun']);
});

test('the catalogue is searched by what its cards show', async () => {
  const all = (await json('/v1/patterns')).patterns;
  const found = async (q) => (await json(`/v1/patterns?q=${q}`)).patterns.map(({ name }) => name);
  // The mango's description names the acorn, and the beacon's has "a corner".
  expect(await found('acorn')).toEqual(['acorn', 'mango']);
  expect(await found('methuselahs')).toEqual(expect.arrayContaining(['acorn', 'diehard', 'r-pentomino', 'lidka']));
  expect(await found('methuselahs')).not.toContain('t-tetromino');
  const kinds = { 'still life': 'still-life', 'Still lives': 'still-life', guns: 'gun', oscillator: 'oscillator' };
  for (const [q, kind] of Object.entries(kinds)) {
    const names = all.filter((pattern) => pattern.kind === kind).map(({ name }) => name);
    expect(await found(q)).toEqual(expect.arrayContaining(names));
    expect(await found(q)).not.toContain('lwss');
  }
  expect(await found('period 30')).toEqual(expect.arrayContaining(['gosper-gun', 'queen-bee-shuttle']));
  expect(await found('p30 guns')).toEqual(['gosper-gun']);
  expect(await found('oscillator, period 3')).toContain('pulsar');
  expect(await found('oscillator, period 3')).not.toContain('queen-bee-shuttle');
  expect(await found('c/4 diagonal')).toContain('glider');
});

test('curl gets examples at the root', async () => {
  expect(await text('/')).toContain(`curl ${ORIGIN}/v1/bees/42.txt`);
});
