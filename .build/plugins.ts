// esbuild's plugins, for the pages and the package.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Plugin, transform } from 'esbuild';

/** A style sheet that a script imports, for a shadow tree. */
export const cssAsText: Plugin = {
  name: 'css-as-text',
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path), { loader: 'css', minify: true });
      return { contents: code, loader: 'text' };
    }),
};

/** `file?base64` and `file?text` are the file's contents, as a string. */
export const inlineFiles: Plugin = {
  name: 'inline-files',
  setup: ({ onLoad }) =>
    onLoad({ filter: /[\\/]dist[\\/].*\.(wasm|js)$/ }, ({ path, suffix }) =>
      suffix ? { contents: readFileSync(path), loader: suffix === '?text' ? 'text' : 'base64' } : undefined,
    ),
};

/** Tables are parsed several times faster as JSON than as JavaScript. A user's bundler may drop those that are not used. */
export const tablesAsText: Plugin = {
  name: 'tables-as-text',
  setup: ({ onLoad }) =>
    onLoad({ filter: /[\\/](bees|catalogue|analyses)\.json$/ }, ({ path }) => {
      const compact = JSON.stringify(JSON.parse(readFileSync(path, 'utf8')));
      return { contents: `export default /* @__PURE__ */ JSON.parse(${JSON.stringify(compact)})` };
    }),
};

/** Whatever imports one file gets another, which has the same exports. */
export function replacing(file: string, substitute: string): Plugin {
  return {
    name: 'replacing',
    setup: ({ onResolve }) =>
      onResolve({ filter: /^\..*\.ts$/ }, ({ resolveDir, path }) =>
        resolve(resolveDir, path) === resolve(file) ? { path: resolve(substitute) } : undefined,
      ),
  };
}

/** Commander can run a subcommand as another program. Panal has none such, and loading Node's module for it takes 6 ms. */
export const withoutSpawning: Plugin = {
  name: 'without-spawning',
  setup({ onResolve, onLoad }): void {
    onResolve({ filter: /^(node:)?child_process$/ }, ({ importer, path }) =>
      importer.includes('commander') ? { path, namespace: 'empty' } : undefined,
    );
    onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: '' }));
  },
};

/** Only `panal serve` needs the description of the API, which would be a quarter of the command's script. */
export const apiDescriptionBeside: Plugin = {
  name: 'api-description-beside',
  setup: ({ onResolve }) =>
    onResolve({ filter: /\/openapi\.json$/ }, () => ({ path: '../openapi.json', external: true })),
};
