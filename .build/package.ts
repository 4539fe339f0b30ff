// What the package ships, besides the pages. `exports` in package.json says which host gets which folder.

import { execFile } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { apiDescriptionBeside, cssAsText, inlineFiles, replacing, tablesAsText, withoutSpawning } from './plugins.ts';
import type { Step } from './step.ts';

// The engine's own libraries are bundled: finding and loading their files took a fifth of the command's start-up.
const BUNDLE = {
  bundle: true,
  format: 'esm',
  target: 'es2022',
  external: ['@hono/node-server', 'hono', 'tinypool', 'zod'],
  plugins: [inlineFiles, tablesAsText],
} satisfies BuildOptions;

/** One script, with its Web Worker's inside it. */
async function buildPlayer(): Promise<void> {
  const options = { ...BUNDLE, minify: true };
  await build({ ...options, entryPoints: ['web/simulator/main.ts'], outfile: 'dist/simulator.js' });
  await build({
    ...options,
    entryPoints: ['web/player/main.ts'],
    outfile: 'dist/player/index.js',
    plugins: [...BUNDLE.plugins, cssAsText, replacing('web/download.ts', 'web/download-inline.ts')],
  });
  // A server that renders a page imports its scripts too, and has no elements to define.
  writeFileSync('dist/player/server.js', 'export {};\n');
}

/** As CommonJS, the command spares Node its loader of modules, and requires a subcommand's packages only when it runs. */
async function buildCommand(forNode: BuildOptions & { plugins: Plugin[] }): Promise<void> {
  const options = { ...forNode, format: 'cjs', define: { 'import.meta.dirname': '__dirname' } } satisfies BuildOptions;
  const { outputFiles } = await build({
    ...options,
    entryPoints: ['cli/main.ts'],
    // The launcher calls it, and can give it `require` but not `import`.
    banner: { js: '(function (require, __dirname) {' },
    footer: { js: '})' },
    supported: { 'dynamic-import': false },
    plugins: [...options.plugins, withoutSpawning, apiDescriptionBeside],
    write: false,
  });
  const [{ path, text, hash }] = outputFiles;
  // esbuild escapes all but regular expressions, and one character beyond ASCII would double the script in memory.
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text.replace(/[\u0080-\uffff]/g, escaped));
  await build({
    ...options,
    entryPoints: { cli: 'cli/launcher.ts', 'census-thread': 'cli/census-thread.ts' },
    define: { ...options.define, MAIN_HASH: JSON.stringify(hash.replace(/\W/g, '')) },
  });
}

/** Each entry is one file, since Node takes longer over a file than over the code in it. */
async function buildForNode(): Promise<void> {
  const outdir = 'dist/node';
  const late = './library/hosts/late-libraries.ts';
  const options = {
    ...BUNDLE,
    outdir,
    platform: 'node',
    mainFields: ['module', 'main'],
    alias: { 'fast-png': late, fflate: late, pako: late },
    external: [...BUNDLE.external, './late.cjs'],
    plugins: [...BUNDLE.plugins, replacing('data/index.ts', 'library/hosts/node.ts')],
    // Quicker to parse, and a stack trace still has its names.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
  } satisfies BuildOptions;
  await Promise.all([
    build({ ...options, entryPoints: { library: 'library/index.ts' }, outExtension: { '.js': '.mjs' } }),
    buildCommand(options),
    build({
      ...BUNDLE,
      outdir,
      entryPoints: ['fast-png', 'fflate', 'pako'].map((name) => ({ in: name, out: name })),
      format: 'cjs',
      outExtension: { '.js': '.cjs' },
    }),
  ]);
  copyFileSync('library/hosts/late.cjs', `${outdir}/late.cjs`);
  writeFileSync(`${outdir}/package.json`, JSON.stringify({ type: 'commonjs' }));
}

/** For a user's bundler, which is told that it may leave out any file whose exports are not used. */
async function buildForBundlers(host: 'browser' | 'workerd'): Promise<void> {
  // As an entry, each part has files of its own.
  const parts = ['open', 'read', 'rule', 'facts', 'census', 'ask'];
  await build({
    ...BUNDLE,
    entryPoints: ['index', 'app', ...parts].map((name) => `library/${name}.ts`),
    outdir: `dist/${host}`,
    splitting: true,
    loader: { '.wasm': 'copy' },
    // The same decoding, by the browser's own tables.
    alias: host === 'browser' ? { '@exodus/bytes/encoding-lite.js': '@exodus/bytes/encoding-browser.js' } : {},
    plugins: [...BUNDLE.plugins, replacing('library/host.ts', `library/hosts/${host}.ts`)],
  });
  writeFileSync(`dist/${host}/package.json`, JSON.stringify({ type: 'module', sideEffects: false }));
}

async function buildTypes(): Promise<void> {
  await promisify(execFile)(process.execPath, ['node_modules/typescript/bin/tsc', '-p', '.build/tsconfig.types.json']);
}

export const packageStep: Step = {
  name: 'package',
  inputs: ['cli', 'data', 'engine', 'library', 'web', 'worker', 'dist/version.json'],
  outputs: ['dist/node', 'dist/browser', 'dist/workerd', 'dist/player', 'dist/types'],
  async run(): Promise<void> {
    for (const output of this.outputs) rmSync(output, { recursive: true, force: true });
    await Promise.all([
      buildForNode(),
      buildTypes(),
      // `panal/app` serves the player.
      buildPlayer().then(() => Promise.all([buildForBundlers('browser'), buildForBundlers('workerd')])),
    ]);
  },
};
