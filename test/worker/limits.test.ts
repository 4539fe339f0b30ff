import { describe, expect, test } from 'vitest';
import { EXPLOSIONS } from '../support/explosions.ts';
import { json, ORIGIN, post, request, text, verdictOf } from './client.ts';

const MIB = 2 ** 20;
const get = (path) => request(`/v1/${path}`);
const count = (body) => post('/v1/custom/0.txt', body);
const padded = (bytes) => '3o!'.padEnd(bytes, '\n#C a comment');
const chunked = (body) =>
  request('/v1/custom/0.txt', { method: 'POST', body: new Blob([body]).stream().pipeThrough(new TransformStream()) });
const gzipped = (body) =>
  new Response(new Blob([body]).stream().pipeThrough(new CompressionStream('gzip'))).arrayBuffer();
const measured = (body) => post('/v1/custom/0.txt', body, { 'Content-Length': String(body.length) });

test('the limits are published', async () => {
  expect(await json('/v1/limits')).toEqual({
    urlBytes: 16_000,
    bodyBytes: 4 * MIB,
    unpackedBytes: 8 * MIB,
    jsonBytes: 4 * MIB,
    echoedBytes: 4 * MIB,
    startCells: 1_000_000,
    macrocellNodes: 500_000,
    coordinate: 1.1e15,
    gridSide: 65_536,
    generation: 1e15,
    rangePoints: 10_000,
    listedCells: 100_000,
    matrixCells: 2 ** 20,
    pictureSide: 4096,
    pictureFrames: 500,
    pictureBytes: 4 * MIB,
    work: 50_000_000,
    memoryBytes: 64 * MIB,
    totalMemoryBytes: 96 * MIB,
  });
});

test.each([
  ['a URL', 16_000, '414 url-too-long', (bytes) => request('/v1/o/0?v='.padEnd(bytes - ORIGIN.length, 'x'))],
  ['a body with a length', 4 * MIB, '413 body-too-large', (bytes) => measured(padded(bytes))],
  ['a chunked body', 4 * MIB, '413 body-too-large', (bytes) => chunked(padded(bytes))],
  ['JSON', 4 * MIB, '413 body-too-large', async (bytes) => count(await gzipped('[[0,0]]'.padEnd(bytes)))],
  ['what gzip unpacks to', 8 * MIB, '413 body-too-large', async (bytes) => count(await gzipped(padded(bytes)))],
  ['cells in a start', 1_000_000, '422 past-limit', (cells) => get(`${cells}o/0`)],
  [
    'cells in a soup',
    1_000_000,
    '422 past-limit',
    (cells) => get(`random/0?seed=1&rule=life&percent=100&size=${cells}x1`),
  ],
  ['a coordinate', 1.1e15, '422 past-limit', (x) => get(`o/0?at=${x},0`)],
  ['a negative coordinate', 1.1e15, '422 past-limit', (y) => count(`[[0,${-y}]]`)],
  ['the side of a grid', 65_536, '422 past-limit', (side) => get(`glider/100?rule=life:T${side},${side}`)],
  ['a generation', 1e15, '422 past-limit', (generation) => get(`glider/${generation}`)],
  ['points in a range', 10_000, '422 past-limit', (points) => get(`glider/1-${points}`)],
  ['listed cells', 100_000, '422 past-limit', (cells) => get(`${cells}o/0/cells`)],
  ['listed cells in a view', 100_000, '422 past-limit', (cells) => get(`200000o/0/cells.csv?view=0,0,${cells},1`)],
  ['cells in a matrix', 2 ** 20, '422 past-limit', (cells) => get(`o/0/matrix?view=0,0,${cells},1`)],
  ['the side of a picture', 4096, '422 past-limit', (side) => get(`o/0.png?cell=1&view=0,0,${side},${side}`)],
  [
    'a cell that fills a picture',
    4096,
    '422 past-limit',
    (cell) => get(`o/0.png?view=0,0,1,1&shape=square&cell=${cell}`),
  ],
  ['frames', 500, '422 past-limit', (frames) => get(`blinker/1-${frames}.gif`)],
])('%s may be %i, and no more', async (_, limit, refusal, ask) => {
  expect(await verdictOf(ask(limit))).toBe('200');
  expect(await verdictOf(ask(limit + 1))).toBe(refusal);
});

describe('a body that is too long', () => {
  /** How many MiB of it are read before it is refused. */
  async function readOf(mebibytes, headers) {
    const chunk = new Uint8Array(MIB);
    let read = 0;
    const pull = (stream) => {
      stream.enqueue(chunk);
      if (++read === mebibytes) stream.close();
    };
    const body = new ReadableStream({ pull }, { highWaterMark: 0 });
    expect(await verdictOf(post('/v1/custom/0.txt', body, headers))).toBe('413 body-too-large');
    return read;
  }

  test('is not read if it declares its length', async () => {
    expect(await readOf(10, { 'Content-Length': String(10 * MIB) })).toBe(0);
  });

  test('is otherwise read to its end, so that the client hears the refusal, but only up to 64 MiB', async () => {
    expect([await readOf(10), await readOf(100)]).toEqual([10, 65]);
  });
});

describe('work', () => {
  test('has one exact threshold for a request, whatever ran before it', async () => {
    const verdict = (work) =>
      verdictOf(post('/v1/custom/1e6', 'b2o$2o$bo!').then(() => request('/v1/herschel/1e6', {}, { WORK_LIMIT: work })));
    let [refused, answered] = [1, 100_000];
    while (answered - refused > 1) {
      const middle = (refused + answered) >> 1;
      if ((await verdict(middle)) === '200') answered = middle;
      else refused = middle;
    }
    await get('bees/400');
    expect([await verdict(answered), await verdict(refused)]).toEqual(['200', '422 work-limit']);
  });
});

test.each(EXPLOSIONS)('$name gets $verdict, and the next request is sound', async ({ path, body, verdict }) => {
  expect(await verdictOf(body ? post(`/v1/${path}`, body()) : get(path))).toBe(verdict);
  expect(await text('/v1/r-pentomino/1103.txt')).toBe('116\n');
});

test('concurrent answers equal serial ones', async () => {
  // Posted, so that none comes from the cache.
  const questions = [
    ['acorn', '/5206/cells'],
    ['bees', '/700.txt'],
    ['rabbits', '/900.rle?rule=mini'],
    ['gosper-gun', '/1e9'],
    ['herschel', '/analysis'],
    ['glider', '.svg'],
  ];
  const ask = async ([name, path]) => (await post(`/v1/custom${path}`, await text(`/v1/${name}/0.rle`))).text();
  const serial = [];
  for (const question of questions) serial.push(await ask(question));
  expect(serial.join()).not.toContain('"detail"');
  expect(await Promise.all([...questions, ...questions].map(ask))).toEqual([...serial, ...serial]);
});
