// The tarball, installed outside the checkout, and used in each host as the manual says.

import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { checkPackage, createPackageFromTarballData } from '@arethetypeswrong/core';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { build } from 'esbuild';
import { Hono } from 'hono';
import { publint } from 'publint';
import { build as buildWithVite } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { dependencies } from '../../package.json';
import { chromiumPath, launchChromium } from '../support/browser.ts';
import { decodePng } from '../support/pixels.ts';
import { shell } from '../support/shell.ts';
import { startWrangler } from '../support/wrangler.ts';

const project = mkdtempSync(join(tmpdir(), 'panal-'));
const inProject = (...path) => join(project, ...path);
const save = (path, text) => writeFileSync(inProject(path), text);
const run = async (program, words, cwd = project) => (await promisify(execFile)(program, words, { cwd })).stdout;
// On Windows npm is a batch file, which only a shell can run.
const npm = async (words, cwd = project) =>
  (await shell(`npm ${words.map((word) => `'${word}'`).join(' ')}`, { cwd })).stdout;
const node = (words, cwd) => run(process.execPath, words, cwd);

const MANUAL = ['README.md', 'docs/library.md'].map((page) => readFileSync(page, 'utf8')).join('');
const EXAMPLES = [...MANUAL.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
const exampleOf = (entry) => EXAMPLES.find((code) => code.includes(`'${entry}'`));

/** A little of everything that a build could leave out: both Wasm modules, the tables and the bundled libraries. */
const USE = `
  import { analyse, ask, censusAsync, draw, open, PanalError } from 'panal';
  export async function use() {
    let refusal;
    try { open('glidr') } catch (error) { refusal = error instanceof PanalError && error.code }
    return [
      String(open('gosper-gun').advanceTo(1e9).population()),
      String((await open({ file: Uint8Array.of(${[...gzipSync('b2o$2o$bo!')]}) }).advanceToAsync(1103)).population()),
      ask('bees', 42, 'txt'),
      analyse('acorn').lifespan,
      (await censusAsync({ soups: '0-19' })).census.slice(0, 2).map(({ name }) => name).sort(),
      ['png', 'gif'].map((format) => String.fromCharCode(...draw('glider', format).slice(1, 4))),
      refusal,
    ];
  }`;
const USED = ['166666713', '116', '1029\n', 5206, ['blinker', 'block'], ['PNG', 'IF8'], 'unknown-name'];

/** Catagolue's soup is the bits of its seed's hash. */
const SOUP_POPULATION = BigInt(`0x${hash('sha256', 'k_panal0')}`)
  .toString(2)
  .replaceAll('0', '').length;

let tarball = null;
let browser = null;

beforeAll(async () => {
  const flags = ['--offline', '--ignore-scripts', '--no-audit', '--no-fund', '--silent'];
  const name = (await npm(['pack', '--pack-destination', project, ...flags], process.cwd())).trim();
  tarball = readFileSync(inProject(name));
  save('package.json', '{ "type": "module" }');
  save('use.js', USE);
  save('main.js', "import { use } from './use.js'; use().then((used) => console.log(JSON.stringify(used)));");
  // Its dependencies are links to the checkout's, so that no registry is needed.
  await npm(['install', name, ...Object.keys(dependencies).map((one) => resolve('node_modules', one)), ...flags]);
  browser = chromiumPath && (await launchChromium());
}, 120_000);

afterAll(async () => {
  await browser?.close();
  rmSync(project, { recursive: true });
});

test('publint finds nothing', async () => {
  expect((await publint({ pkgDir: inProject('node_modules/panal'), pack: false })).messages).toEqual([]);
});

test('are-the-types-wrong finds nothing, for a package that is an ES module', async () => {
  const { problems } = await checkPackage(createPackageFromTarballData(tarball));
  expect(problems.filter(({ resolutionKind }) => !['node10', 'node16-cjs'].includes(resolutionKind))).toEqual([]);
});

test.each([
  ['Node, without the DOM', 'library', ['--module', 'nodenext', '--lib', 'es2022', '--types', 'node']],
  ['a browser, without Node or React', 'page', ['--module', 'preserve', '--lib', 'es2022,dom', '--types', '']],
])('the types are sound in %s', async (_, file, flags) => {
  for (const name of ['library', 'page']) save(`${name}.ts`, readFileSync(`test/package/typed-${name}.ts`));
  const tsc = [resolve('node_modules/typescript/bin/tsc'), '--noEmit', '--strict', '--skipLibCheck', 'false'];
  const checking = node([...tsc, '--typeRoots', resolve('node_modules/@types'), ...flags, `${file}.ts`]);
  expect(await checking.catch(({ stdout }) => stdout)).toBe('');
});

describe('in Node', () => {
  test('the command runs', async () => {
    expect((await shell('echo 42 | npm exec --offline panal', { cwd: project })).stdout).toBe('1029\n');
  });

  test('the library runs', async () => {
    expect(JSON.parse(await node(['main.js']))).toEqual(USED);
  });

  test.each([
    ['esm', 'bundle.mjs'],
    ['cjs', 'bundle.cjs'],
  ])('a bundle in %s runs where the package is not', async (format, file) => {
    const elsewhere = mkdtempSync(join(tmpdir(), 'panal-'));
    onTestFinished(() => rmSync(elsewhere, { recursive: true }));
    const outfile = join(elsewhere, file);
    await build({ entryPoints: [inProject('main.js')], bundle: true, platform: 'node', format, outfile });
    expect(JSON.parse(await node([file], elsewhere))).toEqual(USED);
  });

  test("the manual's examples give what they show after an arrow", async () => {
    save('pattern.rle', readFileSync('data/patterns/gosper-gun.rle'));
    const examples = EXAMPLES.map((code) => code.replace(/^( *)(.*); \/\/ → (.*)$/gm, '$1check($2, $3);'));
    for (const [index, code] of examples.entries()) save(`example-${index}.js`, code);
    const script = `
      import { deepStrictEqual } from 'node:assert';
      let checks = 0;
      globalThis.check = (actual, expected) => deepStrictEqual(actual, expected, void checks++);
      for (let index = 0; index < ${examples.length}; index++) await import('./example-' + index + '.js');
      console.log(checks + ' checks');`;
    const arrows = EXAMPLES.join('').split('→').length - 1;
    expect(await node(['--input-type=module', '--eval', script])).toContain(`\n${arrows} checks\n`);
    expect(decodePng(readFileSync(inProject('bees.png'))).width).toBeGreaterThan(100);
  });
});

async function openPage(address) {
  const page = await browser.newPage();
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(String(error)));
  onTestFinished(() => page.close().then(() => expect(faults).toEqual([])));
  await page.goto(address);
  return page;
}

const populationsIn = (page) =>
  page.$$eval('panal-life', (players) =>
    Promise.all(players.map((player) => player.ready.then(() => player.population))),
  );

describe('in a browser', () => {
  const BUNDLERS = {
    esbuild: async (outdir) => {
      await build({ entryPoints: [inProject('page.js')], bundle: true, outdir });
      writeFileSync(join(outdir, 'index.html'), readFileSync(inProject('index.html')));
    },
    Vite: (outDir) => buildWithVite({ root: project, logLevel: 'error', build: { outDir } }),
  };

  test.skipIf(!chromiumPath).each(Object.keys(BUNDLERS))('the library and the player run through %s', async (name) => {
    save('page.js', `${exampleOf('panal/player')} import { use } from './use.js'; window.use = use;`);
    save(
      'index.html',
      `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><script type="module" src="/page.js"></script>
      <panal-life start="bees" generation="42"></panal-life>
      <panal-life generation="1">[[0, 0], [1, 0], [2, 0], [3, 0]]</panal-life>
      <panal-life start="soup" seed="k_panal0"></panal-life>`,
    );
    await BUNDLERS[name](inProject(name));
    const site = new Hono().use(serveStatic({ root: inProject(name) }));
    const { port } = await new Promise((listening) => {
      const server = serve(
        { fetch: site.fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false },
        listening,
      );
      onTestFinished(() => server.close());
    });
    const page = await openPage(`http://127.0.0.1:${port}/`);
    expect(await page.evaluate(() => use())).toEqual(USED);
    expect(await populationsIn(page)).toEqual([1029, 6, SOUP_POPULATION]);
  });

  test('a bundle that imports only open is under 161 KB gzipped', async () => {
    const stdin = { contents: "export { open } from 'panal'", resolveDir: project };
    const { outputFiles } = await build({ stdin, bundle: true, minify: true, format: 'esm', write: false });
    expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(161_000);
  });
});

describe('in a Worker with no bindings', () => {
  let worker = null;
  beforeAll(async () => {
    // A site may well have a copy of Hono that is not the package's.
    await build({
      stdin: { contents: "export * from 'hono'", resolveDir: project },
      bundle: true,
      format: 'esm',
      outfile: inProject('hono.js'),
    });
    save('site.js', exampleOf('panal/app').replace("'hono'", "'./hono.js'"));
    save(
      'worker.js',
      `import panal from 'panal/app';
      import site from './site.js';
      import { use } from './use.js';
      export default site.route('/:tenant/v1', panal).route('/', panal).get('/use', async (c) => c.json(await use()));`,
    );
    save('wrangler.toml', 'name = "site"\nmain = "worker.js"\ncompatibility_date = "2026-04-26"\nsend_metrics = false');
    worker = await startWrangler('--config', inProject('wrangler.toml'));
  }, 60_000);
  afterAll(() => worker?.stop());
  const get = (path, options) => fetch(`${worker.origin}${path}`, options);

  test('the library runs', async () => {
    expect(await (await get('/use')).json()).toEqual(USED);
  });

  test.each(['/life', '/me/v1', ''])('the service answers under "%s", and its links stay there', async (base) => {
    const service = `${worker.origin}${base}`;
    const json = async (path) => (await get(`${base}${path}`)).json();
    expect(await (await get(`${base}/v1/bees/42.txt`)).text()).toBe('1029\n');
    expect(await (await get(`${base}/v1/acorn/5206.txt`)).text()).toBe('633\n');
    expect(await (await get(`${base}/v1/custom/1.txt`, { method: 'POST', body: '4o!' })).text()).toBe('6\n');
    expect((await get(`${base}/v1/glider.png`)).headers.get('Content-Type')).toBe('image/png');
    expect((await get(`${base}/v1/random/0`)).url).toContain(`${service}/v1/random/0?seed=`);
    expect((await json('/v1/glider')).link).toBe(`${service}/v1/glider`);
    expect((await json('/v1/bo%242bo%243o%21/4')).population).toBe(5);
    expect((await json('/v1/glidr')).code).toBe('unknown-name');
    expect((await json('/openapi.json')).servers).toEqual([{ url: service }]);
    expect((await json(`/oembed?url=${service}/embed/bees`)).html).toContain(`src="${service}/embed/bees"`);
  });

  test("the site's own routes stay its own", async () => {
    expect(await (await get('/')).text()).toBe('My site');
    expect(await (await get('/life', { headers: { Accept: 'text/html' } })).text()).toContain('/life/v1/bees/42.txt');
  });

  test.skipIf(!chromiumPath)("an iframe's player runs", async () => {
    const page = await openPage(`${worker.origin}/life/embed/bees?generation=42&autoplay=0`);
    expect(await populationsIn(page)).toEqual([1029]);
  });
});
