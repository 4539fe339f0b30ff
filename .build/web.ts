import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';
import { builtKernel } from '../precompute/kernel.ts';
import { tabledPictures } from '../precompute/pictures.ts';
import { siteFiles } from '../web/site/files.ts';
import { cssAsText } from './plugins.ts';
import { fingerprint, type Step } from './step.ts';

const PUBLIC = 'dist/public';

// By the name that each is served under.
const PLAYER = {
  player: 'web/player/main.ts',
  simulator: 'web/simulator/main.ts',
  formats: 'web/simulator/formats.ts',
  extras: 'web/simulator/extras.ts',
};
const SCRIPTS = {
  playground: 'web/playground/main.ts',
  answerer: 'web/playground/answerer.ts',
  lesson: 'web/lesson/main.ts',
  check: 'web/check/main.ts',
  checker: 'web/check/checker.ts',
  docs: 'web/docs/main.ts',
};
const STYLES = {
  playground: 'web/playground/style.css',
  lesson: 'web/lesson/style.css',
  check: 'web/check/style.css',
  docs: 'web/docs/style.css',
};

const BUILT = ['dist/kernel.wasm', 'dist/catalogue.json', 'data/analyses.json'];
const INPUTS = [...BUILT, 'engine', 'web'];
const COPIES = {
  '.': ['web/site/_headers', 'web/site/icon.svg', 'web/player/panal.d.ts'],
  swagger: ['swagger-ui-bundle.js', 'swagger-ui-bundle.js.LICENSE.txt', 'swagger-ui.css', 'LICENSE', 'NOTICE'].map(
    (file) => `node_modules/swagger-ui-dist/${file}`,
  ),
};

function publish(path: string, contents: string | Uint8Array): void {
  mkdirSync(dirname(join(PUBLIC, path)), { recursive: true });
  writeFileSync(join(PUBLIC, path), contents);
}

/** The worker's static assets. */
export const webStep: Step = {
  name: 'pages and pictures',
  inputs: [...INPUTS, 'data', 'precompute'],
  outputs: [PUBLIC],
  async run(): Promise<void> {
    // Emptied rather than removed, because `wrangler dev` is watching it.
    mkdirSync(PUBLIC, { recursive: true });
    for (const stale of readdirSync(PUBLIC)) rmSync(join(PUBLIC, stale), { recursive: true });

    // What one build's scripts load has a folder of its own, so a page can never be given another build's.
    const folder = `builds/${fingerprint(INPUTS)}`;
    const outdir = join(PUBLIC, folder);
    const options = { bundle: true, minify: true, format: 'esm', target: 'es2022', outdir } as const;
    const bundles = Promise.all([
      // What the player's scripts have in common is downloaded once.
      build({ ...options, splitting: true, chunkNames: 'common', entryPoints: PLAYER, plugins: [cssAsText] }),
      ...[SCRIPTS, STYLES].map((entryPoints) => build({ ...options, entryPoints })),
    ]);
    // Naming both has them downloaded side by side.
    publish('panal.js', `import"./${folder}/common.js";import"./${folder}/player.js";\n`);
    for (const [target, files] of Object.entries({ ...COPIES, [folder]: BUILT })) {
      for (const file of files) publish(join(target, basename(file)), readFileSync(file));
    }

    // Imported only now, because the earlier steps have just written what it imports.
    const { PRECOMPUTED } = await import('../data/index.ts');
    const resources = { ...PRECOMPUTED, kernel: builtKernel() };
    // esbuild has a process of its own, and goes on meanwhile.
    for (const file of [...siteFiles(resources, `/${folder}`), ...tabledPictures(resources)]) publish(...file);
    await bundles;
  },
};
