// Runs the `curl` and `panal` lines of the README, the docs and `curl /`. A comment `# → text` gives
// the output that a line must have, where `…` stands for anything.

import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, inject, test } from 'vitest';
import { shell } from '../support/shell.ts';

const origin = inject('origin');
const cwd = mkdtempSync(join(tmpdir(), 'panal-'));
afterAll(() => rmSync(cwd, { recursive: true }));
writeFileSync(join(cwd, 'pattern.rle'), readFileSync('data/patterns/acorn.rle'));
writeFileSync(join(cwd, 'run.txt'), readFileSync('test/fixtures/runs/15.txt'));
writeFileSync(join(cwd, 'counts.txt'), '6\n10\n');
writeFileSync(join(cwd, '.curlrc'), 'silent\nwrite-out = "%{stderr}%{http_code}"\n');
const env = { ...process.env, CURL_HOME: cwd };

const pages = ['README.md', ...readdirSync('docs').flatMap((file) => (file.endsWith('.md') ? [`docs/${file}`] : []))];
const scripts = [
  ...pages.flatMap((page) => readFileSync(page, 'utf8').match(/^```sh\n.*?^```/gms) ?? []),
  await (await fetch(origin)).text(),
];
const examples = scripts.flatMap((script) =>
  [...script.matchAll(/^ *((?:curl|panal(?! serve)|echo) .*?)(?: +#(?! →).*)?((?:\s+# → .*)*)$/gm)].map(
    ([, command, output]) => ({
      command,
      output: output
        .split(/\s+# → /)
        .slice(1)
        .join('\n'),
    }),
  ),
);

test('there are examples', () => {
  expect(examples.length).toBeGreaterThan(30);
});

test.each(examples)('$command', async ({ command, output }) => {
  const local = command.replace(/(http:\/\/)?localhost:8787/g, origin);
  const { stdout, stderr } = await shell(local, { cwd, env });
  const status = /"status":(\d+)/.exec(output)?.[1] ?? '200';
  expect(stderr).toBe(status.repeat(command.split('curl ').length - 1));
  const pieces = output.split('…').map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  if (output) expect(stdout.trim()).toMatch(new RegExp(`^${pieces.join('.*')}$`, 's'));
});
