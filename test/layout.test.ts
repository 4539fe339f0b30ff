import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

/** Each layer may import itself and those before it. Files directly in `engine` are the values. */
const ENGINE_LAYERS = [
  [''],
  ['kernel'],
  ['cells'],
  ['rules'],
  ['formats', 'steppers'],
  ['starts'],
  ['analysis'],
  ['pictures', 'search'],
  ['checking', 'collisions'],
  ['answers'],
];
const HOSTS = ['worker', 'precompute', 'web', 'library', 'cli'];

function importsIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => {
      const from = join(folder, file);
      const targets = [...readFileSync(from, 'utf8').matchAll(/(?:from |import ?\(?)'([^']+)'/g)].map(
        (match) => match[1],
      );
      return targets.map((target) => ({ from, to: target.startsWith('.') ? join(dirname(from), target) : target }));
    });
}

const topOf = (path) => path.split(sep)[0];
const partOf = (path) => dirname(path).split(sep)[1] ?? '';
const layerOf = (path) => ENGINE_LAYERS.findIndex((parts) => parts.includes(partOf(path)));

test('the engine imports no host, no data, and nothing of Hono or Node', () => {
  const isForeign = ({ to }) => [...HOSTS, 'data', 'dist', 'hono'].includes(topOf(to)) || to.startsWith('node:');
  expect(importsIn('engine').filter(isForeign)).toEqual([]);
});

test("the engine's layers import only downwards", () => {
  const isUpward = ({ from, to }) =>
    topOf(to) === 'engine' && partOf(to) !== partOf(from) && layerOf(to) >= layerOf(from);
  expect(importsIn('engine').filter(isUpward)).toEqual([]);
});

test('no host imports another, except that the command uses the library, and panal serve and panal/app the worker', () => {
  const isSideways = ({ from, to }) =>
    HOSTS.includes(topOf(to)) && topOf(to) !== topOf(from) && `${topOf(from)} ${topOf(to)}` !== 'cli library';
  expect(
    new Set(
      HOSTS.flatMap(importsIn)
        .filter(isSideways)
        .map(({ from }) => from),
    ),
  ).toEqual(new Set([join('cli', 'serve.ts'), join('library', 'app.ts')]));
});

test('no file imports itself by way of others, even for types', () => {
  const imports = ['engine', 'data', ...HOSTS].flatMap(importsIn);
  // The kernel's imports have no suffix.
  const fileOf = (path) => path.replace(/\.ts$/, '');
  let left = imports.map(({ from, to }) => [fileOf(from), fileOf(to)]);
  // A file that imports nothing, or that nothing imports, is in no cycle.
  for (let before = 0; left.length !== before; ) {
    before = left.length;
    const [importers, imported] = [0, 1].map((end) => new Set(left.map((pair) => pair[end])));
    left = left.filter(([from, to]) => importers.has(to) && imported.has(from));
  }
  expect(left).toEqual([]);
});

test("only the rules, the formats and the choice of a kernel test a rule's family, and the rest ask for its facts", () => {
  const chooseKernel = ['kernel.ts', 'plane-universe.ts', 'tiles.ts'].map((file) => join('engine', 'steppers', file));
  const testsFamily = (file) => /\.family\b|\bfamily [!=]==|\[family\]/.test(readFileSync(file, 'utf8'));
  const files = new Set(['engine', ...HOSTS].flatMap(importsIn).map(({ from }) => from));
  expect([...files].filter((file) => !['rules', 'formats'].includes(partOf(file)) && testsFamily(file))).toEqual(
    chooseKernel,
  );
});

test('only OpenAPI and the merging of censuses load the schemas, so that zod stays out of the player and of start-up', () => {
  const loadsSchemas = (file) => /^import (?!type )[^;]*(schemas?\.ts|zod\/mini)';/m.test(readFileSync(file, 'utf8'));
  const files = new Set(['engine', ...HOSTS].flatMap(importsIn).map(({ from }) => from));
  expect([...files].filter((file) => !/schemas?\.ts$/.test(file) && loadsSchemas(file))).toEqual([
    join('engine', 'search', 'merge.ts'),
    join('precompute', 'openapi.ts'),
  ]);
});
