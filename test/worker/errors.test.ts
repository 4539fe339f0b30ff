import { expect, test, vi } from 'vitest';
import { createApp } from '../../worker/app.ts';
import { post, request } from './client.ts';

async function expectProblem(pending, status, code, detail) {
  const response = await pending;
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'application/problem+json',
    'cache-control': 'no-store',
    'access-control-allow-origin': '*',
    'cross-origin-resource-policy': 'cross-origin',
  });
  expect(response.status).toBe(status);
  expect(await response.json()).toMatchObject({ status, code, detail: expect.stringMatching(detail) });
}

test.each([
  ['/v1/glidr/4', 404, 'unknown-name', /Did you mean glider/],
  ['/v1/%E0%A4%A/4', 404, 'unknown-name', /No pattern is named/],
  ['/v1/constructor/analysis', 404, 'unknown-name', /No pattern is named/],
  ['/v2/bees/4', 404, 'unknown-route', /Try \/v1\/bees\/42/],
  ['/v1/bees/4/cels', 404, 'unknown-route', /\{n\}\/cells/],
  ['/v1/bees/4.gif', 404, 'unknown-format', /svg or png, not "gif"/],
  ['/v1/bees/4?rul=bees', 400, 'unknown-parameter', /"rul"\. Did you mean rule\?/],
  ['/v1/bees/4?__proto__=1', 400, 'unknown-parameter', /__proto__/],
  ['/v1/bees/4?cell=3', 400, 'unknown-parameter', /cell does not apply/],
  ['/v1/patterns.txt', 404, 'unknown-format', /^\/v1\/patterns comes as json, not "txt". Leave out the suffix/],
  ['/v1/limits.csv', 404, 'unknown-format', /^\/v1\/limits comes as json/],
  ['/v1/patterns?kinds=gun', 400, 'unknown-parameter', /Did you mean kind\?/],
  ['/v1/bees/4?rule=life&rule=bees', 400, 'bad-parameter', /given twice/],
  ['/v1/bees/4?seed=1', 400, 'bad-parameter', /only to the start "random"/],
  ['/v1/bees/-1', 400, 'bad-parameter', /whole number from 0/],
  ['/v1/bees/1.5', 400, 'bad-parameter', /whole number/],
  ['/v1/bees/abc', 400, 'bad-parameter', /"abc".*whole number/],
  ['/v1/bees/9-3', 400, 'bad-parameter', /ascending order: 3-9/],
  ['/v1/bees/0-3?step=0', 400, 'bad-parameter', /step is "0"/],
  ['/v1/bees/4.svg?fg=redd', 400, 'bad-parameter', /hex digits/],
  ['/v1/glider.gif?fps=60', 400, 'bad-parameter', /at most 50 in a GIF/],
  ['/v1/gosper-gun/1e9.svg?preview=1', 400, 'bad-parameter', /scaled down.*view=/],
  ['/v1/bees/4?rule=lif', 400, 'bad-rule', /Did you mean life/],
  ['/v1/bees/4?rule=Langtons-Loops', 400, 'bad-rule', /known name\. Write it like/],
  [
    '/v1/gosper-gun.jpg',
    404,
    'unknown-format',
    /^gosper-gun comes as json, svg, gif, png, rle, mc, mcl or cells, not "jpg"\.$/,
  ],
  ['/v1/glider/4.gif', 404, 'unknown-format', /^glider\/4 comes as .* Ask for a path such as glider\.gif\.$/],
  ['/v1/a%1Bb.jpg', 404, 'unknown-format', /^a\\u001bb comes as/],
  ['/v1/xylophone/4', 404, 'unknown-name', /"xylophone"\. A start is/],
  ['/v1/bees/4.png?fit=fill', 400, 'bad-parameter', /Add view=/],
  ['/v1/bees/4?rule=W31', 422, 'unsupported-rule', /W31 is odd/],
  ['/v1/glider/4?update=inplace', 422, 'unsupported-rule', /finite grid/],
  ['/v1/gosper-gun/4?rule=mini', 422, 'outside-grid', /36x9 pattern does not fit the 33x33/],
  ['/v1/custom/4', 405, 'wrong-method', /--data-binary/],
])('%s is a %i', (path, status, code, detail) => expectProblem(request(path), status, code, detail));

test('a wrong method is told the right ones', async () => {
  for (const path of ['/v1/bees/4', '/v1/patterns', '/openapi.json', '/']) {
    const response = await request(path, { method: 'PUT' });
    expect(response.headers.get('Allow')).toBe('GET, HEAD, OPTIONS');
    await expectProblem(response, 405, 'wrong-method', /takes GET, not PUT/);
  }
});

test('a bad body is refused with its line', async () => {
  await expectProblem(post('/v1/custom/1', 'x = 3, y = 1\n2oq!'), 400, 'bad-pattern', /Line 2.*column 3/);
  await expectProblem(post('/v1/custom/1', ''), 400, 'bad-pattern', /empty/);
});

test.each([
  '/v1/glidr.svg',
  '/v1/glidr/0-9/chart',
  '/v1/glidr.gif',
  '/v1/glidr/4',
  '/v1/glider/4.jpg',
  '/v1/glider/4',
  '/v1/glider/4.txt',
  '/v1/glider',
  '/v1/patterns',
  '/embed/bees',
  '/embed/glidr',
])('an <img> of %s gets a PNG that says why it is no picture', async (path) => {
  const response = await request(path, { headers: { Accept: 'image/avif,image/*,*/*;q=0.8' } });
  expect([response.status, response.headers.get('Content-Type')]).toEqual([404, 'image/png']);
  expect(new TextDecoder().decode((await response.arrayBuffer()).slice(0, 4))).toContain('PNG');
});

test.each(['glider/4.svg', 'glider/0-9/chart'])('%s ignores tracking parameters, and no others', async (path) => {
  const textOf = async (query) => (await request(`/v1/${path}?fg=f00${query}`)).text();
  expect(await textOf('&utm_source=feed&fbclid=IwAR0')).toBe(await textOf(''));
  await expectProblem(request(`/v1/${path}?height=9`), 400, 'unknown-parameter', /"height"\. Here you can/);
});

test('an unexpected error is logged with its request, and tells the client nothing', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  await expectProblem(createApp(undefined).request('/v1/glider/4', {}, {}), 500, 'internal-error', /^Panal failed/);
  expect(log).toHaveBeenCalledWith(expect.any(String), 'GET', 'http://localhost/v1/glider/4', expect.any(TypeError));
  log.mockRestore();
});
