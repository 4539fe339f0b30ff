import Ajv from 'ajv/dist/2020.js';
import { expect, inject, test } from 'vitest';

const origin = inject('origin');
const api = await (await fetch(`${origin}/openapi.json`)).json();
const ajv = new Ajv({ strict: false }).addSchema(api, 'api');

const operations = Object.entries(api.paths).flatMap(([path, methods]) =>
  Object.keys(methods).map((method) => [method, path]),
);

/** Asks with the document's own examples, and checks the response against it. Returns the status. */
async function checked(method, template, values = {}, query = '') {
  const { parameters, requestBody, responses } = api.paths[template][method];
  const path = template.replace(
    /\{(\w+)\}/g,
    (_, name) => values[name] ?? parameters.find((parameter) => parameter.name === name).example,
  );
  const response = await fetch(origin + path + query, { method, body: requestBody?.content['text/plain'].example });
  const described = (responses[response.status] ?? responses.default).content[
    response.headers.get('Content-Type').split(';')[0]
  ];
  expect(described).toBeDefined();
  const body = await response.text();
  if (described.schema)
    expect(ajv.validate(`api${described.schema.$ref}`, JSON.parse(body)), ajv.errorsText()).toBe(true);
  return response.status;
}

test.each(operations)('%s %s answers and refuses as described', async (method, path) => {
  expect(await checked(method, path)).toBe(200);
  expect(await checked(method, path, {}, '?nonsense=1')).toBe(400);
});

test.each([
  ['/v1/{start}/{n}', { start: 'max', n: '1e9' }],
  ['/v1/{start}/{n}', { start: 'diehard', n: '130' }],
  ['/v1/{start}/{n}/cells', { start: 'glider' }, '?rule=mini&update=inplace&view=0,0,3,3'],
  ['/v1/{start}', { start: '3o' }],
  ...['acorn', 'gosper-gun', 'puffer-train', 'hex-spaceship', 'diehard', 'glider'].map((start) => [
    '/v1/{start}/analysis',
    { start },
  ]),
])('%s with %j is as described', async (...request) => {
  expect(await checked('get', ...request)).toBe(200);
});

test('parameters state their types, choices and ranges', () => {
  const { parameters } = api.paths['/v1/{start}.gif'].get;
  expect(Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]))).toMatchObject({
    rule: { type: 'string' },
    theme: { type: 'string', enum: ['light', 'dark', 'auto'] },
    step: { type: 'integer', minimum: 1 },
    percent: { type: 'number', minimum: 0, maximum: 100 },
    grid: { type: 'boolean' },
  });
});
