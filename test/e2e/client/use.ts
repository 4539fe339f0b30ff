// A program that uses a client generated from `/openapi.json`. The test beside it checks its types, and runs it.

import createClient from 'openapi-fetch';
import type { paths } from './generated.ts';

export async function use(baseUrl: string): Promise<unknown[]> {
  const client = createClient<paths>({ baseUrl });
  const blinker = [
    [
      [0, 0, 0],
      [1, 1, 1],
      [0, 0, 0],
    ],
    [
      [0, 1, 0],
      [0, 1, 0],
      [0, 1, 0],
    ],
  ];
  const later = { params: { path: { n: 1103 } } };

  const bees = await client.GET('/v1/{start}/{n}', { params: { path: { start: 'bees', n: 42 } } });
  const far = await client.GET('/v1/{start}/{n}', { params: { path: { start: 'gosper-gun', n: '1e9' } } });
  const range = await client.GET('/v1/{start}/{from}-{to}', {
    params: { path: { start: 'random', from: 0, to: 0 }, query: { seed: 7, size: 10, percent: 50, step: 1 } },
  });
  const scene = await client.GET('/v1/{start}/{n}.txt', {
    params: { path: { start: 'glider+block@20,0', n: 0 } },
    parseAs: 'text',
  });
  const picture = await client.GET('/v1/{start}.png', {
    params: { path: { start: 'glider' }, query: { grid: true } },
    parseAs: 'blob',
  });
  const rle = await client.POST('/v1/custom/{n}', { ...later, body: 'x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!\n' });
  const cells = await client.POST('/v1/custom/{n}', {
    ...later,
    body: {
      rule: 'life',
      cells: [
        [1, 0],
        [2, 0],
        [0, 1],
        [1, 1],
        [1, 2],
      ],
    },
  });
  const rows = await client.POST('/v1/custom/{n}', {
    ...later,
    body: {
      rows: [
        [0, 1, 1],
        [1, 1, 0],
        [0, 1, 0],
      ],
    },
  });
  const printed = await client.POST('/v1/custom/check', { body: '...\nOOO\n...\n\n.O.\n.O.\n.O.\n' });
  const boards = await client.POST('/v1/custom/check', { body: blinker });
  const counts = await client.POST('/v1/{start}/check', { params: { path: { start: 'bees' } }, body: [6, 10, 12, 26] });
  const refused = await client.GET('/v1/{start}/analysis', { params: { path: { start: 'glidr' } } });
  return [
    ...[bees, far, rle, cells, rows].map(({ data }) => data?.population),
    range.data?.populations,
    scene.data?.trim(),
    picture.data?.type,
    ...[printed, boards, counts].map(({ data }) => data?.right),
    refused.error?.code,
  ];
}
