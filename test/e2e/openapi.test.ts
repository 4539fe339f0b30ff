import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Ajv from 'ajv/dist/2020.js';
import openapiTS from 'openapi-typescript';
import { expect, inject, onTestFinished, test } from 'vitest';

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
  expect(described.schema).toBeDefined();
  const body = await response.text();
  if (described.schema.$ref)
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

test('a generated client passes the type checker, and works as it comes', async () => {
  // Within the checkout, where its imports are found.
  const folder = mkdtempSync(resolve('dist/client-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'generated.ts'), await openapiTS(structuredClone(api)));
  copyFileSync('test/e2e/client/use.ts', join(folder, 'use.ts'));
  const flags =
    '--ignoreConfig --noEmit --strict --module preserve --allowImportingTsExtensions --lib es2022,dom'.split(' ');
  const tsc = ['node_modules/typescript/bin/tsc', ...flags, join(folder, 'use.ts')];
  expect(spawnSync(process.execPath, tsc, { encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });

  const { use } = await import('./client/use.ts');
  expect(await use(origin)).toEqual([
    1029,
    166666713,
    116,
    116,
    116,
    [50],
    '9',
    'image/png',
    true,
    true,
    true,
    'unknown-name',
  ]);
});
